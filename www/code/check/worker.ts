// The engine's second module, which decides what to run and what it means. It runs no student's code.
import { expose, proxy } from "comlink";
import { gunzipSync } from "fflate";
import startEngine, {
  type Board,
  Class,
  type CodeLanguage,
  javaCheckFile,
  likelyRuns,
  type Phrase,
  SlideTask,
  Submission,
} from "#checker";
import { fillIn } from "../../text/fill-in";
import type { TimedRun } from "../runtimes/protocol";
import { unpack } from "../runtimes/unpack";

const submissions = new Map<string, Submission>();
const of = (id: string) => submissions.get(id) as Submission;
const text = (bytes: Uint8Array) => new TextDecoder().decode(bytes);
const decoded = (ran: TimedRun) => ({ ...ran, output: text(ran.output), errors: text(ran.errors) });

/** A terminal may have wrapped its lines, or copied more than the output. */
function javaOutput(pasted: string): string | undefined {
  const base64 = /MERGE-ONCE-BEGIN([^-]*)MERGE-ONCE-END/.exec(pasted)?.[1] ?? "";
  try {
    return text(gunzipSync(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))));
  } catch {
    return undefined;
  }
}

const checker = {
  async start(module: string[] | undefined) {
    await startEngine({ module_or_path: await unpack(module) });
  },
  open(id: string, source: string, language: CodeLanguage, moves: number, lastFailure?: Board) {
    submissions.set(id, new Submission(source, language, moves, lastFailure));
  },
  files: (id: string, isProbed: boolean) => of(id).files(isProbed),
  rename: (id: string, errors: string) => of(id).rename(errors),
  refuse: (id: string, errors: string) => of(id).refuse(errors),
  resume: (id: string, ran?: TimedRun) => of(id).resume(ran && decoded(ran)),
  likelyRuns,
  slideTask(source: string, language: CodeLanguage) {
    const task = new SlideTask(source, language);
    return proxy({
      files: (isProbed: boolean) => task.files(isProbed),
      refused: (errors: string) => task.refused(errors),
      needsWatching: (ran: TimedRun) => task.needsWatching(decoded(ran)),
      verdict: (ran: TimedRun, watched?: TimedRun) => task.verdict(decoded(ran), watched && decoded(watched)),
    });
  },
  result: (id: string) => ({ limit: of(id).limit(), report: of(id).report() }),
  close(id: string) {
    submissions.get(id)?.free();
    submissions.delete(id);
  },

  javaFile: javaCheckFile,
  /** Those of these programs that the output is about. There is no list if it is damaged. */
  readJava(ids: string[], pasted: string) {
    const output = javaOutput(pasted);
    return output ? ids.filter((id) => of(id).readJavaOutput(output)) : undefined;
  },

  /** A row has the id of its verdict, or else the reason why it has none. */
  table(
    rows: { file: string; id?: string; reason?: string }[],
    moves: number,
    page: string,
    sentences: Record<string, string>,
  ) {
    const table = new Class();
    for (const { file, id, reason = "" } of rows) {
      if (id) table.add(file, of(id));
      else table.addUnchecked(file, reason);
    }
    const made = table.table(moves, page, (phrase: Phrase) => fillIn(sentences, phrase));
    table.free();
    return made;
  },
};

export type Checker = typeof checker;
expose(checker);
