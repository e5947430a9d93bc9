// What the student has told Find my bug. It lasts as long as the tab: another day brings another program.
import { effect, signal } from "@preact/signals";
import { boardRows, type Observation } from "#engine";
import { attempt } from "../engine/fault";
import { request } from "../engine/jobs";
import { query } from "../engine/query";
import { load, save } from "../state/storage";

const KEY = "merge-once.bug";
/** Storage is small, and writing it holds up the page. */
const LONGEST_KEPT_PRINTS = 500_000;

export const observations = signal<Observation[]>([]);
export const diagnosis = query(() => request("diagnosisJob", observations.value));

/** The student's own failing input, while they are giving one. */
export const ownText = signal<string>();

export const prints = signal("");

function isObservation(stored: Partial<Observation> | null): stored is Observation {
  const { board, reply, confirms } = stored ?? {};
  const isBoard = board !== undefined && !attempt(() => boardRows(board)).fault;
  return isBoard && typeof reply === "string" && typeof confirms === "boolean";
}

/** Brings back what a reload interrupted, and keeps it from here on. The engine must be loaded. */
export function keepBugHunt(): void {
  const stored = load(KEY, "sessionStorage");
  if (Array.isArray(stored.answers)) observations.value = stored.answers.filter(isObservation);
  if (typeof stored.prints === "string") prints.value = stored.prints;
  // The effect's first run only learns the signals: there is nothing new to write.
  let hasChanged = false;
  effect(() => {
    const kept = {
      answers: observations.value,
      prints: prints.value.length <= LONGEST_KEPT_PRINTS ? prints.value : "",
    };
    if (hasChanged) save(KEY, kept, "sessionStorage");
    hasChanged = true;
  });
}
