// Marks an answer: on each input, it runs as written and then under other settings, until something is wrong.

import type { AnswerRun } from "../engine/answerRun.ts";
import { isProgram, tabOfJob, textOf } from "../formats/workspace.ts";
import type { Answer } from "./answer.ts";
import { Bench, type StartWorker } from "./bench.ts";
import { flawInCounters, flawInOutput, flawInRun } from "./checks.ts";
import { type Case, type Exercise, languagesOf } from "./exercise.ts";
import { AS_WRITTEN, isOurLimit, jobFor, rerunsAfter } from "./trials.ts";
import { type FailedRun, type Flaw, FlawError, type Verdict } from "./verdict.ts";

/** A project may hold a whole term's homework. */
const MAX_DRIVERS = 10;

export interface Marker {
  start: StartWorker;
  /** Aborting it ends the marking, which then throws its reason. */
  stopped?: AbortSignal;
}

/** Of a program with several drivers and none chosen, the best one counts. */
export async function markAnswer(answer: Answer, exercise: Exercise, marker: Marker): Promise<Verdict> {
  const [used, allowed] = [tabOfJob(answer.job), languagesOf(exercise)];
  if (!allowed.includes(used)) return { flaw: { code: "language", used, allowed }, rightRuns: 0 };

  let best = await markDriver(answer, exercise, marker);
  const { job } = answer;
  if (!isProgram(job) || job.main !== undefined) return best.verdict;
  for (const main of best.drivers.slice(1, MAX_DRIVERS)) {
    if (!best.verdict.flaw) break;
    const other = await markDriver({ ...answer, job: { ...job, main } }, exercise, marker);
    if (!other.verdict.flaw || other.verdict.rightRuns > best.verdict.rightRuns) best = other;
  }
  return best.verdict;
}

async function markDriver(
  answer: Answer,
  exercise: Exercise,
  { start, stopped }: Marker,
): Promise<{ verdict: Verdict; drivers: string[] }> {
  const { rules } = exercise;
  const bench = new Bench(start, stopped);
  let rightRuns = 0;
  let drivers: string[] = [];
  let current: FailedRun | undefined;
  try {
    for (const input of [exercise.example, ...exercise.hidden]) {
      const trials = [AS_WRITTEN];
      for (const trial of trials) {
        current = { input, trial, job: jobFor(trial, answer.job, rules) };
        const run = await bench.run(current.job, answer.sources, input.input, rules);
        drivers = run.drivers ?? [];
        if (trial === AS_WRITTEN) trials.push(...rerunsAfter(run, input.input, rules));
        else if (run.failure && isOurLimit(run.failure)) continue;
        const flaw = flawInEncoding(run, answer) ?? flawIn(run, input, exercise, trial === AS_WRITTEN);
        if (flaw) throw new FlawError(flaw);
        rightRuns++;
      }
    }
    return { verdict: { rightRuns }, drivers };
  } catch (error) {
    if (error instanceof FlawError)
      return { verdict: { flaw: error.flaw, run: current, rightRuns }, drivers };
    throw error;
  } finally {
    bench.end();
  }
}

/** Counters depend on the input and on the settings, so their bounds are for the example as written. */
function flawIn(
  run: AnswerRun,
  input: Case,
  { rules, example }: Exercise,
  isAsWritten: boolean,
): Flaw | undefined {
  return (
    flawInRun(run) ??
    flawInOutput(run.output, input.expected, rules.checks) ??
    (isAsWritten && input === example ? flawInCounters(run, rules.checks.counters) : undefined)
  );
}

/** Bytes that are not UTF-8 do no harm in a comment. Anywhere else, they are the cause of the error. */
function flawInEncoding({ failure }: AnswerRun, { sources }: Answer): Flaw | undefined {
  const halt = failure?.problem.code === "halted" ? failure.problem.halt : undefined;
  if (halt?.code !== "uncompiled") return undefined;
  const { problem, at } = halt.detail;
  const bytes = sources.get(at.file) ?? new Uint8Array();
  // UTF-16 has a zero in every ASCII character.
  const isCause = problem.code === "notUtf8" || bytes.includes(0);
  return isCause && textOf(bytes) === undefined ? { code: "encoding", path: at.file } : undefined;
}
