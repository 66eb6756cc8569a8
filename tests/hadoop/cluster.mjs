// Exported projects, built by Maven and run as their README says: on this computer, and on HDFS and YARN.
// Run by `npm run cluster`, and by nothing else.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { CODECS } from "./codecs.mjs";
import { writeJob } from "./job-files.mjs";
import { runOnCluster } from "./mini-cluster.mjs";
import { examples } from "./recordings.mjs";
import { readOutput } from "./results.mjs";
import { exportJob, runShufflescope } from "./runners.mjs";
import { unpack } from "./unpack.mjs";

/** None of these depends on the number of spills, or on the order of a key's values. */
const EXAMPLES = ["shuffle-tour", "sound-mean", "top-n", "total-order", "named-files"];

const PACKED = {
  files: { "一.txt": "河 海 河\nriver sea\n", "二.txt": "海 sea 山\n" },
  inputs: ["in/二.txt", "in/一*"],
  conf: {
    "mapreduce.job.reduces": 2,
    "mapreduce.map.output.compress": true,
    "mapreduce.map.output.compress.codec": CODECS[2].name,
    "mapreduce.output.fileoutputformat.compress": true,
    "mapreduce.output.fileoutputformat.compress.type": "BLOCK",
  },
  mapper: { kind: "words" },
  partitioner: { kind: "table", rows: [{ text: "海", partition: 1 }], default: 0 },
  reducer: { kind: "sum" },
  outputFormat: { kind: "sequence-file" },
};

const scratch = mkdtempSync(join(tmpdir(), "shufflescope-cluster-"));
const shell = (script, cwd) => execFileSync("sh", ["-ec", script], { cwd, stdio: ["ignore", 2, 2] });

/** The lines of a project's README that start with these words. */
function readmeCommands(project, start) {
  const lines = readFileSync(join(project, "README.md"), "utf8").split("\n");
  return lines.filter((line) => line.startsWith(start)).join("\n");
}

async function prepare({ name, folder }) {
  const [project, ours, local, cluster] = ["java", "ours", "local", "cluster"].map((part) =>
    join(scratch, name, part),
  );
  await exportJob(folder, project);
  assert.equal((await runShufflescope(folder, ours)).status, 0);
  shell(readmeCommands(project, "mvn "), project);
  for (const result of [local, cluster]) mkdirSync(join(result, "trace"), { recursive: true });
  renameSync(join(project, "output"), join(local, "out"));
  const script = [
    `cd "${project}"`,
    readmeCommands(project, "hadoop "),
    "hadoop fs -get output ../cluster/out",
  ];
  return { name, folder, ours, local, cluster, script: [...script, "hadoop fs -rm -r input output"] };
}

test(`exported jobs give our part files, in ${scratch}`, async (t) => {
  const packed = { name: "packed", folder: join(scratch, "packed/job") };
  writeJob(packed.folder, PACKED);
  const jobs = [];
  for (const job of [...examples().filter(({ name }) => EXAMPLES.includes(name)), packed]) {
    jobs.push(await prepare(job));
  }
  const printed = runOnCluster(
    join(scratch, "cluster"),
    jobs.flatMap(({ script }) => script),
  );
  assert.deepEqual(
    printed.match(/^YARN: .*/gm),
    jobs.map(() => "YARN: SUCCEEDED"),
  );

  let agreed = 0;
  for (const { name, folder, ours, local, cluster } of jobs) {
    await t.test(name, () => {
      for (const result of [ours, local, cluster]) unpack(folder, result);
      assert.deepEqual(readOutput(local), readOutput(ours), "under Maven");
      assert.deepEqual(readOutput(cluster), readOutput(ours), "on the cluster");
      agreed++;
    });
  }
  if (agreed === jobs.length) rmSync(scratch, { recursive: true });
});
