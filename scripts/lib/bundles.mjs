// The page's bundles: the page itself, the editor beside it, and the workers that run in sandboxes.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import { build } from "vite";
import { OLDEST, styleCheck, TARGETS } from "./browsers.mjs";
import { hashOf } from "./cache.mjs";
import { crateNotices, noticesText, pageNotices, runtimeNotices, standard } from "./notices.mjs";
import { WASM_TARGET } from "./setup.mjs";
import { root } from "./shell.mjs";

/** Those of every npm package that has gone into a script beside the page. @type {import("./notices.mjs").Notice[]} */
const packageNotices = [];

const LICENCES = "licences.json";

export const CODE_FOLDER = join(root, "dist", "code");

/** The notices that Vite has collected, of the packages in a bundle.
 * @param {{ fileName: string, source?: string | Uint8Array }[]} outputs @returns {import("./notices.mjs").Notice[]} */
function noticesIn(outputs) {
  const packages = JSON.parse(String(outputs.find(({ fileName }) => fileName === LICENCES)?.source ?? "[]"));
  return packages.map(
    (/** @type {{ name: string, identifier?: string, text?: string }} */ { name, identifier, text }) => ({
      name,
      text: text ?? standard(identifier ?? ""),
    }),
  );
}

/** @param {Awaited<ReturnType<typeof build>>} built */
const outputsOf = (built) => [built].flat().flatMap((result) => ("output" in result ? result.output : []));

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
    css: { postcss: { plugins: [styleCheck] } },
    build: {
      write: false,
      license: { fileName: LICENCES },
      target: TARGETS,
      lib: { entry, formats: ["iife"], name },
      rolldownOptions: { external, output: { globals: () => "mergeOnceHost", minify: true } },
    },
  });
  const outputs = outputsOf(built);
  packageNotices.push(...noticesIn(outputs));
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
  writeFileSync(
    join(CODE_FOLDER, "NOTICES.txt"),
    noticesText([...runtimeNotices(), ...packageNotices, ...crateNotices(WASM_TARGET, ["checker"])]),
  );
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
    keepFeatures: ["kern", "tnum"],
    variationAxes: { wght: { min: 400, max: 800 } },
  });
  writeFileSync(join(root, "dist", "page", "figtree.woff2"), part);
}

/** @param {object} editor */
export async function bundlePage(editor) {
  await writeTypeface();
  const outputs = outputsOf(
    await build({
      root: join(root, "www"),
      logLevel: "warn",
      define: { EDITOR: JSON.stringify(editor), OLDEST_BROWSERS: JSON.stringify(OLDEST.join(", ")) },
      css: { postcss: { plugins: [styleCheck] } },
      build: { write: false, cssTarget: TARGETS, license: { fileName: LICENCES } },
    }),
  );
  const notices = noticesText([...pageNotices(), ...noticesIn(outputs), ...crateNotices(WASM_TARGET)]);
  const page = outputs.find(({ fileName }) => fileName === "index.html");
  const html = page?.type === "asset" ? String(page.source) : "";
  writeFileSync(join(root, "dist", "NOTICES.txt"), notices);
  writeFileSync(
    join(root, "dist", "index.html"),
    html.replace("<!-- notices -->", () => `<script type="text/plain" id="notices">\n${notices}</script>`),
  );
}
