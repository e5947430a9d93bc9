import { signal } from "@preact/signals";

/** What screen readers are told. The count makes a repeated sentence a change. */
export const announcement = signal({ sentence: "", count: 0 });

export function announce(sentence: string): void {
  announcement.value = { sentence, count: announcement.peek().count + 1 };
}
