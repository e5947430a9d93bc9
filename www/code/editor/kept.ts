// What an editor keeps. A tab has its own copy, so that a reload never brings another tab's text in its place.
import { effect } from "@preact/signals";
import { load, save } from "../../shell/host";
import type { CodeDocument } from "./document";

/** Browsers give a page some five million letters in all. */
export const LONGEST_CODE = 200_000;

export const loadKept = (key: string) => ({ ...load(key), ...load(key, "sessionStorage") });

export function keep(key: string, fields: object): void {
  save(key, fields);
  save(key, fields, "sessionStorage");
}

/** Writes only what this tab has changed. Until that includes the text, the document follows that of other tabs. */
export function keepDocument(
  key: string,
  document: CodeDocument,
  others: () => Record<string, unknown>,
): void {
  const fields = (): Record<string, unknown> => ({ ...others(), text: document.text.value });
  let [known, isOwn] = [fields(), "text" in load(key, "sessionStorage")];
  effect(() => {
    const now = fields();
    const changed = Object.entries(now).filter(([name, value]) => known[name] !== value);
    if (changed.length > 0) keep(key, now.text === known.text ? Object.fromEntries(changed) : now);
    [known, isOwn] = [now, isOwn || now.text !== known.text];
  });
  addEventListener("storage", (event) => {
    const { text } = load(key);
    if (event.key !== key || isOwn || typeof text !== "string" || text === known.text) return;
    known.text = text;
    document.replace(text);
  });
}
