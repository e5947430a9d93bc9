// Each call of the JavaScript API, on fresh boards from the usual size to the largest.
import init, { SearchTree, slide, slideLine, solve } from "merge-once";
import { freshBoard } from "./boards.mjs";
import { median, ms, table } from "./report.mjs";

await init();

/** A 13×13 has ten times the cells of a 4×4. */
const SIZES = [4, 13, 20, 32];
const BOARDS_PER_SIZE = 5;

/** @param {(tree: SearchTree) => unknown} use @returns {(board: number[][]) => void} */
const onNewTree = (use) => (board) => {
  const tree = new SearchTree(board);
  use(tree);
  tree.free();
};

/** @type {Record<string, (board: number[][]) => unknown>} */
const CALLS = {
  "`slideLine`": ([line = []]) => slideLine(line),
  "`slide`": (board) => slide(board, "left"),
  "`solve`": (board) => solve(board),
  "`solve`, without the rule": (board) => solve(board, 5, { withoutRule: true }),
  "`solve`, without the rule, at ten moves": (board) => solve(board, 10, { withoutRule: true }),
  "`tree.node`": onNewTree((tree) => tree.node("LURD")),
  "`tree.find`, a decisive node": onNewTree((tree) => tree.find("", "decisive")),
  "`tree.repeatOf`": onNewTree((tree) => tree.repeatOf("LURDL")),
  "`tree.counts`": onNewTree((tree) => tree.counts()),
};

export function measure() {
  const rows = Object.entries(CALLS).map(([name, call]) => {
    const time = (/** @type {number} */ size) => {
      const board = freshBoard(size);
      const start = performance.now();
      call(board);
      return performance.now() - start;
    };
    return [name, ...SIZES.map((size) => ms(median(Array(BOARDS_PER_SIZE).fill(size).map(time))))];
  });
  return table(["JavaScript", ...SIZES.map((size) => `${size}×${size}`)], rows);
}
