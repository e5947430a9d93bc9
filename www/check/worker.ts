// The engine's part in one check: it decides what to run and what that means. It runs no student's code.
import { expose, proxy } from "comlink";
import {
  type Board,
  initSync,
  javaCheckFile,
  javaHeading,
  javaRecording,
  javaReport,
  Playback,
  type Recorded,
  type Report,
  type Source,
  Submission,
  type WatchStride,
} from "#engine";
import { programsIn } from "./java-output";
import type { TimedRun } from "./runtimes/protocol";

const text = (bytes: Uint8Array) => new TextDecoder().decode(bytes);
const decoded = (ran: TimedRun) => ({ ...ran, output: text(ran.output), errors: text(ran.errors) });

/** The program and the board of a recording. */
export type Opened = Pick<Recorded, "text" | "language" | "moves" | "board">;

/** The recording that is being stepped through. */
const watched: { playback?: Playback } = {};
const playback = () => watched.playback as Playback;

function open(recorded: Recorded | undefined): Opened | undefined {
  watched.playback = recorded && Playback.open(recorded);
  if (!recorded || !watched.playback) return undefined;
  const { text, language, moves, board } = recorded;
  return { text, language, moves, board };
}

const checker = {
  start: (module: WebAssembly.Module) => void initSync({ module }),

  submit(source: Source) {
    const submission = new Submission(source);
    return proxy({
      files: (isProbed: boolean) => submission.files(isProbed),
      resume: (ran?: TimedRun) => submission.resume(ran && decoded(ran)),
    });
  },

  javaCheckFile,

  openRuns: ({ text: source, language, moves = 0 }: Source, board: Board, reports: Uint8Array[]) =>
    open({ mergeOnceRecording: 1, text: source, language, moves, board, reports: reports.map(text) }),
  openJavaRun(source: Source, pasted: string, board: Board) {
    const heading = javaHeading(source);
    for (const records of programsIn(pasted))
      if (records.startsWith(heading)) return open(javaRecording(source, records, board));
    return undefined;
  },
  async openFile(file: File) {
    try {
      return open(JSON.parse(await file.text()));
    } catch {
      return undefined;
    }
  },
  summary: (before?: Board) => playback().summary(before),
  moment: (step: number) => playback().moment(step),
  stride: (step: number, stride: WatchStride, isForward: boolean) =>
    playback().stride(step, stride, isForward),
  toLine: (step: number, line: number) => playback().toLine(step, line),

  /** Each source's report, if the output is about it. There is no list if the output is damaged. */
  javaReports(sources: Source[], pasted: string) {
    const headings = sources.map(javaHeading);
    const reports: (Report | undefined)[] = sources.map(() => undefined);
    let isEmpty = true;
    try {
      for (const records of programsIn(pasted)) {
        isEmpty = false;
        for (const [index, source] of sources.entries())
          if (records.startsWith(headings[index] ?? "")) reports[index] ??= javaReport(source, records);
      }
    } catch {
      return undefined;
    }
    return isEmpty ? undefined : reports;
  },
};

export type Checker = typeof checker;
expose(checker);
