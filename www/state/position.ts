// What a link restores: the board, the moves, the path, and the view that shows them.
import { signal } from "@preact/signals";
import type { Board, View } from "#engine";

export const OPENING_BOARD: Board = [
  [8, 2, 2, 2],
  [0, 2, 2, 4],
  [4, 0, 2, 8],
  [16, 8, 2, 4],
];
export const DEFAULT_MOVES = 5;
export const MAX_MOVES = 12;
export const MAX_SIZE = 32;

export const board = signal(OPENING_BOARD);
export const moves = signal(DEFAULT_MOVES);
/** The current node, as letters such as "LU". */
export const path = signal("");

export const view = signal<View>("explore");
/** A place within the view, which the view itself names. */
export const step = signal<string>();
export const embedded = signal(false);
export const presenting = signal(false);

/** The text that the board was read from, as the user gave it. Undefined for a board from anywhere else. */
export const typedText = signal<string>();

export function sameBoard(a: Board, b: Board): boolean {
  return a === b || a.join("/") === b.join("/");
}
