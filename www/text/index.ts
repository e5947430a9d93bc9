// Every sentence of the page. The engine gives codes and numbers; these tables make the words.
import { computed } from "@preact/signals";
import type { Phrase } from "#engine";
import { language } from "../state/settings";
import { en, type Texts } from "./en";
import { ko } from "./ko";

export type { Texts };

export const t = computed<Texts>(() => (language.value === "ko" ? ko : en));

/** The sentence for a phrase of the engine's, or for its key alone. A key that has none is its own text. */
export function say(phrase: Phrase | string): string {
  const { key, values } = typeof phrase === "string" ? { key: phrase, values: [] } : phrase;
  const sentences: Record<string, string> = t.value.verdict;
  return (sentences[key] ?? key).replace(/\{(\d)\}/g, (_, index) => values[index] ?? "");
}
