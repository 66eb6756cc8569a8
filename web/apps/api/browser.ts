// The package's entry point, everywhere but in Node. It runs only picks, so the small engine is enough,
// except for the model cluster.

import init, { Job, Workspace } from "../../wasm-small/engine.js";
import wasmUrl from "../../wasm-small/engine_bg.wasm?url";
import { runnerWith } from "./run.ts";
import type { RunJob } from "./types.ts";

export type { JobAdvice, JobResult } from "../../engine/jobResult.ts";
export { JobError, type JobFile } from "./types.ts";

const runLocally = runnerWith({ Job, Workspace }, () => init({ module_or_path: fetch(wasmUrl) }));

export const runJob: RunJob = async (job, files) => {
  // Plain JavaScript may pass anything as the job, and the engine says what is wrong with it.
  const run = job?.cluster ? (await import("./onCluster.ts")).runOnCluster : runLocally;
  return run(job, files);
};
