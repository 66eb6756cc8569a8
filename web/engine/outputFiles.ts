import type { OutputFile, Summary } from "../wasm/engine.js";

/** All that the job left in its output folder, but for `_SUCCESS`. A file from outside the committer may have no task. */
export function outputFiles({ outputs }: Summary): OutputFile[] {
  return outputs.filter(({ name }) => name !== "_SUCCESS");
}
