// Records Hadoop's results for the lessons in examples/patterns: `node tests/hadoop/record-patterns.mjs`

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { JavaPrograms } from "./java-program.mjs";
import { partFilesIn, RUNS, writeRun } from "./patterns.mjs";
import { patternExamples } from "./recordings.mjs";

const FRAMEWORK = "Map-Reduce Framework";
/** These depend on the machine, or on the length of its paths. */
const MACHINE_GROUP = /^(File |Shuffle Errors)/;
const MACHINE_COUNTER = /^(GC time|Total committed heap|Input split bytes|Failed Shuffles)/;

const without = (pattern, named) =>
  Object.fromEntries(Object.entries(named).filter(([name]) => !pattern.test(name)));
const portable = (groups) => ({
  ...without(MACHINE_GROUP, groups),
  [FRAMEWORK]: without(MACHINE_COUNTER, groups[FRAMEWORK]),
});

const hadoop = new JavaPrograms();

async function record(lesson, run) {
  const folder = mkdtempSync(join(tmpdir(), "shufflescope-pattern-"));
  try {
    const { status, failure, jobs } = await hadoop.run({ ...writeRun(lesson, run, folder), folder });
    if (status !== 0) throw new Error(`${lesson.name}, ${run}: ${JSON.stringify(failure)}`);
    return { output: partFilesIn(folder), jobs: jobs.map(portable) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

try {
  for (const lesson of patternExamples()) {
    const recording = {};
    for (const run of RUNS) recording[run] = await record(lesson, run);
    writeFileSync(join(lesson.folder, "expected.json"), `${JSON.stringify(recording, null, 2)}\n`);
    console.log(`Recorded ${lesson.name}`);
  }
} finally {
  hadoop.close();
}
