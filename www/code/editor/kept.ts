// What an editor keeps. A tab has its own copy, so that a reload never brings another tab's text in its place.
import { load, save } from "../../shell/host";

/** Browsers give a page some five million letters in all. */
export const LONGEST_CODE = 200_000;

export const loadKept = (key: string) => ({ ...load(key), ...load(key, "sessionStorage") });

export function keep(key: string, fields: object): void {
  save(key, fields);
  save(key, fields, "sessionStorage");
}
