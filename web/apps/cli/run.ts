import { dirname, resolve } from "node:path";
import { runTasks } from "../../engine/pool.ts";
import { overridesOf } from "../../formats/program.ts";
import type { ProgramFile } from "../../formats/workspace.ts";
import {
  type Advice,
  heldOutputs,
  Input,
  type Inspection,
  type OnProgress,
  TaskScheduler,
} from "../../wasm/engine.js";
import { contentsOf, diskAt, holds } from "./files/disk.ts";
import { InputChanged, newSnapshot, SnapshotDisk } from "./files/input.ts";
import { type LoadedJob, readProgramFile, withJob } from "./files/job.ts";
import { checkTraces, newTraces, traceFiles, traceOf } from "./files/trace.ts";
import { writeAll } from "./files/write.ts";
import { ONLY_SOURCES } from "./java/encoding.ts";
import { runProgram } from "./java/run.ts";
import { parseOptions, UsageError } from "./terminal/options.ts";
import { type ProgressLine, withProgress } from "./terminal/progress.ts";
import { print, reportAdvice, reportFailure, reportSuccess, t } from "./terminal/report.ts";
import { explainTimeout, readTimeout, TIMED_OUT } from "./terminal/timeout.ts";
import { threadStarter, threadsFor } from "./threads.ts";

interface RunOptions {
  jobPath: string;
  properties: [name: string, value: string][];
  output: string | undefined;
  trace: string | undefined;
  /** In seconds. */
  timeout: number | undefined;
}

const OWN_OUTPUT = "--output is for a job of picks. A program names its own output";

export function run(words: string[]): Promise<number> {
  const end = words.includes("--") ? words.indexOf("--") : words.length;
  const { values, positionals: paths } = parseOptions("run", {
    args: words.slice(0, end),
    allowPositionals: true,
    options: {
      output: { type: "string" },
      main: { type: "string" },
      encoding: { type: "string" },
      trace: { type: "string" },
      timeout: { type: "string" },
      D: { type: "string", short: "D", multiple: true },
    },
  });
  for (const option of ["output", "trace"] as const) {
    if (values[option] === "") throw new UsageError(`--${option} needs the name of a folder`);
  }
  const { output, main, encoding, trace } = values;
  const timeout = readTimeout(values.timeout);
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
    if (program) return runProgramFile(first, program, encoding, { properties, trace, timeout });
    if (encoding !== undefined) throw new UsageError(ONLY_SOURCES);
    if (trace) checkTraces(trace);
    return withJob(first, (loaded) => runJob(loaded, { jobPath: first, properties, output, trace, timeout }));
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
  });
}

/** As in the page, every path means one in the job file's folder. */
function runProgramFile(
  path: string,
  file: ProgramFile,
  encoding: string | undefined,
  { properties, trace: traces, timeout }: Pick<RunOptions, "properties" | "trace" | "timeout">,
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
  });
}

function readProperty(setting: string): [name: string, value: string] {
  const at = setting.indexOf("=");
  if (at < 1) throw new UsageError(`-D takes name=value, not ${JSON.stringify(setting)}`);
  return [setting.slice(0, at), setting.slice(at + 1)];
}

async function runJob(
  { job, source, module }: LoadedJob,
  { jobPath, properties, output, trace, timeout }: RunOptions,
): Promise<number> {
  for (const [name, value] of properties) job.set(name, value);
  if (output !== undefined) job.setOutput(resolve(output));
  const folder = resolve(dirname(jobPath), job.file().output);
  const traced = trace && traceOf(trace, 0);
  if (traced && (holds(folder, traced) || holds(traced, folder))) {
    throw new Error(`the trace ${traced} and the output ${folder} must be apart`);
  }

  const disk = new SnapshotDisk(newSnapshot(dirname(jobPath)));
  const scheduler = new TaskScheduler(job, Input.onDisk(disk), trace ? "rings" : "nothing");
  const startThread = threadStarter({ module, source, properties, snapshot: disk.snapshot });
  const inspection = await withProgress((line) =>
    runTasks(scheduler, threadsFor(scheduler, disk), startThread, listenerWithin(timeout, line, jobPath)),
  );
  const traces = newTraces(trace, trace ? [traceFiles(inspection)] : []);
  const summary = inspection.summary();
  if (summary.failure) {
    await writeAll(traces);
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

/** Nothing is written before a job has ended, so the process can simply exit once its time is up. */
function listenerWithin(timeout: number | undefined, line: ProgressLine, jobPath: string): OnProgress {
  if (timeout === undefined) return line.hear;
  const deadline = performance.now() + timeout * 1000;
  return (progress) => {
    if (performance.now() < deadline) return line.hear(progress);
    line.erase();
    print(`${jobPath}: ${t("stopped: ", "已停止：")}${explainTimeout(timeout)}`);
    process.exit(TIMED_OUT);
  };
}

/** Advice reads the input again. If that has changed since the maps read it, the result still stands. */
function adviceOn(inspection: Inspection): Advice[] {
  try {
    return inspection.advice();
  } catch (error) {
    if (error instanceof InputChanged) return [];
    throw error;
  }
}
