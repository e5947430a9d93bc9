// The nine listings are real programs: each is compiled with warnings as errors, and run against the engine.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import init, { solve } from "merge-once";
import { board, judgeInput, OPENING, randomBoard, seeded } from "../support/boards.mjs";
import { inProject, needs, python, scratchFolder } from "../support/programs.mjs";

await init();

const below = seeded(9);
const boards = [
  OPENING,
  board("2 4/4 2"),
  board("2 2 4 8/128 64 32 16/0 0 0 0/0 0 0 0"),
  ...[1, 2, 3, 3, 4, 4, 4, 5, 5, 6, 9, 20].map((size) =>
    randomBoard(below, size, { fill: 90, exponents: 3 }),
  ),
];

const javac = needs("javac", ["javac"], "-version");
const cpp = needs("A C++ compiler", ["g++", "clang++"]);

/** Each builds a listing, and gives the command that runs it. */
const languages = {
  Python: { ...python, build: (folder) => [python.command, join(folder, "main.py")] },
  Java: {
    ...javac,
    build(folder, out) {
      execFileSync(javac.command, ["-Xlint:all", "-Werror", "-d", out, join(folder, "Main.java")]);
      return ["java", "-cp", out, "Main"];
    },
  },
  "C++": {
    ...cpp,
    build(folder, out) {
      const program = join(out, "main.exe");
      execFileSync(cpp.command, [
        "-std=c++11",
        "-O1",
        "-Wall",
        "-Wextra",
        "-Werror",
        "-o",
        program,
        join(folder, "main.cpp"),
      ]);
      return [program];
    },
  },
};

for (const method of ["walk", "rotate", "counter"]) {
  for (const [name, { skip, build }] of Object.entries(languages)) {
    test(`${method} in ${name} prints the engine's answers`, { skip }, (context) => {
      const [program, ...args] = build(inProject(`src/methods/listings/${method}`), scratchFolder(context));
      for (const rows of boards) {
        const printed = execFileSync(program, args, { input: judgeInput(rows), encoding: "utf8" });
        assert.equal(printed.trim(), String(solve(rows).best), judgeInput(rows));
      }
    });
  }
}
