import { existsSync, rmSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import type { Job } from "../wasm/engine.js";
import { diskAt, writeFolder } from "./disk.ts";
import { withJob } from "./job.ts";
import { parseOptions, UsageError } from "./options.ts";
import { reportAdvice, reportFailure, reportSuccess } from "./report.ts";

interface RunOptions {
  jobPath: string;
  properties: [name: string, value: string][];
  output: string | undefined;
  trace: string | undefined;
}

export function run(args: string[]): number {
  const options = readOptions(args);
  return withJob(options.jobPath, (job) => runJob(job, options));
}

function readOptions(args: string[]): RunOptions {
  const { values, positionals } = parseOptions({
    args,
    allowPositionals: true,
    options: {
      output: { type: "string" },
      trace: { type: "string" },
      D: { type: "string", short: "D", multiple: true },
    },
  });
  const [jobPath, ...others] = positionals;
  if (!jobPath?.toLowerCase().endsWith(".json")) {
    throw new UsageError(
      `run takes a job file, ending in .json${jobPath ? `, not ${JSON.stringify(jobPath)}` : ""}`,
    );
  }
  if (others.length > 0)
    throw new UsageError(`run takes one job file, so ${JSON.stringify(others[0])} is left over`);
  for (const option of ["output", "trace"] as const) {
    if (values[option] === "") throw new UsageError(`--${option} needs the name of a folder`);
  }

  const properties = (values.D ?? []).map((setting): [string, string] => {
    const at = setting.indexOf("=");
    if (at < 1) throw new UsageError(`-D takes name=value, not ${JSON.stringify(setting)}`);
    return [setting.slice(0, at), setting.slice(at + 1)];
  });
  const trace = values.trace && join(values.trace, "job_0001");
  if (trace && existsSync(trace) && !existsSync(join(trace, "counters.json"))) {
    throw new Error(`${trace} exists and is not a trace, so it will not be replaced`);
  }
  return { jobPath, properties, output: values.output, trace };
}

function runJob(job: Job, { jobPath, properties, output, trace }: RunOptions): number {
  for (const [name, value] of properties) job.set(name, value);
  if (output !== undefined) job.setOutput(resolve(output));
  const folder = resolve(dirname(jobPath), job.file().output);
  if (trace && (holds(folder, trace) || holds(trace, folder))) {
    throw new Error(`the trace ${trace} and the output ${folder} must be apart`);
  }

  const inspection = job.runOnDisk(diskAt(dirname(jobPath)), trace ? "rings" : "nothing");
  if (trace) {
    if (existsSync(trace)) rmSync(trace, { recursive: true });
    writeFolder(trace, inspection.takeTrace());
  }
  const summary = inspection.summary();
  if (summary.failure) {
    reportFailure(jobPath, summary.failure);
    reportAdvice(inspection.advice(), summary.failure.line);
    return 1;
  }

  // Advice may list the input again, so it comes before the output can appear among it.
  const advice = inspection.advice();
  writeFolder(folder, inspection.outputs());
  reportSuccess(summary, folder);
  reportAdvice(advice);
  return 0;
}

function holds(folder: string, path: string): boolean {
  return (resolve(path) + sep).startsWith(resolve(folder) + sep);
}
