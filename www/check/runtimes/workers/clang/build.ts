// One build of a program, with the verdict that GCC 12 on 64-bit Linux would give.
import type { Standard } from "#engine";
import type { Sources } from "../../protocol";
import { guarded } from "../wasm/guards";
import { mayHaveLargeArrays } from "./arrays";
import { adaptC, adaptCpp, fillVariableArrays } from "./dialect";
import { HIDDEN, hideHeaders, Library } from "./library";
import {
  clashIn,
  firstError,
  forStudent,
  lackIn,
  lacking,
  missedIn,
  narrowingIn,
  undeclaredIn,
  VARIABLE_ARRAY,
} from "./messages";
import {
  countedSizes,
  hasNarrowRows,
  REVEALING,
  revealedSizes,
  revealSizes,
  widenPointers,
} from "./pointers";
import { Tokens } from "./tokens";
import { NOT_ASSEMBLED, type Outcome, type Toolchain } from "./toolchain";
import { MARKING_UNSET, UNOPTIMIZED, withChosenUnset, withLazyDivisions } from "./undefined";
import { hasLong, hasLongLong, matchFormats, widenLong, widenSizes } from "./widths";

/** The precompiled header makes a compile four times as fast. It is made for C++17. */
const PRECOMPILED = ["-include-pch", "stdc++.pch", "-Xclang", "-fno-validate-pch"];
const EVERY_HEADER = ["-include", "stdc++.h"];
const FOR_TIMING = ["-O2", "-fno-sanitize=array-bounds", "-U_LIBCPP_HARDENING_MODE"];
const LLVM_TEXT = "solution.ll";
/** Clang can check types as the judge has them, though the page has no library to link such a program with. */
const JUDGE_TYPES = [
  "--target=wasm64-wasip1",
  "-idirafter",
  "/usr/include/wasm32-wasip1",
  "-include",
  "wide-types.h",
  "-fsyntax-only",
];
/** Prints what is left of a source once each `#if` is settled as on the judge. */
const PREPROCESSING = ["-E", "-P", "-D__linux__", "-D__unix__", "-D__x86_64__"];
/** Macros that change the headers after them. */
const SWITCHES = /^(NDEBUG|int|long|double|float|char|private|const)$/;
/** What only C++20 can parse. */
const NEW_SYNTAX = /\b(concept|requires|consteval|constinit|co_\w+|char8_t|using\s+enum)\b|<=>/;

export class Build {
  readonly #name: string;
  readonly #source: string;
  readonly #tokens: Tokens;
  readonly #isC: boolean;
  readonly #isProbed: boolean;
  readonly #catches: boolean;
  #library: Library;
  /** How the library comes into sight, beside the program's own `#include` lines. */
  #headers: string[];
  /** Whether it goes through assembly, for the sake of its large arrays. */
  #isAssembled: boolean;
  /** These two changes are given up where the compiler refuses them. */
  #hasWideSizes = true;
  #castsValues = true;
  #variableArrayLines = new Set<number>();

  constructor(
    private readonly toolchain: Toolchain,
    private readonly sources: Sources,
    private readonly standard: Standard,
    private readonly isForTiming: boolean,
  ) {
    [this.#name, this.#source] = sources[0] ?? ["", ""];
    this.#tokens = new Tokens(this.#source);
    this.#isC = this.#name.endsWith(".c");
    this.#isProbed = sources.length > 1;
    this.#catches = !this.#isC && this.#tokens.has("catch");
    this.#isAssembled = mayHaveLargeArrays(this.#tokens);
    this.#library = new Library(this.#tokens, standard);
    const isUsual = !this.#isC && standard === "17" && !isForTiming && !this.#changesHeaders();
    this.#headers = isUsual ? PRECOMPILED : [];
  }

  /** Whether a macro comes before the headers and changes them, as `#define int long long` does. */
  #changesHeaders(): boolean {
    const firstHeader = this.#tokens.all.findIndex(({ kind }) => kind === "header");
    return this.#tokens
      .find("define")
      .some((index) => index < firstHeader && SWITCHES.test(this.#tokens.text(index + 1)));
  }

  /** A type's name that is redefined between two headers. Whether GCC's later ones survive that depends on their text. */
  #typeRedefinedMidway(): string | undefined {
    const headers = this.#tokens.all.flatMap(({ kind }, index) => (kind === "header" ? [index] : []));
    const isEverything = (index: number) => this.#tokens.text(index).includes("stdc++");
    const define = this.#tokens.find("define").find((index) => {
      const name = this.#tokens.text(index + 1);
      const earlier = headers.filter((header) => header < index);
      const isMidway = earlier.length > 0 && earlier.length < headers.length && !earlier.some(isEverything);
      return isMidway && name !== "NDEBUG" && SWITCHES.test(name);
    });
    return define === undefined ? undefined : this.#tokens.text(define + 1);
  }

  /** Where an `#if` may leave a header out, as `#ifndef ONLINE_JUDGE` does, the preprocessor says which ones count. */
  async #settleHeaders(): Promise<void> {
    const tokens = new Tokens(this.#source);
    const firstCondition = tokens.all.findIndex(({ directive }) => directive?.startsWith("if"));
    if (firstCondition < 0 || firstCondition > tokens.all.findLastIndex(({ kind }) => kind === "header"))
      return;
    for (const token of tokens.all.filter(({ directive }) => directive === "include"))
      token.output = token.kind === "header" ? `"#include ${token.text.slice(1, -1)}"` : "";
    const options = [`-std=gnu++${this.standard}`, ...PREPROCESSING];
    const { printed } = await this.toolchain.compile(
      this.#name,
      options,
      { [this.#name]: tokens.toString() },
      [],
    );
    if (printed)
      this.#library = new Library(tokens, this.standard, printed.match(/(?<="#include )[^"]+/g) ?? []);
  }

  #text(isWidened: boolean, isRevealing = false): string {
    const tokens = new Tokens(this.#source);
    hideHeaders(tokens, this.#isC);
    if (!this.#isC) this.#library.hideNames(tokens);
    if (isWidened) widenLong(tokens);
    if (isWidened && this.#hasWideSizes) {
      widenPointers(tokens);
      widenSizes(tokens, this.#isC);
    }
    if (isRevealing) revealSizes(tokens);
    if (isWidened && this.#castsValues) matchFormats(tokens);
    if (this.#isC) adaptC(tokens);
    else adaptCpp(tokens);
    fillVariableArrays(tokens, (line) => this.#variableArrayLines.has(line));
    return tokens.toString();
  }

  /** Changes what the first error shows to be the page's doing, and gives whether there was any such thing. */
  #adaptTo(messages: string): boolean {
    if (this.#isAssembled && messages === NOT_ASSEMBLED) {
      this.#isAssembled = false;
      return true;
    }
    if (
      this.#hasWideSizes &&
      /unsigned long(?! long)|merge_once_\w+_t|size_t|merge_once::wide|MERGE_ONCE_\w+_POINTER/.test(
        messages,
      ) &&
      !undeclaredIn(messages)
    ) {
      const before = this.#text(true);
      this.#hasWideSizes = false;
      if (this.#text(true) !== before) return true;
    }
    if (this.#castsValues && messages.includes("MERGE_ONCE_AS")) {
      this.#castsValues = false;
      return true;
    }
    if (this.#isC) return false;
    const known = this.#variableArrayLines.size;
    for (const [, line] of messages.matchAll(VARIABLE_ARRAY)) this.#variableArrayLines.add(Number(line));
    if (this.#variableArrayLines.size > known) return true;
    const clash = clashIn(messages);
    if (clash && this.#library.hideClash(clash)) return true;
    const missed = missedIn(messages);
    return missed !== undefined && this.#library.reconsider(missed);
  }

  async #compile(options: string[], isWidened: boolean, isRevealing = false): Promise<Outcome> {
    const standard = this.#isC
      ? []
      : [`-std=gnu++${this.standard}`, this.#catches ? "-fwasm-exceptions" : "-fignore-exceptions"];
    const optimized = this.isForTiming ? FOR_TIMING : ["-O1"];
    const probes = this.#isProbed ? ["-O0", "-include", "probe.h"] : optimized;
    const files = { ...Object.fromEntries(this.sources), [this.#name]: this.#text(isWidened, isRevealing) };
    const words = new Set(this.#tokens.all.map(({ text }) => text));
    // GCC's smallest header with `max` and its like is some container's.
    const needed = ["algorithm", ...[...words].flatMap((word) => this.#library.homeOf(word) ?? [])];
    const compile = (more: string[]) =>
      this.toolchain.compile(
        this.#name,
        [...standard, ...options, ...probes, ...more],
        files,
        options === PRECOMPILED ? [] : needed,
      );
    if (isRevealing) return compile(REVEALING);
    const output = this.#isAssembled ? "-S" : "-c";
    if (this.#isProbed || !isWidened) return compile([output]);
    const { printed, messages } = await compile([...UNOPTIMIZED, ...MARKING_UNSET]);
    if (!printed) return { messages };
    const text = withLazyDivisions(withChosenUnset(printed));
    const outcome = await this.toolchain.compile(
      LLVM_TEXT,
      [...standard, ...optimized, output],
      { [LLVM_TEXT]: text },
      [],
    );
    return { ...outcome, messages: messages + outcome.messages };
  }

  /** Whether the program needs a name that GCC's headers bring in along the way, and the page's do not. */
  #needsEveryHeader(messages: string): boolean {
    const name =
      undeclaredIn(messages) ?? /undefined template 'std::(?:basic_)?(\w+)/.exec(firstError(messages))?.[1];
    return (
      !this.#isC &&
      name !== undefined &&
      (this.#library.gives(name) || firstError(messages).includes("in namespace 'std::"))
    );
  }

  async #compileAndLink(): Promise<Outcome> {
    const objects = [...(this.#isProbed ? ["probe.o"] : []), ...(this.#catches ? ["exceptions.o"] : [])];
    for (;;) {
      let outcome = await this.#compile(this.#headers, true);
      const narrowing = outcome.files && narrowingIn(outcome.messages);
      if (narrowing) return { messages: narrowing };
      if (outcome.files) outcome = await this.toolchain.link(this.#isC, objects, outcome.files);
      if (outcome.files) return outcome;
      if (this.#headers.length === 0 && this.#needsEveryHeader(outcome.messages))
        this.#headers = EVERY_HEADER;
      else if (!this.#adaptTo(outcome.messages)) return outcome;
    }
  }

  /** `long` and `long long` are one type here and two on the judge, so where they meet its types have the last word. */
  async #withJudgeTypes(built: Outcome): Promise<Outcome> {
    const mayDiffer = built.files
      ? hasLongLong(this.#tokens)
      : /\blong\b/.test(built.messages) && !undeclaredIn(built.messages);
    if (this.#isC || this.#isProbed || !hasLong(this.#tokens) || !mayDiffer) return built;
    let checked = await this.#compile(JUDGE_TYPES, false);
    if (this.#needsEveryHeader(checked.messages))
      checked = await this.#compile([...JUDGE_TYPES, ...EVERY_HEADER], false);
    if (!checked.files && (!built.files || /\blong\b/.test(checked.messages))) return checked;
    return built.files ? built : { messages: lacking("long beside long long") };
  }

  /** Whether the program counts with a size that is another on the judge, as that of a struct with pointers is. */
  async #hasOtherSizes(): Promise<boolean> {
    if (this.#isProbed || this.isForTiming || countedSizes(this.#tokens).length === 0) return false;
    const sizesWith = async (options: string[], isWidened: boolean) =>
      revealedSizes((await this.#compile(options, isWidened, true)).messages);
    const here = await sizesWith(this.#headers, true);
    const onJudge = await sizesWith(
      [...JUDGE_TYPES, ...(this.#headers.length > 0 ? EVERY_HEADER : [])],
      false,
    );
    return onJudge.join() !== here.join();
  }

  #lack(messages: string): string | undefined {
    const hasMatchedBraces = this.#tokens.find("{").every((index) => this.#tokens.partner(index) !== index);
    if (
      this.#isC &&
      hasMatchedBraces &&
      firstError(messages).startsWith("function definition is not allowed")
    )
      return "nested functions";
    if (this.#tokens.has("__libc_start_main")) return "__libc_start_main";
    return lackIn(messages, this.#isC, this.#library, /using\s+namespace\s+std/.test(this.#source));
  }

  /** Whether the messages with which C++17 refused the program hold for this standard too. That saves a slow compile. */
  sharesRefusal(messages: string): boolean {
    const name = undeclaredIn(messages)?.replace(HIDDEN, "");
    if (NEW_SYNTAX.test(this.#source)) return false;
    return name ? !this.#library.gives(name) : /^expected |file not found/.test(firstError(messages));
  }

  /** The program, or the compiler's messages. */
  async result(): Promise<Uint8Array | string> {
    if (!this.#isC) {
      const type = this.#typeRedefinedMidway();
      if (type) return lacking(`#define ${type} before an #include`);
      await this.#settleHeaders();
      if (this.#library.unknownHeader) return lacking(this.#library.unknownHeader);
    }
    const { files, messages } = await this.#withJudgeTypes(await this.#compileAndLink());
    if (await this.#hasOtherSizes()) return lacking("sizeof of something that holds pointers");
    if (files && hasNarrowRows(this.#tokens)) return lacking("sizeof(int) for a pointer");
    const program = files?.["solution.wasm"] as Uint8Array | undefined;
    if (program) return this.isForTiming ? program : guarded(program);
    const lack = this.#lack(messages);
    return lack ? lacking(lack) : forStudent(messages, this.#source, this.#library);
  }
}
