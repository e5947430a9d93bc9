// `check FILE`, on right programs in many styles, and on the same programs with a bug planted.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { describe, test } from "node:test";
import init, { slide, solve } from "merge-once";
import {
  inProject,
  mergeOnce,
  needs,
  python,
  runCheck,
  scratchFolder,
  slow,
  trusted,
} from "../support/programs.mjs";
import { litLines } from "./bugs.mjs";

await init();
const skip = python.skip || needs("g++", ["g++"]).skip || needs("javac", ["javac"], "-version").skip;

const PROGRAMS = {
  "Python, rotating": "src/methods/listings/rotate/main.py",
  "Python, in branches": "tests/programs/branches.py",
  "Python, four functions": "tests/programs/moved_or_not.py",
  "C, from 1": "tests/programs/from_one.c",
  "C++, in a struct": "tests/programs/in_struct.cpp",
  "C++, by depth": "tests/programs/by_depth.cpp",
  "C++, flat": "tests/programs/flat.cpp",
  Java: "src/methods/listings/walk/Main.java",
  JavaScript: "tests/programs/lines.cjs",
};
const sourceOf = (program) => readFileSync(inProject(PROGRAMS[program]), "utf8");

/** The program, the kind of finding, a piece of its source, what replaces that, and the most lines to light. */
const BUGS = [
  ["Python, rotating", "crash", "search(copy, left - 1)", "search(copy, left)", 4],
  ["Python, rotating", "compile", "def rotated(b):", "def rotated(b)", 1],
  ["Python, rotating", "setup", "n = int(input())", 'n = int(input("N? "))', 1],
  ["Python, rotating", "slide", "-2 * tile", "2 * tile", 15],
  ["Python, rotating", "search", "[row[:] for row in b]", "b[:]", 6],
  ["Python, rotating", "search", "search(start, 5)", "search(start, 10)", 4],
  [
    "Python, rotating",
    "slide",
    "break  # @back",
    "tile = b[y][x] = 2 * tile if y + 2 < n and b[y + 2][x] == 0 else -2 * tile; continue",
    15,
  ],
  ["Python, in branches", "slide", "tiles[-1] == tile", "tiles[0] == tile", 8],
  ["Python, in branches", "result", "max(best, max(map(max, grid)))", "max(map(max, grid))", 4],
  ["Python, in branches", "crash", "x -= 1", "x -= 3", 15],
  ["Python, four functions", "slide", "elif board[free][x] == tile", "elif board[free][x] != tile", 13],
  ["Python, four functions", "slide", "for x in range(n)", "for x in range(n - 1)", 1],
  ["Python, four functions", "search", "return moved", "return False", 7],
  ["C, from 1", "search", "way < 4", "way < 3", 1],
  ["C, from 1", "slide", "waiting = 0;\n        }", "waiting *= 2;\n        }", 17],
  ["C, from 1", "search", "int saved[22][22]", "static int saved[22][22]", 8],
  [
    "C, from 1",
    "result",
    "int y = 1; y <= n; y++)\n        for (int x = 1; x <= n; x++)\n",
    "int y = 1; y < n; y++)\n        for (int x = 1; x < n; x++)\n",
    4,
  ],
  ["C, from 1", "setup", 'scanf("%d", &n);', 'freopen("input.txt", "r", stdin); scanf("%d", &n);', 1],
  ["C, from 1", "crash", "explore(depth + 1)", "explore(depth)", 4],
  [
    "C++, in a struct",
    "slide",
    "mayMerge = false;\n                }",
    "mayMerge = true;\n                }",
    13,
  ],
  ["C++, in a struct", "search", "way < 4", "way < 2", 1],
  ["C++, in a struct", "compile", "Game next = game;", "Game next = gam;", 1],
  ["C++, by depth", "setup", 'printf("%lld\\n", best)', 'printf("best: %lld\\n", best)', 1],
  ["C++, by depth", "slide", "out[count++] *= 2", "out[count] *= 2", 11],
  ["C++, flat", "slide", "locked = count;", "locked = count + 1;", 14],
  ["C++, flat", "search", "move < 5", "move < 3", 6],
  ["Java", "slide", "break;  // @back", "tile *= 2; continue;", 15],
  ["Java", "crash", "x + dx < n)", "x + dx <= n)", 6],
  ["Java", "compile", "int tile = b[y][x];", "int tile = b[y];", 1],
  ["Java", "search", "int d = 0; d < 4", "int d = 0; d < 3", 1],
  ["Java", "result", "Math.max(best, Math.abs(b[y][x]))", "Math.abs(b[y][x])", 2],
  ["JavaScript", "slide", "tiles.splice(at, 2, tiles[at] * 2)", "tiles.splice(at, 2, tiles[at--] * 2)", 6],
  ["JavaScript", "setup", '"/dev/stdin"', '["input", "txt"].join(".")', 1],
  ["JavaScript", "slide", "tiles[at] === tiles[at + 1]", "tiles[at] === tiles[at + 1] && tiles[at] < 128", 6],
  ["JavaScript", "search", "left === 0", "left < 0", 3],
  ["JavaScript", "result", "...grid.flat()", "...grid[1 % size]", 7],
  [
    "JavaScript",
    "crash",
    "while (tiles.length < line.length) tiles.push(0);",
    "while (tiles.length < line.length) tiles.at(0);",
    4,
  ],
];

/** Checks a source under an awkward name, and sees that nothing is left behind. */
async function check(context, source, extension, flags = ["--json"]) {
  const folder = scratchFolder(context);
  const temporary = scratchFolder(context);
  const file = join(folder, `12100 내 풀이${extension}`);
  writeFileSync(file, source);
  const result = await runCheck([file, "--random", "3", ...flags], { TMPDIR: temporary });
  assert.deepEqual([readdirSync(temporary), readdirSync(folder).length], [[], 1]);
  return flags.includes("--json") ? { ...JSON.parse(result.stdout), status: result.status } : result;
}

describe("check FILE", { skip, concurrency: 2 }, () => {
  for (const [program, path] of Object.entries(PROGRAMS)) {
    const options = ["Python, in branches", "C++, flat", "Java", "JavaScript"].includes(program) ? slow : {};
    test(`${program}: passes, with its boards seen`, options, async (context) => {
      const { status, finding, watched, warning } = await check(context, sourceOf(program), extname(path), [
        "--json",
        "--time-limit",
        "120",
      ]);
      assert.deepEqual(
        { status, finding, watched, warning },
        { status: 0, finding: null, watched: true, warning: undefined },
      );
    });
  }

  for (const [program, kind, right, wrong, mostLines] of BUGS) {
    const bug = `the ${kind} bug ${JSON.stringify(wrong)}`;
    test(`${program}: lights the line of ${bug}, and at most ${mostLines - 1} more`, async (context) => {
      const source = sourceOf(program);
      const line = source.slice(0, source.indexOf(right)).split("\n").length;
      const { status, finding, board, expected, actual } = await check(
        context,
        source.replace(right, wrong),
        extname(PROGRAMS[program]),
      );
      assert.deepEqual([status, finding?.kind], [1, kind]);
      const lit = litLines({ finding });
      assert.ok(lit.includes(line) && lit.length <= mostLines, `line ${line} is changed, and ${lit} are lit`);
      assert.deepEqual(finding.lines, finding.ranges[0]);
      if (kind !== "compile") assert.ok(solve(board).best === expected && actual !== expected);
      if (kind !== "slide") return;
      assert.deepEqual(finding.right, slide(finding.before, finding.direction).board);
      assert.notDeepEqual(finding.got, finding.right);
    });
  }

  test("copes with a package, another class name, CP949 comments and a pause", async (context) => {
    const comment = Buffer.from([0x2f, 0x2f, 0xc7, 0xd1, 0xb1, 0xdb, 0x0d, 0x0a]);
    const java = `package week3.boj;\n${sourceOf("Java").replace("class Main", "class Boj12100")}`;
    const c = `#include <stdlib.h>\n${sourceOf("C, from 1").replace("return 0;", 'system("pause");')}`;
    for (const [source, extension] of [
      [java, ".java"],
      [c, ".txt"],
    ]) {
      const { passed, watched } = await check(
        context,
        Buffer.concat([comment, Buffer.from(source)]),
        extension,
      );
      assert.deepEqual({ passed, watched }, { passed: true, watched: true });
    }
  });

  test("gives its input as a file, and says so if nothing is printed", async (context) => {
    const { stdout } = await check(
      context,
      "import os\nassert os.read(0, os.fstat(0).st_size)\ninput = open(0).read\n",
      ".py",
      [],
    );
    assert.match(stdout, /ended without printing anything/);
  });

  test("sees JavaScript that has no semicolons", async (context) => {
    const source = sourceOf("JavaScript")
      .replace(/;$/gm, "")
      .replace("function squeeze(line) {", "const squeeze = line => {\nconst unused = []");
    assert.equal(
      (
        await check(
          context,
          source.replace("const unused = []", "const unused = []\nif (!line) return"),
          ".js",
        )
      ).watched,
      true,
    );
  });

  test("the report shows the slide, the line that differs and the code, in either language", async (context) => {
    const source = sourceOf("C++, by depth").replace("out[count++] *= 2", "out[count] *= 2");
    const { stdout } = await check(context, source, ".cpp", []);
    assert.match(
      stdout,
      /^A slide gives the wrong board\nSliding .*should become.*Wrong slides, of those seen.*Before .*Correct +Yours.*!.*Lines 14–24.*out\[count\] \*= 2.*Wrong answer on this input.*\(absorb\).*view=bug&step=finding\.kind_slide/s,
    );
    assert.doesNotMatch(stdout.split("Watch it")[1], /count|deepen/);
    assert.match(
      (await check(context, source, ".cpp", ["--lang", "ko"])).stdout,
      /^이동한 결과가 틀립니다.*고치는 법/s,
    );
  });

  test("the JSON of a wrong slide keeps the fields of the first release", async (context) => {
    const source = sourceOf("C, from 1").replace("waiting = 0;\n        }", "waiting *= 2;\n        }");
    const report = await check(context, source, ".c");
    const lacking = (object, fields) => fields.split(" ").filter((field) => object[field] === undefined);
    assert.deepEqual(lacking(report, "passed runs board expected actual mistakes finding failure"), []);
    assert.deepEqual(lacking(report, "stderr path hints link file watched"), []);
    assert.deepEqual(lacking(report.finding, "kind lines before direction right got"), []);
  });

  test("a class gets one table, and one bad file does not stop the rest", async (context) => {
    const folder = scratchFolder(context);
    const source = sourceOf("C, from 1");
    mkdirSync(join(folder, "late"));
    const files = {
      "a.c": source.replace("== 5", "== 4"),
      "late/b.c": source.replace("== 5", ">= 4"),
      "=1+1.c": '#include <stdio.h>\nint main() { puts("=SUM(A1)"); }',
      "d.c": "\0\0x",
      "e.c": source,
      "notes.md": "",
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    const table = await runCheck([folder, "--random", "3", ...trusted]);
    assert.equal(table.status, 2);
    assert.match(
      table.stdout,
      /^Not checked \(2\)\n.*d\.c.*notes\.md.*The search goes wrong: one move too few \(2\)\n.*a\.c +\d+ of \d+ +Lines 41–48, 57.*\n.*b\.c.*No wrong answer found \(1\)/s,
    );
    const lines = (
      await runCheck(["--json", "--random", "3", ...trusted, join(folder, "a.c"), join(folder, "e.c")])
    ).stdout
      .trim()
      .split("\n");
    assert.deepEqual(
      lines.map((line) => JSON.parse(line)).map(({ file, passed }) => [file.slice(-3), passed]),
      [
        ["a.c", false],
        ["e.c", true],
      ],
    );
    const csv = await new Promise((resolve) =>
      execFile(process.env.MERGE_ONCE_COMMAND, ["check", "--csv", "=1+1.c"], { cwd: folder }, (_, text) =>
        resolve(text),
      ),
    );
    assert.match(csv, /^\ufefffile,result,.*\r\n'=1\+1\.c,failed,setup,.*,'=SUM\(A1\),/s);
  });

  test("a missing compiler, script or file is a usage error that names it", async () => {
    for (const [args, env, message] of [
      [[inProject(PROGRAMS["C++, flat"])], { PATH: "" }, /needs g\+\+/],
      [["--", python.command, "no-such.py"], {}, /cannot find "no-such.py"/],
      [["no-such.java"], {}, /cannot read "no-such.java"/],
    ]) {
      const { status, stdout, stderr } = await runCheck(args, env);
      assert.deepEqual([status, stdout], [2, ""]);
      assert.match(stderr, message);
    }
  });
});

test("the locale chooses the language of messages, and never changes answers or JSON", () => {
  const korean = { LANGUAGE: "", LC_ALL: "ko_KR.UTF-8" };
  const text = "1\n4\n\n2\n2 x\n2 2\n";
  for (const flags of [[], ["--json"]]) {
    const { stdout, stderr } = mergeOnce(flags, text, korean);
    assert.equal(stdout, mergeOnce([...flags, "--lang=en"], text, korean).stdout);
    assert.match(stderr, /5번째 줄, 3번째 칸: 숫자가 아닙니다: x/);
  }
  assert.match(mergeOnce(["--lang", "ko", "explain"], "1\n4\n").stdout, /^정답 4/);
  assert.match(mergeOnce(["check", "--help"], "", korean).stdout, /내 권한으로 실행/);
  assert.match(mergeOnce(["check", "--help"]).stdout, /your own rights/);
});
