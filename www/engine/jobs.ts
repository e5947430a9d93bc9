// The page's side of the worker: start a job, hear of its progress, cancel it.
import { signal } from "@preact/signals";
import type { JobArguments, JobName, JobResult, Order, Report } from "./messages";
import EngineWorker from "./worker?worker&inline";

/** A job to run. `Result` is carried only by the type. */
export interface Request<Result> {
  name: JobName;
  args: unknown[];
  yields?: Result;
}

export interface Listener<Result> {
  done(result: Result): void;
  progress?(share: number): void;
}

/** Why the worker could not do something. It is never expected, so the page shows it as it is. */
export const workerFailure = signal<string>();

const listeners = new Map<number, Listener<unknown>>();
let worker: Worker | undefined;
let lastId = 0;

const send = (order: Order) => worker?.postMessage(order);

function hear({ data: report }: MessageEvent<Report>): void {
  const listener = listeners.get(report.id);
  if (!listener) return;
  if (report.kind === "progress") {
    listener.progress?.(report.progress);
    return;
  }
  listeners.delete(report.id);
  if (report.kind === "done") listener.done(report.result);
  else workerFailure.value = report.message;
}

export function startWorker(module: WebAssembly.Module): void {
  worker = new EngineWorker();
  worker.onmessage = hear;
  worker.onerror = (event) => {
    workerFailure.value = event.message ?? "the worker did not start";
  };
  send({ kind: "load", module });
}

export function request<Name extends JobName>(
  name: Name,
  ...args: JobArguments<Name>
): Request<JobResult<Name>> {
  return { name, args };
}

/** Starts a job. After the returned function is called, the listener hears nothing more. */
export function run<Result>({ name, args }: Request<Result>, listener: Listener<Result>): () => void {
  const id = ++lastId;
  listeners.set(id, listener);
  send({ kind: "start", id, name, args });
  return () => {
    if (listeners.delete(id)) send({ kind: "cancel", id });
  };
}
