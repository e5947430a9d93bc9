// How long `merge-once check FILE` takes to explain a typical wrong program.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { cargoTargetFolder } from "../lib/setup.mjs";
import { fail, root, run } from "../lib/shell.mjs";

const TARGET_SECONDS = 20;

/** Each right program, and the change that lets a merged tile merge again. */
const PROGRAMS = [
  { language: "Python", file: "src/methods/listings/walk/main.py", right: "-2 * tile", wrong: "2 * tile" },
  {
    language: "C",
    file: "tests/programs/from_one.c",
    right: "waiting = 0;\n        }",
    wrong: "waiting *= 2;\n        }",
  },
  { language: "C++", file: "src/methods/listings/walk/main.cpp", right: "-2 * tile", wrong: "2 * tile" },
  { language: "Java", file: "src/methods/listings/walk/Main.java", right: "-2 * tile", wrong: "2 * tile" },
  {
    language: "JavaScript",
    file: "tests/programs/lines.cjs",
    right: "tiles[at] * 2",
    wrong: "tiles[at--] * 2",
  },
];

/** @returns {import("./report.mjs").Target[]} */
export function measure() {
  run("cargo", ["build", "--release"]);
  const folder = mkdtempSync(join(tmpdir(), "merge-once-"));
  try {
    return PROGRAMS.map(({ language, file, right, wrong }) => {
      const source = join(folder, basename(file));
      writeFileSync(source, readFileSync(join(root, file), "utf8").replace(right, wrong));
      const start = performance.now();
      const { stdout } = spawnSync(
        join(cargoTargetFolder(), "release", "merge-once"),
        ["check", "--json", source],
        { encoding: "utf8" },
      );
      const seconds = (performance.now() - start) / 1000;
      if (!stdout.includes('"kind":"slide"')) fail(`The check did not find the wrong slide in ${language}.`);
      return {
        name: `From source to finding in the terminal, ${language}`,
        target: `${TARGET_SECONDS} s`,
        measured: `${seconds.toFixed(1)} s`,
        isMet: seconds < TARGET_SECONDS,
      };
    });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
