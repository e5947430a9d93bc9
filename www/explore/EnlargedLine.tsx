import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Blocked, type Storyboard, storyboard } from "#engine";
import { BoardCanvas } from "../board/BoardCanvas";
import { frameAt } from "../board/frame";
import { firstRow, lineBoard, lineThrough } from "../board/lines";
import { t } from "../text";
import { player } from "./actions";

/** The line of one blocked merge, large enough to read, sliding in step with the board. */
export function EnlargedLine({ slide, block }: { slide: Storyboard; block: Blocked }) {
  const ref = useRef<HTMLElement>(null);
  const { line, own } = useMemo(() => {
    const line = storyboard(lineBoard(lineThrough(slide.before, slide.direction, block.front)), "left", true);
    const inLine = slide.blocked.filter(({ front }) =>
      block.front.row === block.back.row
        ? front.row === block.front.row
        : front.column === block.front.column,
    );
    return { line, own: line.blocked[inLine.indexOf(block)] };
  }, [slide, block]);

  useLayoutEffect(() => {
    const box = ref.current;
    if (box && own)
      box.scrollLeft = (box.scrollWidth * own.back.column) / line.before.length - box.clientWidth / 2;
  }, [line, own]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section ref={ref} class="enlarged-line" tabIndex={0} aria-label={t.value.explore.enlargedLine}>
      <BoardCanvas
        frame={() => {
          const frame = firstRow(frameAt(line, player.time.value));
          return { ...frame, marks: frame.marks.filter((mark) => mark.block === own) };
        }}
        label={line.after[0]?.join(" ")}
      />
    </section>
  );
}
