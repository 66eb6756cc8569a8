// A job's output as the input of a new job, which is how Hadoop chains them.

import type { JobFile, Summary } from "../wasm/engine.js";
import { type Work, workOf } from "./work.ts";

const KEY_END = "mapreduce.input.keyvaluelinerecordreader.key.value.separator";

/** A job that reads these output files back as pairs, and passes them on. */
export function nextJob(summary: Summary, outputs: Map<string, Uint8Array>): Work {
  const job: JobFile = {
    version: 1,
    inputs: ["in"],
    output: "out",
    mapper: { kind: "identity" },
    ...reading(summary),
    cluster: summary.cluster?.cluster,
  };
  const parts = [...outputs].filter(([name]) => name !== "_SUCCESS");
  return workOf({ job, files: new Map(parts.map(([name, bytes]) => [`in/${name}`, bytes])) });
}

function reading({ picks, settings }: Summary): Partial<JobFile> {
  const outputFormat = picks?.job.outputFormat;
  if (picks && outputFormat?.kind === "sequence-file")
    return { inputFormat: { kind: "sequence-file", ...picks.outputSchema } };
  const separator =
    outputFormat?.kind === "named-files" ? (outputFormat.separator ?? "\t") : settings.outputSeparator;
  // KeyValueTextInputFormat cuts at one byte, and would cut a longer separator in two.
  if (new TextEncoder().encode(separator).length !== 1) return { mapper: { kind: "lines" } };
  return { inputFormat: { kind: "key-value" }, conf: separator === "\t" ? {} : { [KEY_END]: separator } };
}
