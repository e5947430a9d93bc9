// Rust → wasm → bindings → the package's API in dist/api → the one-file page in dist/index.html, and the
// files of My code in dist/code.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { cached, hashOf } from "./cache.mjs";
import { crateNotices, noticesText } from "./notices.mjs";
import { cargoTargetFolder, ensureToolchain, WASM_FEATURES, WASM_TARGET } from "./setup.mjs";
import { root, run, runAside, runPackage, stage } from "./shell.mjs";

/** Functions that stay apart, with their likes beside them, compress better. */
const OPTIMISING = [
  "-Oz",
  "--one-caller-inline-max-function-size=0",
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
];

const api = join(root, "dist", "api");

/** As a module, the engine loads alike in Node, in any bundler, and from disk. It is compressed first, because
 * base64 hides repeats from whatever compresses the module.
 * @param {string} folder @param {Buffer} bytes */
function writeBytes(folder, bytes) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "engine-bytes.js"), `export default "${bytes.toString("base64")}";\n`);
  writeFileSync(join(folder, "engine-bytes.d.ts"), "declare const base64: string;\nexport default base64;\n");
}

/** Compiles one WebAssembly module, and writes it with its bindings. @param {string} folder @param {string[]} features */
async function compileModule(folder, features) {
  // Set here, because any RUSTFLAGS would silently drop a +simd128 in cargo's configuration.
  // The remapping keeps the builder's folders out of the page.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const flags = [WASM_FEATURES, `--remap-path-prefix=${cargoHome}=cargo`];
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
  // Cargo gives both modules one file name, so each has a folder of its own.
  const profile = ["wasm", ...features].join("-");
  const options = [
    "--profile",
    profile,
    "--crate-type",
    "cdylib",
    "--target",
    WASM_TARGET,
    `--features=${features}`,
  ];
  await runAside("cargo", ["rustc", "--lib", ...options], { env });
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const compiled = join(cargoTargetFolder(), WASM_TARGET, profile, "merge_once.wasm");
  run("cargo", ["run", "--package", "merge-once-bindgen", "--", compiled, folder]);
  // So a new mistake needs no list of its own on the way to the page.
  const { mistakes } = JSON.parse(readFileSync(join(root, "src/diagnose/sentences/en.json"), "utf8"));
  const [types, codes] = [join(folder, "engine.d.ts"), Object.keys(mistakes).map((code) => `"${code}"`)];
  writeFileSync(
    types,
    readFileSync(types, "utf8").replace("type Mistake = string", `type Mistake = ${codes.join(" | ")}`),
  );
}

async function buildEngine() {
  stage("Compiling the engine to WebAssembly");
  // Each spends long on a single core.
  await Promise.all([compileModule(api, []), compileModule(join(root, "dist", "checker"), ["checker"])]);

  stage("Optimising the WebAssembly");
  const wasm = join(api, "engine_bg.wasm");
  const hash = hashOf(
    Buffer.concat([
      readFileSync(wasm),
      readFileSync(join(root, "package-lock.json")),
      Buffer.from(OPTIMISING.join()),
    ]),
  );
  const optimised = await cached(`${hash}.wasm`, () => {
    runPackage("binaryen", "wasm-opt", [wasm, ...OPTIMISING, "-o", wasm]);
    return readFileSync(wasm);
  });
  writeBytes(api, gzipSync(optimised, { level: 9 }));
  // The page has a budget, and can bundle a better decoder than the platform's.
  writeFileSync(wasm, optimised);
  run("cargo", ["run", "--package", "merge-once-xz", "--", wasm]);
  writeBytes(join(root, "dist", "page"), readFileSync(wasm));
  writeFileSync(join(api, "NOTICES.txt"), noticesText(crateNotices(WASM_TARGET)));
  rmSync(wasm);
  rmSync(`${wasm}.d.ts`);
}

/** The generated plain-data types alone. The rest needs DOM and ESNext typings that a user may lack. */
function writeWireTypes() {
  const declarations = readFileSync(join(api, "engine.d.ts"), "utf8").split(/\n\n(?=\/\*\*|export )/);
  const isData = (/** @type {string} */ text) => /^export (interface|type) (?!\w*Init|JobOf)/m.test(text);
  writeFileSync(join(api, "wire.d.ts"), `${declarations.filter(isData).join("\n\n")}\n`);
}

export async function buildApi() {
  ensureToolchain();
  await buildEngine();
  stage("Building the JavaScript API");
  writeWireTypes();
  runPackage("typescript", "tsc", ["--project", "src/wasm/js"]);
}

export async function buildPage() {
  // These import packages, which are there only by now.
  const [{ buildPacks }, { bundleEditor, bundlePage }] = await Promise.all([
    import("./packs.mjs"),
    import("./bundles.mjs"),
  ]);
  stage("Packing the runtimes of My code");
  const packs = await buildPacks();
  stage("Building the page");
  await bundlePage(await bundleEditor(packs));
}

export async function build() {
  await buildApi();
  await buildPage();
}
