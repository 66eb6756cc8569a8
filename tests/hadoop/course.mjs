// Runs each exercise's solution on Hadoop, and fails unless `expected` is Hadoop's output, byte for byte.
// `node tests/hadoop/course.mjs --record [NAME]...` writes Hadoop's output there instead.

import { deepEqual, equal, ok } from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { JavaPrograms, outputFiles } from "./java-program.mjs";

const EXERCISES = fileURLToPath(new URL("../../exercises", import.meta.url));

const readJson = (...path) => JSON.parse(readFileSync(join(EXERCISES, ...path), "utf8"));

/** Gives the solution's output files, and the counters of its jobs. */
async function solve(hadoop, name, input) {
  const { arguments: args = ["in", "out"], output = args.at(-1) } = readJson(name, "exercise.json");
  const folder = mkdtempSync(join(tmpdir(), "shufflescope-course-"));
  try {
    cpSync(input, folder, { recursive: true, filter: (path) => path !== join(input, "expected") });
    const sources = [join(EXERCISES, name, "solution")];
    const { status, failure, jobs } = await hadoop.run({ sources, folder, args });
    equal(status, 0, `The solution fails on ${input}: ${failure?.type}: ${failure?.message}`);
    return { files: outputFiles(join(folder, output)), jobs };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function checkBounds(name, jobs) {
  const groups = jobs.flatMap(Object.values);
  ok(groups.length > 0, `Hadoop gave no counters for ${name}`);
  for (const bound of readJson(name, "exercise.json").checks?.counters ?? []) {
    const { atLeast = 0, atMost = Infinity } = bound;
    const total = groups.reduce((sum, group) => sum + (group[bound.name] ?? 0), 0);
    ok(atLeast <= total && total <= atMost, `${name}: Hadoop's ${total} breaks ${JSON.stringify(bound)}`);
  }
}

function record(expected, files) {
  rmSync(expected, { recursive: true, force: true });
  mkdirSync(expected);
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(expected, name), bytes);
}

function check(expected, files) {
  deepEqual(outputFiles(expected), files, `${expected} is not what Hadoop writes`);
}

const { values, positionals } = parseArgs({
  options: { record: { type: "boolean" } },
  allowPositionals: true,
});
const names = positionals.length > 0 ? positionals : readJson("course.json").map(({ name }) => name);
const hadoop = new JavaPrograms();
try {
  for (const name of names) {
    const hidden = readdirSync(join(EXERCISES, name, "hidden")).map((input) => join("hidden", input));
    for (const input of ["example", ...hidden]) {
      const folder = join(EXERCISES, name, input);
      const { files, jobs } = await solve(hadoop, name, folder);
      if (input === "example") checkBounds(name, jobs);
      (values.record ? record : check)(join(folder, "expected"), files);
    }
  }
} finally {
  hadoop.close();
}
console.log(
  values.record ? `recorded ${names.length} exercises` : `${names.length} exercises agree with Hadoop`,
);
