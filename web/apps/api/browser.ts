// The package's entry point, everywhere but in Node. It runs only picks, so the small engine is enough,
// except for the model cluster.

import init, { Job, Workspace } from "../../wasm-small/engine.js";
import wasmUrl from "../../wasm-small/engine_bg.wasm?url";
import { runnerWith } from "./run.ts";
import type { RunJob } from "./types.ts";

export type { JobAdvice, JobResult } from "../../engine/jobResult.ts";
export { JobError, type JobFile } from "./types.ts";

const runOnFullEngine: RunJob = async (job, files) => (await import("./fullEngine.ts")).runJob(job, files);
const runOnSmallEngine = runnerWith(
  { Job, Workspace },
  () => init({ module_or_path: fetch(wasmUrl) }),
  runOnFullEngine,
);

// Plain JavaScript may pass anything as the job, and the engine says what is wrong with it.
export const runJob: RunJob = (job, files) => (job?.cluster ? runOnFullEngine : runOnSmallEngine)(job, files);
