// npm test [-- STEP...]

import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Failure, filesIn, run } from "./lib/shell.mjs";
import { runSteps } from "./lib/steps.mjs";
import { targets } from "./lib/targets.mjs";
import { chromedriver, chromium, firefox, geckodriver, headlessChromium } from "./setup/browsers.mjs";
import { runTool } from "./setup/packages.mjs";
import { nativeRust, wasmRust, wasmTargetFolder } from "./setup/rust.mjs";

function rust() {
  run("cargo", ["test", "--workspace", "--no-fail-fast"], nativeRust());
}

function wasm() {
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
    // In seconds. The defaults are too short for a busy machine.
    WASM_BINDGEN_TEST_DRIVER_TIMEOUT: "60",
    WASM_BINDGEN_TEST_TIMEOUT: "180",
  };
  const inChromium = ["--chrome", "--chromedriver", chromedriver()];
  const inFirefox = ["--firefox", "--geckodriver", geckodriver()];
  for (const browser of [inChromium, inFirefox]) {
    console.log(`Testing with ${browser.at(-1)}`);
    const args = ["test", "--mode", "no-install", "--headless", ...browser, "crate/wasm"];
    run("wasm-pack", ["--log-level=error", ...args], { ...toolchain, env });
  }
}

function node() {
  build();
  // Node 20 takes no globs, and given a folder it would also run the helpers there.
  const files = filesIn("tests").filter((file) => file.endsWith(".test.mjs"));
  if (files.length === 0) throw new Failure("There is no *.test.mjs under tests/.");
  // Left alone, Node keeps one core free, which on two cores is half of them.
  const concurrency = `--test-concurrency=${availableParallelism()}`;
  run(process.execPath, ["--test", concurrency, "--test-reporter=spec", ...files]);
}

function browser() {
  headlessChromium();
  build();
  runTool("playwright", ["test"]);
}

function build() {
  for (const target of Object.values(targets)) target();
}

runSteps("test", { rust, wasm, node, browser }, process.argv.slice(2), { keepGoing: true });
