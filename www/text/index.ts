// Every sentence of the page. The engine gives codes and numbers; these tables make the words.
import { computed } from "@preact/signals";
import { language } from "../state/settings";
import { en } from "./en";
import { ko } from "./ko";

export type Texts = typeof en;

export const t = computed<Texts>(() => (language.value === "ko" ? ko : en));
