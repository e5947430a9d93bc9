// The page's bundles: the page itself, the editor beside it, and the workers that run in sandboxes.
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { root } from "./shell.mjs";

export const CODE_FOLDER = join(root, "dist", "code");

/** A file's name has this in it, so that no cache and no older folder can pass for it. @param {string | Uint8Array} contents */
export const hashOf = (contents) => createHash("sha256").update(contents).digest("hex").slice(0, 10);

/** One classic script, since a page on disk can load no module.
 * @param {string} entry @param {{ define?: Record<string, string>, external?: RegExp, name?: string }} options */
async function classicScript(entry, { define, external, name = "unused" }) {
  const built = await build({
    configFile: false,
    root: join(root, "www"),
    logLevel: "error",
    define,
    // Otherwise Vite would embed each file that a library finds by its own address.
    plugins: [
      {
        name: "no-address",
        enforce: "pre",
        transform: (code) => code.replaceAll("import.meta.url", '"https://pack.invalid/"'),
      },
    ],
    worker: { format: "iife" },
    build: {
      write: false,
      target: "es2022",
      lib: { entry, formats: ["iife"], name },
      rolldownOptions: { external, output: { globals: () => "mergeOnceHost", minify: true } },
    },
  });
  const [output] = [built].flat().flatMap((result) => ("output" in result ? result.output : []));
  return output?.type === "chunk" ? output.code : "";
}

/** Libraries name Node's modules for use in Node, and their own wasm files, which the pack has. @param {string} name */
export const bundleWorker = (name) =>
  classicScript(`code/runtimes/workers/${name}.ts`, { external: /^(node:.*|ws|module)$/ });

/** @param {object} packs */
export async function bundleEditor(packs) {
  const code = await classicScript("code/main.tsx", {
    name: "mergeOnceCode",
    define: { PACKS: JSON.stringify(packs) },
    external: /^(preact(\/.*)?|@preact\/signals|.*\/shell\/host)$/,
  });
  const script = `editor-${hashOf(code)}.js`;
  writeFileSync(join(CODE_FOLDER, script), code);
  return { script, bytes: Buffer.byteLength(code) };
}

/** @param {object} editor */
export async function bundlePage(editor) {
  await build({ root: join(root, "www"), logLevel: "warn", define: { EDITOR: JSON.stringify(editor) } });
}
