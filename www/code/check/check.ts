// One program's check: the runs that the engine asks for, made in a sandbox.
import { computed, signal } from "@preact/signals";
import { transfer } from "comlink";
import type { Board, CodeLanguage, Report, Stage, Wanted } from "#checker";
import { MissingFile, type PackName, packs } from "../runtimes/packs";
import { PACK_OF, Program, type RunnableLanguage } from "../runtimes/program";
import type { Job, TimedRun } from "../runtimes/protocol";
import { loadChecker, newId } from "./checker";

export interface Source {
  text: string;
  language: CodeLanguage;
  moves: number;
}

/** Why there is no verdict. None of these is the student's mistake. */
export type Setback = { kind: "stopped" } | { kind: "limit" | "missing" | "broken"; what: string };

export type Ending = { kind: "report"; report: Report } | { kind: "java" } | Setback;

type Foreseen = Promise<TimedRun | undefined>;

const KEPT_BYTES = 8192;
const MOST_TRACE = 200 << 20;
const JUDGE_MOVES = 5;

export const packsFor = (language: CodeLanguage): PackName[] =>
  language === "java" ? ["checker"] : ["checker", PACK_OF[language]];

export function setbackOf(error: unknown): Setback {
  if (error instanceof MissingFile) return { kind: "missing", what: error.message };
  console.error(error);
  return { kind: "broken", what: error instanceof Error ? error.message : String(error) };
}

/** An interpreter is several times slower here than on a judge. A small search is quick all the same, so an endless loop need not take long. */
function jobFor({ input, size, steps }: Wanted, moves: number): Job {
  const seconds = steps !== undefined ? 90 : size > 6 ? 40 : size > 4 || moves > JUDGE_MOVES ? 15 : 5;
  return {
    input,
    environment:
      steps === undefined ? {} : { MERGE_ONCE_SIZE: String(size), MERGE_ONCE_STEPS: String(steps) },
    milliseconds: 1000 * seconds,
    keptBytes: { output: KEPT_BYTES, errors: steps === undefined ? KEPT_BYTES : MOST_TRACE },
  };
}

export class Check {
  readonly id = newId();
  readonly stage = signal<"waiting" | "loading" | "building" | Stage>("waiting");
  readonly runs = signal(0);
  readonly ending = signal<Ending>();
  readonly report = computed(() =>
    this.ending.value?.kind === "report" ? this.ending.value.report : undefined,
  );
  #stop = new AbortController();

  constructor(
    readonly source: Source,
    readonly lastFailure?: Board,
  ) {}

  /** In bytes, how much of what it needs is loaded. */
  get download(): [number, number] {
    return packs.progress(packsFor(this.source.language));
  }

  /** If it `isAlone`, it may take a second core. */
  async run(isAlone = false): Promise<void> {
    const { text, language, moves } = this.source;
    if (this.ending.value) return;
    try {
      this.stage.value = "loading";
      const [{ checker }, program] = await Promise.all([
        loadChecker(),
        language === "java" ? undefined : Program.in(language satisfies RunnableLanguage, this.#stop.signal),
      ]);
      await checker.open(this.id, text, language, moves, this.lastFailure);
      if (!program) return this.#end({ kind: "java" });
      await this.#test(program, isAlone && language === "python" ? await this.#foresee() : new Map());
      await this.collect();
    } catch (error) {
      if (!this.#stop.signal.aborted) this.#end(setbackOf(error));
    }
  }

  /** Takes the verdict that the engine has come to. */
  async collect(): Promise<void> {
    const { limit, report } = await (await loadChecker()).checker.result(this.id);
    if (limit !== undefined) this.#end({ kind: "limit", what: limit });
    else if (report) this.#end({ kind: "report", report });
  }

  stop(): void {
    if (!this.ending.value) this.#end({ kind: "stopped" });
  }

  /** Stops it, and lets the engine forget it. */
  discard(): void {
    this.stop();
    if (this.stage.value !== "waiting")
      loadChecker().then(
        ({ checker }) => checker.close(this.id),
        () => {},
      );
  }

  #end(ending: Ending): void {
    if (this.ending.value?.kind !== "stopped") this.ending.value = ending;
    this.#stop.abort();
  }

  /** Watching Python is slow. So a second interpreter makes the likely runs while the first is tested. */
  async #foresee(): Promise<Map<string, Foreseen>> {
    const [{ checker }, twin] = [await loadChecker(), await Program.in("python", this.#stop.signal)];
    const [runs, files] = [new Map<string, Foreseen>(), await checker.files(this.id, true)];
    let last: Promise<unknown> = twin.build("probed", files);
    for (const wanted of await checker.likelyRuns()) {
      const job = jobFor(wanted, this.source.moves);
      const run = last.then(() => twin.run("probed", job)).catch(() => undefined);
      runs.set(JSON.stringify(job), run);
      last = run;
    }
    return runs;
  }

  async #test(program: Program, foreseen: Map<string, Foreseen>): Promise<void> {
    const [{ checker }, { id }] = [await loadChecker(), this];
    const build = async (isProbed: boolean) =>
      program.build(isProbed ? "probed" : "untouched", await checker.files(id, isProbed));
    this.stage.value = "building";
    let errors = await build(false);
    while (errors !== undefined && (await checker.rename(id, errors))) errors = await build(false);
    if (errors !== undefined) return checker.refuse(id, errors);

    // The probed twin is built while the tests run. The check can do without it.
    const isWatchable = build(true).then(
      (messages) => messages === undefined,
      () => false,
    );
    for (let wanted = await checker.resume(id); wanted; ) {
      const isProbed = wanted.steps !== undefined;
      this.stage.value = wanted.stage;
      const job = jobFor(wanted, this.source.moves);
      const canRun = !isProbed || (await isWatchable);
      const ran = canRun
        ? ((await foreseen.get(JSON.stringify(job))) ??
          (await program.run(isProbed ? "probed" : "untouched", job)))
        : undefined;
      foreseen.delete(JSON.stringify(job));
      if (!isProbed) this.runs.value++;
      wanted = await checker.resume(id, ran && transfer(ran, [ran.errors.buffer]));
    }
  }
}
