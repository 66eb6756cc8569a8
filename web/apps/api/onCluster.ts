// `runJob` on the full engine, for a browser.

import init, { Job, Workspace } from "../../wasm/engine.js";
import wasmUrl from "../../wasm/engine_bg.wasm?url";
import { runnerWith } from "./run.ts";

export const runOnCluster = runnerWith({ Job, Workspace }, () => init({ module_or_path: fetch(wasmUrl) }));
