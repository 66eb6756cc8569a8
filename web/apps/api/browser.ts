// The package's entry point, everywhere but in Node. It runs only picks, so it loads the small engine.

import init, { Job, Workspace } from "../../wasm-small/engine.js";
import wasmUrl from "../../wasm-small/engine_bg.wasm?url";
import { runnerWith } from "./run.ts";
import type { RunJob } from "./types.ts";

export type { JobAdvice, JobResult } from "../../engine/jobResult.ts";
export { JobError, type JobFile } from "./types.ts";

export const runJob: RunJob = runnerWith(
  { Job, Workspace },
  () => init({ module_or_path: fetch(wasmUrl) }),
  async (jobFile, files) => (await import("./fullEngine.ts")).runJob(jobFile, files),
);
