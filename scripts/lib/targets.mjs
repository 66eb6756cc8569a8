// What the build makes: the engine as wasm, then the site and the command line that both contain it, and the types.

import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { runTool } from "../setup/packages.mjs";
import { wasmRust, wasmTargetFolder } from "../setup/rust.mjs";
import { readText, root, run } from "./shell.mjs";
import { once } from "./steps.mjs";
import { buildTypes } from "./types.mjs";

const bindings = join(root, "web", "wasm");
const wasmFile = join(bindings, "engine_bg.wasm");

const wasm = once(() => {
  // wasm-pack would download its helpers, and drop wasm-opt without a word if it could not.
  const flags = ["--mode", "no-install", "--no-opt", "--no-pack", "--target", "web", "--release"];
  const staging = join(wasmTargetFolder, "bindings");
  rmSync(staging, { recursive: true, force: true });
  const out = ["--out-dir", staging, "--out-name", "engine"];
  run("wasm-pack", ["--log-level=error", "build", "crate/wasm", ...flags, ...out], wasmRust());
  const optimized = optimize(join(staging, "engine_bg.wasm"));

  // Only a finished build replaces the last one, so the glue and the wasm always match.
  rmSync(bindings, { recursive: true, force: true });
  cpSync(staging, bindings, { recursive: true });
  cpSync(optimized, wasmFile);
});

const site = once(() => {
  if (!existsSync(wasmFile)) wasm();
  runTool("vite", ["build", "--config", "vite.config.ts"]);
});

const cli = once(() => {
  if (!existsSync(wasmFile)) wasm();
  runTool("vite", ["build", "--config", "vite.cli.config.ts"]);
});

const types = once(() => {
  if (!existsSync(wasmFile)) wasm();
  buildTypes();
});

export const targets = { wasm, site, cli, types };

/**
 * Runs wasm-opt and returns the path of its result. It is slow, so the last result is kept under a hash of
 * what decides it.
 * @param {string} input
 */
function optimize(input) {
  // Rust's copies of a generic function compress to little if they stay whole and lie side by side.
  const forGzip = ["--one-caller-inline-max-function-size=0", "--reorder-functions-by-name"];
  const flags = ["-Oz", ...forGzip, "--strip-debug", "--strip-producers"];
  const hash = createHash("sha256").update(readFileSync(input));
  hash.update(flags.join()).update(readText("package-lock.json"));
  const folder = join(wasmTargetFolder, "optimized");
  const result = join(folder, `${hash.digest("hex")}.wasm`);

  if (existsSync(result)) {
    console.log("The wasm is unchanged: reusing wasm-opt's last result");
  } else {
    console.log("Running wasm-opt");
    const unfinished = join(wasmTargetFolder, "optimizing.wasm");
    runTool("wasm-opt", [input, ...flags, "--output", unfinished]);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    renameSync(unfinished, result);
  }
  return result;
}
