// Keeps what is slow to make from one build to the next, in cargo's folder.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cargoTargetFolder } from "./setup.mjs";

/** @param {string | Uint8Array} contents */
export const hashOf = (contents) => createHash("sha256").update(contents).digest("hex").slice(0, 10);

/** `key` must change with whatever it is made from.
 * @param {string} key @param {() => Uint8Array | Promise<Uint8Array>} make */
export async function cached(key, make) {
  const folder = join(cargoTargetFolder(), "made");
  const file = join(folder, key);
  if (!existsSync(file)) {
    mkdirSync(folder, { recursive: true });
    // A build that is stopped must not leave half a file.
    writeFileSync(`${file}.${process.pid}`, await make());
    renameSync(`${file}.${process.pid}`, file);
  }
  return readFileSync(file);
}
