// In C and C++, what memory holds before it is set cannot be foreseen. The page's runs find zeros there. So before a
// verdict is given, the runs that it rests on are made again with other contents. Nor can what lies far outside an array be
// foreseen, or whether it may be read at all.
import type { Report } from "#engine";
import { type Job, Lacking, type Ran, type TimedRun } from "./runtimes/protocol";

/** It makes a `bool` true and a number large and positive, so that it wins a `max`. */
export const GARBAGE = 0x55;
/** The first runs are those of the suite, which has fewer boards than this. */
const MOST_RUNS = 64;
/** Only a run that took less than this share of its time is repeated, so that a repeat is never late by chance. */
const QUICK_SHARE = 0.25;
/** The failures that take no time to repeat, and that an unset value can cause. */
const QUICK_FAILURES = ["wrong-answer", "not-a-number", "no-output", "crash"];

const printed = ({ ending, output }: Ran) =>
  ending === "ended" ? new TextDecoder().decode(output).trim() : undefined;

export class UnsetMemory {
  readonly #runs: { job: Job; output: string | undefined }[] = [];
  #hasStrayed = false;

  constructor(private readonly run: (job: Job) => Promise<Ran>) {}

  note(job: Job, ran: TimedRun): void {
    this.#hasStrayed ||= new TextDecoder().decode(ran.errors).includes("note: far outside the array");
    const isQuick = ran.milliseconds / ran.slowdown < QUICK_SHARE * job.milliseconds;
    if (isQuick && this.#runs.length < MOST_RUNS) this.#runs.push({ job, output: printed(ran) });
  }

  async #outputWithGarbage(job: Job): Promise<string | undefined> {
    return printed(await this.run({ ...job, unsetByte: GARBAGE }));
  }

  /** Whether other contents would change the `verdict`, or only the way in which the program fails. */
  async effectOn(report: Report): Promise<"verdict" | "failure" | undefined> {
    if (!report.finding) {
      if (this.#hasStrayed) throw new Lacking("an index far outside its array");
      for (const { job, output } of this.#runs)
        if ((await this.#outputWithGarbage(job)) !== output) return "verdict";
      return undefined;
    }
    const [first] = this.#runs;
    if (!first || !report.board || !QUICK_FAILURES.includes(report.failure)) return undefined;
    const input = `${report.board.length}\n${report.board.map((row) => `${row.join(" ")}\n`).join("")}`;
    const output = await this.#outputWithGarbage({ ...first.job, input });
    if (output === String(report.expected)) return "verdict";
    return output === undefined && report.failure !== "crash" ? "failure" : undefined;
  }
}
