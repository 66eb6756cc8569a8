// `shufflescope streaming`, and `shufflescope run` for the job file of a streaming job.

import { dirname, resolve } from "node:path";
import { isFailure } from "../../../engine/thrown.ts";
import { mrjobCommand } from "../../../formats/commands.ts";
import type { RunnerChoice } from "../../../formats/runnerChoice.ts";
import type { StreamingFile } from "../../../formats/workspace.ts";
import { type Cluster, heldOutputs, Input, type Inspection, StreamingJob } from "../../../wasm/engine.js";
import { contentsOf } from "../files/disk.ts";
import { adviceOn, newSnapshot, SnapshotDisk } from "../files/input.ts";
import { loadEngine } from "../files/job.ts";
import { checkApart, checkTraces, newTraces, type Trace, traceFiles } from "../files/trace.ts";
import { writeAll } from "../files/write.ts";
import { checkedCluster, readRunnerChoice, withClusterValue } from "../terminal/cluster.ts";
import { UsageError } from "../terminal/options.ts";
import { withProgress } from "../terminal/progress.ts";
import { print, reportAdvice, reportFailure, reportLog, reportSuccess, t } from "../terminal/report.ts";
import { type Deadline, deadlineAfter, readTimeout } from "../terminal/timeout.ts";
import { ProcessShell } from "./shell.ts";
import { ConfinedDisk, refuseUntrusted } from "./trust.ts";

const NAME = "streaming";

interface RunOptions {
  trace: string | undefined;
  /** In seconds. */
  timeout: number | undefined;
  cluster: Cluster | null;
  /** Whether the input must lie in the working folder. */
  isConfined: boolean;
}

interface FileOptions extends Pick<RunOptions, "trace" | "timeout"> {
  runner: RunnerChoice | undefined;
  properties: [name: string, value: string][];
  allowsCommands: boolean;
}

export async function streaming(typed: string[]): Promise<number> {
  const words = withClusterValue(typed);
  const take = (option: string) => {
    const at = words.findIndex((word) => word === option || word.startsWith(`${option}=`));
    if (at < 0) return undefined;
    const value =
      words[at] === option ? words.splice(at, 2)[1] : words.splice(at, 1)[0]?.slice(option.length + 1);
    if (!value) throw new UsageError(`${option} needs a value`);
    return value;
  };
  const options = { trace: take("--trace"), timeout: readTimeout(take("--timeout")) };
  const runner = readRunnerChoice(take("--cluster"));
  if (words.length === 0) throw new UsageError("streaming takes the options of mapred streaming");
  const jobs = parsed(NAME, [words]);
  return jobs ? runSteps(NAME, jobs, { ...options, cluster: checkedCluster(runner), isConfined: false }) : 2;
}

/** As in the page, every path means one in the job file's folder. */
export async function runStreamingFile(
  path: string,
  file: StreamingFile,
  options: FileOptions,
): Promise<number> {
  if (!file.streaming) {
    // A control character in a stranger's file must not reach the terminal as it is.
    const command = mrjobCommand(file.mrjob ?? []).replace(/\p{Cc}/gu, (raw) =>
      JSON.stringify(raw).slice(1, -1),
    );
    throw new Error(
      `${path} is a job of mrjob, which runs in the page. With mrjob installed, run: ${command}`,
    );
  }
  // Unlike `-D`, this may stand after the other options.
  const overrides = options.properties.flatMap(([name, value]) => ["-jobconf", `${name}=${value}`]);
  const jobs = parsed(
    path,
    file.streaming.map((words) => [...words, ...overrides]),
  );
  if (!jobs) return 1;
  const cluster = checkedCluster(options.runner, { path, cluster: file.cluster });
  const isConfined = !options.allowsCommands;
  const outlines = jobs.map((job) => job.outline());
  if (isConfined && refuseUntrusted(path, outlines)) return 1;
  const trace = options.trace && resolve(options.trace);
  process.chdir(dirname(path));
  return runSteps(path, jobs, { trace, timeout: options.timeout, cluster, isConfined });
}

/** `undefined` if the options are wrong, which is reported here. */
function parsed(name: string, steps: string[][]): StreamingJob[] | undefined {
  loadEngine();
  try {
    return steps.map((words) => new StreamingJob(words));
  } catch (thrown) {
    if (!isFailure(thrown)) throw thrown;
    reportFailure(name, thrown);
    return undefined;
  }
}

async function runSteps(name: string, jobs: StreamingJob[], options: RunOptions): Promise<number> {
  const { trace, timeout } = options;
  if (trace) checkTraces(trace);
  for (const job of jobs) checkApart(trace, resolve(job.outline().output), jobs.length);
  const deadline = deadlineAfter(timeout, name);
  const traced: Trace[] = [];
  for (const [at, job] of jobs.entries()) {
    if (jobs.length > 1) print(t(`Step ${at + 1}`, `第 ${at + 1} 步`));
    const inspection = await runStep(name, job, options, deadline);
    if (inspection && trace) traced.push(traceFiles(inspection));
    const summary = inspection?.summary();
    const isLast = at === jobs.length - 1 || !summary || summary.failure;
    const traces = isLast && traced.length > 0 ? newTraces(trace, traced) : {};
    if (!inspection || !summary || summary.failure) {
      await writeAll(traces);
      if (summary) reportLog(summary);
      if (summary?.failure) reportFailure(name, summary.failure);
      if (inspection) reportAdvice(adviceOn(inspection), summary?.failure?.line);
      return 1;
    }
    const folder = resolve(job.outline().output);
    const files = heldOutputs(inspection);
    await writeAll({ ownFolders: [folder], files: contentsOf(files, folder) }, traces);
    reportSuccess(summary, folder);
    reportAdvice(adviceOn(inspection));
    for (const held of [files, inspection]) held.free();
  }
  return 0;
}

/** `undefined` if the job is refused, which is reported here. */
async function runStep(
  name: string,
  job: StreamingJob,
  { trace, cluster, isConfined }: RunOptions,
  deadline: Deadline,
): Promise<Inspection | undefined> {
  const Disk = isConfined ? ConfinedDisk : SnapshotDisk;
  const input = Input.onDisk(new Disk(newSnapshot(".")));
  try {
    return await withProgress(cluster !== null, (line) => {
      const shell = new ProcessShell(line, () => deadline(line));
      const inspection = job.run(input, shell, trace ? "rings" : "nothing", cluster, (progress) => {
        deadline(line);
        line.hear(progress);
      });
      shell.flush();
      return inspection;
    });
  } catch (thrown) {
    if (!isFailure(thrown)) throw thrown;
    reportFailure(name, thrown);
    return undefined;
  }
}
