// The model cluster, through the built command line, against what Hadoop's mini cluster did. Needs no JDK.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { PROBES } from "./cluster-probes.mjs";
import { readRecording, runOnModel } from "./cluster-runners.mjs";

const recording = readRecording();

test("the recording holds exactly the probes", () => {
  assert.deepEqual(Object.keys(recording), Object.keys(PROBES));
});

for (const name of Object.keys(PROBES)) {
  test(`the model cluster does what Hadoop did: ${name}`, (t) => {
    const scratch = mkdtempSync(join(tmpdir(), "shufflescope-probe-"));
    t.after(() => rmSync(scratch, { recursive: true }));
    const { result, stderr } = runOnModel(name, scratch);
    if (result.status !== recording[name].status) t.diagnostic(stderr);
    assert.deepEqual(result, recording[name]);
  });
}
