// C and C++ get the verdict that GCC 12 on 64-bit Linux gives, though the page has Clang and WebAssembly.
import { CODE, checkClass, row, verdict } from "./code-fixtures.mjs";
import { button, expect, test } from "./fixtures.mjs";

test.describe.configure({ timeout: 600_000 });

/** A right search in both languages, with no header. `solve` reads the board, and `n` is read before it. */
const SEARCH = `
int n, boards[6][20][20], best;
void go(int depth) {
  for (int way = 0; way < 4 && depth < 5; way++) {
    for (int line = 0; line < n; line++) {
      int tiles[20] = {0}, count = 0, open = 0;
      for (int at = 0; at < n; at++) {
        int place = way & 1 ? n - 1 - at : at, tile = way & 2 ? boards[depth][place][line] : boards[depth][line][place];
        if (tile && tile == open) tiles[count - 1] *= 2, open = 0;
        else if (tile) tiles[count++] = open = tile;
      }
      for (int at = 0; at < n; at++) {
        int place = way & 1 ? n - 1 - at : at;
        *(way & 2 ? &boards[depth + 1][place][line] : &boards[depth + 1][line][place]) = tiles[at];
        if (tiles[at] > best) best = tiles[at];
      }
    }
    go(depth + 1);
  }
}
int solve() {
  for (int at = 0; at < n * n; at++) scanf("%d", &boards[0][at / n][at % n]);
  go(0);
  return best;
}`;

/** A program that is right as long as each of `facts` holds. If one does not, it exits with that one's number. */
const holding = (top, facts) => `${top}${SEARCH}
int main() {
  scanf("%d", &n);
  ${facts.map((fact, index) => `{ ${fact.replace(/[^;]*$/, `if (!($&)) return ${index + 1};`)} }`).join("\n  ")}
  printf("%ld\\n", solve());
}
`;

const EVERYTHING = "#include <bits/stdc++.h>\nusing namespace std;\n";
const STREAMS = "#include <iostream>\nusing namespace std;\n";
/** `top` is on line 3, and `body` on line 6. */
const cpp = (body, top = "") => `${STREAMS}${top}\nint main() {\n  int n; cin >> n;\n  ${body}\n}\n`;

const ACCEPTED = {
  "widths.cpp": holding(
    `${EVERYTHING}#define WIDE long\nvoid copy(int to[4], int from[4]) { memcpy(to, from, sizeof(from)); }`,
    [
      "WIDE big = 1L << 40; big > INT_MAX && sizeof(unsigned long int) == 8",
      'long read; sscanf("9999999999", "%ld", &read); read == atol("9999999999") && read < LONG_MAX',
      'char text[9]; sprintf(text, "%d %ld", 1L, 2); string(text) == "1 2"',
      "int64_t one = 1; max(one, 0L) == 1 && __builtin_popcountl(-1L) == 64",
      "vector<int> none; long last = none.size() - 1; last == -1",
      'long last = strlen("") - 1; string none; auto size = none.size(); last == -1 && size - 1 > UINT_MAX',
      `string text; size_t at = text.find('a'); at == -1 && at == string::npos && text.rfind("a") == text.npos`,
      "map<int, int> two{{1, 2}}; two.find(1)->second == 2 && two.find(2) == two.end() && (*two.find(1)).first",
      "int *row, *rows[3]; sizeof(row) / sizeof(row[0]) == 2 && sizeof rows / sizeof *rows == 3",
      "int to[4] = {}, from[4] = {1, 2, 3, 4}; copy(to, from); to[1] == 2 && to[2] == 0",
      "struct Two { int one; long other; }; sizeof(Two) == 16",
      "int row[n + 2] = {1, 2}; row[1] == 2 && row[2] == 0",
      "int grid[n][n]; memset(grid, 0, sizeof(grid)); grid[n - 1][n - 1] == 0",
      "valarray<int> ones(1, 3); ones.sum() == 3 && __gcd(4, 6) == 2 && __lg(9) == 3",
      "queue<int> none; none.front() != 12345",
    ],
  ),
  "names.cpp": holding(
    `#ifdef __linux__\n#include <queue>\n#else\n#include <map>\n#endif\n#include <sys/time.h>\n${STREAMS}int map[2], count = 1, y1;\nstruct Own { int sort; int find() { return 1; } };`,
    [
      'vector<int> row(1); string text = "a"; max(count, abs(-2)) == 2 && text.find("a") == 0',
      "int caught = 0; try { vector<int>().at(n); } catch (int) {} catch (exception &) { caught = 1; }; caught",
      "Own own; own.sort = 1; own.find() == own.sort + map[0] + y1",
    ],
  ),
  "undefined.cpp": holding(EVERYTHING, [
    "int none = 0, unused = 5 / none, constant = 1 / 0; long rest = 1L % (n - n); true",
    "rand() == 1804289383 && (srand(7), rand() == 1045618677) && random() == 1863967299",
    "int unset[4]; unset[n % 4] = 1; unset[n % 4] == 1",
  ]),
  "room.c": holding(
    `#include <sys/mman.h>\nint untouched[200000000];
int order(const void *one, const void *other) { return *(int *)one - *(int *)other; }
int descend(int depth) { volatile int here = 1; return depth ? descend(depth - 1) + here : 0; }`,
    [
      "int row[2] = {2, 1}; qsort(row, 2, sizeof(int), order); row[0] == 1",
      "char *text = mmap(0, 4096, PROT_READ, MAP_PRIVATE, 0, 0); atoi(text) == n",
      'char none[1] = ""; long last = strlen(none) - 1; last == -1 && sizeof(char *) == 8',
      "int *row, **grid; sizeof row / sizeof *row == 2 && sizeof(grid) / sizeof(grid[0]) == 1",
      "int *rows[2] = {(int *)2, (int *)1}; qsort(rows, 2, sizeof(int *), order); rows[0] == (int *)1",
      "static volatile int grid[3][3]; grid[1][n % 2 ? 3 : -1] == 0",
      "untouched[n] = 1; late(); untouched[n + 1] == 0",
      "n != 2 || descend(100000) == 100000",
    ],
  ).concat("void late() {}\n"),
};

/** Each program, its kind of verdict, and what that says. */
const REFUSED = {
  "include.cpp": [cpp("int row[2]; sort(row, row + 2);"), "compile", /Line 6.*'sort'.*#include <algorithm>/],
  "rare-header.cpp": [cpp("sort(&n, &n);", "#include <cerrno>"), "compile", /Line 6.*#include <algorithm>/],
  "local-header.cpp": [
    cpp("sort(&n, &n);", "#ifndef ONLINE_JUDGE\n#include <algorithm>\n#endif"),
    "compile",
    /Line 8.*#include <algorithm>/,
  ],
  "unknown-header.cpp": [cpp("sort(&n, &n);", "#include <fnmatch.h>"), "limit", /fnmatch\.h/],
  "incomplete.cpp": [cpp("stringstream text;"), "compile", /Line 6.*#include <sstream>/],
  "clash.cpp": [`${EVERYTHING}int y1;\nint main() { y1 }\n`, "compile", /Line 3.*'y1'/],
  "two-longs.cpp": [cpp("long one = 1; cout << max(one, 2LL);"), "compile", /Line 6.*'max'/],
  "header.c": ["#include <conio.h>\nint main() {}\n", "compile", /Line 1.*'conio\.h'/],
  "length.c": ["const int N = 2;\nint row[N];\nint main() {}\n", "compile", /Line 2/],
  "null.cpp": [cpp("cout << row[n];", "int *row;"), "crash", /Line 6.*segmentation fault/],
  "zero.cpp": [cpp("cout << 2 / (n - n);"), "crash", /Line 6.*division by zero/],
  "constant-zero.cpp": [cpp("cout << 1 / 0;"), "crash", /Line 6.*division by zero/],
  "unset.c": [holding("", ["int top; top < 9"]), "limit", /before it is given a value/],
  "unset-array.c": [holding("", ["int seen[21]; seen[n] != 0"]), "limit", /before it is given a value/],
  "unset-heap.c": [
    holding("", ["int *volatile cells = malloc(99); cells[n] < 1 << 30 && cells[20] == 0"]),
    "limit",
    /before it is given a value/,
  ],
  "stray.c": [
    holding("volatile int grid[9][3];", ["grid[0][n % 2 + 6] == 0"]),
    "limit",
    /an index far outside its array/,
  ],
  "return.cpp": [cpp("show(n);", "int show(int n) { cout << n; }"), "crash", /Line 3.*without.*return/],
  "uncaught.cpp": [cpp("cout << string().at(n);"), "crash", /Line 6.*exception/],
  "recursion.cpp": [
    cpp("cout << go(n);", "int go(int n) { volatile int here = n; return go(n + 1) + here; }"),
    "crash",
    /recursion never ends.*line 3/,
  ],
  "loop.cpp": [
    holding(`${STREAMS}void wait(int n) { while (n == 1); }`, ["wait(n); true"]),
    "crash",
    /does not finish.*loop at line 3/,
  ],
  "array.cpp": [
    cpp("__builtin_memset(all, n, sizeof all); cout << all[n];", "int all[1 << 28];"),
    "crash",
    /512 MB/,
  ],
  "rows.c": [
    "int main() { int **rows = malloc(9 * sizeof(int)); }\n",
    "limit",
    /sizeof\(int\) for a pointer/,
  ],
  "struct.cpp": [cpp("cout << sizeof(Two);", "struct Two { int *one, *other; };"), "limit", /holds pointers/],
  "struct.c": [
    'struct Two { int *one, *other; };\n_Static_assert(sizeof(struct Two) == 16, "");\nint main() {}\n',
    "limit",
    /holds pointers/,
  ],
  "ratio.cpp": [cpp("string row; cout << sizeof(row) / sizeof(row[0]);"), "limit", /holds pointers/],
  "limit-in-14.cpp": [
    cpp("size = max(string().size(), 1UL);", "int size;"),
    "limit",
    /long beside long long/,
  ],
  "tree.cpp": ["#include <ext/pb_ds/assoc_container.hpp>\nint main() {}\n", "limit", /pb_ds/],
};

test("what GCC accepts passes @slow", async ({ page, open }, info) => {
  await open(CODE);
  await checkClass(page, info.outputPath("class"), ACCEPTED);
  for (const name of Object.keys(ACCEPTED))
    await expect.soft(row(page, name), name).toHaveAttribute("data-kind", "passed", { timeout: 1000 });
});

test("what fails under GCC fails at its line, and what the page lacks is our limit @slow", async ({
  page,
  open,
}, info) => {
  await open(CODE);
  const files = Object.entries(REFUSED).map(([name, [text]]) => [name, text]);
  await checkClass(page, info.outputPath("class"), Object.fromEntries(files));
  for (const [name, [, kind, words]] of Object.entries(REFUSED)) {
    await expect.soft(row(page, name), name).toHaveAttribute("data-kind", kind, { timeout: 1000 });
    await button(page, `class/${name}`).click();
    await expect.soft(verdict(page), name).toContainText(words, { timeout: 5000 });
    await page.goBack();
  }
});
