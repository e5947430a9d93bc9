import { compile } from "#compile";
import startEngine from "#engine";
import { startWorker } from "./jobs";

/** Compiles the engine once, for this thread and for the worker. */
export async function loadEngine(): Promise<void> {
  const module = await compile();
  startWorker(module);
  await startEngine({ module_or_path: module });
}
