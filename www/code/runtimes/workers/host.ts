// What every worker in a sandbox needs.
import { expose } from "comlink";
import { MOST_MEMORY, type Pack } from "../protocol";
import { files } from "./offline";

export function serve(worker: { start(pack: Pack): Promise<void> }): void {
  const start = (pack: Pack) => worker.start(Object.assign(files, pack));
  self.onmessage = ({ ports: [port] }) => expose({ ...worker, start }, port);
}

/** An interpreter grows its own memory, and reports a refusal in its language's way. */
export function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + Number(pages) * 65_536 > MOST_MEMORY) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}
