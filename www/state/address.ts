// Keeps the address bar and the position equal. Stepping replaces the history entry; a new board adds one.
import { batch, computed, effect, signal } from "@preact/signals";
import { type Board, type Fault, type Link, readLink, writeLink } from "#engine";
import * as position from "./position";
import { linkLanguage } from "./settings";

/** What was wrong with the link that was opened. The rest of it is in use. */
export const linkFaults = signal<Fault[]>([]);

const NO_LINK = {
  moves: undefined,
  path: "",
  view: undefined,
  step: undefined,
  lang: undefined,
  embed: false,
  present: false,
};

export const link = computed<Link>(() => ({
  board: position.board.value,
  moves: position.moves.value,
  path: position.path.value,
  view: position.view.value,
  step: position.step.value,
  lang: linkLanguage.value,
  embed: position.embedded.value,
  present: position.presenting.value,
}));

const writtenBoards = new WeakMap<Board, string>();

/** The text after `#`. The page has many links, and writes a large board for them only once. */
export function fragmentOf({ board, ...rest }: Link): string {
  const others = writeLink({ ...rest, board: undefined });
  if (!board) return others;
  const written = writtenBoards.get(board) ?? writeLink({ ...NO_LINK, board });
  writtenBoards.set(board, written);
  return `${written}&${others}`;
}

// Browsers refuse a page that writes its history too often (Safari: 100 times in 10 s), and the tree plays faster.
const BURST = { writes: 60, milliseconds: 10_000 };
const LATE_WRITE_MS = 400;
// A write sets the browser itself to work for some 30 ms, which a large board needs for being drawn.
const LARGE_BOARD = { size: 12, milliseconds: 150 };
// Browsers also cap the size of an entry.
const LONGEST_KEPT_TEXT = 500_000;

type Method = "pushState" | "replaceState";

let writeTimes: number[] = [];
const recentWrites = () => writeTimes.filter((time) => performance.now() - time < BURST.milliseconds);
let lateWrite: { method: Method; timer: ReturnType<typeof setTimeout> } | undefined;
let shown = { fragment: "", text: undefined as string | undefined };

/** The last few texts that are too long for an entry, by a key that the entry holds. They last until a reload. */
const longTexts = new Map<number, string>();
const MOST_LONG_TEXTS = 8;

function stateFor(text: string | undefined): object {
  if (text === undefined || text.length <= LONGEST_KEPT_TEXT) return { text };
  const key = [...longTexts].find(([, known]) => known === text)?.[0] ?? Math.random();
  longTexts.set(key, text);
  for (const old of [...longTexts.keys()].slice(0, -MOST_LONG_TEXTS)) longTexts.delete(old);
  return { longText: key };
}

function cancelLateWrite(): void {
  clearTimeout(lateWrite?.timer);
  lateWrite = undefined;
}

function write(method: Method): void {
  cancelLateWrite();
  writeTimes = [...recentWrites(), performance.now()];
  shown = { fragment: fragmentOf(link.peek()), text: position.typedText.peek() };
  try {
    history[method](stateFor(shown.text), "", `#${shown.fragment}`);
  } catch {
    // A sandboxed frame has no history of its own. Share still gives the link.
  }
}

function writeSoon(method: Method): void {
  const isBurst = recentWrites().length >= BURST.writes;
  const isLarge = position.board.peek().length >= LARGE_BOARD.size;
  const delay = isBurst ? LATE_WRITE_MS : isLarge ? LARGE_BOARD.milliseconds : 0;
  if (delay === 0) write(method);
  else lateWrite = { method, timer: setTimeout(write, delay, method) };
}

function catchUp(): void {
  if (lateWrite) write(lateWrite.method);
}

/** Makes a change that Back undoes. */
export function asNewEntry(change: () => void): void {
  catchUp();
  batch(() => {
    change();
    linkFaults.value = [];
    writeSoon("pushState");
  });
}

function openAddress(): void {
  cancelLateWrite();
  const { link: opened, errors } = readLink(location.hash);
  const kept: unknown = history.state?.text ?? longTexts.get(history.state?.longText);
  const board = opened.board ?? position.OPENING_BOARD;
  batch(() => {
    if (!position.sameBoard(board, position.board.peek())) position.board.value = board;
    position.moves.value = opened.moves ?? position.DEFAULT_MOVES;
    position.path.value = opened.path;
    position.view.value = opened.view ?? "explore";
    position.step.value = opened.step;
    position.embedded.value = opened.embed;
    position.presenting.value = opened.present;
    position.typedText.value = typeof kept === "string" ? kept : undefined;
    linkLanguage.value = opened.lang;
    linkFaults.value = errors;
    // The address stays as it was given, so that a broken one can be mended by hand.
    shown = { fragment: fragmentOf(link.peek()), text: position.typedText.peek() };
  });
}

export function followAddress(): void {
  openAddress();
  addEventListener("popstate", openAddress);
  effect(() => {
    const [fragment, text] = [fragmentOf(link.value), position.typedText.value];
    if (!lateWrite && (fragment !== shown.fragment || text !== shown.text)) writeSoon("replaceState");
  });
}

/** Where the page is published, if the build was told. */
declare const PUBLIC_ADDRESS: string;

/** The address that links start with, and whether other people can open it. */
export function pageAddress(): { address: string; isPublic: boolean } {
  const own = location.href.replace(/#.*/s, "");
  if (!location.protocol.startsWith("http"))
    return { address: PUBLIC_ADDRESS || own, isPublic: PUBLIC_ADDRESS !== "" };
  return {
    address: own,
    isPublic: !/^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname),
  };
}
