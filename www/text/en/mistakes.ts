import type { Mistake } from "#engine";
import sentences from "../../../src/cli/mistakes.json";

/** The terminal command says the same, so both read one file. Text between backticks is code. */
export const mistakes: Record<Mistake, { name: string; what: string; fix: string }> = sentences;
