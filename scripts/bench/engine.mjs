// The wasm engine in Node, on one thread, against native solvers.
import { execFileSync, execSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import init, { parse, slide, solve } from "merge-once";
import startEngine from "#engine";
import { fail, onPath, root, run } from "../lib/shell.mjs";
import { BOARDS, square } from "./boards.mjs";
import { median, ms, table } from "./report.mjs";

await init();

const ROUNDS = 3;
const MOVES = 10;

/** @template T @param {() => T} work @returns {[T, number]} */
function timed(work) {
  const start = performance.now();
  return [work(), performance.now() - start];
}

/** @typedef {(entry: (typeof BOARDS)[number]) => [answer: number, milliseconds: number]} Solver */

/** @returns {Solver} */
function baseline() {
  const compiler = onPath("g++", "clang++") ?? fail("The benchmark needs g++ or clang++ for its baseline.");
  mkdirSync(join(root, "target"), { recursive: true });
  const program = join(root, "target", "baseline.exe");
  run(compiler, ["-std=c++17", "-O2", "-o", program, "scripts/bench/baseline.cpp"]);
  return ({ text }) => {
    const [answer = 0, nanoseconds = 0] = execFileSync(program, [String(MOVES)], {
      input: text,
      encoding: "utf8",
    })
      .split(/\s+/)
      .map(Number);
    return [answer, nanoseconds / 1e6];
  };
}

/** @param {string} command @returns {Solver} */
function outsider(command) {
  const ask = (/** @type {string} */ input) =>
    timed(() => Number.parseInt(execSync(command, { input, encoding: "utf8" }), 10));
  const startUp = median([1, 2, 3, 4, 5].map(() => ask("1\n2\n")[1]));
  return ({ text }) => {
    const [answer, time] = ask(text);
    return [answer, Math.max(0, time - startUp)];
  };
}

/** @type {Solver} */
function ours({ board }) {
  const [{ best, path }, time] = timed(() => solve(board, MOVES));
  const end = path.reduce((now, direction) => slide(now, direction).board, board);
  return [path.length <= MOVES && Math.max(...end.flat()) === best ? best : Number.NaN, time];
}

/** Each board's median time. @param {string} name @param {Solver} solver */
function times(name, solver) {
  const rounds = Array.from({ length: ROUNDS }, () =>
    BOARDS.map((entry, index) => {
      const [answer, time] = solver(entry);
      return answer === entry.atTen
        ? time
        : fail(`${name} gives ${answer} for board ${index + 1}, whose answer is ${entry.atTen}.`);
    }),
  );
  return BOARDS.map((_, index) => median(rounds.map((round) => round[index] ?? 0)));
}

/** @param {string | undefined} against */
export function speed(against) {
  const all = [
    times("The baseline", baseline()),
    times("Merge Once", ours),
    ...(against ? [times(against, outsider(against))] : []),
  ];
  /** @param {string} name @param {(entry: (typeof BOARDS)[number]) => boolean} isIn */
  const group = (name, isIn) => {
    const [base = 0, own = 0, other] = all.map((list) =>
      list.reduce((sum, time, index) => sum + (BOARDS[index] && isIn(BOARDS[index]) ? time : 0), 0),
    );
    return { name, base, own, other, ratio: base / own, isCostly: base / BOARDS.filter(isIn).length > 5 };
  };
  const whole = group("All 200 boards", () => true);
  const names = [...new Set(BOARDS.map(({ family }) => family))];
  const families = names.map((name) =>
    group(`${name}, N = 20`, ({ family, size }) => family === name && size === 20),
  );
  const [worst = whole] = families.filter(({ isCostly }) => isCostly).sort((a, b) => a.ratio - b.ratio);
  const cells = (/** @type {typeof whole} */ { name, base, own, other, ratio, isCostly }) => [
    name,
    ms(base),
    ms(own),
    isCostly ? `${Math.round(ratio).toLocaleString("en")}×` : "–",
    ...(other === undefined ? [] : [ms(other)]),
  ];
  return {
    targets: [
      {
        name: "Ten moves, all 200 boards, against the baseline",
        target: "25×",
        measured: `${Math.round(whole.ratio)}×`,
        isMet: whole.ratio >= 25,
      },
      {
        name: "The worst costly family at N = 20",
        target: "5×",
        measured: `${worst.ratio.toFixed(1)}× (${worst.name.split(",")[0]})`,
        isMet: worst.ratio >= 5,
      },
    ],
    families: table(
      ["Ten moves", "Baseline", "Merge Once", "Ratio", ...(against ? [`\`${against}\``] : [])],
      [whole, ...families].map(cells),
    ),
  };
}

export async function memory() {
  // The engine is already started, so this only hands back its exports.
  const exports = await startEngine(new Uint8Array());
  const megabytes = () => exports.memory.buffer.byteLength / 2 ** 20;
  let state = 1;
  const below = (/** @type {number} */ limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const hardest = [() => 2 << below(10), () => 2 << below(3), () => below(100), () => below(3) && below(400)];
  const slowest = Math.max(...hardest.map((tile) => timed(() => solve(square(32, tile), 12))[1]));
  const before = megabytes();
  for (let round = 0; round < 5; round++) for (const { board } of BOARDS) solve(board, MOVES);
  const after = megabytes();
  return [
    {
      name: "Wasm memory, with 32×32 boards at 12 moves",
      target: "64 MB",
      measured: `${after.toFixed(1)} MB (the slowest took ${ms(slowest)})`,
      isMet: after <= 64,
    },
    {
      name: "Its growth over 1,000 solves",
      target: "none",
      measured: `${after - before} MB`,
      isMet: after === before,
    },
  ];
}

export function reading() {
  const texts = {
    "20×20 boards": BOARDS.find(({ size }) => size === 20)?.text ?? "",
    "One endless line": "2 ",
    "Opening brackets": "[",
  };
  const time = (/** @type {string} */ unit, /** @type {number} */ megabytes) => {
    const text = unit.repeat((megabytes * 2 ** 20) / unit.length);
    const read = () => {
      try {
        parse(text);
      } catch {
        // A refusal is an outcome too.
      }
    };
    return ms(median(Array.from({ length: ROUNDS }, () => timed(read)[1])));
  };
  const rows = Object.entries(texts).map(([name, unit]) => [
    name,
    ...[1, 2, 4, 8].map((megabytes) => time(unit, megabytes)),
  ]);
  return table(["Reading", "1 MB", "2 MB", "4 MB", "8 MB (refused)"], rows);
}
