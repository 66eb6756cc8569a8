// Chooses or installs a Rust for native code and one for wasm. Each is returned as options for `run`.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { attempt, Failure, output, readText, root, which } from "../lib/shell.mjs";
import { once } from "../lib/steps.mjs";
import { cargoInstall, condaInstall } from "./cache.mjs";

/** @typedef {import("../lib/shell.mjs").Options} Options */

const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const WASM_PACK = "0.14.0";
const OLDEST_RUST = versionIn("Cargo.toml", /^rust-version = "(.+)"/m);

/**
 * The wasm compiler may not be the native one, and two compilers in one folder rebuild each other's work.
 * The test of installing from git gives its clone a copy of this checkout's folder.
 */
export const wasmTargetFolder = process.env.SHUFFLESCOPE_WASM_TARGET ?? join(root, "target", "wasm");

/** The machine's own Rust if it is new enough, else conda-forge's. */
export const nativeRust = once(() => {
  const rust = ownRust() ?? condaRust();
  if (!rust) throw new Failure(`Install Rust ${OLDEST_RUST} or later: see https://rustup.rs.`);
  return rust;
});

/** A Rust with the wasm target, wasm-pack, and the wasm-bindgen that matches Cargo.lock. */
export const wasmRust = once(() => {
  const rust = rustWithTarget();
  const path = [...(rust.path ?? [])];

  if (!which("wasm-pack", rust)) path.push(cargoInstall({ program: "wasm-pack", version: WASM_PACK }, rust));

  // The program reads a private format that the library writes, so their versions must be equal.
  const version = versionIn("Cargo.lock", /^name = "wasm-bindgen"\r?\nversion = "(.+)"/m);
  if (output("wasm-bindgen", ["--version"], rust)?.split(" ")[1] !== version) {
    // The default features only add TLS, which more than doubles the time to compile.
    const flags = ["--no-default-features"];
    path.unshift(cargoInstall({ program: "wasm-bindgen", crate: "wasm-bindgen-cli", version, flags }, rust));
  }

  return { path, env: { CARGO_TARGET_DIR: wasmTargetFolder } };
});

/** @returns {Options} */
function rustWithTarget() {
  const own = ownRust();
  const libraries = own && output("rustc", ["--print", "target-libdir", "--target", TARGET]);
  if (libraries && existsSync(libraries)) return own;

  const conda = condaRust();
  if (conda) return conda;

  if (own && which("rustup")) {
    console.log(`Adding the ${TARGET} target with rustup`);
    // Where its server cannot be reached, rustup may wait for ever.
    if (attempt("rustup", ["target", "add", TARGET], { timeoutMs: 180_000 })) return own;
  }
  throw new Failure(`Install Rust ${OLDEST_RUST} or later with the ${TARGET} target, or install micromamba.`);
}

/** @returns {Options | undefined} */
function ownRust() {
  const version = output("rustc", ["--version"])?.split(" ")[1];
  return version && version.localeCompare(OLDEST_RUST, "en", { numeric: true }) >= 0 ? {} : undefined;
}

/** @returns {Options | undefined} */
function condaRust() {
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`, "wasm-pack"];
  const bin = condaInstall(`rust-${CONDA_RUST}`, packages);
  return bin ? { path: [bin] } : undefined;
}

/**
 * @param {string} file
 * @param {RegExp} pattern
 */
function versionIn(file, pattern) {
  const version = readText(file).match(pattern)?.[1];
  if (!version) throw new Error(`${file} has no match for ${pattern}`);
  return version;
}
