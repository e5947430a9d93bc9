import { computed } from "@preact/signals";
import { ZoomIn, ZoomOut } from "lucide-preact";
import type { TargetedMouseEvent } from "preact";
import { SURFACES } from "../board/palette";
import { PathArrows } from "../board/signs";
import { moves, path } from "../state/position";
import { theme } from "../state/settings";
import { t } from "../text";
import { IconButton } from "../widgets/buttons";
import { Canvas } from "../widgets/Canvas";
import type { Draw } from "../widgets/painter";
import { activity, goTo } from "./actions";
import { MAP_DEPTH, mapLayout, mapTop, nodeAt, zoomTo } from "./map-layout";
import {
  nodeColour,
  paintBestPath,
  paintDecisive,
  paintNodes,
  paintOutline,
  paintUnvisited,
} from "./map-paint";
import { answer, map } from "./nodes";
import { endPreview, hovered, Preview } from "./Preview";

const MOST_LEGEND_TILES = 3;

const levels = computed(() => Math.min(MAP_DEPTH, moves.value - mapTop.value.length) + 1);

export const mapTitle = computed(() =>
  t.value.explore.mapOf(mapTop.value.length, mapTop.value.length + levels.value - 1, moves.value),
);

export const drawMap: Draw = (pen, width, height, surface) => {
  const [mapped, best] = [map.result.value, answer.result.value];
  if (!mapped) return;
  const layout = mapLayout(levels.value, width, height);
  paintNodes(pen, mapped, layout, surface);
  if (best) paintBestPath(pen, mapped.top, best.path, layout);
  paintDecisive(pen, mapped, layout, surface);
};

/** On a canvas of its own, so that stepping does not repaint 1,365 nodes. */
const drawCursor: Draw = (pen, width, height, surface) => {
  const layout = mapLayout(levels.value, width, height);
  if (activity.value?.kind === "tree") paintUnvisited(pen, mapTop.value, path.value, layout, surface);
  paintOutline(pen, mapTop.value, path.value, layout);
  if (hovered.value) paintOutline(pen, mapTop.value, hovered.value.node, layout);
};

function nodeUnder({ currentTarget, clientX, clientY }: TargetedMouseEvent<HTMLCanvasElement>): string {
  const box = currentTarget.getBoundingClientRect();
  return nodeAt(
    mapTop.value,
    mapLayout(levels.value, box.width, box.height).spotAt(clientX - box.left, clientY - box.top),
  );
}

function zoomOut(): void {
  const top = mapTop.value.slice(0, -1);
  if (path.value.length > top.length + MAP_DEPTH) goTo(path.value.slice(0, top.length + MAP_DEPTH));
  zoomTo(top);
}

function Zoom() {
  const text = t.value.explore;
  const deeper = path.value.slice(0, Math.min(mapTop.value.length + 1, moves.value - 1));
  const canZoomIn = deeper.length > mapTop.value.length;
  return (
    <>
      <IconButton icon={ZoomOut} label={text.zoomOut} disabled={!mapTop.value} onClick={zoomOut} />
      <IconButton
        icon={ZoomIn}
        label={canZoomIn ? text.zoomIn : text.zoomInHint}
        disabled={!canZoomIn}
        onClick={() => zoomTo(deeper)}
      />
    </>
  );
}

export function TreeMapView() {
  const text = t.value.explore;
  const tiles = [...new Set(map.result.value?.best)].sort((a, b) => a - b).slice(-MOST_LEGEND_TILES);
  return (
    <div class="tree-map">
      <div class="map-head">
        <span>
          {mapTitle.value} {mapTop.value && <PathArrows path={mapTop.value} />}
        </span>
        <span class="legend">
          {text.legendBest}
          {tiles.map((tile) => (
            <b key={tile}>
              <i style={{ background: nodeColour(tile, tiles.at(-1), SURFACES[theme.value]) }} /> {tile}
            </b>
          ))}
        </span>
        <span class="legend">
          <i class="block-strip" /> {text.legendBlocked} <i class="best-path" /> {text.legendPath}
        </span>
        <Zoom />
      </div>
      <div class="map-layers" aria-busy={!map.result.value}>
        <Canvas draw={drawMap} data-testid="map" label={text.mapLabel} />
        <Canvas
          draw={drawCursor}
          onPointerMove={(event) => {
            if (event.pointerType === "touch") return;
            hovered.value = {
              node: nodeUnder(event),
              x: event.clientX,
              y: event.currentTarget.getBoundingClientRect().top,
            };
          }}
          onPointerLeave={endPreview}
          onClick={(event) => goTo(nodeUnder(event))}
        />
        {map.progress.value !== undefined && (
          <progress value={map.progress.value} aria-label={text.searching} />
        )}
      </div>
      <Preview />
    </div>
  );
}
