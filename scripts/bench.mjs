// npm run bench [-- STEP...]

import { cpus, totalmem } from "node:os";
import { run } from "./lib/shell.mjs";
import { runSteps } from "./lib/steps.mjs";
import { buildAll } from "./lib/targets.mjs";
import { chromium } from "./setup/browsers.mjs";
import { java } from "./setup/java.mjs";

/** @param {string} file @param {import("./lib/shell.mjs").Options} [options] */
async function measure(file, options) {
  await buildAll();
  const memory = Math.round(totalmem() / 2 ** 30);
  console.log(`\n${cpus().length} cores of ${cpus()[0]?.model}, ${memory} GiB, Node ${process.version}\n`);
  run(process.execPath, [file], options);
}

function engine() {
  return measure("tests/bench/engine.mjs", java());
}

function homework() {
  return measure("tests/bench/homework.mjs", java());
}

function streaming() {
  return measure("tests/bench/streaming.mjs", java());
}

function page() {
  chromium();
  return measure("tests/bench/page.mjs");
}

function marking() {
  return measure("tests/bench/marking.mjs");
}

await runSteps("bench", { homework, engine, streaming, page, marking }, process.argv.slice(2));
