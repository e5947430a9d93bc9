// The answers that the student has typed. They outlast a visit to another view.
import { signal } from "@preact/signals";
import type { Observation } from "#engine";
import { request } from "../engine/jobs";
import { query } from "../engine/query";

export const observations = signal<Observation[]>([]);
export const diagnosis = query(() => request("diagnosisJob", observations.value));

/** The student's own failing input, while they are giving one. */
export const ownText = signal<string>();
