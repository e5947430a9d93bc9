// The lesson's last step: a function for each language, and the trial of one.
import { effect, signal } from "@preact/signals";
import type { SlideVerdict } from "#checker";
import { type Setback, setbackOf } from "../check/check";
import { loadChecker } from "../check/checker";
import { CodeDocument } from "../editor/document";
import { keep, loadKept } from "../editor/kept";
import { Program } from "../runtimes/program";
import { words } from "../text";
import { LESSON_LANGUAGES, type LessonLanguage, starter } from "./starters";

const KEY = "merge-once.slide";
const KEPT_BYTES = { output: 16 << 20, errors: 16 << 20 };
/** No line fills a board of this size, so the probes report only their steps. */
const WATCHING = { MERGE_ONCE_SIZE: "32", MERGE_ONCE_STEPS: "300000" };
const MILLISECONDS = { untouched: 5000, probed: 30_000 };

async function trial(source: string, language: LessonLanguage, stop: AbortSignal): Promise<SlideVerdict> {
  const [{ checker }, program] = await Promise.all([loadChecker(), Program.in(language, stop)]);
  const task = await checker.slideTask(source, language);
  const errors = await program.build("untouched", await task.files(false));
  if (errors !== undefined) return task.refused(errors);
  const job = { input: "", keptBytes: KEPT_BYTES };
  const ran = await program.run("untouched", {
    ...job,
    environment: {},
    milliseconds: MILLISECONDS.untouched,
  });
  const isWatched =
    (await task.needsWatching(ran)) && (await program.build("probed", await task.files(true))) === undefined;
  const watched = isWatched
    ? await program.run("probed", { ...job, environment: WATCHING, milliseconds: MILLISECONDS.probed })
    : undefined;
  return task.verdict(ran, watched);
}

export class SlideState {
  readonly language = signal<LessonLanguage>("python");
  readonly result = signal<SlideVerdict | Setback | "running">();
  /** The text that the result is about. */
  tried = "";
  #documents = new Map<LessonLanguage, CodeDocument>();
  #stop = new AbortController();

  constructor() {
    const { language } = loadKept(KEY);
    this.language.value = LESSON_LANGUAGES.find((code) => code === language) ?? "python";
  }

  /** Each language keeps its own text, so a change of language loses nothing. */
  get document(): CodeDocument {
    const language = this.language.value;
    const known = this.#documents.get(language);
    if (known) return known;
    const stored = loadKept(KEY)[language];
    let text = typeof stored === "string" ? stored : starter(language, words.peek().lesson.comments);
    const document = new CodeDocument(text, () => void this.check());
    this.#documents.set(language, document);
    effect(() => {
      if (document.text.value !== text) keep(KEY, { [language]: document.text.value });
      text = document.text.value;
    });
    return document;
  }

  choose(language: LessonLanguage): void {
    this.stop();
    this.language.value = language;
    keep(KEY, { language });
  }

  stop(): void {
    this.#stop.abort();
    this.result.value = undefined;
  }

  async check(): Promise<void> {
    this.#stop.abort();
    const stop = new AbortController();
    [this.#stop, this.tried, this.result.value] = [stop, this.document.text.value, "running"];
    const result = await trial(this.tried, this.language.value, stop.signal).catch((error) =>
      stop.signal.aborted ? undefined : setbackOf(error),
    );
    if (!stop.signal.aborted) this.result.value = result;
    stop.abort();
  }
}
