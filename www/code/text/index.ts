import { computed } from "@preact/signals";
import { language } from "../../shell/host";
import { en } from "./en";
import { ko } from "./ko";

/** My code's own sentences, which the page need not carry. */
export const words = computed(() => (language.value === "ko" ? ko : en));
