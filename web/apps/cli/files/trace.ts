// A trace folder holds `job_0001` and so on, one for each job of the latest run.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { heldTrace, type Inspection } from "../../../wasm/engine.js";
import { type Content, contentsOf, holds } from "./disk.ts";
import type { Changes } from "./write.ts";

export interface Trace {
  /** By their paths in the job's folder. */
  files: (readonly [name: string, content: Content])[];
  /** Set while the files are in the engine's memory. */
  free?(): void;
}

export function traceFiles(job: Inspection): Trace {
  const held = heldTrace(job);
  const files = contentsOf(held);
  const history = job.summary().cluster;
  if (history) files.push(["cluster.json", [Buffer.from(`${JSON.stringify(history)}\n`)]]);
  return { files, free: () => held.free() };
}

export function traceOf(folder: string, job: number): string {
  return join(folder, `job_${String(job + 1).padStart(4, "0")}`);
}

export function checkTraces(folder: string): void {
  const other = earlierTraces(folder).find((trace) => !existsSync(join(trace, "counters.json")));
  if (other) throw new Error(`${other} exists and is not a trace, so it will not be replaced`);
}

export function checkApart(folder: string | undefined, output: string, jobs: number): void {
  for (let job = 0; folder && job < jobs; job++) {
    const trace = traceOf(folder, job);
    if (holds(output, trace) || holds(trace, output))
      throw new Error(`the trace ${trace} and the output ${output} must be apart`);
  }
}

/** They replace all earlier ones. A job that never began has none. */
export function newTraces(folder: string | undefined, jobs: (Trace | undefined)[]): Changes {
  if (folder === undefined) return {};
  checkTraces(folder);
  return {
    removed: earlierTraces(folder),
    ownFolders: jobs.flatMap((job, at) => (job ? [traceOf(folder, at)] : [])),
    files: jobs.flatMap((job, at) =>
      (job?.files ?? []).map(([name, content]): [string, Content] => [
        join(traceOf(folder, at), name),
        content,
      ]),
    ),
  };
}

function earlierTraces(folder: string): string[] {
  const names = existsSync(join(folder, "/")) ? readdirSync(folder) : [];
  return names.filter((name) => /^job_\d{4,}$/.test(name)).map((name) => join(folder, name));
}
