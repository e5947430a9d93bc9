import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../lib/shell.mjs";

/** @param {number} size @param {(index: number) => number} tile */
export const square = (size, tile) =>
  Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, column) => tile(row * size + column)),
  );

export const BOARDS = readFileSync(join(root, "tests", "data", "boards.tsv"), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => {
    const [family = "", atFive, atTen, input = ""] = line.split("\t");
    const [size = 0, ...tiles] = input.split(" ").map(Number);
    const board = square(size, (index) => tiles[index] ?? 0);
    const text = `${size}\n${board.map((row) => `${row.join(" ")}\n`).join("")}`;
    return { family, size, board, text, atFive: Number(atFive), atTen: Number(atTen) };
  });
