// `runJob` on the full engine, which a browser downloads only for a job that needs bzip2 or the cluster.

import init, { Job, Workspace } from "../../wasm/engine.js";
import wasmUrl from "../../wasm/engine_bg.wasm?url";
import { runnerWith } from "./run.ts";

export const runJob = runnerWith({ Job, Workspace }, () => init({ module_or_path: fetch(wasmUrl) }));
