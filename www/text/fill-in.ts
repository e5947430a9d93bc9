import type { Phrase } from "#engine";

/** A phrase's sentence. A key that has none is its own text. */
export const fillIn = (sentences: Record<string, string>, { key, values }: Phrase) =>
  (sentences[key] ?? key).replace(/\{(\d)\}/g, (_, index) => values[index] ?? "");
