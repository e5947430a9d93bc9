// The page's bundles: the page itself, the editor beside it, and the workers that run in sandboxes.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import { build } from "vite";
import { noticesText, runtimeNotices } from "./notices.mjs";
import { root } from "./shell.mjs";

/** Those of every npm package that has gone into a script beside the page. @type {import("./notices.mjs").Notice[]} */
const packageNotices = [];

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
      license: { fileName: "licences.json" },
      target: "es2022",
      lib: { entry, formats: ["iife"], name },
      rolldownOptions: { external, output: { globals: () => "mergeOnceHost", minify: true } },
    },
  });
  const outputs = [built].flat().flatMap((result) => ("output" in result ? result.output : []));
  const licences = outputs.find((output) => output.fileName === "licences.json");
  for (const { name, text } of licences?.type === "asset" ? JSON.parse(String(licences.source)) : [])
    if (text) packageNotices.push({ name, text });
  return outputs[0]?.type === "chunk" ? outputs[0].code : "";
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
  writeFileSync(join(CODE_FOLDER, "NOTICES.txt"), noticesText([...runtimeNotices(), ...packageNotices]));
  return { script, bytes: Buffer.byteLength(code) };
}

/** The typeface with only the letters and weights that the page uses, which halves it. */
async function writeTypeface() {
  const whole = readFileSync(
    join(root, "node_modules/@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2"),
  );
  const letters = `${String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index))}°·×–‘’“”…↑↓−`;
  const part = await subsetFont(whole, letters, {
    targetFormat: "woff2",
    variationAxes: { wght: { min: 400, max: 800 } },
  });
  writeFileSync(join(root, "dist", "page", "figtree.woff2"), part);
}

/** @param {object} editor */
export async function bundlePage(editor) {
  await writeTypeface();
  await build({ root: join(root, "www"), logLevel: "warn", define: { EDITOR: JSON.stringify(editor) } });
}
