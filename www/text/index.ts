// Every sentence of the page. The engine gives codes and numbers; these tables make the words.
import { computed } from "@preact/signals";
import type { Phrase } from "#engine";
import { language } from "../state/settings";
import { en, type Texts } from "./en";
import { fillIn } from "./fill-in";
import { ko } from "./ko";

export type { Texts };

export const t = computed<Texts>(() => (language.value === "ko" ? ko : en));

/** The sentence for a phrase of the engine's, or for its key alone. */
export function say(phrase: Phrase | string): string {
  return fillIn(t.value.verdict, typeof phrase === "string" ? { key: phrase, values: [] } : phrase);
}
