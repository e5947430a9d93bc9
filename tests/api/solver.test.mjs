// The wasm build of the solver has vector code of its own, so it too is held to plain enumeration.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { slide, solve } from "merge-once";
import { BOARDS } from "../../scripts/bench/boards.mjs";
import { DIRECTIONS, judgeInput, randomBoard, seeded } from "../support/boards.mjs";
import { effort } from "../support/programs.mjs";

await init();

function enumerate(board, moves) {
  let found = { best: Math.max(...board.flat()), path: [] };
  for (const direction of moves > 0 ? DIRECTIONS : []) {
    const { best, path } = enumerate(slide(board, direction).board, moves - 1);
    if (best > found.best || (best === found.best && path.length + 1 < found.path.length))
      found = { best, path: [direction, ...path] };
  }
  return found;
}

test("answers and paths equal plain enumeration, at every size and for any tiles", () => {
  const below = seeded(12094);
  for (let round = 0; round < effort(96, 320); round++) {
    const size = 1 + (round % 32);
    const families = [1, 1, 3, 200][below(4)];
    const board = randomBoard(below, size).map((row) => row.map((tile) => tile * (1 + 2 * below(families))));
    const moves = size <= 6 ? 6 : size <= 16 ? 4 : 3;
    assert.deepEqual(solve(board, moves), enumerate(board, moves), judgeInput(board));
  }
});

test("the 200 benchmark boards have their answers at five and ten moves", () => {
  const answers = BOARDS.map(({ board }) => [solve(board).best, solve(board, 10).best]);
  assert.deepEqual(
    answers,
    BOARDS.map(({ atFive, atTen }) => [atFive, atTen]),
  );
});
