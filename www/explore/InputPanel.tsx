import { computed, useSignal } from "@preact/signals";
import { LayoutGrid, TriangleAlert } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { boardNotes, judgeInput, parse } from "#engine";
import { attempt } from "../engine/fault";
import { board, typedText } from "../state/position";
import { t } from "../text";
import { Button, CopyButton } from "../widgets/buttons";
import { isField } from "../widgets/keys";
import { MarkedTextArea } from "../widgets/MarkedTextArea";
import { openBoard } from "./actions";
import { Examples } from "./Examples";

/** Keystrokes closer together than this are one edit to the Back button. */
const ONE_EDIT_MS = 2000;

export const reading = computed(() => {
  const text = typedText.value;
  return text === undefined ? undefined : attempt(() => parse(text));
});

let lastKeystroke = Number.NEGATIVE_INFINITY;

function read(text: string, isKeystroke: boolean): void {
  const first = attempt(() => parse(text)).value?.cases[0];
  if (!first) {
    typedText.value = text;
    return;
  }
  openBoard(first.board, text, !isKeystroke || performance.now() - lastKeystroke > ONE_EDIT_MS);
  lastKeystroke = isKeystroke ? performance.now() : Number.NEGATIVE_INFINITY;
}

function onPasteAnywhere(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain");
  if (text && !isField(event.target)) read(text, false);
}

export function InputPanel() {
  const text = t.value.explore;
  const choosing = useSignal(false);
  const fault = reading.value?.fault;
  useEffect(() => {
    document.addEventListener("paste", onPasteAnywhere);
    return () => document.removeEventListener("paste", onPasteAnywhere);
  }, []);
  return (
    <section class="panel input-panel" aria-label={text.yourBoard}>
      <div class="panel-head">
        <h2>
          <label for="judge-input">{text.input}</label>
        </h2>
        <CopyButton compact label={text.copyBoard} text={() => judgeInput(board.value)} />
      </div>
      <MarkedTextArea
        id="judge-input"
        value={typedText.value ?? judgeInput(board.value)}
        bands={fault?.line ? [{ first: fault.line, last: fault.line, kind: "wrong" }] : []}
        aria-invalid={fault !== undefined}
        aria-describedby="input-status"
        onInput={(event) =>
          read(
            event.currentTarget.value,
            (event.data?.length ?? 1) === 1 && event.inputType !== "insertFromPaste",
          )
        }
      />
      <div id="input-status" class="input-status" role="status">
        {fault ? (
          <p class="problem">
            <TriangleAlert /> {t.value.faults.located(fault)} <span class="muted">{text.keptLastBoard}</span>
          </p>
        ) : (
          <p class="muted">{t.value.faults.notes(boardNotes(board.value)) || text.pasteHint}</p>
        )}
      </div>
      <Button icon={LayoutGrid} onClick={() => (choosing.value = true)}>
        {text.examples}
      </Button>
      {choosing.value && <Examples onClose={() => (choosing.value = false)} />}
    </section>
  );
}
