// Right and wrong programs for the page's check, made from its own examples.
import { readFileSync } from "node:fs";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
export const example = (file) => read(`www/code/samples/${file}`);

function mended(file, wrong, right) {
  if (!example(file).includes(wrong)) throw new Error(`${file} does not have ${wrong}`);
  return example(file).replace(wrong, right);
}

export const RIGHT = {
  // A judge gives a file, whose size is known.
  py: `import io, os\ninput = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline\n${read("src/methods/listings/walk/main.py")}`,
  c: mended("example.c", "moves == 4", "moves == 5"),
  // With g++, these two names clash with nothing.
  cpp: read("src/methods/listings/walk/main.cpp")
    .replaceAll("best", "map")
    .replaceAll(/(?<!\\)\bn\b/g, "size"),
  js: mended("example.cjs", "Math.max(...board", "Math.max(best, ...board"),
  java: `package week3;\n// 한글 "주석" \\ \t\n${read("src/methods/listings/walk/Main.java")}`,
};

/** Each with the kind of its finding. */
export const WRONG = {
  py: [example("example.py"), "slide"],
  c: [example("example.c"), "search"],
  cpp: [example("example.cpp"), "slide"],
  js: [example("example.cjs"), "result"],
  java: [example("Main.java"), "slide"],
};
