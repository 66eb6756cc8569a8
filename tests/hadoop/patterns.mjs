// The three runs of each lesson in examples/patterns: the program before the pattern, the one after it, and
// that one with the change that the lesson's `try` asks for.

import { ok } from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { readJob } from "./job-files.mjs";

export const RUNS = ["before", "after", "tried"];

/** Each is an `edit`, which is a file, a text in it and its replacement, or else `properties`. */
const TRIES = {
  "patterns-in-mapper-combining": { edit: ["InMapperCount.java", "MAX_WORDS = 1000", "MAX_WORDS = 5"] },
  "patterns-pairs-and-stripes": { edit: ["in/baskets.txt", /$/, "a b c d e f g h i j\n"] },
  "patterns-order-inversion": { edit: ["OrderInversion.java", /.*setPartitionerClass.*/, ""] },
  "patterns-map-side-join": { properties: { "mapreduce.input.fileinputformat.split.maxsize": "12" } },
  "patterns-skew-and-salting": { edit: ["SaltedVisitors.java", "SALTS = 3", "SALTS = 1"] },
  "patterns-iteration": { edit: ["in/graph.txt", "E ? A G", "E ? A"] },
};

/** Copies a run's program and input to `scratch`, and returns its `sources`, `args` and `properties`. */
export function writeRun({ name, folder }, run, scratch) {
  const home = run === "before" ? join(folder, "before") : folder;
  const { sources, args } = readJob(home);
  cpSync(join(folder, "in"), join(scratch, "in"), { recursive: true });
  for (const path of ["job.json", ...sources]) cpSync(join(home, path), join(scratch, path));
  const { edit, properties = {} } = run === "tried" ? TRIES[name] : {};
  if (edit) {
    const [path, old, replacement] = edit;
    const text = readFileSync(join(scratch, path), "utf8");
    const edited = text.replace(old, replacement);
    ok(edited !== text, `${path} has no ${old}`);
    writeFileSync(join(scratch, path), edited);
  }
  return { sources: sources.map((path) => join(scratch, path)), args, properties };
}

/** The text of every part file that a run has left in `scratch`, by path. */
export function partFilesIn(scratch) {
  const paths = readdirSync(scratch, { recursive: true, withFileTypes: true })
    .filter(({ name }) => name.startsWith("part-"))
    .map(({ parentPath, name }) => relative(scratch, join(parentPath, name)).replaceAll("\\", "/"));
  return Object.fromEntries(paths.sort().map((path) => [path, readFileSync(join(scratch, path), "utf8")]));
}
