// npm run bench [-- STEP...]

import { cpus, totalmem } from "node:os";
import { run } from "./lib/shell.mjs";
import { runSteps } from "./lib/steps.mjs";
import { targets } from "./lib/targets.mjs";
import { chromium } from "./setup/browsers.mjs";
import { java } from "./setup/java.mjs";

/** @param {string} file @param {import("./lib/shell.mjs").Options} [options] */
function measure(file, options) {
  for (const target of Object.values(targets)) target();
  const memory = Math.round(totalmem() / 2 ** 30);
  console.log(`\n${cpus().length} cores of ${cpus()[0]?.model}, ${memory} GiB, Node ${process.version}\n`);
  run(process.execPath, [file], options);
}

function engine() {
  measure("tests/bench/engine.mjs", java());
}

function page() {
  chromium();
  measure("tests/bench/page.mjs");
}

runSteps("bench", { engine, page }, process.argv.slice(2));
