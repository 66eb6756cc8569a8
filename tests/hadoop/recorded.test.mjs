// The built command line against results recorded from Hadoop. Needs no JDK.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { writeRandomJob } from "./random-jobs.mjs";
import { examples, RANDOM_RECORDING } from "./recordings.mjs";
import { condense, judge } from "./results.mjs";
import { runShufflescope } from "./runners.mjs";

const scratch = mkdtempSync(join(tmpdir(), "shufflescope-recorded-"));
const concurrency = availableParallelism();
after(() => rmSync(scratch, { recursive: true }));

async function check(folder, expected, hint, reshape) {
  const result = mkdtempSync(join(scratch, "result-"));
  const found = judge(expected, await runShufflescope(folder, result), folder, result, reshape);
  assert.ok(found.length === 0, [...found, `To see both: node tests/hadoop/compare.mjs ${hint}`].join("\n"));
}

describe("the examples give Hadoop's results", { concurrency }, () => {
  for (const { name, folder, recording } of examples()) {
    it(name, () => check(folder, JSON.parse(readFileSync(recording, "utf8")), `examples/${name}`));
  }
});

describe("random jobs give Hadoop's results", { concurrency }, () => {
  for (const line of readFileSync(RANDOM_RECORDING, "utf8").trim().split("\n")) {
    const { seed, job, expected } = JSON.parse(line);
    it(`seed ${seed}`, async () => {
      const folder = join(scratch, `seed-${seed}`);
      const stale = "The generator has changed: run node tests/hadoop/record.mjs random";
      assert.equal(writeRandomJob(seed, folder), job, stale);
      await check(folder, expected, `--seeds ${seed}`, condense);
    });
  }
});
