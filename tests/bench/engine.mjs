// The command line against stock Hadoop.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onHadoop, onShufflescope } from "./contenders.mjs";
import { prepare } from "./workloads.mjs";

const ROUNDS = 3;
const MEGABYTES = 100;

const seconds = (time) => `${time.seconds.toFixed(2)} s`;
const megabytes = (time) => `${Math.round(time.bytes / 1e6)} MB`;

/** The run of median time, with the memory of the hungriest. */
function median(runs) {
  runs.sort((a, b) => a.seconds - b.seconds);
  assert.equal(new Set(runs.map(({ digest }) => digest)).size, 1, "The output differs from run to run");
  return { ...runs[ROUNDS >> 1], bytes: Math.max(...runs.map(({ bytes }) => bytes)) };
}

/** The contenders take turns, so that a slow spell of the machine falls on all of them. */
function medians(contenders) {
  const rounds = Array.from({ length: ROUNDS }, () => contenders.map((run) => run()));
  return contenders.map((_, nth) => median(rounds.map((round) => round[nth])));
}

function compare(hadoop, ours, [work, , target]) {
  assert.equal(ours.digest, hadoop.digest, `${work}: the output is not Hadoop's`);
  const ratio = `${(hadoop.seconds / ours.seconds).toFixed(1)}×`;
  console.log(`| ${[work, seconds(hadoop), seconds(ours), ratio, target, megabytes(ours)].join(" | ")} |`);
}

const scratch = mkdtempSync(join(tmpdir(), "shufflescope-bench-"));
try {
  console.log(`| Work on ${MEGABYTES} MB | Hadoop | Shufflescope | Speed | Target | Peak memory |`);
  console.log("| --- | --- | --- | --- | --- | --- |");
  const ROWS = {
    combined: [
      ["Word count with a combiner", "picks", "15×"],
      ["The same as pasted Java", "java", "1.5×"],
    ],
    uncombined: [["Word count with no combiner", "picks", "5×"]],
    sort: [["Sorting 100-byte records", "picks", "2×"]],
  };
  for (const [name, rows] of Object.entries(ROWS)) {
    const job = await prepare(scratch, name, MEGABYTES);
    const forms = rows.map(([, form]) => onShufflescope.bind(null, job, form));
    const [hadoop, ...ours] = medians([() => onHadoop(job), ...forms]);
    for (const [nth, row] of rows.entries()) compare(hadoop, ours[nth], row);
    rmSync(job.folder, { recursive: true });
  }

  console.log("\n| Ten times the input | 30 MB | 300 MB | Growth | Target | Peak memory |");
  console.log("| --- | --- | --- | --- | --- | --- |");
  for (const [name, [[work]]] of Object.entries(ROWS)) {
    const jobs = [await prepare(scratch, name, 30), await prepare(scratch, name, 300)];
    const [small, large] = medians(jobs.map((job) => () => onShufflescope(job, "picks")));
    const growth = `${(large.seconds / small.seconds).toFixed(1)}×`;
    console.log(`| ${[work, seconds(small), seconds(large), growth, "12×", megabytes(large)].join(" | ")} |`);
    for (const { folder } of jobs) rmSync(folder, { recursive: true });
  }
} finally {
  rmSync(scratch, { recursive: true });
}
