import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readJob } from "../hadoop/job-files.mjs";
import { clusterExamples, examples, patternExamples, streamingExamples } from "../hadoop/recordings.mjs";

const released = JSON.parse(readFileSync(new URL("lessons.json", import.meta.url), "utf8"));

function digestOf(folder) {
  const hash = createHash("sha256").update(JSON.stringify(readJob(folder)));
  for (const name of readdirSync(join(folder, "in")).sort())
    hash.update(`\0${name}\0`).update(readFileSync(join(folder, "in", name)));
  for (const name of readJob(folder).sources ?? [])
    hash.update(`\0${name}\0`).update(readFileSync(join(folder, name)));
  return hash.digest("hex").slice(0, 16);
}

test("every released lesson still has its name, its job and its input", (context) => {
  const current = Object.fromEntries(
    [...examples(), ...streamingExamples(), ...clusterExamples(), ...patternExamples()].map(
      ({ name, folder }) => [name, digestOf(folder)],
    ),
  );
  for (const [name, digest] of Object.entries(current)) {
    if (!(name in released)) context.diagnostic(`Not yet in lessons.json: "${name}": "${digest}"`);
  }
  assert.ok(Object.keys(released).length > 0);
  assert.deepEqual(Object.fromEntries(Object.keys(released).map((name) => [name, current[name]])), released);
});
