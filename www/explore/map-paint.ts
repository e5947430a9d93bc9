import type { TreeMap } from "#engine";
import { blend, SURFACES, type Surface, tileColours } from "../board/palette";
import { type Box, firstOfLevel, type MapLayout, spotOf } from "./map-layout";

type Pen = CanvasRenderingContext2D;

/** The colour of a node's best tile, faded if that falls short of the map's best. */
export function nodeColour(tile: number, best: number | undefined, surface: Surface): string {
  const fill = tile === 0 ? surface.empty : tileColours(tile).fill;
  return tile === best ? blend(fill, SURFACES.light.paper, 0.85) : blend(fill, surface.faded, 0.3);
}

function eachNode(layout: MapLayout, visit: (index: number, box: Box) => void): void {
  for (let level = 0; level < layout.levels; level++) {
    for (let order = 0; order < 4 ** level; order++)
      visit(firstOfLevel(level) + order, layout.box({ level, order }));
  }
}

/** Edges on whole pixels, so that neighbours leave no seam, and a hairline between those wide enough for one. */
function crisp({ x, y, width, height }: Box, density: number): Box {
  const snap = (value: number) => Math.round(value * density) / density;
  return {
    x: snap(x),
    y: snap(y),
    width: snap(x + width) - snap(x) - (width > 6 ? 1 : 0),
    height: snap(y + height) - snap(y),
  };
}

/** Each node in its colour, over a strip that darkens with its blocks. */
export function paintNodes(pen: Pen, map: TreeMap, layout: MapLayout, surface: Surface): void {
  const density = pen.getTransform().a;
  const mostBlocked = Math.max(1, ...map.blocked);
  // Setting a colour costs more than filling a box, so each is set once.
  const [byTile, byBlocked] = [new Map<number, Box[]>(), new Map<number, Box[]>()];
  const add = (groups: Map<number, Box[]>, key: number, box: Box) =>
    groups.get(key)?.push(box) ?? groups.set(key, [box]);
  eachNode(layout, (index, box) => {
    const { x, y, width, height } = crisp(box, density);
    const [best = 0, blocked = 0] = [map.best[index], map.blocked[index]];
    const strip = blocked === 0 ? 0 : Math.round(Math.max(2, Math.min(5, height * 0.3)));
    add(byTile, best, { x, y, width, height: height - strip });
    if (strip > 0) add(byBlocked, blocked, { x, y: y + height - strip, width, height: strip });
  });
  const fill = (boxes: Box[], colour: string) => {
    pen.fillStyle = colour;
    for (const { x, y, width, height } of boxes) pen.fillRect(x, y, width, height);
  };
  for (const [tile, boxes] of byTile) fill(boxes, nodeColour(tile, map.best[0], surface));
  const palest = mostBlocked > 4 ? 0.15 : 0.6;
  for (const [blocked, boxes] of byBlocked)
    fill(boxes, blend(surface.blocked, surface.paper, palest + ((1 - palest) * blocked) / mostBlocked));
}

export function paintDecisive(pen: Pen, map: TreeMap, layout: MapLayout, surface: Surface): void {
  const count = map.decisive.reduce((sum, flag) => sum + flag, 0);
  const reach = count > 60 ? 3 : 5.5;
  pen.fillStyle = surface.blocked;
  pen.strokeStyle = "#fff";
  pen.lineWidth = reach / 4;
  eachNode(layout, (index, box) => {
    if (!map.decisive[index]) return;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    pen.beginPath();
    pen.moveTo(x, y - reach);
    pen.lineTo(x + reach, y);
    pen.lineTo(x, y + reach);
    pen.lineTo(x - reach, y);
    pen.closePath();
    pen.fill();
    pen.stroke();
  });
}

function boxesAlong(top: string, path: string, layout: MapLayout): Box[] {
  const nodes = Array.from({ length: path.length + 1 }, (_, depth) => path.slice(0, depth));
  return nodes.flatMap((node) => spotOf(top, node) ?? []).map(layout.box);
}

/** Dark on a white halo, which shows on every tile colour. */
function strokeWithHalo(pen: Pen, width: number): void {
  for (const [colour, extra] of [
    ["#fff", 2.5],
    ["#2b2118", 0],
  ] as const) {
    pen.strokeStyle = colour;
    pen.lineWidth = width + extra;
    pen.stroke();
  }
}

export function paintBestPath(pen: Pen, top: string, path: string, layout: MapLayout): void {
  const points = boxesAlong(top, path, layout).map(
    ({ x, y, width, height }) => [x + width / 2, y + height / 2] as const,
  );
  pen.lineCap = pen.lineJoin = "round";
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  for (const [x, y] of points) {
    pen.moveTo(x + 1.5, y);
    pen.arc(x, y, 1.5, 0, 2 * Math.PI);
  }
  strokeWithHalo(pen, 1.6);
}

export function paintOutline(pen: Pen, top: string, node: string, layout: MapLayout): void {
  const spot = spotOf(top, node);
  if (!spot) return;
  const { x, y, width, height } = layout.box(spot);
  const grow = width < 8 ? 2.5 : -1;
  pen.beginPath();
  pen.roundRect(x - grow, y - Math.max(grow, 0), width + 2 * grow, height + 2 * Math.max(grow, 0), 2);
  strokeWithHalo(pen, 2);
}

/** Veils the nodes that a depth-first search has yet to reach. */
export function paintUnvisited(
  pen: Pen,
  top: string,
  node: string,
  layout: MapLayout,
  surface: Surface,
): void {
  const spot = spotOf(top, node);
  if (!spot) return;
  pen.globalAlpha = 0.7;
  pen.fillStyle = surface.paper;
  const whole = layout.box({ level: 0, order: 0 }).width;
  for (let level = 0; level < layout.levels; level++) {
    const first = layout.box({ level, order: 0 });
    const last = layout.box({ level, order: 4 ** level - 1 });
    const scaled = spot.order * 4 ** (level - spot.level);
    const reached = layout.box({ level, order: Math.floor(scaled) });
    const x = reached.x + (level <= spot.level ? reached.width : 0);
    pen.fillRect(x, first.y - 0.5, whole - x, last.y + last.height - first.y + 1);
  }
  pen.globalAlpha = 1;
}
