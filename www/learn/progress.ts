// What the learner has done, and which mistakes practice should return to.
import { signal } from "@preact/signals";
import type { Mistake } from "#engine";
import { load, save } from "../state/storage";

const KEY = "merge-once.learn";
/** A mistake takes at most this many right answers to wear off. */
const MOST_OWED = 3;

const stored = load(KEY);

export const finished = signal(
  Array.isArray(stored.finished) ? stored.finished.filter((name) => typeof name === "string") : [],
);

/** For each mistake, the right answers still owed. */
const owed = new Map(
  Object.entries(typeof stored.owed === "object" ? (stored.owed ?? {}) : {}).filter(
    (entry): entry is [string, number] => typeof entry[1] === "number",
  ),
);

export function finish(name: string): void {
  if (finished.value.includes(name)) return;
  finished.value = [...finished.value, name];
  save(KEY, { finished: finished.value });
}

export function noteMistake(mistake: Mistake, wasMade: boolean): void {
  const count = Math.min(MOST_OWED, (owed.get(mistake) ?? 0) + (wasMade ? 2 : -1));
  if (count > 0) owed.set(mistake, count);
  else owed.delete(mistake);
  save(KEY, { owed: Object.fromEntries(owed) });
}

/** The engine passes over names that it does not know. */
export const weakSpots = () => [...owed.keys()] as Mistake[];

export function forgetProgress(): void {
  finished.value = [];
  owed.clear();
  save(KEY, { finished: [], owed: {} });
}
