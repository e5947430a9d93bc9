import { XzReadableStream } from "xz-decompress";
import startEngine, { judgeInput, limits, randomBoard } from "#engine";
import base64 from "#engine-bytes";
import { jobs, request } from "./jobs";

const WARM_UP_DELAY_MS = 200;

async function compile(): Promise<WebAssembly.Module> {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return WebAssembly.compile(
    await new Response(new XzReadableStream(new Blob([bytes]).stream())).arrayBuffer(),
  );
}

/** Compiles the engine once, for this thread and for the worker. */
export async function loadEngine(): Promise<void> {
  const module = await compile();
  jobs.load(module);
  await startEngine({ module_or_path: module });
  setTimeout(warmUp, WARM_UP_DELAY_MS);
}

/** A browser optimises wasm only once it has run for a while. This spares the first large paste that wait. */
function warmUp(): void {
  const dense = randomBoard(limits().judgeSize, 1);
  const unheard = { done: () => {}, failed: () => {} };
  jobs.run(request("readTextJob", judgeInput(dense)), unheard);
  jobs.run(request("mapJob", dense, limits().judgeMoves, ""), unheard);
}
