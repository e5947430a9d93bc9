// The programs that the check is timed on.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fail, root } from "../lib/shell.mjs";

/** Each right program, and the change that lets a merged tile merge again. */
const CHANGES = [
  { language: "Python", file: "src/methods/listings/walk/main.py", from: "-2 * tile", to: "2 * tile" },
  {
    language: "C",
    file: "tests/programs/from_one.c",
    from: "waiting = 0;\n        }",
    to: "waiting *= 2;\n        }",
  },
  { language: "C++", file: "src/methods/listings/walk/main.cpp", from: "-2 * tile", to: "2 * tile" },
  { language: "Java", file: "src/methods/listings/walk/Main.java", from: "-2 * tile", to: "2 * tile" },
  { language: "JavaScript", file: "tests/programs/lines.cjs", from: "tiles[at] * 2", to: "tiles[at--] * 2" },
];

/** A function of one line that nothing calls. @type {Record<string, (name: string) => string>} */
const FILLERS = {
  Python: (name) => `def ${name}(tile): return tile + 1`,
  Java: (name) => `class ${name} { int next(int tile) { return tile + 1; } }`,
  JavaScript: (name) => `function ${name}(tile) { return tile + 1; }`,
};

/** The source with ten times as many lines. @param {string} source @param {string} language */
function padded(source, language) {
  const filler = FILLERS[language] ?? ((name) => `int ${name}(int tile) { return tile + 1; }`);
  const lines = Array.from({ length: 9 * source.split("\n").length }, (_, line) => filler(`Unused${line}`));
  return `${source}${lines.join("\n")}\n`;
}

export const PROGRAMS = CHANGES.map(({ language, file, from, to }) => {
  const right = readFileSync(join(root, file), "utf8");
  const wrong = right.replace(from, to);
  return { language, name: basename(file), right, wrong, padded: padded(wrong, language) };
});

export const CLASS_SIZE = 30;

/** Half of the class is right, and the languages take turns. A comment makes each file a program of its own.
 * @param {string} folder @param {typeof PROGRAMS} programs */
export function writeClass(folder, programs) {
  for (let student = 0; student < CLASS_SIZE; student++) {
    const { language, name, right, wrong } = programs[student % programs.length] ?? fail("No programs.");
    const comment = `${language === "Python" ? "#" : "//"} ${student}\n`;
    mkdirSync(join(folder, String(student)), { recursive: true });
    writeFileSync(join(folder, String(student), name), (student < CLASS_SIZE / 2 ? wrong : right) + comment);
  }
}
