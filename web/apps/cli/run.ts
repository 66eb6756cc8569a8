import { dirname, resolve } from "node:path";
import { runTasks } from "../../engine/pool.ts";
import { overridesOf } from "../../formats/program.ts";
import type { RunnerChoice } from "../../formats/runnerChoice.ts";
import type { ProgramFile } from "../../formats/workspace.ts";
import { heldOutputs, Input, TaskScheduler } from "../../wasm/engine.js";
import { contentsOf, diskAt } from "./files/disk.ts";
import { adviceOn, newSnapshot, SnapshotDisk } from "./files/input.ts";
import { type LoadedJob, onCluster, readProgramFile, readStreamingFile, withJob } from "./files/job.ts";
import { checkApart, checkTraces, newTraces, traceFiles } from "./files/trace.ts";
import { writeAll } from "./files/write.ts";
import { ONLY_SOURCES } from "./java/encoding.ts";
import { runProgram } from "./java/run.ts";
import { runStreamingFile } from "./streaming/run.ts";
import { checkedCluster, readRunnerChoice, withClusterValue } from "./terminal/cluster.ts";
import { parseOptions, UsageError } from "./terminal/options.ts";
import { withProgress } from "./terminal/progress.ts";
import { reportAdvice, reportFailure, reportLog, reportSuccess } from "./terminal/report.ts";
import { deadlineAfter, readTimeout } from "./terminal/timeout.ts";
import { threadStarter, threadsFor } from "./threads.ts";

interface RunOptions {
  jobPath: string;
  properties: [name: string, value: string][];
  output: string | undefined;
  trace: string | undefined;
  /** In seconds. */
  timeout: number | undefined;
  runner: RunnerChoice | undefined;
}

const OWN_OUTPUT = "--output is for a job of picks. A program names its own output";

export function run(words: string[]): Promise<number> {
  const end = words.includes("--") ? words.indexOf("--") : words.length;
  const { values, positionals: paths } = parseOptions("run", {
    args: withClusterValue(words.slice(0, end)),
    allowPositionals: true,
    options: {
      output: { type: "string" },
      main: { type: "string" },
      encoding: { type: "string" },
      trace: { type: "string" },
      timeout: { type: "string" },
      cluster: { type: "string" },
      "allow-commands": { type: "boolean" },
      D: { type: "string", short: "D", multiple: true },
    },
  });
  for (const option of ["output", "trace"] as const) {
    if (values[option] === "") throw new UsageError(`--${option} needs the name of a folder`);
  }
  const { output, main, encoding, trace } = values;
  const timeout = readTimeout(values.timeout);
  const runner = readRunnerChoice(values.cluster);
  const properties = (values.D ?? []).map(readProperty);
  const args = words.slice(end + 1);

  const [first, second = args[0]] = paths;
  if (first === undefined) throw new UsageError("run takes a job file, or Java sources");
  if (first.toLowerCase().endsWith(".json")) {
    if (second !== undefined)
      throw new UsageError(`run takes one job file, so ${JSON.stringify(second)} is left over`);
    if (main !== undefined) throw new UsageError("--main is for Java, and not for a job file");
    const program = readProgramFile(first);
    if (program && output !== undefined) throw new UsageError(OWN_OUTPUT);
    if (program) return runProgramFile(first, program, encoding, { properties, trace, timeout, runner });
    if (encoding !== undefined) throw new UsageError(ONLY_SOURCES);
    const streaming = readStreamingFile(first);
    if (streaming && output !== undefined) throw new UsageError(OWN_OUTPUT);
    const allowsCommands = values["allow-commands"] ?? false;
    if (streaming)
      return runStreamingFile(first, streaming, { properties, trace, timeout, runner, allowsCommands });
    if (trace) checkTraces(trace);
    return withJob(first, (loaded) =>
      runJob(loaded, { jobPath: first, properties, output, trace, timeout, runner }),
    );
  }

  const stray = paths.find((path) => !path.endsWith(".java") && diskAt(".").length(path) !== -1);
  if (stray !== undefined) {
    const hint = stray === first ? "" : ". The program's own arguments go after --";
    throw new UsageError(
      `run takes a .json job file, or .java files and folders, not ${JSON.stringify(stray)}${hint}`,
    );
  }
  if (output !== undefined) throw new UsageError(OWN_OUTPUT);
  return runProgram({
    paths,
    main,
    encoding,
    site: properties,
    trace,
    timeout,
    args,
    areArgsReal: true,
    overrides: [],
    runner,
  });
}

/** As in the page, every path means one in the job file's folder. */
function runProgramFile(
  path: string,
  file: ProgramFile,
  encoding: string | undefined,
  { properties, trace: traces, timeout, runner }: Omit<RunOptions, "jobPath" | "output">,
): Promise<number> {
  const trace = traces && resolve(traces);
  process.chdir(dirname(path));
  const overrides = [...overridesOf(file), ...properties.map(([name, value]) => ({ name, value }))];
  return runProgram({
    paths: file.sources,
    main: file.main,
    encoding,
    site: [],
    trace,
    timeout,
    args: file.args ?? [],
    areArgsReal: false,
    overrides,
    runner,
    ownCluster: { path, cluster: file.cluster },
  });
}

function readProperty(setting: string): [name: string, value: string] {
  const at = setting.indexOf("=");
  if (at < 1) throw new UsageError(`-D takes name=value, not ${JSON.stringify(setting)}`);
  return [setting.slice(0, at), setting.slice(at + 1)];
}

async function runJob(
  loaded: LoadedJob,
  { jobPath, properties, output, trace, timeout, runner }: RunOptions,
): Promise<number> {
  const cluster = checkedCluster(runner, { path: jobPath, cluster: loaded.job.file().cluster });
  const { job, source, module } = runner === undefined ? loaded : onCluster(loaded, cluster);
  for (const [name, value] of properties) job.set(name, value);
  if (output !== undefined) job.setOutput(resolve(output));
  const folder = resolve(dirname(jobPath), job.file().output);
  checkApart(trace, folder, 1);

  const disk = new SnapshotDisk(newSnapshot(dirname(jobPath)));
  const scheduler = new TaskScheduler(job, Input.onDisk(disk), trace ? "rings" : "nothing");
  const startThread = threadStarter({ module, source, properties, snapshot: disk.snapshot });
  const deadline = deadlineAfter(timeout, jobPath);
  // The cluster hands out no map, so other threads would only wait.
  const threads = cluster ? 1 : threadsFor(scheduler, disk);
  const inspection = await withProgress(cluster !== null, (line) =>
    runTasks(scheduler, threads, startThread, (progress) => {
      deadline(line);
      line.hear(progress);
    }),
  );
  const traces = newTraces(trace, trace ? [traceFiles(inspection)] : []);
  const summary = inspection.summary();
  if (summary.failure) {
    await writeAll(traces);
    reportLog(summary);
    reportFailure(jobPath, summary.failure);
    reportAdvice(adviceOn(inspection), summary.failure.line);
    return 1;
  }

  const files = contentsOf(heldOutputs(inspection), folder);
  // Advice may list the input again, so it comes before the output can appear among it.
  const advice = adviceOn(inspection);
  await writeAll({ ownFolders: [folder], files }, traces);
  reportSuccess(summary, folder);
  reportAdvice(advice);
  return 0;
}
