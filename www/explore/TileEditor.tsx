// Changing one tile of the board that is shown. The result becomes a new start.
import { signal, useSignal } from "@preact/signals";
import type { TargetedKeyboardEvent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Cell, type Fault, withTile } from "#engine";
import { TileChip } from "../board/signs";
import { attempt } from "../engine/fault";
import { path } from "../state/position";
import { t } from "../text";
import { interrupt, openBoard, player } from "./actions";
import { boardAt } from "./nodes";

export const editedCell = signal<Cell>();

const CHOICES = [0, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024];
const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowRight: [0, 1],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
};

function close(): void {
  editedCell.value = undefined;
}

export function TileEditor({ cell }: { cell: Cell }) {
  const text = t.value.explore;
  const ref = useRef<HTMLFormElement>(null);
  const typed = useSignal("");
  const fault = useSignal<Fault>();
  const shown = boardAt(path.value);

  useEffect(() => {
    interrupt();
    player.seek(1);
    const opener = document.activeElement;
    // A touch screen's keyboard would cover the board.
    if (matchMedia("(hover: hover)").matches) ref.current?.querySelector("input")?.focus();
    else ref.current?.focus();
    const onPress = ({ target }: PointerEvent) =>
      target instanceof Node && !ref.current?.contains(target) && close();
    addEventListener("pointerdown", onPress);
    return () => {
      removeEventListener("pointerdown", onPress);
      close();
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }, []);

  const set = (tile: string) => {
    const edited = attempt(() => withTile(shown, cell.row, cell.column, tile));
    fault.value = edited.fault;
    if (!edited.value) return;
    close();
    openBoard(edited.value);
  };

  const onKeyDown = (event: TargetedKeyboardEvent<HTMLFormElement>) => {
    event.stopPropagation();
    if (event.code === "Escape") close();
    const move = typed.value === "" && STEPS[event.code];
    if (!move) return;
    event.preventDefault();
    const within = (index: number) => Math.max(0, Math.min(shown.length - 1, index));
    editedCell.value = { row: within(cell.row + move[0]), column: within(cell.column + move[1]) };
  };

  return (
    <form
      ref={ref}
      class={`tile-editor ${cell.row < shown.length / 2 ? "below" : "above"}`}
      tabIndex={-1}
      aria-label={text.editTile}
      onKeyDown={onKeyDown}
      onSubmit={(event) => {
        event.preventDefault();
        if (typed.value === "") close();
        else set(typed.value);
      }}
    >
      <p aria-live="polite">
        <strong>{t.value.board.cell(cell)}</strong> {path.value && <span>{text.editStartsAnew}</span>}
      </p>
      <div class="choices">
        {CHOICES.map((tile) => (
          <button
            key={tile}
            type="button"
            aria-pressed={tile === shown[cell.row]?.[cell.column]}
            onClick={() => set(String(tile))}
          >
            <TileChip value={tile} />
          </button>
        ))}
        <input
          inputMode="numeric"
          enterkeyhint="done"
          aria-label={text.otherTile}
          placeholder={text.other}
          value={typed}
          onInput={(event) => {
            typed.value = event.currentTarget.value;
          }}
        />
      </div>
      {fault.value && <p role="alert">{t.value.faults.cause(fault.value)}</p>}
    </form>
  );
}
