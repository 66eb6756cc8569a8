import { existsSync, readFileSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isFailure } from "../failure.ts";
import { initSync, Job } from "../wasm/engine.js";
import { diskAt, writeFolder } from "./disk.ts";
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
  initSync({ module: readFileSync(new URL(/* @vite-ignore */ "./engine_bg.wasm", import.meta.url)) });
  try {
    return runJob(options);
  } catch (thrown) {
    if (!isFailure(thrown)) throw thrown;
    reportFailure(options.jobPath, thrown);
    return 1;
  }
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
  if (!jobPath?.endsWith(".json") || others.length > 0)
    throw new UsageError("run takes one job file, ending in .json");
  if (!existsSync(jobPath)) throw new Error(`the job file ${jobPath} does not exist`);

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

function runJob({ jobPath, properties, output, trace }: RunOptions): number {
  const job = new Job(new TextDecoder().decode(readFileSync(jobPath)));
  for (const [name, value] of properties) job.set(name, value);
  if (output !== undefined) job.setOutput(resolve(output));

  const inspection = job.runOnDisk(diskAt(dirname(jobPath)), trace ? "rings" : "nothing");
  if (trace) {
    rmSync(trace, { recursive: true, force: true });
    writeFolder(trace, inspection.takeTrace());
  }
  const summary = inspection.summary();
  if (summary.failure) {
    reportFailure(jobPath, summary.failure);
    reportAdvice(inspection.advice());
    return 1;
  }

  // Advice may list the input again, so it comes before the output can appear among it.
  const advice = inspection.advice();
  const folder = resolve(dirname(jobPath), summary.job.output);
  writeFolder(folder, inspection.outputs());
  reportSuccess(summary, folder);
  reportAdvice(advice);
  return 0;
}
