import { effect, signal } from "@preact/signals";
import { type CodeLanguage, codeLanguage, type LinkStep, unsupportedLanguage } from "#engine";
import { type Check, setbackOf } from "../check/check";
import { Workspace } from "../check/workspace";
import { LANGUAGE_CODES } from "../editor/languages";
import { request } from "../engine/jobs";
import { query } from "../engine/query";
import { notify } from "../state/announce";
import { isJavaOutput, type Offer, offer } from "../state/offer";
import { board, moves, step } from "../state/position";
import { loadForTab, saveForTab } from "../state/storage";
import { versions } from "../state/versions";
import { t } from "../text";
import { visit } from "../widgets/ViewLink";
import { AnswersState } from "./answers/state";
import { Classroom } from "./class/classroom";
import { EXAMPLES } from "./examples";
import { readJavaOutput, saveJavaFile } from "./java";
import { listenForSource } from "./offers";
import { RunState } from "./run/state";
import { isZip, loneFileWith, openAll, TooMuch } from "./submissions";
import { Watcher } from "./watch/watcher";

const KEY = "merge-once.code";

/** A language that the user chose, and the one that the text looked to be in at that time. */
interface Choice {
  language: CodeLanguage;
  over: CodeLanguage | undefined;
}

/** Goes to a screen of My code, unless the user is there already. */
function show(wanted: LinkStep): void {
  if (JSON.stringify(step.value) !== JSON.stringify(wanted)) visit({ view: "bug", step: wanted });
}

export class CodeState {
  readonly moves = signal<5 | 10>(loadForTab(KEY).moves === 10 ? 10 : 5);
  #choice = signal<Choice>();
  readonly workspace = new Workspace({
    kind: "code",
    copy: [KEY, "text"],
    starter: () => "",
    settings: (text) => ({ ...this.#languageOf(text), moves: this.moves.value }),
    onChecked: (check) => this.#saveJava(check),
  });
  readonly run = new RunState(this.workspace);
  readonly watcher = new Watcher(this.workspace);
  readonly classroom = new Classroom();
  /** Why a pasted output of `Check.java` gave no verdict. */
  readonly javaProblem = signal<"damaged" | "other">();

  /** What to try with the program that was last offered. It holds until the next check, or the next program. */
  readonly tip = signal<Offer["tip"]>();

  readonly answers = new AnswersState();
  /** The report that the link holds, as a list of one. A damaged link gives an empty list. */
  readonly linked = query(() =>
    step.value?.kind === "finding"
      ? request("linkedReportJob", step.value.parts, board.value, moves.value)
      : undefined,
  );

  constructor() {
    const stored = loadForTab(KEY);
    const language = LANGUAGE_CODES.find((code) => code === stored.language);
    const over = LANGUAGE_CODES.find((code) => code === stored.recognised);
    if (language && over) this.#choice.value = { language, over };
    else if (language) this.choose(language);
    listenForSource();
    versions.onErasure((id) => id || this.classroom.clear());
    effect(() => {
      const made = offer.value;
      if (!made?.isAccepted) return;
      queueMicrotask(() => {
        offer.value = undefined;
        // Only the page's own programs come with their language.
        if (made.language) this.chooseMoves(made.moves ?? 5);
        if (made.entries) void this.openFiles(made.entries);
        else this.take(made.text ?? "", made.language);
        this.tip.value = made.tip;
      });
    });
    this.workspace.check.subscribe(() => (this.tip.value = undefined));
  }

  choose(language: CodeLanguage | undefined, text = this.workspace.text.value): void {
    const recognised = codeLanguage("", text);
    this.#choice.value = language && { language, over: recognised };
    saveForTab(KEY, { language, recognised });
  }

  chooseMoves(moves: 5 | 10): void {
    this.moves.value = moves;
    saveForTab(KEY, { moves });
  }

  /** A source goes into the editor. The output of `Check.java` goes to the programs that wait for it. */
  take(text: string, language?: CodeLanguage): void {
    if (isJavaOutput(text)) {
      void this.takeJavaOutput(text);
      return;
    }
    this.watcher.close();
    this.#replace(text, language);
    show({ kind: "code" });
  }

  tryExample(language: CodeLanguage): void {
    this.chooseMoves(5);
    this.take(EXAMPLES[language], language);
    void this.workspace.submit();
  }

  /** One file goes into the editor, unless the class is on screen. More go into the class. */
  async openFiles(entries: (FileSystemEntry | File)[]): Promise<void> {
    const recording = await loneFileWith('{"mergeOnceRecording"', entries);
    if (recording) return this.#openRecording(recording);
    const output = await loneFileWith("MERGE-ONCE-BEGIN", entries);
    if (output) return this.takeJavaOutput(await output.text());
    const files = await openAll(entries).catch((error) => (error instanceof TooMuch ? error : []));
    if (files instanceof TooMuch) return notify(files.message);
    const [first] = files;
    if (!first) return notify(t.value.code.noSources);
    const isAlone = files.length === 1 && first.path === entries[0]?.name && !isZip(first.path);
    if (isAlone && isJavaOutput(first.text)) return this.takeJavaOutput(first.text);
    if (isAlone && step.value?.kind !== "class")
      return first.problem
        ? notify(`${first.path}: ${first.problem}`)
        : this.take(first.text, first.language);
    await this.classroom.add(files, this.moves.value);
    show({ kind: "class", row: undefined });
  }

  /** The output may be of the class or of the editor's program, whichever of them is on screen. */
  async takeJavaOutput(output: string): Promise<void> {
    const { workspace } = this;
    this.watcher.javaOutput = output;
    const inClass = this.classroom.checks.value.filter(({ source }) => source.language === "java");
    const isJava = workspace.source.value.language === "java";
    // After a reload the check that saved the file is gone, but its code is still here.
    const own = isJava && step.value?.kind === "code" ? await workspace.start() : undefined;
    const problem = await readJavaOutput(own ? [own, ...inClass] : inClass, output);
    this.javaProblem.value = problem;
    if (problem && !own && step.value?.kind !== "class")
      notify(t.value.code.java[problem].replaceAll("`", ""));
    else if (!problem && !own?.report.value) show({ kind: "class", row: undefined });
  }

  #replace(text: string, language: CodeLanguage | undefined): void {
    this.choose(language, text);
    this.tip.value = undefined;
    this.run.clear();
    this.workspace.replace(text);
  }

  /** The recorded program goes into the editor, so that its lines can be lit. */
  #openRecording(file: File): void {
    this.watcher.openFile(file, ({ text, language, moves }) => {
      this.chooseMoves(moves === 10 ? 10 : 5);
      this.#replace(text, language);
    });
    show({ kind: "code" });
  }

  /** A choice holds until the text looks like another language than it did then. */
  #languageOf(text: string): { language: CodeLanguage; unsupported?: string } {
    const choice = this.#choice.value;
    const recognised = codeLanguage("", text);
    const unsupported = recognised ? undefined : unsupportedLanguage("", text);
    if (choice && (choice.over === recognised || !(recognised || unsupported)))
      return { language: choice.language };
    return { language: recognised ?? "python", unsupported };
  }

  #saveJava(check: Check): void {
    this.javaProblem.value = undefined;
    if (check.ending.value?.kind === "java")
      saveJavaFile([check]).catch((error) => check.end(setbackOf(error)));
  }
}

export interface CodeProps {
  state: CodeState;
}
