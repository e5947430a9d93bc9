// The card that shows a hovered node.
import { signal } from "@preact/signals";
import { BoardCanvas } from "../board/BoardCanvas";
import { BlockedSign, DecisiveSign, PathArrows, TileChip } from "../board/signs";
import { t } from "../text";
import { factsAt, thumbnail } from "./nodes";

/** `x` and `y` are the point of the window that the card hangs above. */
export const hovered = signal<{ node: string; x: number; y: number }>();

export function endPreview(): void {
  hovered.value = undefined;
}

export function previewWhileHovered(node: string) {
  return {
    onPointerMove({ currentTarget, pointerType }: PointerEvent) {
      if (pointerType === "touch" || !(currentTarget instanceof Element) || hovered.value?.node === node)
        return;
      const box = currentTarget.getBoundingClientRect();
      hovered.value = { node, x: box.left + box.width / 2, y: box.top };
    },
    onPointerLeave: endPreview,
    onPointerDown: endPreview,
  };
}

export function Preview() {
  if (!hovered.value) return null;
  const text = t.value.explore;
  const { node, x, y } = hovered.value;
  const { frame, blocked, changed } = thumbnail(node);
  const facts = factsAt(node);
  return (
    <div
      class="preview"
      data-testid="preview"
      aria-hidden="true"
      style={{ "--x": `${x}px`, "--y": `${y}px` }}
    >
      <PathArrows path={node} />
      <BoardCanvas frame={frame} />
      <span class="slide-facts">
        <span>
          {text.best} <TileChip value={facts?.best} />
        </span>
        {blocked.length > 0 && (
          <span class="blocked-count">
            {facts?.decisive ? <DecisiveSign /> : <BlockedSign />} {text.blockedCount(blocked.length)}
          </span>
        )}
        {!changed && text.noChange}
      </span>
    </div>
  );
}
