// The worker's side of marking: one run of an answer to an exercise. A worker is never told what is expected.

import { under } from "../formats/folder.ts";
import type { Folder } from "../formats/workspace.ts";
import { type Failure, type Inspection, Job, runJava, type Summary, Workspace } from "../wasm/engine.js";
import type { Picks, Program } from "./messages.ts";
import { checkProgram, launchOf } from "./program.ts";
import { failureOfProgram } from "./programFailure.ts";
import { isFailure } from "./thrown.ts";

export interface AnswerRequest {
  runnable: Picks | Program;
  input: Folder;
  /** The folder in which a program must leave its result. */
  output: string;
  seconds: number;
}

export interface AnswerRun {
  failure?: Failure | undefined;
  jobs: Pick<Summary, "counters" | "inputs" | "settings" | "maps">[];
  output: Folder;
  /** Of a program: the classes that have a `main`, and the paths where it looked in vain for input. */
  drivers?: string[];
  missing?: string[];
}

export function runAnswer(request: AnswerRequest): AnswerRun {
  const workspace = new Workspace();
  for (const [path, bytes] of request.input) workspace.write(path, bytes);
  const { runnable } = request;
  const run =
    runnable.kind === "picks" ? runPicks(runnable, workspace) : runProgram(runnable, workspace, request);
  workspace.free();
  return run;
}

function runPicks({ job: json }: Picks, workspace: Workspace): AnswerRun {
  try {
    const inspection = new Job(json).run(workspace, "nothing");
    const output = inspection.outputs();
    const summary = summaryOf(inspection);
    return { failure: summary.failure ?? undefined, jobs: [summary], output };
  } catch (thrown) {
    if (isFailure(thrown)) return { failure: thrown, jobs: [], output: new Map() };
    throw thrown;
  }
}

function runProgram(program: Program, workspace: Workspace, { output, seconds }: AnswerRequest): AnswerRun {
  const check = checkProgram(program);
  const drivers = check.drivers.map((driver) => driver.class);
  if (check.diagnostics.length > 0 || check.main === null)
    return { failure: failureOfProgram(check), jobs: [], output: new Map(), drivers };

  const launch = launchOf(program, check.main);
  const timeLimits = { ...launch.timeLimits, totalSeconds: seconds };
  const run = runJava(program.sources, { ...launch, timeLimits }, workspace, "nothing", { print() {} });
  const report = run.report();
  const files = run.files();
  const paths = under(
    `${output}/`,
    files.names().map((path) => [path, path] as const),
  );
  const answer = {
    // A driver often throws only because its job has failed.
    failure: report.jobs.find((job) => job.failure)?.failure ?? failureOfProgram(check, report),
    jobs: report.jobs.flatMap((_, number) => run.takeInspection(number) ?? []).map(summaryOf),
    output: new Map([...paths].map(([name, path]) => [name, run.file(path) as Uint8Array])),
    drivers,
    missing: report.missing,
  };
  files.free();
  run.free();
  return answer;
}

/** Frees the inspection. */
function summaryOf(inspection: Inspection): Summary {
  const summary = inspection.summary();
  inspection.free();
  return summary;
}
