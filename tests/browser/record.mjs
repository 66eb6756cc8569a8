// Records Hadoop's results for jobs.mjs: `node tests/browser/record.mjs`. Needs JDK 17 and Maven.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readHadoopResult } from "../hadoop/results.mjs";
import { Hadoop } from "../hadoop/runners.mjs";
import { bytesOf, fingerprint, jobs } from "./jobs.mjs";

/** No test reads the splits and spills of a job with more maps, and they would fill the recording. */
const MAX_TRACED_MAPS = 8;

const hadoop = new Hadoop();
const scratch = mkdtempSync(join(tmpdir(), "shufflescope-record-"));

async function record({ files, ...job }) {
  const [folder, result] = ["job-", "result-"].map((prefix) => mkdtempSync(join(scratch, prefix)));
  mkdirSync(join(folder, "in"));
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(folder, "in", name), bytesOf(content));
  writeFileSync(
    join(folder, "job.json"),
    JSON.stringify({ version: 1, inputs: ["in"], output: "out", ...job }),
  );
  await hadoop.run(folder, result);
  const { splits, trace, ...rest } = readHadoopResult(folder, result);
  return splits?.length <= MAX_TRACED_MAPS ? { ...rest, splits, trace } : rest;
}

try {
  const lines = [];
  for (const [name, job] of Object.entries(jobs)) {
    lines.push(
      `${JSON.stringify(name)}: ${JSON.stringify({ job: fingerprint(job), ...(await record(job)) })}`,
    );
    console.log(`recorded ${name}`);
  }
  writeFileSync(new URL("recorded.json", import.meta.url), `{\n${lines.join(",\n")}\n}\n`);
} finally {
  hadoop.close();
}
// Not reached after an error, whose message names a folder in here.
rmSync(scratch, { recursive: true });
