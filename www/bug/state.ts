// What the student has told Find my bug. It lasts as long as the tab: another day brings another program.
import { effect, signal } from "@preact/signals";
import { boardRows, type Observation } from "#engine";
import { attempt } from "../engine/fault";
import { request } from "../engine/jobs";
import { query } from "../engine/query";
import { board, moves, step } from "../state/position";
import { load, save } from "../state/storage";
import { listenForSource } from "./offers";

const KEY = "merge-once.bug";
/** Storage is small, and writing it holds up the page. */
const LONGEST_KEPT_PRINTS = 500_000;

function isObservation(stored: Partial<Observation> | null): stored is Observation {
  const { board, reply, confirms } = stored ?? {};
  const isBoard = board !== undefined && !attempt(() => boardRows(board)).fault;
  return isBoard && typeof reply === "string" && typeof confirms === "boolean";
}

export class BugState {
  readonly observations = signal<Observation[]>([]);
  readonly diagnosis = query(() => request("diagnosisJob", this.observations.value));
  /** The student's own failing input, while they are giving one. */
  readonly ownText = signal<string>();
  readonly prints = signal("");
  readonly audit = query(() =>
    this.prints.value.trim() ? request("auditJob", this.prints.value) : undefined,
  );
  /** The verdict that the link holds, as a list of one. A damaged link gives an empty list. */
  readonly linked = query(() =>
    step.value?.kind === "finding"
      ? request("linkedVerdictJob", step.value.parts, board.value, moves.value)
      : undefined,
  );
  readonly gallery = query(() => request("galleryJob"));

  /** Brings back what a reload interrupted, and keeps it from here on. */
  constructor() {
    const { observations, prints } = this;
    listenForSource();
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
}

export interface BugProps {
  state: BugState;
}
