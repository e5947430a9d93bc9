// On the judge `long` and `size_t` have 64 bits, and in WebAssembly 32. These changes give a program the
// judge's arithmetic. The macros that they use are in judge.h.
import type { Tokens } from "./tokens";

/** The library's names for `long`, and those for `long long`. */
const LONGER = new Map(
  Object.entries({
    LONG_MAX: "LLONG_MAX",
    LONG_MIN: "LLONG_MIN",
    ULONG_MAX: "ULLONG_MAX",
    __LONG_MAX__: "__LONG_LONG_MAX__",
    atol: "atoll",
    labs: "llabs",
    ldiv: "lldiv",
    ldiv_t: "lldiv_t",
    lrint: "llrint",
    lround: "llround",
    stol: "stoll",
    stoul: "stoull",
    strtol: "strtoll",
    strtoul: "strtoull",
    to_ulong: "to_ullong",
  }),
);
const LONG_BUILTIN =
  /^(__builtin_(?:popcount|clz|ctz|ffs|parity|clrsb)l|__builtin_[su](?:add|sub|mul)l(?=_overflow))(_overflow)?$/;
const LONG_LITERAL = /^(0x[\da-f']+|0b[01']+|[\d']+)(ul|lu|l)$/i;
const SPECIFIERS = new Set(["long", "double", "int", "signed", "unsigned", "const", "volatile", "static"]);
/** The types that are as wide as a pointer. judge.h has a wide one of each. */
const SIZE_TYPES = ["size_t", "ssize_t", "ptrdiff_t", "intptr_t", "uintptr_t"];
/** The functions that give a size, and the methods of a string that give a place or else `npos`. */
const SIZE_FUNCTIONS = ["sizeof", "strlen", "strspn", "strcspn", "size"];
const SIZE_METHODS = ["size", "length", "capacity"];
const SEARCHES = /^(r?find|find_(first|last)(_not)?_of)$/;
const WIDE = "->*merge_once::wide()";
const FAST_TYPE = /^(u?int)_fast(?:16|32)_t$/;
const CONVERSION = /%([-+ #0]*[\d*]*(?:\.[\d*]*)?)(hh|h|ll|l|z|t|j|L)?([a-zA-Z%[])/g;
/** Each function that prints, and which of its arguments is the format. */
const FORMAT_PLACES = { printf: 0, fprintf: 1, sprintf: 1, snprintf: 2 };

function isPlainLong(tokens: Tokens, index: number): boolean {
  if (tokens.text(index) !== "long") return false;
  for (const step of [-1, 1])
    for (let other = index + step; SPECIFIERS.has(tokens.text(other)); other += step) {
      // A macro's name is no part of its text, as in `#define int long`.
      const isApart =
        tokens.all[other]?.directive !== tokens.all[index]?.directive || tokens.text(other - 1) === "define";
      if (isApart) break;
      if (["long", "double"].includes(tokens.text(other))) return false;
    }
  // A program with `#define long long long` has seen to it itself.
  return !tokens.find("define").some((define) => tokens.text(define + 1) === "long");
}

/** Whether the program has a type that is `long` on the judge, and `long long` here. */
export const hasLong = (tokens: Tokens) =>
  tokens.all.some(
    ({ text }, index) =>
      isPlainLong(tokens, index) || LONG_LITERAL.test(text) || /^u?int64_t$/.test(text) || LONGER.has(text),
  );

export const hasLongLong = (tokens: Tokens) =>
  tokens.all.some(
    ({ text }, index) =>
      (text === "long" && tokens.text(index + 1) === "long") || /^\d\w*ll|^U?LLONG_/i.test(text),
  );

function widenFormats(tokens: Tokens, lengths: string[]): void {
  const widen = (whole: string, flags: string, length: string, letter: string) =>
    lengths.includes(length) && "diouxX".includes(letter) ? `%${flags}ll${letter}` : whole;
  for (const token of tokens.all)
    if (token.kind === "string") token.output = token.output.replace(CONVERSION, widen);
}

export function widenLong(tokens: Tokens): void {
  for (const [index, token] of tokens.all.entries()) {
    if (token.output !== token.text || token.kind === "string") continue;
    token.output = isPlainLong(tokens, index)
      ? "long long"
      : (LONGER.get(token.text) ??
        token.text
          .replace(LONG_LITERAL, (literal) => literal.replace(/l/i, "LL"))
          .replace(LONG_BUILTIN, "$1l$2")
          .replace(FAST_TYPE, "$164_t"));
  }
  widenFormats(tokens, ["l"]);
}

/** Makes `size() - 1` of an empty container, or `strlen(text) - 1` of an empty text, wrap around at 64 bits. */
export function widenSizes(tokens: Tokens, isC: boolean): void {
  for (const index of tokens.find(...SIZE_TYPES, "SIZE_MAX")) {
    const name = tokens.text(index);
    if (tokens.all[index]?.output === name)
      tokens.replace(index, name === "SIZE_MAX" ? "__UINT64_MAX__" : `merge_once_${name}`);
  }
  widenFormats(tokens, ["z", "t"]);
  for (const name of tokens.calls(...SIZE_FUNCTIONS)) {
    const close = tokens.partner(name + 1);
    const isLibrary = tokens.text(name) !== "size" || tokens.text(name - 1) === "::";
    if (!isLibrary || !mayWrap(tokens, name, close, ["-"])) continue;
    if (isC) tokens.wrap([name, close], "((merge_once_size_t)", ")");
    else tokens.wrap([close, close], "", WIDE);
  }
  if (isC) return;
  for (const name of tokens.find(...SIZE_METHODS)) {
    const isCall = tokens.isMember(name) && tokens.text(name + 1) === "(" && tokens.text(name + 2) === ")";
    if (isCall && mayWrap(tokens, name, name + 2, ["-", "*"])) tokens.wrap([name + 2, name + 2], "", WIDE);
  }
  if (tokens.has("string", "string_view", "npos")) widenSearches(tokens);
}

/** Makes `npos` the judge's, so that it equals -1 in a `size_t` or a `long`. */
function widenSearches(tokens: Tokens): void {
  for (const [index, { text }] of tokens.all.entries()) {
    const isSearch = SEARCHES.test(text) && tokens.isMember(index) && tokens.text(index + 1) === "(";
    const last = isSearch ? tokens.partner(index + 1) : index;
    // A set's `find` gives an iterator, which must stay next to whatever is taken from it.
    const isReadOn = [".", "->", "["].includes(tokens.text(last + 1));
    if ((isSearch || text === "npos") && !isReadOn) tokens.wrap([last, last], "", WIDE);
  }
}

/** The first token of the chain of scopes, members and indexes that ends at `index`. */
function startOfChain(tokens: Tokens, index: number): number {
  let at = index;
  while (tokens.isMember(at) || tokens.text(at - 1) === "::") {
    at -= 2;
    while (tokens.partner(at) < at) at = tokens.partner(at) - 1;
  }
  return at;
}

/** Only arithmetic can wrap around, and a size that is passed on as it is keeps the type that the library expects. */
function mayWrap(tokens: Tokens, name: number, last: number, operators: string[]): boolean {
  const first = startOfChain(tokens, name);
  const isInArithmetic = (from: number, to: number) =>
    tokens.text(from - 1) === "-" || operators.includes(tokens.text(to + 1));
  const isAuto = tokens.text(first - 1) === "=" && tokens.text(first - 3) === "auto";
  const uses = isAuto ? tokens.find(tokens.text(first - 2)) : [];
  return isInArithmetic(first, last) || uses.some((use) => isInArithmetic(use, use));
}

/** The judge passes every integer in 64 bits, so `%d` prints a `long long` and `%lld` an `int`. Here they need casts. */
export function matchFormats(tokens: Tokens): void {
  for (const [name, place] of Object.entries(FORMAT_PLACES))
    for (const call of tokens.calls(name)) {
      const [format, ...values] = tokens.arguments(call).slice(place);
      if (!format || format[0] !== format[1] || tokens.all[format[0]]?.kind !== "string") continue;
      const conversions = [...tokens.written(format).matchAll(CONVERSION)].filter(
        ([, , , letter]) => letter !== "%",
      );
      const types = conversions.flatMap(([, flags = "", length, letter = ""]) => [
        ...Array.from(flags.matchAll(/\*/g), () => "signed"),
        "diouxXc".includes(letter) ? (length === "ll" ? "merge_once_ssize_t" : "signed") : undefined,
      ]);
      // A comma between a template's arguments would split a value in two.
      if (types.length !== values.length || tokens.has("__VA_ARGS__")) continue;
      for (const [index, value] of values.entries())
        if (types[index]) tokens.wrap(value, `MERGE_ONCE_AS(${types[index]},`, ")");
    }
}
