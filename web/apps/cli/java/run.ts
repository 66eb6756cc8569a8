import { explainTrap } from "../../../engine/crash.ts";
import type { RunnerChoice } from "../../../formats/runnerChoice.ts";
import {
  type HeldFiles,
  type JavaRun,
  type Override,
  type ProgramReport,
  runJavaOnDisk,
} from "../../../wasm/engine.js";
import { contentsOf, holds } from "../files/disk.ts";
import { loadJava } from "../files/job.ts";
import { checkTraces, newTraces } from "../files/trace.ts";
import { writeAll } from "../files/write.ts";
import { checkedCluster, type OwnCluster } from "../terminal/cluster.ts";
import { withProgress } from "../terminal/progress.ts";
import { print, reportAdvice, reportLog, reportSuccess, t } from "../terminal/report.ts";
import { type EndedJob, EndedJobs } from "./endedJobs.ts";
import { chooseMain } from "./main.ts";
import {
  reportDiagnostics,
  reportEnding,
  reportJob,
  reportJobFailure,
  reportPaths,
  reportPitfalls,
} from "./report.ts";
import { type ProgramChanges, Sandbox } from "./sandbox.ts";
import { readSources } from "./sources.ts";
import { terminalAround } from "./terminal.ts";

export interface ProgramOptions {
  paths: string[];
  main: string | undefined;
  /** Of the sources. */
  encoding: string | undefined;
  site: [name: string, value: string][];
  trace: string | undefined;
  /** In seconds. */
  timeout: number | undefined;
  args: string[];
  /** Whether a path among them may lie outside the working folder. */
  areArgsReal: boolean;
  overrides: Override[];
  runner: RunnerChoice | undefined;
  ownCluster?: OwnCluster;
}

/** Gives the program's own exit status. */
export async function runProgram({
  paths,
  main: asked,
  encoding,
  site,
  trace,
  timeout,
  args,
  areArgsReal,
  overrides,
  runner,
  ownCluster,
}: ProgramOptions): Promise<number> {
  const sources = readSources(paths, encoding);
  if (trace) checkTraces(trace);
  loadJava();
  const cluster = checkedCluster(runner, ownCluster);
  const { main, diagnostics, pitfalls } = chooseMain(sources, asked);
  reportDiagnostics(sources, diagnostics);
  reportPitfalls(pitfalls);
  if (main === null || diagnostics.length > 0) return 1;

  const sandbox = new Sandbox(args, areArgsReal);
  const ended = new EndedJobs(trace !== undefined);
  const run = await withProgress(cluster !== null, (line) => {
    const launch = { main, args, site, overrides, cluster, timeLimits: { totalSeconds: timeout ?? null } };
    const watch = trace ? "rings" : "nothing";
    return runJavaOnDisk(
      sources,
      launch,
      sandbox.disk,
      sandbox.paths,
      watch,
      terminalAround(line),
      line.hear,
      ended,
    );
  });
  const outcome = run.report();
  const jobs = ended.all(run, outcome.jobs.length);
  const traces = newTraces(
    trace,
    jobs.map((job) => job?.trace),
  );
  await writeAll(sandbox.allow(finishedChanges(run, outcome)), traces);
  return report(run, outcome, jobs, timeout, cluster !== null);
}

/** Leaves out what Hadoop would leave half done: a failed job's folder, and a stopped program's own files. */
function finishedChanges(run: JavaRun, { jobs, ending, looseFiles }: ProgramReport): ProgramChanges {
  const removed = run.removed();
  // Once it has deleted or moved something, its own files may be the only copies.
  const keepsOwnFiles = ending.kind !== "halt" || removed.length > 0;
  const loose = new Set(looseFiles);
  const isFinished = (path: string) =>
    !jobs.findLast(({ outputFolder }) => outputFolder !== null && holds(outputFolder, path))?.failure;
  const kept = (files: HeldFiles) =>
    contentsOf(files).filter(([path]) => (loose.has(path) ? keepsOwnFiles : isFinished(path)));
  // A folder that was made only on the way to a failed job's goes with it.
  const leadsToFailure = (folder: string) =>
    jobs.some(({ outputFolder, failure }) => failure && outputFolder !== null && holds(folder, outputFolder));
  const folders = run.folders().filter((path) => isFinished(path) && !leadsToFailure(path));
  const ownFolders = folders.filter((path) => jobs.some(({ outputFolder }) => outputFolder === path));
  return {
    removed,
    folders,
    ownFolders,
    files: kept(run.files()),
    appended: kept(run.appended()),
  };
}

function report(
  run: JavaRun,
  report: ProgramReport,
  jobs: (EndedJob | undefined)[],
  timeout: number | undefined,
  isOnCluster: boolean,
): number {
  for (const [at, { name, failure, outputFolder }] of report.jobs.entries()) {
    const job = jobs[at];
    reportJob(at + 1, name);
    if (failure && job) reportLog(job.summary);
    if (failure) reportJobFailure(failure);
    else if (job) reportSuccess(job.summary, outputFolder);
    if (job) reportAdvice(job.advice(), failure?.line);
  }
  reportCodeAdvice(run);
  reportPaths(report, isOnCluster);
  return reportEnding(report.ending, timeout);
}

/**
 * Advice runs copies of the program, which need memory on top of the run's. That must not turn a finished run
 * into a failure.
 */
function reportCodeAdvice(run: JavaRun): void {
  try {
    reportPitfalls(run.pitfalls());
  } catch (error) {
    const reason = explainTrap(t, error);
    if (reason === undefined) throw error;
    print(t(`\nThe code was not checked for mistakes. ${reason}`, `\n未能检查代码中的错误。${reason}`));
  }
}
