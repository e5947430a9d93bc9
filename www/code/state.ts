import { batch, computed, effect, signal } from "@preact/signals";
import type { Board, CodeLanguage } from "#checker";
import { codeLanguage, isJavaOutput, notify, offer } from "../shell/host";
import { Check, setbackOf } from "./check/check";
import { readJavaOutput, saveJavaFile } from "./check/java";
import { Classroom } from "./class/classroom";
import { CodeDocument } from "./editor/document";
import { keepDocument, LONGEST_CODE, loadKept } from "./editor/kept";
import { openAll } from "./files";
import { LANGUAGE_CODES, LANGUAGES } from "./languages";
import { words } from "./text";

const KEY = "merge-once.code";

export class CodeState {
  readonly document: CodeDocument;
  readonly moves = signal<5 | 10>(5);
  readonly check = signal<Check>();
  readonly classroom = signal<Classroom>();
  /** Whether the class is on screen, in place of the editor. */
  readonly isClassShown = signal(false);
  /** Why a pasted output of `Check.java` gave no verdict. */
  readonly javaProblem = signal<"damaged" | "other">();

  #recognised = computed(() => codeLanguage("", this.document.text.value));
  /** A choice holds until the text looks like another language than it did then. */
  #choice = signal<{ language: CodeLanguage; over: CodeLanguage | undefined }>();
  readonly language = computed(() => {
    const [choice, recognised] = [this.#choice.value, this.#recognised.value];
    return (choice && (choice.over === recognised || !recognised) ? choice.language : recognised) ?? "python";
  });

  /** Whether the verdict is of another program than the editor now holds. */
  readonly isStale = computed(() => {
    const source = this.check.value?.source;
    return (
      source?.text !== this.document.text.value ||
      source.language !== this.language.value ||
      source.moves !== this.moves.value
    );
  });

  /** The user's own code that something else has replaced. It outlasts a reload, which the editor's undo does not. */
  readonly earlier = signal("");

  /** The last text that the page itself supplied. Unless it has been edited, it is no loss. */
  #supplied = "";
  #lastFailure: Board | undefined;

  constructor() {
    const stored = loadKept(KEY);
    this.document = new CodeDocument(
      typeof stored.text === "string" ? stored.text : "",
      () => void this.start(),
    );
    this.earlier.value = typeof stored.earlier === "string" ? stored.earlier : "";
    this.#supplied = stored.isSupplied === true ? this.document.text.value : "";
    this.moves.value = stored.moves === 10 ? 10 : 5;
    const language = LANGUAGE_CODES.find((code) => code === stored.language);
    if (language) this.choose(language);
    keepDocument(KEY, this.document, () => ({
      language: this.language.value,
      moves: this.moves.value,
      earlier: this.earlier.value,
      isSupplied: this.document.text.value === this.#supplied,
    }));
    effect(() => {
      const made = offer.value;
      if (!made?.isAccepted) return;
      queueMicrotask(() => {
        offer.value = undefined;
        // Only a listing comes with its language, and those all make five moves.
        if (made.language) this.moves.value = 5;
        void (made.entries
          ? this.openFiles(made.entries)
          : this.take(made.text ?? "", made.language, Boolean(made.language)));
      });
    });
  }

  choose(language: CodeLanguage): void {
    this.#choice.value = { language, over: this.#recognised.value };
  }

  /** A source goes into the editor. The output of `Check.java` goes to the programs that wait for it. */
  async take(text: string, language?: CodeLanguage, isSupplied = false): Promise<void> {
    if (isJavaOutput(text)) return this.takeJavaOutput(text);
    const old = this.document.text.value;
    const isOwn = old.trim() !== "" && old !== this.#supplied;
    batch(() => {
      this.document.replace(text);
      this.#supplied = isSupplied ? this.document.text.value : "";
      if (isOwn && old !== this.document.text.value) {
        this.earlier.value = old;
        notify(words.value.replaced, { label: words.value.undo, run: () => this.bringBack() });
      }
      this.#choice.value = undefined;
      if (language) this.choose(language);
      this.#replaceCheck(undefined);
      this.#lastFailure = undefined;
      this.isClassShown.value = false;
    });
  }

  /** Swaps the editor's code with the earlier one. */
  bringBack(): void {
    const earlier = this.earlier.value;
    this.earlier.value = "";
    void this.take(earlier);
  }

  async tryExample(language: CodeLanguage): Promise<void> {
    this.moves.value = 5;
    await this.take(LANGUAGES[language].example, language, true);
    await this.start();
  }

  async openFiles(entries: (FileSystemEntry | File)[]): Promise<void> {
    const files = await openAll(entries).catch(() => []);
    const [first] = files;
    if (!first) return notify(words.value.noSources);
    if (files.length === 1 && first.problem && !isJavaOutput(first.text))
      return notify(`${first.path}: ${first.problem}`);
    if (files.length === 1) return this.take(first.text, first.language);
    this.classroom.value?.discard();
    this.classroom.value = new Classroom(files, this.moves.value);
    this.isClassShown.value = true;
  }

  #replaceCheck(check: Check | undefined): void {
    const verdict = this.check.value?.report.value?.verdict;
    // A check that came to no board, such as one that did not compile, leaves the last one standing.
    if (verdict?.failure || verdict?.kind === "passed") this.#lastFailure = verdict.failure?.board;
    this.check.value?.discard();
    this.check.value = check;
    this.javaProblem.value = undefined;
  }

  async #run(): Promise<Check> {
    this.#replaceCheck(undefined);
    const source = { text: this.document.text.value, language: this.language.value, moves: this.moves.value };
    const check = new Check(source, this.#lastFailure);
    this.check.value = check;
    await check.run(true);
    return check;
  }

  async start(): Promise<void> {
    const { length } = this.document.text.value.trim();
    if (length === 0 || length > LONGEST_CODE)
      return notify(length === 0 ? words.value.noCode : words.value.tooLong);
    const check = await this.#run();
    if (check.ending.value?.kind === "java")
      await saveJavaFile([check]).catch((error) => (check.ending.value = setbackOf(error)));
  }

  /** After a reload the check that saved the file is gone, but its code is still here. */
  async takeJavaOutput(output: string): Promise<void> {
    const classroom = this.isClassShown.value ? this.classroom.value : undefined;
    if (!classroom && this.language.value !== "java") return notify(words.value.java.other);
    const checks = classroom ? classroom.javaChecks : [await this.#run()];
    this.javaProblem.value = await readJavaOutput(checks, output);
  }
}

export interface CodeProps {
  state: CodeState;
}
