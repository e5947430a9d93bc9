// A text in an editor. It outlives the editor on screen, and so does its undo.
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { signal } from "@preact/signals";
import { isJavaOutput } from "../../shell/host";
import { type Lights, lights, setLights } from "./lights";

export class CodeDocument {
  readonly text = signal("");
  readonly view: EditorView;
  #settings = new Compartment();

  /** `onSubmit` is what Ctrl+Enter does. Without it, the text is only for reading. */
  constructor(text: string, onSubmit?: () => void) {
    const submit = () => {
      onSubmit?.();
      return true;
    };
    const extensions = [
      lineNumbers(),
      highlightActiveLineGutter(),
      history(),
      indentOnInput(),
      indentUnit.of("    "),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      keymap.of([{ key: "Mod-Enter", run: submit }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      lights,
      this.#settings.of([]),
      EditorState.readOnly.of(!onSubmit),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) this.text.value = state.doc.toString();
      }),
      // The page takes these.
      EditorView.domEventHandlers({
        drop: ({ dataTransfer }) => dataTransfer?.types.includes("Files"),
        paste: ({ clipboardData }) => isJavaOutput(clipboardData?.getData("text/plain") ?? ""),
      }),
    ];
    this.view = new EditorView({ doc: text, extensions });
    this.text.value = this.view.state.doc.toString();
  }

  configure(settings: Extension): void {
    this.view.dispatch({ effects: this.#settings.reconfigure(settings) });
  }

  /** One step of undo brings the old text back. */
  replace(text: string): void {
    const changes = { from: 0, to: this.view.state.doc.length, insert: text };
    this.view.dispatch({
      changes,
      annotations: isolateHistory.of("full"),
      selection: { anchor: 0 },
      scrollIntoView: true,
    });
  }

  light(lit: Lights): void {
    const { state, scrollDOM } = this.view;
    this.view.dispatch({ effects: setLights.of(lit) });
    const blockOf = (line: number) =>
      this.view.lineBlockAt(state.doc.line(Math.max(1, Math.min(line, state.doc.lines))).from);
    const [first, last] = lit.line ? [lit.line, lit.line] : (lit.lines ?? []);
    if (!first || !last) return;
    // The editor's own scrolling would move the page too.
    this.view.requestMeasure({
      read: () => ({
        top: blockOf(first).top,
        bottom: blockOf(last).bottom,
        room: scrollDOM.clientHeight,
        at: scrollDOM.scrollTop,
      }),
      write: ({ top, bottom, room, at }) => {
        if (top < at || bottom > at + room - 20)
          scrollDOM.scrollTop = top - Math.max(24, (room - (bottom - top)) / 2);
      },
    });
  }
}
