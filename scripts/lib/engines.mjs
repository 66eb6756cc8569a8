// The two wasm builds of the engine.

import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { runToolInBackground } from "../setup/packages.mjs";
import { wasmRust, wasmTargetFolder } from "../setup/rust.mjs";
import { packLibrary } from "./library.mjs";
import { filesIn, output, readText, root, runInBackground } from "./shell.mjs";

const BUILDS = {
  /** The page's first download. It has everything that a small job of picks needs, and is built for size. */
  small: {
    folder: "web/wasm-small",
    cargo: ["--profile", "small", "--no-default-features"],
    // In a very large function, each use of a variable takes more bytes.
    rustFlag: "-Cllvm-args=-inline-max-stacksize=256",
    // The copies of a generic function compress well if they stay whole and lie next to each other.
    wasmOpt: ["-Os", "--one-caller-inline-max-function-size=0", "--reorder-functions-by-name"],
  },
  /** It adds bzip2, Java, export, imported spills and parallel maps, and is built for speed. */
  full: {
    folder: "web/wasm",
    cargo: ["--release"],
    rustFlag: "-Ctarget-feature=+simd128",
    wasmOpt: ["-O1"],
  },
};
const WASM_FILE = "engine_bg.wasm";

/** @typedef {keyof typeof BUILDS} Build */

/** @param {Build} build */
export function isBuilt(build) {
  return existsSync(join(root, BUILDS[build].folder, WASM_FILE));
}

/**
 * A build takes minutes, so the last one is kept under a hash of its sources. Cargo goes by the files' times,
 * and would build again in a new clone, or after a change of branch that changed nothing.
 * @param {Build} build
 */
export async function buildEngine(build) {
  const hash = hashOfSources(build);
  let kept = join(wasmTargetFolder, "engines", build, hash);
  if (existsSync(kept)) {
    console.log(`The ${build} engine is up to date`);
  } else {
    console.log(`Building the ${build} engine, which takes a few minutes`);
    const finished = await compile(build);
    // If a source was edited meanwhile, the build may have either version, and must not be used again.
    if (hashOfSources(build) !== hash) kept += "-edited";
    rmSync(dirname(kept), { recursive: true, force: true });
    mkdirSync(dirname(kept), { recursive: true });
    renameSync(finished, kept);
  }

  // Only a finished build replaces the last one, so the glue and the wasm always match.
  const folder = join(root, BUILDS[build].folder);
  rmSync(folder, { recursive: true, force: true });
  cpSync(kept, folder, { recursive: true });
  if (build === "full") packLibrary(folder);
}

/**
 * Returns a new folder with the wasm and its glue.
 * @param {Build} build
 */
async function compile(build) {
  const { cargo, rustFlag, wasmOpt } = BUILDS[build];
  const bindings = join(wasmTargetFolder, "bindings", build);
  const optimized = `${bindings}-optimized`;
  for (const folder of [bindings, optimized]) rmSync(folder, { recursive: true, force: true });

  // wasm-pack would download its helpers, and would skip wasm-opt with no message if it could not.
  const flags = ["--mode", "no-install", "--no-opt", "--no-pack", "--target", "web"];
  const out = ["--out-dir", bindings, "--out-name", "engine"];
  const config = ["--config", `build.rustflags=["${rustFlag}"]`];
  const args = ["--log-level=error", "build", "crate/wasm", ...out, ...flags, ...cargo, ...config];
  await runInBackground("wasm-pack", args, { ...wasmRust(), name: `wasm-pack for the ${build} engine` });

  cpSync(bindings, optimized, { recursive: true });
  const files = [join(bindings, WASM_FILE), "--output", join(optimized, WASM_FILE)];
  await runToolInBackground("wasm-opt", [...files, ...wasmOpt, "--strip-debug", "--strip-producers"]);
  return optimized;
}

/**
 * Covers the Rust, the tools' versions, and their flags, which are in this file.
 * @param {Build} build
 */
function hashOfSources(build) {
  const rust = filesIn("crate").filter((file) => !file.split(sep).includes("tests"));
  const hash = createHash("sha256");
  for (const file of [...rust, "Cargo.toml", "Cargo.lock", "scripts/lib/engines.mjs"]) {
    hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  }
  const binaryen = JSON.parse(readText("package-lock.json")).packages["node_modules/binaryen"].version;
  const rustc = output("rustc", ["--version"], wasmRust());
  const settings = Object.entries(process.env).filter(([name]) => /^(RUSTFLAGS$|CARGO_PROFILE_)/.test(name));
  return hash.update(JSON.stringify([build, binaryen, rustc, settings.sort()])).digest("hex");
}
