// Runs the engine's jobs in short slices. A busy worker reads no messages, so it yields between slices.
import * as engine from "#engine";
import type { Order, Report } from "./messages";

const SLICE_MS = 8;
const PROGRESS_EVERY_SLICES = 10;

const running = new Map<number, { job: engine.Job; slices: number }>();
const report = (message: Report) => postMessage(message);

// A message to oneself yields without the delay of a timer.
const turns = new MessageChannel();
let turnIsDue = false;
let current: number | undefined;

function turnTo(id: number | undefined): void {
  if (id !== current) report({ kind: "turn", id });
  current = id;
}

function planTurn(): void {
  if (turnIsDue || running.size === 0) return;
  turnIsDue = true;
  turns.port2.postMessage(null);
}

function drop(id: number): void {
  const job = running.get(id)?.job;
  running.delete(id);
  job?.free();
  if (id === current) turnTo(undefined);
}

function guarded(id: number, work: () => void): void {
  turnTo(id);
  try {
    work();
  } catch (error) {
    report({ kind: "failed", id, message: error instanceof Error ? error.message : String(error) });
    running.delete(id);
  }
  planTurn();
}

turns.port1.onmessage = () => {
  turnIsDue = false;
  // The job that has had the least time goes next, so a quick question never waits for a long count.
  const [next] = [...running].sort(([, a], [, b]) => a.slices - b.slices);
  if (!next) return;
  const [id, entry] = next;
  guarded(id, () => {
    const progress = entry.job.advance(SLICE_MS);
    entry.slices += 1;
    if (progress === undefined) {
      report({ kind: "done", id, result: entry.job.result() });
      drop(id);
    } else if (entry.slices % PROGRESS_EVERY_SLICES === 0) {
      report({ kind: "progress", id, progress });
    }
  });
};

self.onmessage = ({ data: order }: MessageEvent<Order>) => {
  if (order.kind === "load") engine.initSync({ module: order.module });
  else if (order.kind === "cancel") drop(order.id);
  else {
    // biome-ignore lint/performance/noDynamicNamespaceImportAccess: the worker serves every job of the engine
    const start = engine[order.name] as (...args: unknown[]) => engine.Job;
    guarded(order.id, () => running.set(order.id, { job: start(...order.args), slices: 0 }));
  }
};
