// The two builds of the engine. The full one adds bzip2, Java, streaming, the model cluster, export,
// sizes on paper, imported spills and parallel maps.

import type * as full from "../wasm/engine.js";

export type Build = "small" | "full";

/** What both builds export. */
export type Bindings = Pick<typeof full, "Job" | "Workspace" | "supportedProperties">;

/** Whether the small engine has refused a codec. The full one then tries the job, since it also has bzip2. */
export function lacksCodec(failure: full.Failure | null | undefined): boolean {
  const problem = failure?.problem;
  return problem?.code === "badSetting"
    ? problem.expected.kind === "codec"
    : problem?.code === "unsupportedCodec";
}
