import startEngine from "#engine";
import base64 from "#engine-bytes";
import { startWorker } from "./jobs";

/** Compiles the engine once, for this thread and for the worker. */
export async function loadEngine(): Promise<void> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  const module = await WebAssembly.compile(bytes);
  startWorker(module);
  await startEngine({ module_or_path: module });
}
