// The user's text: what the engine read in it, and which of its cases is on the board.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { type Case, decodeFile, type Fault, type Reading, readText } from "#engine";
import { LETTER } from "../board/directions";
import { attempt } from "../engine/fault";
import { request, run } from "../engine/jobs";
import { query } from "../engine/query";
import { asNewEntry } from "../state/address";
import { board, moves, sameBoard, typedText } from "../state/position";
import { goTo, openBoard } from "./actions";

/** A longer text is read in the worker, and shown a part at a time. */
export const LONG_TEXT = 30_000;
/** Keystrokes closer together than this are one edit to the Back button. */
const ONE_EDIT_MS = 2000;
/** One more byte than the engine takes: enough for it to refuse a file unread. */
const MOST_FILE_BYTES = 4 * 2 ** 20 + 1;

export type Entry = { line: number } & (
  | { case: Case; number: number; fault?: undefined }
  | { fault: Fault; case?: undefined }
);

/** A text that the worker is still reading. */
export const unread = signal<string>();
const lastRead = signal<{ text: string; entries: Entry[] }>();
export const chosenIndex = signal(0);
/** Why the last file could not be opened. The text that was there stays. */
export const fileFault = signal<Fault | "unreadable">();

/** The text's cases and errors, in its own order. */
export const entries = computed(() =>
  lastRead.value?.text === typedText.value ? (lastRead.value?.entries ?? []) : [],
);
export const chosen = computed(() => entries.value[chosenIndex.value]);
export const fault = computed(() => chosen.value?.fault);

export const isList = computed(
  () => entries.value.length > 1 || Boolean(entries.value[0]?.case?.claims.length),
);
export const answers = query(() => {
  const text = typedText.value;
  return text && entries.value.some((entry) => entry.case)
    ? request("answersJob", text, moves.value)
    : undefined;
});

function entriesOf({ cases, errors }: Reading): Entry[] {
  const good = cases.map((one, number): Entry => ({ line: one.span.start.line, case: one, number }));
  return [...good, ...errors.map((error): Entry => ({ line: error.line ?? 1, fault: error }))].sort(
    (a, b) => a.line - b.line,
  );
}

let cancelReading: (() => void) | undefined;

function read(text: string, then: (found: Entry[]) => void): void {
  cancelReading?.();
  const done = (reading: Reading) =>
    batch(() => {
      unread.value = undefined;
      lastRead.value = { text, entries: entriesOf(reading) };
      then(lastRead.value.entries);
    });
  if (text.length <= LONG_TEXT) {
    done(readText(text));
    return;
  }
  unread.value = text;
  // Taking in a thousand boards is one task's work, and showing them another's.
  let showing: ReturnType<typeof setTimeout> | undefined;
  const cancel = run(request("readTextJob", text), {
    done: (reading) => {
      showing = setTimeout(done, 0, reading);
    },
  });
  cancelReading = () => {
    cancel();
    clearTimeout(showing);
  };
}

function show(entry: Entry | undefined, text: string, asEntry: boolean): void {
  if (!entry?.case) {
    typedText.value = text;
    return;
  }
  openBoard(entry.case.board, text, asEntry);
  const { direction } = entry.case;
  if (!direction) return;
  moves.value = Math.max(1, moves.value);
  // After the view has come to rest on the new board.
  queueMicrotask(() => goTo(LETTER[direction], true));
}

export function choose(index: number): void {
  batch(() => {
    chosenIndex.value = index;
    show(entries.value[index], typedText.value ?? "", true);
  });
}

/** Takes a whole new text, and shows its first good case. */
export function acceptText(text: string): void {
  fileFault.value = undefined;
  lastKeystroke = Number.NEGATIVE_INFINITY;
  // A text box holds only this kind of line end.
  const tidy = text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
  read(tidy, (found) => {
    chosenIndex.value = Math.max(
      0,
      found.findIndex((entry) => entry.case),
    );
    const replace = () => show(found[chosenIndex.value], tidy, false);
    // Even if it brings no new board, Back must be able to return the text that it replaces.
    if (tidy === typedText.value) replace();
    else asNewEntry(replace);
  });
}

let lastKeystroke = Number.NEGATIVE_INFINITY;

/** The entry that a line belongs to. An error knows only its own line, so the lines above it count as its own. */
function indexAt(found: Entry[], line: number): number {
  const above = found.findLastIndex((entry) => entry.line <= line);
  const isPastIt = line > (found[above]?.case?.span.end.line ?? Number.POSITIVE_INFINITY);
  return Math.max(0, isPastIt && found[above + 1]?.fault ? above + 1 : above);
}

/** Takes an edit, and shows the case that it was made in. */
export function acceptEdit(text: string, line: number): void {
  fileFault.value = undefined;
  read(text, (found) => {
    chosenIndex.value = indexAt(found, line);
    const before = board.value;
    show(found[chosenIndex.value], text, performance.now() - lastKeystroke > ONE_EDIT_MS);
    if (board.value !== before) lastKeystroke = performance.now();
  });
}

export async function acceptFile(file: File | undefined): Promise<void> {
  if (!file) return;
  const bytes = await file
    .slice(0, MOST_FILE_BYTES)
    .arrayBuffer()
    .catch(() => undefined);
  const decoded = bytes && attempt(() => decodeFile(new Uint8Array(bytes)));
  if (decoded?.value === undefined) fileFault.value = decoded?.fault ?? "unreadable";
  else acceptText(decoded.value);
}

/** Reads the text again when Back or a reload brings one, until the returned function is called. */
export function followText(): () => void {
  return effect(() => {
    const [text, shown] = [typedText.value, board.value];
    const point = (found: Entry[]) => {
      const isShown = (entry: Entry | undefined) => entry?.case && sameBoard(entry.case.board, shown);
      const current = found[chosenIndex.value];
      if (!isShown(current) && !current?.fault) chosenIndex.value = Math.max(0, found.findIndex(isShown));
    };
    untracked(() => {
      cancelReading?.();
      unread.value = undefined;
      if (text === undefined) return;
      if (text === lastRead.value?.text) point(lastRead.value.entries);
      else read(text, point);
    });
  });
}
