// The large board, and beside it the same slide without the rule.
import { computed } from "@preact/signals";
import type { TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";
import type { Cell, Storyboard } from "#engine";
import { BoardCanvas } from "../board/BoardCanvas";
import { frameAt } from "../board/frame";
import { cellAt } from "../board/geometry";
import { differences } from "../board/lines";
import type { Emphasis } from "../board/paint";
import { board, path } from "../state/position";
import { t } from "../text";
import { comparing, explained, player, slideToward } from "./actions";
import { boardAt, story, thumbnail, unruledStory as unruled } from "./nodes";
import { editedCell, TileEditor } from "./TileEditor";

const SHORTEST_SWIPE = 24;

const atRest = computed(() => player.time.value >= 1);

const frameOf = (slide: Storyboard | undefined) =>
  slide ? frameAt(slide, player.time.value) : thumbnail("").frame;
const currentFrame = () => frameOf(story.value);
const unruledFrame = () => frameOf(unruled.value);

function emphasis(): Emphasis {
  if (editedCell.value) return { ringed: [editedCell.value] };
  const blocked = story.value?.blocked ?? [];
  return { spotlight: atRest.value && blocked.length > 1 ? blocked[explained.value] : undefined };
}

function unruledEmphasis(): Emphasis {
  const [ruled, other] = [story.value?.after, unruled.value?.after];
  const differing = ruled && other && atRest.value ? differences(other, ruled) : [];
  return { unlocked: true, ringed: differing.filter(({ row, column }) => other?.[row]?.[column] !== 0) };
}

type Pointer = TargetedPointerEvent<HTMLCanvasElement>;

function cellUnder({ currentTarget, clientX, clientY }: Pointer): Cell {
  const box = currentTarget.getBoundingClientRect();
  return cellAt(board.value.length, (clientX - box.left) / box.width, (clientY - box.top) / box.height);
}

function PlayableBoard() {
  const pressedAt = useRef<{ x: number; y: number } | undefined>(undefined);
  const shown = boardAt(path.value);
  const onPointerUp = (event: Pointer) => {
    const from = pressedAt.current;
    pressedAt.current = undefined;
    if (!from) return;
    const [across, down] = [event.clientX - from.x, event.clientY - from.y];
    if (Math.hypot(across, down) < SHORTEST_SWIPE) editedCell.value = cellUnder(event);
    else if (Math.abs(across) > Math.abs(down)) slideToward(across > 0 ? "right" : "left");
    else slideToward(down > 0 ? "down" : "up");
  };
  return (
    <BoardCanvas
      class="board playable"
      data-testid="board"
      frame={currentFrame}
      emphasis={emphasis}
      label={t.value.board.describe(shown)}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        pressedAt.current = { x: event.clientX, y: event.clientY };
      }}
      onPointerUp={onPointerUp}
      onPointerMove={(event) => {
        // A dense board has no digits, so the tooltip is the way to read a tile.
        const cell = cellUnder(event);
        event.currentTarget.title = `${t.value.board.cell(cell)}: ${shown[cell.row]?.[cell.column]}`;
      }}
    />
  );
}

export function Stage() {
  const text = t.value.explore;
  return (
    <div class={`stage ${comparing.value ? "two" : ""}`}>
      <figure>
        {comparing.value && <figcaption>{text.withRule}</figcaption>}
        <PlayableBoard />
      </figure>
      {comparing.value && (
        <figure>
          <figcaption>{text.withoutRule}</figcaption>
          <BoardCanvas
            data-testid="board-without-rule"
            frame={unruledFrame}
            emphasis={unruledEmphasis}
            label={t.value.board.describe(unruled.value?.after ?? board.value)}
          />
        </figure>
      )}
      {editedCell.value && <TileEditor cell={editedCell.value} />}
    </div>
  );
}
