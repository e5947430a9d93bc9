// The three ways to come by a recording: by running the program here, from Java's output, or from a file.
import { type Remote, transfer } from "comlink";
import { type Board, recordingRuns, type Source, type Standard } from "#engine";
import type { Setback } from "../../check/check";
import { jobFor, LONGEST_RUN_MS } from "../../check/job";
import { Program, type RunnableLanguage } from "../../check/runtimes/program";
import type { Checker, Opened } from "../../check/worker";

/** Why there is nothing to step through. */
export type Lack = "unbuilt" | "stepless" | "javaFirst" | "javaBoard" | "damaged";

export type Recorder = (checker: Remote<Checker>, stop: AbortSignal) => Promise<Opened | Lack | Setback>;

export const byRunning =
  (source: Source & { language: RunnableLanguage }, board: Board, standard?: Standard): Recorder =>
  async (checker, stop) => {
    const done = new AbortController();
    stop.addEventListener("abort", () => done.abort());
    try {
      const program = await Program.in(source.language, done.signal);
      const files = await (await checker.submit(source)).files(true);
      if ((await program.build("probed", files, standard)) !== undefined) return "unbuilt";
      const reports: Uint8Array[] = [];
      for (const request of recordingRuns(board))
        reports.push((await program.run("probed", jobFor(request), LONGEST_RUN_MS)).errors);
      const buffers = reports.map(({ buffer }) => buffer);
      return (await checker.openRuns(source, board, transfer(reports, buffers))) ?? "stepless";
    } finally {
      done.abort();
    }
  };

export const fromJava =
  (source: Source, output: string | undefined, board: Board): Recorder =>
  async (checker) =>
    output ? ((await checker.openJavaRun(source, output, board)) ?? "javaBoard") : "javaFirst";

export const fromFile =
  (file: File): Recorder =>
  async (checker) =>
    (await checker.openFile(file)) ?? "damaged";
