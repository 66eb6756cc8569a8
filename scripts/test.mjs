// npm test [-- STEP...]

import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { allOf, Failure, filesIn, run, runInBackground } from "./lib/shell.mjs";
import { runSteps } from "./lib/steps.mjs";
import { buildAll } from "./lib/targets.mjs";
import {
  chineseFont,
  chromedriver,
  chromium,
  firefox,
  geckodriver,
  headlessChromium,
} from "./setup/browsers.mjs";
import { runTool } from "./setup/packages.mjs";
import { nativeRust, wasmRust, wasmTargetFolder } from "./setup/rust.mjs";

function rust() {
  run("cargo", ["test", "--workspace", "--no-fail-fast"], nativeRust());
}

async function wasm() {
  // Left alone, a driver would choose a browser itself, and perhaps not the one that set-up found.
  const capabilities = join(wasmTargetFolder, "webdriver.json");
  const browsers = {
    "goog:chromeOptions": { binary: chromium(), args: ["disable-background-networking"] },
    "moz:firefoxOptions": { binary: firefox() },
  };
  mkdirSync(wasmTargetFolder, { recursive: true });
  writeFileSync(capabilities, JSON.stringify(browsers));

  const toolchain = wasmRust();
  const env = {
    ...toolchain.env,
    WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilities,
    // Otherwise a test file that does not ask for a browser is left out.
    WASM_BINDGEN_USE_BROWSER: "1",
    // The test runner takes long to read debug information, and then drops it.
    CARGO_PROFILE_DEV_DEBUG: "false",
    // In seconds. The defaults are too short for a busy machine.
    WASM_BINDGEN_TEST_DRIVER_TIMEOUT: "60",
    WASM_BINDGEN_TEST_TIMEOUT: "180",
  };
  /** @param {string} name @param {string[]} flags */
  function testIn(name, flags) {
    const args = ["--log-level=error", "test", "--mode", "no-install", "--headless", ...flags, "crate/wasm"];
    return runInBackground("wasm-pack", args, { ...toolchain, env, name: `The tests in ${name}` });
  }
  const inChromium = ["--chrome", "--chromedriver", chromedriver()];
  const inFirefox = ["--firefox", "--geckodriver", geckodriver()];
  // One of the two compiles the tests, while the other waits for Cargo's lock.
  await allOf([testIn("Chromium", inChromium), testIn("Firefox", inFirefox)]);
}

async function node() {
  await buildAll();
  // Node 20 takes no globs, and given a folder it would also run the helpers there.
  const files = filesIn("tests").filter((file) => file.endsWith(".test.mjs"));
  if (files.length === 0) throw new Failure("There is no *.test.mjs under tests/.");
  // Left alone, Node keeps one core free, which on two cores is half of them.
  const concurrency = `--test-concurrency=${availableParallelism()}`;
  run(process.execPath, ["--test", concurrency, "--test-reporter=spec", ...files]);
}

async function browser() {
  headlessChromium();
  chineseFont();
  await buildAll();
  runTool("playwright", ["test"]);
}

await runSteps("test", { rust, wasm, node, browser }, process.argv.slice(2), { keepGoing: true });
