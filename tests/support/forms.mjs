import { readFileSync } from "node:fs";

const read = (name) => JSON.parse(readFileSync(new URL(`../data/${name}.json`, import.meta.url), "utf8"));

/** The code behind each cause that forms.json names in words. */
const CODES = {
  "no board": "no-board",
  "the row has 2 tiles, not 3": "row-length",
  "the row has 4 tiles, not 3": "row-length",
  "3 rows promised, 2 found": "row-count",
  "size 4, but rows of 3": "size-mismatch",
  "not a number": "not-a-number",
  "negative tile": "negative-tile",
  "not a whole number": "not-whole",
  "past the size limit": "size-limit",
  "past the tile limit": "tile-limit",
};

/** Texts as people paste them: each has `cases` (and the lines of any `errors`), or the `code` of its refusal. */
export const FORMS = read("forms").map((form) => ({ ...form, code: CODES[form.error] }));

/** Rarer layouts, and the readings that collide. */
export const LAYOUTS = read("layouts");
