// How long `merge-once check` takes: to explain a wrong program, to pass a right one, and for a class.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cargoTargetFolder } from "../lib/setup.mjs";
import { fail, run } from "../lib/shell.mjs";
import { CLASS_SIZE, PROGRAMS, writeClass } from "./programs.mjs";
import { beside, median, seconds, untargeted } from "./report.mjs";

const MOST_PLAIN_RUNS = 25;
const ROUNDS = 3;
const BOARD = "4\n8 2 2 2\n0 2 2 4\n4 0 2 8\n16 8 2 4\n";

/** A plain compile, as a student would type it. @type {Record<string, string[]>} */
const COMPILERS = {
  C: ["gcc", "-O2", "-o", "plain"],
  "C++": ["g++", "-O2", "-o", "plain"],
  Java: ["javac"],
  JavaScript: ["node", "--check"],
};

/** @param {string[]} words @param {string} cwd @param {string} [input] */
function timed([command = "", ...args], cwd, input) {
  const start = performance.now();
  const { stdout } = spawnSync(command, args, { cwd, input, encoding: "utf8" });
  return { stdout, time: performance.now() - start };
}

/** @param {string[]} words @param {string} cwd @param {string} [input] */
const medianTime = (words, cwd, input) => median([1, 2, 3, 4, 5].map(() => timed(words, cwd, input).time));

/** Each command's median time. They take turns, so that a change in the machine's speed affects them equally.
 * @param {string[]} commands @param {string} cwd @param {string} target @param {string} sign what each must print */
function race(commands, cwd, target, sign, rounds = ROUNDS) {
  const times = Array.from({ length: rounds }, () =>
    commands.map((command) => {
      const { stdout, time } = timed([command, "check", "--json", target], cwd);
      return stdout.includes(sign) ? time : fail(`${command} did not print ${sign} for ${target}.`);
    }),
  );
  return commands.map((_, index) => median(times.map((round) => round[index] ?? 0)));
}

/** @param {string[]} commands @param {string} folder @param {(typeof PROGRAMS)[number]} program */
function finding(commands, folder, { language, name, wrong }) {
  writeFileSync(join(folder, name), wrong);
  const [own = 0, earlier] = race(commands, folder, name, '"kind":"slide"');
  const row = beside(`Terminal, source to finding, ${language}`, own, earlier);
  const compiler = COMPILERS[language];
  if (compiler) {
    const limit = 1000 + 2 * medianTime([...compiler, name], folder);
    return { ...row, target: `${row.target}, or ${seconds(limit)}`, isMet: row.isMet || own <= limit };
  }
  // A version manager's stand-in would add its own start to every plain run.
  const python = execFileSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" });
  const runs = own / medianTime([python.trim(), name], folder, BOARD);
  return {
    ...row,
    target: `${MOST_PLAIN_RUNS} plain runs`,
    measured: `${Math.round(runs)} runs: ${row.measured}`,
    isMet: runs <= MOST_PLAIN_RUNS,
  };
}

/** What `--watch` adds to a check, and the check of a source with ten times the lines.
 * @param {string} command @param {string} folder @param {(typeof PROGRAMS)[number]} program */
function extras(command, folder, { language, name, wrong, padded }) {
  /** @param {string} what @param {string} source @param {string[]} flags */
  const row = (what, source, flags) => {
    writeFileSync(join(folder, name), source);
    const { stdout, time } = timed([command, "check", "--json", name, ...flags], folder);
    if (!stdout.includes('"kind":"slide"')) fail(`${name} got no finding ${what}.`);
    return untargeted(`Terminal, a finding ${what}, ${language}`, seconds(time));
  };
  return [row("with `--watch`", wrong, ["--watch", "run.json"]), row("in ten times the source", padded, [])];
}

/** @param {string | undefined} earlier a built checkout of an earlier release
 * @returns {import("./report.mjs").Target[]} */
export function measure(earlier) {
  run("cargo", ["build", "--release"]);
  const targets = [cargoTargetFolder(), ...(earlier ? [join(earlier, "target")] : [])];
  const commands = targets.map((target) => join(target, "release", "merge-once"));
  const folder = mkdtempSync(join(tmpdir(), "merge-once-"));
  try {
    const findings = PROGRAMS.map((program) => finding(commands, folder, program));
    const passes = PROGRAMS.map(({ language, name, right }) => {
      writeFileSync(join(folder, name), right);
      const [own = 0, before] = race(commands, folder, name, '"passed":true', 1);
      return beside(`Terminal, a pass, ${language}`, own, before);
    });
    writeClass(join(folder, "class"), PROGRAMS);
    const [own = 0, before] = race(commands, folder, "class", '"passed":true', 1);
    const more = PROGRAMS.flatMap((program) => extras(commands[0] ?? "", folder, program));
    return [...findings, ...more, ...passes, beside(`Terminal, a class of ${CLASS_SIZE}`, own, before)];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
