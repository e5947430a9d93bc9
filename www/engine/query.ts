// A job as a signal. It runs only while something shows it, starts again when its inputs change,
// and never shows a result that was computed for other inputs.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { type Request, run } from "./jobs";

export interface Query<Result> {
  /** Undefined until the job for the present inputs is done. */
  result: ReadonlySignal<Result | undefined>;
  /** From 0 to 1. Undefined unless the job is taking long enough to mention. */
  progress: ReadonlySignal<number | undefined>;
}

export function query<Result>(ask: () => Request<Result> | undefined): Query<Result> {
  const wanted = computed(ask);
  const watchers = signal(0);
  const watching = {
    watched: () => queueMicrotask(() => watchers.value++),
    unwatched: () => queueMicrotask(() => watchers.value--),
  };
  const isWatched = computed(() => watchers.value > 0);
  const finished = signal<{ request: Request<Result>; result: Result } | undefined>(undefined, watching);
  const underway = signal<{ request: Request<Result>; share: number }>();

  effect(() => {
    const request = isWatched.value && wanted.value;
    if (!request || finished.peek()?.request === request) return;
    return run(request, {
      progress: (share) => {
        underway.value = { request, share };
      },
      done: (result) => {
        finished.value = { request, result };
        underway.value = undefined;
      },
    });
  });

  return {
    result: computed(() => (finished.value?.request === wanted.value ? finished.value?.result : undefined)),
    progress: computed(() => (underway.value?.request === wanted.value ? underway.value?.share : undefined)),
  };
}
