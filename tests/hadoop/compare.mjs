// Runs random jobs on both Hadoop and Shufflescope: `node tests/hadoop/compare.mjs --seeds 1000-1500`.
// Folders that hold a job.json can be given too. Whatever differs is kept for reading.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { writeRandomJob } from "./random-jobs.mjs";
import { judge, readHadoopResult } from "./results.mjs";
import { Hadoop, NoVerdict, runShufflescope } from "./runners.mjs";

const SHOWN_DIFFERENCES = 6;

const { values, positionals } = parseArgs({ options: { seeds: { type: "string" } }, allowPositionals: true });
const range = /^(\d+)(?:-(\d+))?$/.exec(values.seeds ?? "");
if (values.seeds ? !range : positionals.length === 0) {
  console.error("usage: node tests/hadoop/compare.mjs [--seeds FIRST[-LAST]] [JOB_FOLDER]...");
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), "shufflescope-compare-"));
const hadoop = new Hadoop();

function* jobs() {
  for (const folder of positionals) {
    yield { folder: resolve(folder), results: mkdtempSync(join(scratch, `${basename(folder)}-`)) };
  }
  if (!range) return;
  for (let seed = Number(range[1]); seed <= Number(range[2] ?? range[1]); seed++) {
    const folder = join(scratch, `seed-${seed}`);
    writeRandomJob(seed, folder);
    yield { folder, results: folder };
  }
}

async function compare(folder, results) {
  const [theirs, ours] = [join(results, "hadoop"), join(results, "ours")];
  const running = runShufflescope(folder, ours);
  try {
    await hadoop.run(folder, theirs);
    const notes = judge(readHadoopResult(folder, theirs), await running, folder, ours);
    return { outcome: notes.length === 0 ? "agree" : "differ", notes };
  } catch (error) {
    // Where Hadoop has no answer, we must still end in good order.
    const { status } = await running;
    const excused = error instanceof NoVerdict && (status === 0 || status === 1);
    return { outcome: excused ? "unjudged" : "differ", notes: [error.message, `We exit with ${status}`] };
  }
}

const tally = { agree: 0, differ: 0, unjudged: 0 };
for (const { folder, results } of jobs()) {
  const { outcome, notes } = await compare(folder, results);
  tally[outcome]++;
  if (outcome === "agree") rmSync(results, { recursive: true });
  else console.log([`${outcome}: ${results}`, ...notes.slice(0, SHOWN_DIFFERENCES)].join("\n  "));
}
hadoop.close();
if (tally.differ + tally.unjudged === 0) rmSync(scratch, { recursive: true });
console.log(`${tally.agree} agree, ${tally.differ} differ, ${tally.unjudged} unjudged`);
process.exitCode = tally.differ === 0 ? 0 : 1;
