import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../lib/shell.mjs";

/** @param {number} size @param {(index: number) => number} tile */
export const square = (size, tile) =>
  Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, column) => tile(row * size + column)),
  );

/** @param {number[][]} board */
export const inputOf = (board) => `${board.length}\n${board.map((row) => `${row.join(" ")}\n`).join("")}`;

export const BOARDS = readFileSync(join(root, "tests", "data", "boards.tsv"), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => {
    const [family = "", atFive, atTen, input = ""] = line.split("\t");
    const [size = 0, ...tiles] = input.split(" ").map(Number);
    const board = square(size, (index) => tiles[index] ?? 0);
    return { family, size, board, text: inputOf(board), atFive: Number(atFive), atTen: Number(atTen) };
  });

/** Shuffles a board's tiles, so that no solver can have been tuned on it. Its answers are unknown, and set to 0.
 * @param {(typeof BOARDS)[number]} entry */
export function shuffled(entry) {
  const tiles = entry.board.flat();
  const board = square(entry.size, () => tiles.splice(Math.floor(Math.random() * tiles.length), 1)[0] ?? 0);
  return { ...entry, board, text: inputOf(board), atFive: 0, atTen: 0 };
}

/** A full board of the judge's tiles, which is another in each run. @param {number} size */
export const freshBoard = (size) => square(size, () => 2 << Math.floor(Math.random() * 10));
