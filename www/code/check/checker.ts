import { type Remote, wrap } from "comlink";
import { packs } from "../runtimes/packs";
import type { Checker } from "./worker";
import CheckerWorker from "./worker?worker&inline";

/** A proxy would take an `await` of itself for a call, so it travels in an object. */
type Started = Promise<{ checker: Remote<Checker> }>;

const started: { worker?: Started; count: number } = { count: 0 };

async function start(): Started {
  const pack = await packs.load("checker");
  const checker = wrap<Checker>(new CheckerWorker());
  await checker.start(pack["engine_bg.wasm"]);
  return { checker };
}

/** The one worker that holds every verdict. */
export function loadChecker(): Started {
  started.worker ??= start().catch((error) => {
    started.worker = undefined;
    throw error;
  });
  return started.worker;
}

export const newId = () => String(++started.count);
