// Many programs at once.
import { computed, effect, signal } from "@preact/signals";
import type { Table } from "#checker";
import { pageAddress, t } from "../../shell/host";
import { Check } from "../check/check";
import { loadChecker } from "../check/checker";
import type { Opened } from "../files";
import { words } from "../text";

/** Each needs a core, and up to a gigabyte. */
const LANES = Math.min(4, Math.max(2, navigator.hardwareConcurrency >> 1));

export interface Member {
  file: Opened;
  /** A file that is no source has none. */
  check?: Check;
}

export class Classroom {
  readonly members: Member[];
  readonly chosen = signal<Member>();
  /** Those whose check has ended, or cannot begin. */
  readonly settled = computed(() => this.members.filter(({ check }) => !check || check.ending.value));
  /** The engine's table of those that were settled when it was made. */
  readonly table = signal<Table & { members: Member[] }>();
  #stopTabling: () => void;

  constructor(
    files: Opened[],
    readonly moves: number,
  ) {
    this.members = files.map((file) => {
      const { text, language, problem } = file;
      return { file, check: language && !problem ? new Check({ text, language, moves }) : undefined };
    });
    // Java first, so that its file can be run while the rest are checked.
    const waiting = [...new Set([...this.javaChecks, ...this.members.flatMap(({ check }) => check ?? [])])];
    const lane = async () => {
      for (let next = waiting.shift(); next; next = waiting.shift()) await next.run();
    };
    for (let count = 0; count < LANES; count++) void lane();
    this.#stopTabling = effect(() => void this.#makeTable().catch(() => {}));
  }

  get javaChecks(): Check[] {
    return this.members.flatMap(({ check }) =>
      check?.source.language === "java" && check.ending.value?.kind !== "stopped" ? check : [],
    );
  }

  async #makeTable(): Promise<void> {
    const [members, text, { verdict, mistakes }] = [this.settled.value, words.value, t.value];
    const rows = members.map(({ file, check }) => {
      const ending = check?.ending.value;
      if (ending?.kind === "report") return { file: file.path, id: check?.id };
      return {
        file: file.path,
        reason: ending ? text.unchecked[ending.kind]("what" in ending ? ending.what : "") : file.problem,
      };
    });
    const names = Object.fromEntries(Object.entries(mistakes).map(([code, { name }]) => [code, name]));
    const { checker } = await loadChecker();
    const table = await checker.table(rows, this.moves, pageAddress().address, {
      ...verdict,
      ...names,
      ...text.table,
    });
    this.table.value = { ...table, members };
  }

  stop(): void {
    for (const { check } of this.members) check?.stop();
  }

  discard(): void {
    this.#stopTabling();
    for (const { check } of this.members) check?.discard();
  }
}
