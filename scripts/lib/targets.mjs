// What the build makes: the engine as wasm, then the site and the command line that both contain it, and the types.

import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { runTool } from "../setup/packages.mjs";
import { wasmRust, wasmTargetFolder } from "../setup/rust.mjs";
import { packLibrary } from "./library.mjs";
import { Failure, readText, root, run } from "./shell.mjs";
import { once } from "./steps.mjs";
import { buildTypes } from "./types.mjs";

/**
 * The engine is built three times: whole, as a core that is small enough for the page's first result,
 * and whole again for speed, which large jobs and Node use.
 */
const BUILDS = {
  full: {
    folder: "web/wasm",
    flags: ["--release"],
    optimize: ["-Os", "--one-caller-inline-max-function-size=0", "--reorder-functions-by-name"],
  },
  core: {
    folder: "web/wasm-core",
    flags: ["--profile", "core", "--no-default-features"],
    // Rust's copies of a generic function compress to little if they stay whole and lie side by side.
    optimize: ["-Oz", "--one-caller-inline-max-function-size=0", "--reorder-functions-by-name"],
  },
  fast: {
    folder: "web/wasm-fast",
    flags: ["--profile", "fast", "--config", 'build.rustflags=["-Ctarget-feature=+simd128"]'],
    optimize: ["-O1"],
  },
};
const WASM_FILE = "engine_bg.wasm";

/** @typedef {keyof typeof BUILDS} Build */

const engines = {
  full: once(() => buildEngine("full")),
  core: once(() => buildEngine("core")),
  fast: once(() => buildEngine("fast")),
};

const site = once(() => {
  ensure("full", "core", "fast");
  checkGlue();
  runTool("vite", ["build", "--config", "vite.config.ts"]);
});

const cli = once(() => {
  ensure("full", "fast");
  checkGlue();
  runTool("vite", ["build", "--config", "vite.cli.config.ts"]);
});

const types = once(() => {
  ensure("full", "core");
  buildTypes();
});

export const targets = { ...engines, site, cli, types };

/** @param {Build[]} builds */
function ensure(...builds) {
  for (const build of builds) if (!existsSync(join(root, BUILDS[build].folder, WASM_FILE))) engines[build]();
}

/** The fast build is loaded through the full one's JavaScript. */
function checkGlue() {
  const [full, fast] = [BUILDS.full, BUILDS.fast].map(({ folder }) => readText(`${folder}/engine.js`));
  if (full !== fast) throw new Failure("The full and fast engines differ. Run `npm run build -- full fast`.");
}

/** @param {Build} build */
function buildEngine(build) {
  // wasm-pack would download its helpers, and drop wasm-opt without a word if it could not.
  const flags = ["--mode", "no-install", "--no-opt", "--no-pack", "--target", "web", ...BUILDS[build].flags];
  const staging = join(wasmTargetFolder, "bindings", build);
  rmSync(staging, { recursive: true, force: true });
  const out = ["--out-dir", staging, "--out-name", "engine"];
  run("wasm-pack", ["--log-level=error", "build", "crate/wasm", ...out, ...flags], wasmRust());
  const optimized = optimize(join(staging, WASM_FILE), build);

  // Only a finished build replaces the last one, so the glue and the wasm always match.
  const folder = join(root, BUILDS[build].folder);
  rmSync(folder, { recursive: true, force: true });
  cpSync(staging, folder, { recursive: true });
  cpSync(optimized, join(folder, WASM_FILE));
  if (build === "full") packLibrary(folder);
}

/**
 * Runs wasm-opt and returns the path of its result. It is slow, so the last result is kept under a hash of
 * what decides it.
 * @param {string} input
 * @param {Build} build
 */
function optimize(input, build) {
  const flags = [...BUILDS[build].optimize, "--strip-debug", "--strip-producers"];
  const hash = createHash("sha256").update(readFileSync(input));
  hash.update(flags.join()).update(readText("package-lock.json"));
  const folder = join(wasmTargetFolder, "optimized", build);
  const result = join(folder, `${hash.digest("hex")}.wasm`);

  if (existsSync(result)) {
    console.log("The wasm is unchanged: reusing wasm-opt's last result");
  } else {
    console.log("Running wasm-opt");
    const unfinished = join(wasmTargetFolder, "optimizing.wasm");
    runTool("wasm-opt", [input, ...flags, "--output", unfinished]);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    renameSync(unfinished, result);
  }
  return result;
}
