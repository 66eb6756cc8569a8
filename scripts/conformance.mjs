// npm run conformance [-- [--seeds FIRST[-LAST]] [--streaming FIRST[-LAST]] [--chosen] [JOB_FOLDER]...]

import { run } from "./lib/shell.mjs";
import { runSteps } from "./lib/steps.mjs";
import { fullEngine, targets } from "./lib/targets.mjs";
import { java } from "./setup/java.mjs";

const wanted = process.argv.slice(2);

function jobs() {
  run(process.execPath, ["tests/hadoop/conformance.mjs", ...wanted], java());
}

function driver() {
  run(process.execPath, ["--test", "--test-reporter=spec", "tests/hadoop/driver.mjs"], java());
}

function scripts() {
  run(process.execPath, ["tests/hadoop/scripts.mjs"], java());
}

function course() {
  run(process.execPath, ["tests/hadoop/course.mjs"], java());
}

function exported() {
  run(process.execPath, ["--test-reporter=spec", "tests/hadoop/exported.test.mjs", "--rest"]);
}

const build = { wasm: fullEngine, cli: targets.cli };
await runSteps(
  "conformance",
  wanted.length > 0 ? { ...build, jobs } : { ...build, scripts, driver, course, exported, jobs },
  [],
);
