// What `check` blames: the programs with known faults, runs that stop or never end, and faults that hide.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { describe, test } from "node:test";
import { folderOf, inProject, needs, python, reportOn, runCheck, trusted } from "../support/programs.mjs";
import { litLines } from "./bugs.mjs";

const skip = python.skip || needs("g++", ["g++"]).skip || needs("javac", ["javac"], "-version").skip;
const read = (path) => readFileSync(inProject(path), "utf8");
const WIDEST_RANGE = 25;

/** A right program with some pieces replaced, and the line of the last of them. */
function planted(path, ...changes) {
  let source = read(path);
  let line;
  for (const [right, wrong] of changes) {
    assert.ok(source.includes(right), `${path} does not have ${right}`);
    line = source.slice(0, source.indexOf(right)).split("\n").length;
    source = source.replace(right, wrong);
  }
  return { name: basename(path), source, line };
}

/** What some programs must show besides their row of expected.json. */
const FURTHER = {
  "max-of-max.py": [
    "on a board of at most 4×4",
    ({ board }) => assert.ok(board.length <= 4, JSON.stringify(board)),
  ],
  "crash-behind-a-wrong-answer.py": [
    "and its crash too",
    ({ finding, others }) => assert.equal([finding, ...others].find(({ kind }) => kind === "crash")?.line, 5),
  ],
  "bound-off-by-one.py": [
    "as a bound and not as a depth",
    ({ finding, mistakes }) => assert.deepEqual([finding.depth, mistakes], [undefined, ["bound-cuts-early"]]),
  ],
  "never-searches.py": ["with no slide seen", ({ finding }) => assert.equal(finding.slides, 0)],
  "same-bug-four-times.py": [
    "with wrong slides counted in all four directions",
    ({ finding }) => assert.equal(finding.tally.filter(({ wrong }) => wrong > 0).length, 4),
  ],
};

describe("a program with a known fault", { skip, concurrency: 2 }, () => {
  for (const row of JSON.parse(read("tests/programs/blame/expected.json"))) {
    const [further = "", assertFurther] = FURTHER[row.file] ?? [];
    test(`${row.file} gets its finding ${further}`.trim(), async () => {
      const file = inProject(`tests/programs/blame/${row.file}`);
      const { status, stdout } = await runCheck(["--json", "--random", "3", file]);
      assert.equal(status, row.exit, stdout);
      const report = JSON.parse(stdout);
      const { kind, ranges } = report.finding;
      assert.ok(row.kinds.includes(kind), stdout);
      assertFurther?.(report);
      const lit = litLines(report);
      if (lit.length === 0 && row.may_lack_lines) return;
      const isLit = (line) => lit.includes(line);
      assert.ok(row.all ? row.all.every(isLit) : row.any.some(isLit), stdout);
      assert.ok(
        ranges.every(([first, last]) => last - first < WIDEST_RANGE),
        stdout,
      );
    });
  }
});

/**
 * For each language: a right program, and for each way to stop, a piece of it and what replaces that. A compiler may
 * drop a literal null pointer, so C and C++ get theirs from `best`, which starts at 0.
 */
const STOPS = {
  Python: {
    path: "src/methods/listings/rotate/main.py",
    crash: ["ahead = b[y - 1][x]", "ahead = b[y + n][x]"],
    loop: ["for y in range(n):", "while (y := 0) < n:"],
    recursion: ["search(copy, left - 1)", "search(copy, left)"],
  },
  C: {
    path: "tests/programs/from_one.c",
    crash: ["int tile = *cells[i];", "int tile = *(int *)(size_t)best;"],
    loop: ["for (int line = 1; line <= n; line++)", "for (volatile int line = 1; line <= n; line *= 1)"],
    recursion: ["explore(depth + 1)", "explore(depth)"],
  },
  "C++": {
    path: "tests/programs/in_struct.cpp",
    crash: ["int tile = cell[y][x];", "int tile = *(int *)(size_t)best;"],
    loop: ["for (int x = 0; x < n; x++) {", "for (volatile int x = 0; x < n; x *= 2) {"],
    recursion: ["play(next, made + 1)", "play(next, made)"],
  },
  Java: {
    path: "src/methods/listings/walk/Main.java",
    crash: ["int ahead = b[y + dy][x + dx];", "int ahead = b[y + dy][x + n];"],
    loop: ["for (int j = 0; j < n; j++)", "for (int j = 0; j < n; j *= 2)"],
    recursion: ["search(copy, left - 1)", "search(copy, left)"],
  },
  JavaScript: {
    path: "tests/programs/lines.cjs",
    crash: ["grid[size - 1 - x][y]", "grid[size - x][y]"],
    loop: ["at + 1 < tiles.length; at++", "at < tiles.length; at *= 2"],
    recursion: ["search(grid.map(squeeze), left - 1)", "search(grid.map(squeeze), left)"],
  },
};

describe("a run that stops gets its line", { skip, concurrency: 2 }, () => {
  for (const [language, { path, crash, loop, recursion }] of Object.entries(STOPS)) {
    test(`${language}: a crash`, async (context) => {
      const { name, source, line } = planted(path, crash);
      const { failure, finding } = await reportOn(context, name, source);
      assert.deepEqual([failure, finding.kind, finding.line], ["crash", "crash", line]);
    });

    test(`${language}: an endless loop`, async (context) => {
      const { name, source, line } = planted(path, loop);
      const { failure, finding } = await reportOn(context, name, source, ["--time-limit", "1"]);
      assert.deepEqual([failure, finding.kind, finding.line], ["time-out", "crash", line]);
    });

    test(`${language}: an endless recursion`, async (context) => {
      const { name, source, line } = planted(path, recursion);
      const { finding } = await reportOn(context, name, source);
      assert.deepEqual([finding.kind, finding.line, finding.repeating], ["crash", line, [line]]);
    });
  }

  // Each would wake and end if it were watched for as long as its probes are allowed to work.
  for (const [name, source] of Object.entries({
    "a.py": "import time\nn = input()\ntime.sleep(30)\nprint(n)\n",
    "a.c": "#include <unistd.h>\nint main() {\n    sleep(30);\n    return 0;\n}\n",
    "A.java":
      "class A {\npublic static void main(String[] a) throws Exception {\nThread.sleep(30000);\n}\n}\n",
    "a.js":
      "const cell = new Int32Array(new SharedArrayBuffer(4));\n\nAtomics.wait(cell, 0, 0, 30000);\nconsole.log(2);\n",
  })) {
    test(`${name} only sleeps, and is stopped before it wakes`, async (context) => {
      const { failure, finding } = await reportOn(context, name, source, ["--time-limit", "1"]);
      assert.deepEqual([failure, finding.kind, finding.line], ["time-out", "crash", 3]);
    });
  }
});

describe("a fault that could hide", { skip, concurrency: 2 }, () => {
  test("a crash on large boards is reported beside an earlier wrong answer", async (context) => {
    const { name, source, line } = planted(
      "src/methods/listings/rotate/main.py",
      ["-2 * tile", "2 * tile"],
      ["best = 0", "best = ([0] * 20)[n]"],
    );
    const { failure, finding, others } = await reportOn(context, name, source);
    assert.deepEqual([failure, finding.kind], ["wrong-answer", "slide"]);
    assert.deepEqual(
      others.map((other) => [other.failure, other.line, other.board.length]),
      [["crash", line, 20]],
    );
  });

  test("a pruning that passes the suite is caught by a board that needs its branch", async (context) => {
    // It never starts with right and then down, which loses the answer on about one small board in 170. That branch
    // comes late in its search, past the end of a sample.
    const { name, source, line } = planted(
      "tests/programs/from_one.c",
      ["explore(int depth)", "explore(int depth, int last)"],
      ["explore(0)", "explore(0, -1)"],
      ["explore(depth + 1)", "explore(depth + 1, way)"],
      ["tilt(way);", "if (depth == 1 && last == 3 && way == 2) continue;\n        tilt(way);"],
    );
    // A folder gets a mark, which shows that the suite did not catch it.
    const folder = folderOf(context, { [name]: source });
    const report = JSON.parse((await runCheck(["--json", "--random", "0", ...trusted, folder])).stdout);
    assert.deepEqual(report.mark, { passed: 47, cases: 47 });
    assert.deepEqual([report.finding?.kind, report.finding?.missed], ["search", ["right", "down"]]);
    assert.ok(litLines(report).includes(line), JSON.stringify(report.finding));
  });

  test("an innocent b[:] is not blamed for a search that stops early", async (context) => {
    const { name, source, line } = planted(
      "src/methods/listings/rotate/main.py",
      ["b = rotated(b)", "b = rotated(b[:])"],
      ["if left == 0:", "if left == 1:"],
    );
    const report = await reportOn(context, name, source);
    assert.deepEqual([report.mistakes, report.finding.wrongStart], [["one-move-short"], undefined]);
    const lit = litLines(report).map((number) => source.split("\n")[number - 1]);
    assert.equal(report.finding.line, line);
    assert.doesNotMatch(lit.join("\n"), /b\[:\]/);
  });
});

test("a source with 1,000 one-line functions is probed, and its bug is found", { skip }, async (context) => {
  const functions = Array.from({ length: 1000 }, (_, at) => `int f${at}(int x) { return x + ${at}; }\n`);
  const { name, source, line } = planted(
    "tests/programs/flat.cpp",
    ["int n;\n", `int n;\n${functions.join("")}`],
    ["move < 5", "move < 3"],
  );
  const report = await reportOn(context, name, source);
  assert.deepEqual([report.watched, report.finding.kind], [true, "search"]);
  assert.ok(litLines(report).includes(line), JSON.stringify(report.finding));
});

describe("a pass", { skip, concurrency: 2 }, () => {
  const PRUNINGS = {
    "pruned.py": ["unchanged", "repeat", "doubling"],
    "strings.cjs": ["repeat"],
    "flat.cpp": [],
  };
  for (const [name, prunings] of Object.entries(PRUNINGS))
    test(`of ${name} counts its slides, and names ${prunings.join(", ") || "no pruning"}`, async (context) => {
      const { work } = await reportOn(context, name, read(`tests/programs/${name}`));
      assert.deepEqual([work.prunings, work.plainSlides], [prunings, 1364]);
      assert.equal(work.slides < work.plainSlides, prunings.length > 0);
      assert.ok(work.solverSlides > 0 && work.solverSlides < work.slides);
      assert.ok(["fits", "close", "too-slow"].includes(work.tenMoves));
    });
});

describe("a slide that is found by experiment", { skip, concurrency: 2 }, () => {
  const FOUR_AT_ONCE = `n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]


def squeezed(line):
    tiles, after = [tile for tile in line if tile], []
    while tiles:
        tile = tiles.pop(0)
        after.append(tile + tiles.pop(0) if tiles and tiles[0] == tile else tile)
    return after + [0] * (n - len(after))


def left(grid):
    return [squeezed(row) for row in grid]


def right(grid):
    return [squeezed(row[::-1])[::-1] for row in grid]


def up(grid):
    return [list(row) for row in zip(*[squeezed(column) for column in zip(*grid)])]


def down(grid):
    return [list(row) for row in zip(*[squeezed(column[::-1])[::-1] for column in zip(*grid)])]


def search(grid, depth):
    if depth == 5:
        return max(map(max, grid))
    first = left(grid)
    second = right(grid)
    third = up(grid)
    fourth = down(grid)
    return max(search(after, depth + 1) for after in (first, second, third, fourth))


print(search(start, 0))
`;
  test("is each of four that are made before any is searched", async (context) => {
    const { work } = await reportOn(context, "a.py", FOUR_AT_ONCE);
    assert.deepEqual([work.slides, work.prunings], [1364, []]);
  });

  test("is wrong, and no mirror image, if it reads its line from the wrong end", async (context) => {
    const source = FOUR_AT_ONCE.replace("squeezed(row[::-1])[::-1]", "squeezed(row)[::-1]");
    const report = await reportOn(context, "a.py", source);
    assert.deepEqual([report.finding.kind, report.finding.direction], ["slide", "right"]);
    assert.ok(litLines(report).includes(18), JSON.stringify(report.finding));
  });
});

describe("only what was seen is blamed", { skip, concurrency: 2 }, () => {
  test("a guard between a slide and its search is lit", async (context) => {
    const guard = "if after != grid:\n            continue\n        if True:";
    const { name, source, line } = planted("tests/programs/pruned.py", ["if after != grid:", guard]);
    const report = await reportOn(context, name, source);
    assert.ok(litLines(report).includes(line), JSON.stringify(report.finding));
  });

  test("a board in a form that is not read gets no line, and its reading is not blamed", async (context) => {
    const source = `#include <stdio.h>
int cells[20][20][6], n;
int main(void) {
    scanf("%d", &n);
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) scanf("%d", &cells[y][x][0]);
    printf("%d\\n", cells[0][0][0]);
}
`;
    const { finding } = await reportOn(context, "a.c", source);
    assert.deepEqual([finding.kind, finding.ranges], ["unexplained", []]);
  });

  test("a search that never looks at a tile which stands alone fails", async (context) => {
    const { name, source } = planted("tests/programs/pruned.py", [
      "print(best)",
      "print(best if n == 1 or sum(tile > 0 for row in start for tile in row) > 1 else 0)",
    ]);
    assert.equal((await reportOn(context, name, source)).passed, false);
  });
});

test("a broken direction's slides are counted whole, and not by their parts", { skip }, async (context) => {
  const change = ["elif board[free][x] == tile", "elif board[free][x] != tile"];
  const { name, source } = planted("tests/programs/moved_or_not.py", change);
  const { finding } = await reportOn(context, name, source);
  // Every call tries all four, so they differ only by the calls that were open where a recording was cut.
  const made = finding.tally.map((tally) => tally.made);
  assert.ok(made.length === 4 && Math.max(...made) < 1.1 * Math.min(...made), JSON.stringify(finding.tally));
});

const IN_A_ROW = "tests/programs/in_a_row.py";
const IN_A_QUEUE = "tests/programs/in_a_queue.cpp";

/** What is special about each bug, its program, and the changes. The last change's line must be lit. */
const HIDDEN_BUGS = [
  [
    "in a struct that is named like its field",
    "tests/programs/in_struct.cpp",
    ["int main", "struct tiles { int tiles; };\nint unused() { tiles one{}; return one.tiles; }\nint main"],
    ["mayMerge = false;\n                }", "mayMerge = true;\n                }"],
  ],
  [
    "that writes past a vector, and crashes later",
    "src/methods/listings/walk/main.cpp",
    ["copy[y][x] = abs(b[y][x]);", "copy[y][x + 6] = copy[y][x] = abs(b[y][x]);"],
  ],
  [
    "in the test that guards a crashing line",
    "tests/programs/moved_or_not.py",
    ["def up():", "def is_inside(at):\n    return at < n\n\n\ndef up():"],
    [
      "range(1, n):\n            tile",
      "range(1, n + 1):\n            if not is_inside(at):\n                break\n            tile",
    ],
    ["return at < n", "return at <= n"],
  ],
  ["in the loop that clears the marks", IN_A_ROW, ["y in range(n)", "y in range(1, n)"]],
  ["that lets a second direction run", IN_A_ROW, ['way == "D"', 'way != "D"']],
  ["that lets the last direction run too", IN_A_ROW, ['way == "R":', 'way != "R":\n        forget()']],
  ["that keeps the search from calling itself", IN_A_ROW, ["return one != other", "return False"]],
  ["that prints what the search does not return", IN_A_ROW, ["print(best)", "print(search(start, 5))"]],
  ["that keeps three directions from running", "tests/programs/branches.py", ['== "across"', '!= ""']],
  [
    "in the flag that lets a crashing line run",
    IN_A_ROW,
    ["        ahead = grid", "        if is_wide:\n            grid[n].sort()\n        ahead = grid"],
    ["    while grid[y][x]", "    is_wide = n > 0\n    while grid[y][x]"],
  ],
  ["in one of four slides that share a vector", IN_A_QUEUE, ["grid[y][n - 1 - x], is", "grid[y][0], is"]],
  [
    "in a helper that never lets tiles merge",
    IN_A_ROW,
    ["ahead == grid[y][x] and", "are_equal(ahead, grid[y][x]) and"],
    ["def push", "def are_equal(front, back):\n    return front == back\n\n\ndef push"],
    ["return front == back", "return front == -back"],
  ],
  [
    "that marks a tile which did not merge",
    IN_A_ROW,
    ["        grid[y][x] = 0\n        y, x", "        grid[y][x] = 0\n        # Moved.\n        y, x"],
    ["# Moved.", "merged[y + dy][x + dx] = True"],
  ],
  [
    "that leaves a cell for a later line to crash on",
    "tests/programs/moved_or_not.py",
    ["range(1, n)", "range(n)"],
    ["board[at][x] = 0", "board[at][x] = 1"],
  ],
  ["in the loop that looks for the largest tile", IN_A_QUEUE, ["row = 0", "row = 1"]],
];

describe("the line is lit of a bug", { skip, concurrency: 2 }, () => {
  for (const [what, path, ...changes] of HIDDEN_BUGS) {
    test(what, async (context) => {
      const { name, source, line } = planted(path, ...changes);
      const report = await reportOn(context, name, source);
      assert.ok(litLines(report).includes(line), `${line} is not in ${JSON.stringify(report.finding)}`);
    });
  }
});
