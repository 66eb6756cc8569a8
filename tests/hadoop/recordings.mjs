// Where Hadoop's recorded results are kept.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const EXAMPLES = fileURLToPath(new URL("../../examples", import.meta.url));

/** A line of JSON for each seed: `{ seed, job, expected }`, where `job` is a digest of what was run. */
export const RANDOM_RECORDING = fileURLToPath(new URL("random-jobs.jsonl", import.meta.url));

export function examples() {
  return readdirSync(EXAMPLES)
    .sort()
    .map((name) => ({ name, folder: join(EXAMPLES, name), recording: join(EXAMPLES, name, "expected.json") }))
    .filter(({ folder }) => existsSync(join(folder, "job.json")));
}
