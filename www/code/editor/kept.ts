// What an editor keeps. A tab has its own copy, so that a reload never brings another tab's text in its place.
import { load, notify, save } from "../../shell/host";
import { words } from "../text";
import type { CodeDocument } from "./document";

/** Browsers give a page some five million letters in all. */
export const LONGEST_CODE = 200_000;

export const loadKept = (key: string) => ({ ...load(key), ...load(key, "sessionStorage") });

export function keep(key: string, fields: object): void {
  save(key, fields);
  save(key, fields, "sessionStorage");
}

/** Puts another text in an editor, with the way back in sight. */
export function replaceCode(document: CodeDocument, text: string, onUndo?: () => void): void {
  const old = document.text.value;
  document.replace(text);
  const run = () => {
    document.replace(old);
    onUndo?.();
  };
  if (old.trim() && old !== document.text.value)
    notify(words.value.replaced, { label: words.value.undo, run });
}
