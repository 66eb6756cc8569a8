// Runs jobs on both Hadoop and Shufflescope, and keeps whatever differs for reading.
// With no arguments, those are the examples, the chosen jobs and the recorded seeds.

import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { ALL_CODECS } from "./codecs.mjs";
import { writeJob } from "./job-files.mjs";
import { examples, generated, seeds, streamingSeeds } from "./recordings.mjs";
import { judge, readHadoopResult } from "./results.mjs";
import { Hadoop, NoVerdict, runShufflescope } from "./runners.mjs";
import { isSequenceFile, readSequenceFile, typesOf } from "./sequence-files.mjs";

const SHOWN_DIFFERENCES = 6;

function jobsInRange(jobsOf, text) {
  if (text === undefined) return [];
  const range = /^(\d+)(?:-(\d+))?$/.exec(text);
  if (!range) throw new Error("--seeds and --streaming take FIRST or FIRST-LAST");
  return jobsOf(Number(range[1]), Number(range[2] ?? range[1]));
}

function wantedJobs() {
  const options = { seeds: { type: "string" }, streaming: { type: "string" }, chosen: { type: "boolean" } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const named = [
    ...positionals.map((name) => ({ name, folder: resolve(process.env.INIT_CWD ?? "", name) })),
    ...(values.chosen ? generated.chosen.jobs : []),
    ...jobsInRange(seeds, values.seeds),
    ...jobsInRange(streamingSeeds, values.streaming),
  ];
  return named.length > 0 ? named : [...examples(), ...Object.values(generated).flatMap(({ jobs }) => jobs)];
}

const jobs = wantedJobs();
const scratch = mkdtempSync(join(tmpdir(), "shufflescope-conformance-"));
const hadoop = new Hadoop();

/** A line for each difference. */
async function compare(folder, results) {
  const [theirs, ours] = [join(results, "hadoop"), join(results, "ours")];
  const running = runShufflescope(folder, ours);
  try {
    await hadoop.run(folder, theirs);
  } catch (error) {
    // Where Hadoop has no answer, we must still end in good order.
    const { status } = await running;
    throw status === 0 || status === 1 ? error : new Error(`${error.message}, and we exit with ${status}`);
  }
  const run = await running;
  if (run.status === 0) await hadoop.unpack(folder, ours);
  return judge(readHadoopResult(folder, theirs), run, folder, ours);
}

/** Where Hadoop wrote something other than plain text, the job that reads it back. */
function readingBack(output) {
  const names = readdirSync(output).filter((name) => !/^[._]/.test(name));
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(join(output, name))]));
  const job = { files, conf: { "mapreduce.job.reduces": 0 }, mapper: { kind: "identity" } };
  if (names.length > 0 && isSequenceFile(files[names[0]])) {
    const { keyClass, valueClass } = readSequenceFile(files[names[0]]);
    return {
      ...job,
      inputFormat: { kind: "sequence-file", key: typesOf(keyClass), value: typesOf(valueClass) },
    };
  }
  return ALL_CODECS.some(({ extension }) => names[0]?.endsWith(extension)) ? job : undefined;
}

const tally = { agree: 0, differ: 0, unjudged: 0 };

async function check({ name, folder, write }, readBack = true) {
  const results = mkdtempSync(join(scratch, `${name.replace(/\W+/g, "-").slice(-40)}-`));
  const jobFolder = folder ?? join(results, "job");
  write?.(jobFolder);
  let outcome;
  let notes;
  try {
    notes = await compare(jobFolder, results);
    outcome = notes.length === 0 ? "agree" : "differ";
  } catch (error) {
    [outcome, notes] = [error instanceof NoVerdict ? "unjudged" : "differ", [error.message]];
  }
  tally[outcome]++;
  if (outcome !== "agree") {
    console.log([`${outcome}: ${name}, in ${results}`, ...notes.slice(0, SHOWN_DIFFERENCES)].join("\n  "));
    return;
  }
  const succeeded = !readdirSync(join(results, "hadoop")).includes("failure.json");
  const next = readBack && succeeded ? readingBack(join(results, "hadoop/out")) : undefined;
  rmSync(results, { recursive: true });
  if (next) await check({ name: `${name}, read back`, write: (into) => writeJob(into, next) }, false);
}

for (const [index, job] of jobs.entries()) {
  await check(job);
  if ((index + 1) % 50 === 0) console.log(`${index + 1} of ${jobs.length}`);
}
hadoop.close();
if (tally.differ + tally.unjudged === 0) rmSync(scratch, { recursive: true });
console.log(`${tally.agree} agree, ${tally.differ} differ, ${tally.unjudged} unjudged`);
process.exitCode = tally.differ === 0 && tally.agree > 0 ? 0 : 1;
