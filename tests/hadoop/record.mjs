// Records Hadoop's results: `node tests/hadoop/record.mjs [examples | chosen | random | EXAMPLE]...`

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { examples, generated } from "./recordings.mjs";
import { condense, differences, readHadoopResult } from "./results.mjs";
import { Hadoop } from "./runners.mjs";

const everything = ["examples", ...Object.keys(generated)];
const wanted = process.argv.length > 2 ? process.argv.slice(2) : everything;
const known = [...everything, ...examples().map(({ name }) => name)];
const unknown = wanted.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no examples/${unknown}/job.json`);

const hadoop = new Hadoop();
const scratch = mkdtempSync(join(tmpdir(), "shufflescope-record-"));

async function runOnce(folder) {
  const result = mkdtempSync(join(scratch, "result-"));
  await hadoop.run(folder, result);
  return readHadoopResult(folder, result);
}

/** A result that Hadoop cannot repeat would make a test that fails by chance. */
async function runTwice(folder) {
  const first = await runOnce(folder);
  const unstable = differences(first, await runOnce(folder));
  if (unstable.length > 0)
    throw new Error(`Hadoop differs from itself on ${folder}:\n${unstable.join("\n")}`);
  return first;
}

try {
  for (const { name, folder, recording } of examples()) {
    if (!wanted.includes("examples") && !wanted.includes(name)) continue;
    writeFileSync(recording, `${JSON.stringify(await runTwice(folder), null, 2)}\n`);
    console.log(`recorded ${name}`);
  }
  for (const [kind, { jobs, recording }] of Object.entries(generated)) {
    if (!wanted.includes(kind)) continue;
    const lines = [];
    for (const { name, write } of jobs) {
      const folder = mkdtempSync(join(scratch, "job-"));
      const job = write(folder);
      lines.push(`${JSON.stringify({ name, job, expected: condense(await runTwice(folder)) })}\n`);
      console.log(`recorded ${name}`);
    }
    writeFileSync(recording, lines.join(""));
  }
} finally {
  hadoop.close();
}
// Not reached after an error, whose message names a folder in here.
rmSync(scratch, { recursive: true });
