// Reads Clang's messages, and rewrites them to be about the program as the student wrote it.
import { HIDDEN, isOnJudge, type Library } from "./library";

/** `Report::limit_of_page` in the engine knows this message. */
export const lacking = (what: string) => `error: the page lacks '${what}'\n`;

export const firstError = (messages: string) => /error: (.*)/.exec(messages)?.[1] ?? "";

const UNDECLARED =
  /^(?:use of undeclared identifier|unknown type name|no template named|no (?:member|type) named(?=.* in (?:namespace|the global))) '(\w+)'/;

/** The name that the first error says is not declared. */
export const undeclaredIn = (messages: string) => UNDECLARED.exec(firstError(messages))?.[1];

/** The name that the first error says is the library's as well as the program's. */
export function clashIn(messages: string): string | undefined {
  const clash = /^(?:reference to|redefinition of|conflicting types for|call to) '(\w+)'/.exec(
    firstError(messages),
  );
  return messages.includes("/usr/include/") ? clash?.[1] : undefined;
}

/** The name that the first error misses, where hiding it may be to blame. */
export function missedIn(messages: string): string | undefined {
  const missed =
    /^(?:no member named|no viable|.*; no viable|out-of-line definition of|member initializer) '(\w+)'(?!.* in (?:namespace|the global))|^undefined symbol: (\w+)$/;
  const [, member, symbol] = missed.exec(firstError(messages).replace(/^.*\.o: /, "")) ?? [];
  return (member ?? symbol)?.replace(HIDDEN, "");
}

export const VARIABLE_ARRAY = /:(\d+):\d+: error: variable-sized object may not be initialized/g;

/** GCC refuses to narrow a constant in braces, and only warns of a variable. Clang has one setting for both. */
export function narrowingIn(messages: string): string | undefined {
  // The marks under the line show what is narrowed: `{1e9}` is a constant too.
  const warnings = messages.matchAll(/^solution\.cpp.*warning: (.*narrowed.*)\n(.*)\n(.*)\n/gm);
  for (const [whole, warning = "", line = "", marks = ""] of warnings) {
    const narrowed = line.slice(marks.search(/[~^]/), marks.trimEnd().length);
    if (warning.startsWith("constant expression") || /^-?[\d.]+(e\d+)?$/.test(narrowed))
      return whole.replace("warning:", "error:");
  }
  return undefined;
}

/** Errors about what GCC has and Clang lacks, and what to call that. */
const GCC_ONLY: [RegExp, string?][] = [
  [
    /^(?:use of undeclared identifier|use of unknown builtin|no member named) '(__builtin_\w+|__gnu_\w+|_Find_\w+)'/,
  ],
  [/^function signature mismatch: (\w+)/],
  [/^(?:invalid (?:in|out)put constraint|unknown register name|invalid instruction)/, "asm"],
  [/^initial memory too small|^maximum memory too small/, "over 1.5 GB of arrays"],
  [/^undefined symbol: .*(?:__cxa_|exception_ptr)/, "std::exception_ptr"],
  [/^fields must have a constant size/, "a member array of variable length"],
];

/** What the page lacks, if that is why the program was refused. */
export function lackIn(
  messages: string,
  isC: boolean,
  library: Library,
  usesStd: boolean,
): string | undefined {
  const error = firstError(messages).replace(/^.*\.o: /, "");
  for (const [pattern, what] of GCC_ONLY) {
    const found = pattern.exec(error);
    if (found && (isC || !error.startsWith("fields"))) return what ?? found[1];
  }
  const header = /^'(.+)' file not found/.exec(error)?.[1];
  if (header) return isOnJudge(header) ? header : undefined;
  // One of the page's own headers has refused to be used here.
  const refusing =
    /^\/usr\/include\/(?:wasm32-wasip1\/|c\+\+\/v1\/)?(\S+?):\d+:\d+: error: .*\n.*#\s*error/m.exec(messages);
  if (refusing?.[0].includes(error)) return refusing[1];
  const symbol = /^undefined symbol: (\w+)$/.exec(error)?.[1];
  if (symbol) return library.isLibraryName(symbol) ? symbol : undefined;
  if (isC) return undefined;
  if (error.startsWith("variable-sized object")) return "int a[n] = {…}";
  const name = undeclaredIn(messages);
  const looksInStd = usesStd || error.includes("in namespace 'std'");
  // A name that Clang finds in `std` is only missing its prefix.
  if (!name || error.includes(`std::${name}'`)) return undefined;
  return (looksInStd ? library.gives(name) : library.isGlobal(name)) ? name : undefined;
}

/** The messages without warnings, with the student's own names and lines. */
export function forStudent(messages: string, source: string, library: Library): string {
  const lines = source.split("\n");
  const hint = (_: string, start: string, name: string) => {
    const home = library.homeOf(name);
    return home ? `${start}; it needs #include <${home}>` : start;
  };
  // The marks under a line that was changed would point at the wrong place.
  const excerpt = (whole: string, place: string, margin: string, number: string, shown: string) => {
    const own = lines[Number(number) - 1] ?? shown;
    return own.trim() === shown.trim() ? whole : `${place}${margin}${own}\n`;
  };
  return messages
    .replace(/^.*: warning: .*\n(?:.*\|.*\n|.*: note: .*\n)*/gm, "")
    .replace(
      new RegExp(
        `(error: (?:use of undeclared|unknown type|no \\w+ named)[^;\\n]*?'(\\w+)${HIDDEN}'[^;\\n]*).*`,
        "g",
      ),
      hint,
    )
    .replace(/^.*note: '[\w:]+' declared here\n(?:.*\|.*\n)*/gm, (note) =>
      note.startsWith("/usr/") ? "" : note,
    )
    .replace(/^(solution\.c.*\n)( *(\d+) \| )(.*)\n(?: *\|.*\n)*/gm, excerpt)
    .replace(/ \[-W[^\]]*\]$/gm, "")
    .replaceAll(HIDDEN, "")
    .replace(/merge_once_(?=\w+_t\b)/g, "");
}
