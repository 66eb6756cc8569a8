// Ordinary pasted Java against stock Hadoop. Both are timed as whole processes.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compileHomework, homeworkOnHadoop, homeworkOnShufflescope } from "./contenders.mjs";
import { friends, marks, orders, points, requests, zipfText } from "./inputs.mjs";
import { medians, megabytes, printHead, printRow, seconds } from "./report.mjs";

const MEGABYTES = 10;

const PROGRAMS = [
  ["Distinct", orders, "Removing duplicates"],
  ["Marks", marks, "A mean in a bean, with a combiner"],
  ["BestSellers", orders, "Totals, sorted by a second job"],
  ["Sessions", requests, "A secondary sort of a web log, by date"],
  ["Anagrams", zipfText, "Anagrams"],
  ["Stripes", zipfText, "Stripes in a `MapWritable`"],
  ["Correlation", points, "Correlations"],
  ["PageRank", friends, "Two rounds of PageRank"],
];

const scratch = mkdtempSync(join(tmpdir(), "shufflescope-bench-"));
try {
  const classes = compileHomework(join(scratch, "classes"));
  const speeds = [];
  printHead(`Java on ${MEGABYTES} MB`, "Hadoop", "Shufflescope", "Speed", "Peak memory");
  for (const [main, make, work] of PROGRAMS) {
    const job = { folder: join(scratch, main), input: "input.txt", main };
    mkdirSync(job.folder);
    writeFileSync(join(job.folder, job.input), make(MEGABYTES * 1e6));
    const [hadoop, ours] = medians([() => homeworkOnHadoop(job, classes), () => homeworkOnShufflescope(job)]);
    assert.equal(ours.digest, hadoop.digest, `${work}: the output is not Hadoop's`);
    speeds.push(hadoop.seconds / ours.seconds);
    printRow(work, seconds(hadoop), seconds(ours), `${speeds.at(-1).toFixed(1)}×`, megabytes(ours));
  }
  const mean = speeds.reduce((product, speed) => product * speed) ** (1 / speeds.length);
  printRow("Geometric mean (target 2×)", "", "", `${mean.toFixed(1)}×`, "");
  printRow("Worst (target 1×)", "", "", `${Math.min(...speeds).toFixed(1)}×`, "");
} finally {
  rmSync(scratch, { recursive: true });
}
