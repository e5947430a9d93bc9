// The current path and its siblings, one column a move. Past the current node it follows the best slides.
import { useLayoutEffect, useRef } from "preact/hooks";
import { BoardCanvas } from "../board/BoardCanvas";
import { directionsOf } from "../board/directions";
import { Arrow, BlockedSign, DecisiveSign } from "../board/signs";
import { moves, path } from "../state/position";
import { t } from "../text";
import { goTo } from "./actions";
import { childrenOf, factsAt, lastDirection, outlook, thumbnail } from "./nodes";
import { previewWhileHovered } from "./Preview";

function NodeButton({ node }: { node: string }) {
  const { frame, blocked, changed } = thumbnail(node);
  const facts = factsAt(node);
  const direction = lastDirection(node);
  const isCurrent = node === path.value;
  const place = path.value.startsWith(node) ? "on-path" : outlook.value.startsWith(node) ? "ahead" : "";
  return (
    <button
      type="button"
      class={`node ${place} ${changed ? "" : "unchanged"}`}
      aria-current={isCurrent ? "step" : undefined}
      aria-label={t.value.explore.nodeLabel(directionsOf(node), facts?.best, blocked.length, changed)}
      // Twenty tab stops would bury the rest of the page, and the slide keys reach every node.
      tabIndex={isCurrent ? 0 : -1}
      onClick={() => goTo(node)}
      {...previewWhileHovered(node)}
    >
      <BoardCanvas frame={frame} />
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
  const kindOf = (child: string) =>
    path.value.startsWith(child) ? "on-path" : outlook.value.startsWith(child) ? "ahead" : "";
  return (
    <svg class="edges" viewBox="0 0 2 4" preserveAspectRatio="none" aria-hidden="true">
      {childrenOf(parent)
        .map((child, row) => ({ kind: kindOf(child), to: row + 0.5 }))
        .sort((a, b) => a.kind.length - b.kind.length)
        .map(({ kind, to }) => (
          <path key={to} class={kind} d={`M0 ${from}C1.2 ${from} .8 ${to} 2 ${to}`} />
        ))}
    </svg>
  );
}

export function PathView() {
  const ref = useRef<HTMLDivElement>(null);
  const depth = path.value.length;
  useLayoutEffect(() => {
    const box = ref.current;
    if (box) box.scrollLeft = (box.scrollWidth * (depth + 1)) / (moves.peek() + 1) - box.clientWidth / 1.6;
  }, [depth]);
  return (
    <div ref={ref} class="path-view">
      <div class="root">
        <NodeButton node="" />
      </div>
      {Array.from({ length: moves.value }, (_, level) => {
        const parent = outlook.value.slice(0, level);
        return (
          <div key={level} class={`level ${level > depth ? "later" : ""}`}>
            {parent.length === level && (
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
