// Marks an answer: on each input, it runs as written and then under other settings, until something is wrong.

import type { AnswerRun } from "../engine/answerRun.ts";
import { isProgram, tabOfJob, textOf } from "../formats/workspace.ts";
import type { Answer } from "./answer.ts";
import { Bench, type StartWorker } from "./bench.ts";
import { flawInCounters, flawInOutput, flawInRun } from "./checks.ts";
import { type Case, type Exercise, languagesOf } from "./exercise.ts";
import { AS_WRITTEN, isOurLimit, jobFor, rerunsAfter, type Trial } from "./trials.ts";
import { type FailedRun, type Flaw, FlawError, isBetter, type Verdict } from "./verdict.ts";

/** A project may hold a whole term's homework. */
const MAX_DRIVERS = 10;

export interface Marker {
  start: StartWorker;
  /** Aborting it ends the marking, which then throws its reason. */
  stopped?: AbortSignal;
}

/** Of a program with several drivers and none chosen, the best one counts. */
export async function markAnswer(answer: Answer, exercise: Exercise, marker: Marker): Promise<Verdict> {
  const { job } = answer;
  const [used, allowed] = [tabOfJob(job), languagesOf(exercise)];
  if (!allowed.includes(used)) return { flaw: { code: "language", used, allowed }, rightRuns: 0 };

  const first = new Marking(answer, exercise, marker);
  let best = await first.verdict();
  const { drivers } = first;
  if (!isProgram(job) || job.main !== undefined || drivers.length < 2) return best;
  for (const [at, main] of drivers.slice(0, MAX_DRIVERS).entries()) {
    const verdict =
      at === 0 ? best : await new Marking({ ...answer, job: { ...job, main } }, exercise, marker).verdict();
    if (!verdict.flaw) return { ...verdict, driver: { name: main, of: drivers.length } };
    if (isBetter(verdict, best)) best = verdict;
  }
  return best;
}

/** The runs of one job, or of one driver. */
class Marking {
  /** Those that the first run found. */
  drivers: string[] = [];
  readonly #bench: Bench;
  readonly #skipped = new Set<Trial["kind"]>();
  #rightRuns = 0;
  #latest: FailedRun | undefined;

  constructor(
    private readonly answer: Answer,
    private readonly exercise: Exercise,
    { start, stopped }: Marker,
  ) {
    this.#bench = new Bench(start, stopped);
  }

  async verdict(): Promise<Verdict> {
    try {
      for (const input of [this.exercise.example, ...this.exercise.hidden]) await this.#tryOn(input);
      return { rightRuns: this.#rightRuns, skipped: [...this.#skipped] };
    } catch (error) {
      if (!(error instanceof FlawError)) throw error;
      return { flaw: error.flaw, run: this.#latest, rightRuns: this.#rightRuns };
    } finally {
      this.#bench.end();
    }
  }

  async #tryOn(input: Case): Promise<void> {
    const { rules, example } = this.exercise;
    const flawIn = (run: AnswerRun) =>
      flawInRun(run) ?? flawInOutput(run.output, input.expected, rules.checks);
    const first = await this.#run(input, AS_WRITTEN);
    // Counters depend on the input and on the settings, so their bounds are for the example as written.
    const bounds = input === example ? rules.checks.counters : [];
    this.#judge(flawInEncoding(first, this.answer) ?? flawIn(first) ?? flawInCounters(first, bounds));

    for (const trial of rerunsAfter(first, input.input, rules)) {
      const run = await this.#run(input, trial);
      if (run.failure && isOurLimit(run.failure)) this.#skipped.add(trial.kind);
      else this.#judge(flawIn(run));
    }
  }

  async #run(input: Case, trial: Trial): Promise<AnswerRun> {
    const { rules } = this.exercise;
    const job = jobFor(trial, this.answer.job, rules);
    this.#latest = { input, trial, job };
    const run = await this.#bench.run(job, this.answer.sources, input.input, rules);
    this.drivers = run.drivers ?? [];
    return run;
  }

  #judge(flaw: Flaw | undefined): void {
    if (flaw) throw new FlawError(flaw);
    this.#rightRuns++;
  }
}

/** Bytes that are not UTF-8 may do no harm, as in a comment of Java's. This is for when they are the cause. */
function flawInEncoding({ failure }: AnswerRun, { sources }: Answer): Flaw | undefined {
  const encoded = [...sources].filter(([, bytes]) => textOf(bytes) === undefined);
  const isCause = ([path, bytes]: [string, Uint8Array]) => {
    const problem = failure?.problem;
    if (problem?.code === "commandFailed")
      return /SyntaxError.*(utf-8|encoding|null bytes)/i.test(problem.stderr);
    if (problem?.code !== "halted" || problem.halt.code !== "uncompiled") return false;
    const diagnostic = problem.halt.detail;
    // UTF-16 has a zero in every ASCII character.
    return diagnostic.at.file === path && (diagnostic.problem.code === "notUtf8" || bytes.includes(0));
  };
  const [path] = encoded.find(isCause) ?? [];
  return path === undefined ? undefined : { code: "encoding", path };
}
