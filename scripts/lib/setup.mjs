// Installs what a fresh clone lacks. It imports no package, since none may be there yet.
import { existsSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fail, npm, onPath, output, root, run, stage, succeeds } from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
export const WASM_FEATURES = "-Ctarget-feature=+simd128";
const OLDEST_RUST_MINOR = 89;
const CONDA_RUST = "1.96.0";

function ensurePackages() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
    fail(`Merge Once needs Node 20.19, or 22.12 or later, but this is ${process.versions.node}.`);
  }
  const changedAt = (/** @type {string} */ file) =>
    statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs;
  const installedAt =
    existsSync(join(root, "node_modules/vite")) && changedAt("node_modules/.package-lock.json");
  if (installedAt && installedAt >= (changedAt("package-lock.json") ?? 0)) return;
  stage("Installing the npm packages");
  // Without --ignore-scripts, `prepare` would start this build again.
  npm(["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"], { stdio: ["ignore", 2, 2] });
}

function ensureRust() {
  const version = output("rustc", ["--version"]);
  if (!version || !onPath("cargo")) {
    fail(
      "Building Merge Once needs Rust (https://rustup.rs); without it, install the tarball that `npm pack` makes.",
    );
  }
  if (Number(version.split(".")[1]) < OLDEST_RUST_MINOR) {
    fail(
      `Merge Once needs Rust 1.${OLDEST_RUST_MINOR} or later, but this is ${version}: run \`rustup update\`.`,
    );
  }
}

function hasWasmTarget() {
  return existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]));
}

/** May put another Rust first on this process's PATH. */
function ensureWasmTarget() {
  if (hasWasmTarget()) return;
  const condaRust = join(root, "target", "conda-rust");
  if (!existsSync(join(condaRust, "conda-meta", "history"))) {
    stage("Installing Rust's WebAssembly target");
    if (succeeds("rustup", ["target", "add", WASM_TARGET]) && hasWasmTarget()) return;
    if (!onPath("micromamba")) {
      fail(
        `Rust's WebAssembly target is missing, and \`rustup target add ${WASM_TARGET}\` could not install it.`,
      );
    }
    // Conda's wasm library fits only conda's compiler of the same version.
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    run("micromamba", ["create", "-y", "-q", "-p", condaRust, "-c", "conda-forge", ...packages]);
  }
  const bin = process.platform === "win32" ? join(condaRust, "Library", "bin") : join(condaRust, "bin");
  process.env.PATH = bin + delimiter + process.env.PATH;
}

export function ensureRustAndPackages() {
  ensureRust();
  ensurePackages();
}

export function ensureToolchain() {
  ensureRustAndPackages();
  ensureWasmTarget();
}

/** Where cargo puts what it builds, which a setting may have moved. @returns {string} */
export function cargoTargetFolder() {
  return JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version", "1"])).target_directory;
}
