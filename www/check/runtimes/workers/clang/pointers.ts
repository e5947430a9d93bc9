// On the judge a pointer takes 8 bytes, and in WebAssembly 4. A program can tell only through `sizeof`. The macros that
// these changes use are in judge.h.
import type { Tokens } from "./tokens";

const BYTE_FUNCTIONS = "memcpy memmove memset memcmp malloc calloc realloc qsort bsearch".split(" ");

/** A `sizeof`: its first and last token, and the stretch that it measures. */
interface Size {
  whole: [number, number];
  operand: [number, number];
}

function sizesIn(tokens: Tokens): Size[] {
  return tokens.find("sizeof").flatMap((index): Size[] => {
    const close = tokens.partner(index + 1);
    if (tokens.text(index + 1) === "(") return [{ whole: [index, close], operand: [index + 2, close - 1] }];
    let last = tokens.text(index + 1) === "*" ? index + 2 : index + 1;
    while (tokens.text(last + 1) === "[" && tokens.partner(last + 1) > last + 1)
      last = tokens.partner(last + 1);
    const isWhole = ![".", "->", "("].includes(tokens.text(last + 1));
    return isWhole ? [{ whole: [index, last], operand: [index + 1, last] }] : [];
  });
}

const isInCall = (tokens: Tokens, call: number, { whole: [first] }: Size) =>
  first > call && first < tokens.partner(call + 1);

const isFactor = (tokens: Tokens, { whole: [first, last] }: Size) =>
  ["*", "/"].includes(tokens.text(first - 1)) || tokens.text(last + 1) === "*";

/** An expression for whether a size measures pointers that are in the page's memory, and so must stay at 4 bytes. */
function countsPointers(tokens: Tokens, size: Size, next: Size | undefined): string {
  const [, last] = size.whole;
  const call = tokens.calls(...BYTE_FUNCTIONS).findLast((call) => isInCall(tokens, call, size));
  if (call !== undefined && tokens.text(call).endsWith("alloc")) return "0";
  const [target] = call !== undefined && tokens.text(call).startsWith("mem") ? tokens.arguments(call) : [];
  if (target) return `MERGE_ONCE_HOLDS_POINTERS(${tokens.written(target)})`;
  if (tokens.text(last + 1) === "/")
    return next?.whole[0] === last + 2 ? `MERGE_ONCE_IS_POINTER(${tokens.written(next.operand)})` : "0";
  return isFactor(tokens, size) || call !== undefined ? "1" : "0";
}

/** Gives a pointer its 8 bytes wherever they count numbers, as in `sizeof row / sizeof row[0]` on a parameter. */
export function widenPointers(tokens: Tokens): void {
  const sizes = sizesIn(tokens);
  const shifts = sizes.map(
    (size, place) =>
      `MERGE_ONCE_IS_POINTER(${tokens.written(size.operand)})&&!${countsPointers(tokens, size, sizes[place + 1])}`,
  );
  for (const [place, { whole }] of sizes.entries()) tokens.wrap(whole, "(", `<<(${shifts[place]}))`);
}

/** Whether rows are allocated as in `int **rows = malloc(n * sizeof(int))`, which is room enough only here. */
export function hasNarrowRows(tokens: Tokens): boolean {
  return tokens.calls("malloc", "calloc").some((call) => {
    const before = tokens.all.slice(Math.max(0, call - 4), call).map(({ text }) => text);
    const sizes = sizesIn(tokens)
      .filter((size) => isInCall(tokens, call, size))
      .map(({ operand: [first, last] }) => (first === last ? tokens.text(first) : ""));
    const factors = tokens.find("*").filter((index) => index > call && index < tokens.partner(call + 1));
    return before.join("").includes("**") && sizes.join() === "int" && factors.length < 2;
  });
}

/** The sizes that a program uses as numbers, and not to count bytes of its memory. A ratio of two is one number. */
export function countedSizes(tokens: Tokens): [number, number][] {
  const sizes = sizesIn(tokens);
  const byteCalls = tokens.calls(...BYTE_FUNCTIONS);
  return sizes.flatMap((size, place): [number, number][] => {
    if (isFactor(tokens, size) || byteCalls.some((call) => isInCall(tokens, call, size))) return [];
    const [first, last] = size.whole;
    const next = sizes[place + 1]?.whole;
    return [[first, tokens.text(last + 1) === "/" && next?.[0] === last + 2 ? next[1] : last]];
  });
}

/** With these options Clang names the type of each cast that `revealSizes` adds, and that type has the size in it. */
export const REVEALING = ["-Wcast-align", "-fsyntax-only"];

export function revealSizes(tokens: Tokens): void {
  for (const size of countedSizes(tokens))
    tokens.wrap(size, "(", `+0*sizeof((int*)(char(*)[${tokens.written(size)}])0))`);
}

export const revealedSizes = (messages: string) => messages.match(/(?<=cast from 'char \(\*\)\[)\d+/g) ?? [];
