// Rust → wasm → bindings → the package's API in dist/api → the one-file page in dist/index.html.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { cargoTargetFolder, ensureToolchain, WASM_FEATURES, WASM_TARGET } from "./setup.mjs";
import { root, run, runPackage, stage } from "./shell.mjs";

const api = join(root, "dist", "api");

/** As a module, the engine loads alike in Node, in any bundler, and from disk. It is compressed first, because
 * base64 hides repeats from whatever compresses the module.
 * @param {string} folder @param {Buffer} bytes */
function writeBytes(folder, bytes) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "engine-bytes.js"), `export default "${bytes.toString("base64")}";\n`);
  writeFileSync(join(folder, "engine-bytes.d.ts"), "declare const base64: string;\nexport default base64;\n");
}

function buildEngine() {
  stage("Compiling the engine to WebAssembly");
  // Set here, because any RUSTFLAGS would silently drop a +simd128 in cargo's configuration.
  // The remapping keeps the builder's folders out of the page.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const flags = [WASM_FEATURES, `--remap-path-prefix=${cargoHome}=cargo`];
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
  run("cargo", ["rustc", "--lib", "--profile", "wasm", "--crate-type", "cdylib", "--target", WASM_TARGET], {
    env,
  });

  stage("Writing the JavaScript bindings");
  rmSync(api, { recursive: true, force: true });
  mkdirSync(api, { recursive: true });
  const compiled = join(cargoTargetFolder(), WASM_TARGET, "wasm", "merge_once.wasm");
  run("cargo", ["run", "--package", "merge-once-bindgen", "--", compiled, api]);

  stage("Optimising the WebAssembly");
  const wasm = join(api, "engine_bg.wasm");
  runPackage("binaryen", "wasm-opt", [wasm, "-Oz", "--strip-debug", "--strip-producers", "-o", wasm]);
  writeBytes(api, gzipSync(readFileSync(wasm), { level: 9 }));
  // The page has a budget, and can bundle a better decoder than the platform's.
  run("cargo", ["run", "--package", "merge-once-xz", "--", wasm]);
  writeBytes(join(root, "dist", "page"), readFileSync(wasm));
  rmSync(wasm);
  rmSync(`${wasm}.d.ts`);
}

/** The generated plain-data types alone. The rest needs DOM and ESNext typings that a user may lack. */
function writeWireTypes() {
  const declarations = readFileSync(join(api, "engine.d.ts"), "utf8").split(/\n\n(?=\/\*\*|export )/);
  const isData = (/** @type {string} */ text) => /^export (interface|type) (?!\w*Init|JobOf)/m.test(text);
  writeFileSync(join(api, "wire.d.ts"), `${declarations.filter(isData).join("\n\n")}\n`);
}

export function buildApi() {
  ensureToolchain();
  buildEngine();
  stage("Building the JavaScript API");
  writeWireTypes();
  runPackage("typescript", "tsc", ["--project", "src/wasm/js"]);
}

export function buildPage() {
  stage("Building the page");
  runPackage("vite", "vite", ["build", "www", "--logLevel", "warn"]);
}

export function build() {
  buildApi();
  buildPage();
}
