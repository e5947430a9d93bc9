// The current path and its siblings, one column a move. Past the current node it follows the best slides.
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { BoardCanvas } from "../board/BoardCanvas";
import { directionsOf } from "../board/directions";
import { Arrow, BlockedSign, DecisiveSign } from "../board/signs";
import { board, MAX_MOVES, moves, path } from "../state/position";
import { t } from "../text";
import { useBeforePaint } from "../widgets/before-paint";
import { LARGEST_PLAIN_BOARD } from "../widgets/Strip";
import { goTo } from "./actions";
import {
  childrenOf,
  factsAt,
  hasThumbnail,
  isShown,
  LOOK_AHEAD,
  lastDirection,
  outlook,
  thumbnail,
} from "./nodes";
import { previewWhileHovered } from "./Preview";

/** The class of a node, and of the edge into it. */
const standing = (node: string) =>
  path.value.startsWith(node) ? "on-path" : outlook.value.startsWith(node) ? "ahead" : "";

function NodeButton({ node }: { node: string }) {
  const { frame, blocked, changed } = thumbnail(node);
  const facts = factsAt(node);
  const direction = lastDirection(node);
  const isCurrent = node === path.value;
  return (
    <button
      type="button"
      class={`node ${standing(node)} ${changed ? "" : "unchanged"}`}
      aria-current={isCurrent ? "step" : undefined}
      aria-label={t.value.explore.nodeLabel(directionsOf(node), facts?.best, blocked.length, changed)}
      // Twenty tab stops would bury the rest of the page, and the slide keys reach every node.
      tabIndex={isCurrent ? 0 : -1}
      onClick={() => goTo(node)}
      {...previewWhileHovered(node)}
    >
      <BoardCanvas frame={frame} canWait />
      {direction && (
        <span class="node-facts">
          <span>
            <Arrow direction={direction} />
            {facts?.decisive ? <DecisiveSign /> : blocked.length > 0 && <BlockedSign />}
            {!changed && "="}
          </span>
          <b title={t.value.explore.bestMeaning}>{facts?.best ?? "…"}</b>
        </span>
      )}
    </button>
  );
}

function Edges({ parent }: { parent: string }) {
  const rowOf = (node: string) => (node ? childrenOf(node.slice(0, -1)).indexOf(node) : 1.5);
  const from = rowOf(parent) + 0.5;
  return (
    <svg class="edges" viewBox="0 0 2 4" preserveAspectRatio="none" aria-hidden="true">
      {childrenOf(parent)
        .map((child, row) => ({ kind: standing(child), to: row + 0.5 }))
        .sort((a, b) => a.kind.length - b.kind.length)
        .map(({ kind, to }) => (
          <path key={to} class={kind} d={`M0 ${from}C1.2 ${from} .8 ${to} 2 ${to}`} />
        ))}
    </svg>
  );
}

/** How many columns to show on each side of the current node. A large board's come one a frame, after its map. */
function useUnfolding(): number {
  const [root, node, isReady] = [board.value, path.value, isShown.value];
  const unfolded = useSignal({ root, node, columns: 0 });
  const isCurrent = unfolded.value.root === root && unfolded.value.node === node;
  // While walking a known board, the next move's column stays, so that it does not flicker.
  const columns = Math.max(
    isCurrent ? unfolded.value.columns : 0,
    isReady && unfolded.value.root === root ? 1 : 0,
  );
  const isLarge = root.length > LARGEST_PLAIN_BOARD;
  useEffect(() => {
    if (isLarge && isReady && columns < MAX_MOVES) unfolded.value = { root, node, columns: columns + 1 };
  });
  return isLarge ? columns : MAX_MOVES;
}

export function PathView() {
  const ref = useRef<HTMLDivElement>(null);
  const depth = path.value.length;
  const levels = Math.min(moves.value, depth + LOOK_AHEAD);
  useBeforePaint(() => {
    const box = ref.current;
    if (box) box.scrollLeft = (box.scrollWidth * (depth + 1)) / (levels + 1) - box.clientWidth / 1.6;
  }, [depth, levels]);
  const reach = useUnfolding();
  return (
    <div ref={ref} class="path-view">
      <div class="root">
        <NodeButton node="" />
      </div>
      {Array.from({ length: levels }, (_, level) => {
        const parent = outlook.value.slice(0, level);
        return (
          <div key={level} class={`level ${level > depth ? "later" : ""}`}>
            {parent.length === level &&
              (Math.abs(level + 1 - depth) <= reach || childrenOf(parent).every(hasThumbnail)) && (
                <>
                  <Edges parent={parent} />
                  {childrenOf(parent).map((child) => (
                    <NodeButton key={child.at(-1)} node={child} />
                  ))}
                </>
              )}
          </div>
        );
      })}
    </div>
  );
}
