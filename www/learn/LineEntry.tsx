// Writing a predicted line: type into the cells, or tap tiles to fill them from the wall.
import { useSignal } from "@preact/signals";
import { Eraser } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Board, type Fault, readLine } from "#engine";
import { tileColours } from "../board/palette";
import { TileChip } from "../board/signs";
import { attempt } from "../engine/fault";
import { t } from "../text";
import { IconButton } from "../widgets/buttons";

interface Props {
  tiles: number[];
  wallIsLeft: boolean;
  onPredict: (board: Board) => void;
}

/** Every power of two from the line's smallest tile to its sum, so the keys give nothing away. */
function keysFor(tiles: number[]): number[] {
  const sum = tiles.reduce((total, tile) => total + tile, 0);
  const keys = [0];
  for (let key = Math.min(...tiles.filter(Boolean)); key <= sum; key *= 2) keys.push(key);
  return keys;
}

export function LineEntry({ tiles, wallIsLeft, onPredict }: Props) {
  const text = t.value.learn;
  const form = useRef<HTMLFormElement>(null);
  const [first, onward] = wallIsLeft ? [0, 1] : [tiles.length - 1, -1];
  const cells = useSignal(tiles.map(() => ""));
  const cursor = useSignal(first);
  const fault = useSignal<Fault>();

  const focus = (index: number) =>
    form.current?.querySelectorAll("input")[index]?.focus({ preventScroll: true });
  useLayoutEffect(() => {
    // On a touch screen, the keyboard would cover the question.
    if (matchMedia("(hover: hover)").matches) focus(first);
  }, [first]);

  const fill = (index: number, value: string) => {
    cells.value = cells.value.map((old, other) => (other === index ? value : old));
  };
  const check = () => {
    const line = attempt(() => readLine(cells.value.map((cell) => cell || "0").join(" ")));
    fault.value = line.fault;
    if (line.value) onPredict(line.value);
  };

  return (
    <form
      ref={form}
      class="line-entry"
      style={{ "--columns": tiles.length }}
      onSubmit={(event) => {
        event.preventDefault();
        check();
      }}
    >
      <div class="cells">
        {cells.value.map((value, index) => (
          <input
            key={index}
            class={index === cursor.value ? "next" : ""}
            style={
              Number(value) > 0
                ? { background: tileColours(Number(value)).fill, color: tileColours(Number(value)).text }
                : undefined
            }
            inputMode="numeric"
            autocomplete="off"
            maxLength={4}
            aria-label={text.cell(index + 1)}
            value={value}
            onFocus={(event) => {
              cursor.value = index;
              event.currentTarget.select();
            }}
            onInput={(event) => fill(index, event.currentTarget.value.replace(/[\s,]/g, ""))}
            onKeyDown={(event) => {
              const by = {
                " ": onward,
                ",": onward,
                ArrowRight: 1,
                ArrowLeft: -1,
                Backspace: value ? 0 : -onward,
              }[event.key];
              if (!by) return;
              event.preventDefault();
              focus(index + by);
            }}
          />
        ))}
      </div>
      <div class="actions keypad">
        {keysFor(tiles).map((key) => (
          <button
            key={key}
            type="button"
            aria-label={key === 0 ? text.emptyCell : undefined}
            onClick={() => {
              fill(cursor.value, key === 0 ? "" : String(key));
              cursor.value += onward;
            }}
          >
            <TileChip value={key} />
          </button>
        ))}
        <IconButton
          icon={Eraser}
          label={text.clear}
          onClick={() => {
            cells.value = tiles.map(() => "");
            cursor.value = first;
          }}
        />
        <button type="submit" class="button primary">
          {text.check}
        </button>
      </div>
      {fault.value && (
        <p class="problem" role="alert">
          {t.value.faults.cause(fault.value)}
        </p>
      )}
    </form>
  );
}
