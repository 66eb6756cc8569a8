// The jobs whose results are recorded from Hadoop, and where those are kept.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chosenJobs } from "./chosen-jobs.mjs";
import { writeJob } from "./job-files.mjs";
import { writeRandomJob } from "./random-jobs.mjs";
import { digest } from "./results.mjs";
import { writeStreamingJob } from "./streaming-jobs.mjs";

const EXAMPLES = fileURLToPath(new URL("../../examples", import.meta.url));
const RECORDED_SEEDS = 250;
const RECORDED_STREAMING_SEEDS = 100;

/** The jobs of picks. */
export function examples() {
  return readdirSync(EXAMPLES)
    .sort()
    .map((name) => ({ name, folder: join(EXAMPLES, name), recording: join(EXAMPLES, name, "expected.json") }))
    .filter(({ folder }) => existsSync(join(folder, "job.json")));
}

function examplesIn(group) {
  const folder = join(EXAMPLES, group);
  return readdirSync(folder).map((name) => ({ name: `${group}-${name}`, folder: join(folder, name) }));
}

export const streamingExamples = () => examplesIn("streaming");
export const clusterExamples = () => examplesIn("cluster");
export const patternExamples = () => examplesIn("patterns");

/** Makes the jobs of a range of seeds. */
const seeded = (label, write) => (first, last) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index).map((seed) => ({
    name: `${label} ${seed}`,
    write: (folder) => write(seed, folder),
  }));

export const seeds = seeded("seed", writeRandomJob);
export const streamingSeeds = seeded("streaming", writeStreamingJob);

function chosen([name, job]) {
  const write = (folder) => {
    writeJob(folder, job);
    return digest(JSON.stringify(job));
  };
  return { name, write };
}

/** The lines of a recording, by their job's name. */
export function readRecording(path) {
  const lines = readFileSync(path, "utf8")
    .split("\n")
    .filter((line) => line !== "")
    .map((line) => JSON.parse(line));
  return new Map(lines.map((line) => [line.name, line]));
}

/**
 * Jobs that code makes. `write` fills a folder, and returns a digest of it. A `recording` has a line of JSON for
 * each job: `{ name, job, expected }`, where `job` is that digest. An `archive` has the jobs' files, for
 * `cargo test`. That starts no commands, so it leaves out the streaming jobs.
 */
export const generated = {
  chosen: {
    jobs: Object.entries(chosenJobs).map(chosen),
    recording: fileURLToPath(new URL("chosen-jobs.jsonl", import.meta.url)),
    archive: fileURLToPath(new URL("chosen-jobs.json.gz", import.meta.url)),
  },
  random: {
    jobs: seeds(1, RECORDED_SEEDS),
    recording: fileURLToPath(new URL("random-jobs.jsonl", import.meta.url)),
    archive: fileURLToPath(new URL("random-jobs.json.gz", import.meta.url)),
  },
  streaming: {
    jobs: streamingSeeds(1, RECORDED_STREAMING_SEEDS),
    recording: fileURLToPath(new URL("streaming-jobs.jsonl", import.meta.url)),
  },
};
