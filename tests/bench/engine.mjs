// The command line against stock Hadoop.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onHadoop, onShufflescope } from "./contenders.mjs";
import { medians, megabytes, printHead, printRow, seconds } from "./report.mjs";
import { prepare } from "./workloads.mjs";

const MEGABYTES = 100;

const JOBS = [
  { name: "combined", work: "Word count with a combiner", target: "10×", javaTarget: "3×" },
  { name: "uncombined", work: "Word count with no combiner", target: "10×" },
  { name: "sort", work: "Sorting 100-byte records", target: "3×" },
  { name: "mean", work: "A CSV mean by a bean key, 4 reducers", target: "5×" },
];

async function againstHadoop(scratch) {
  const hadoops = ["Hadoop", "With 2 map threads"];
  const ours = ["Shufflescope", "Speed", "Target", "Peak memory", "On one thread"];
  printHead(`Work on ${MEGABYTES} MB`, ...hadoops, ...ours);
  for (const { name, work, target, javaTarget } of JOBS) {
    const job = await prepare(scratch, name, MEGABYTES);
    const forms = ["picks", "oneThread", ...(javaTarget ? ["java"] : [])];
    const runs = medians([
      () => onHadoop(job, 1),
      () => onHadoop(job, 2),
      ...forms.map((form) => () => onShufflescope(job, form)),
    ]);
    const [hadoop, twoThreads, picks, oneThread, java] = runs;
    for (const { digest } of runs) assert.equal(digest, hadoop.digest, `${work}: an output is not Hadoop's`);

    const compared = (run, target) => {
      const speed = `${(hadoop.seconds / run.seconds).toFixed(1)}×`;
      return [seconds(hadoop), seconds(twoThreads), seconds(run), speed, target, megabytes(run)];
    };
    printRow(work, ...compared(picks, target), `${seconds(oneThread)}, ${megabytes(oneThread)}`);
    if (java) printRow("The same as pasted Java", ...compared(java, javaTarget), "");
    rmSync(job.folder, { recursive: true });
  }
}

async function growth(scratch) {
  printHead("Ten times the input", "30 MB", "300 MB", "Growth", "Target", "Peak memory");
  for (const { name, work } of JOBS) {
    const jobs = [await prepare(scratch, name, 30), await prepare(scratch, name, 300)];
    const [small, large] = medians(jobs.map((job) => () => onShufflescope(job, "picks")));
    const ratio = `${(large.seconds / small.seconds).toFixed(1)}×`;
    printRow(work, seconds(small), seconds(large), ratio, "12×", megabytes(large));
    for (const { folder } of jobs) rmSync(folder, { recursive: true });
  }
}

const scratch = mkdtempSync(join(tmpdir(), "shufflescope-bench-"));
try {
  await againstHadoop(scratch);
  await growth(scratch);
} finally {
  rmSync(scratch, { recursive: true });
}
