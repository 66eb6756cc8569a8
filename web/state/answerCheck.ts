// A student's check of their own answer.

import { signal } from "@preact/signals";
import { withHiddenInputs } from "../exercise/builtIn.ts";
import { type Exercise, exerciseIn } from "../exercise/exercise.ts";
import { markAnswer } from "../exercise/mark.ts";
import { AS_WRITTEN, jobFor } from "../exercise/trials.ts";
import type { Verdict } from "../exercise/verdict.ts";
import type { AnyJobFile, Folder } from "../formats/workspace.ts";
import { startWorker } from "./answerWorkers.ts";
import { starterOf } from "./openExercise.ts";
import type { Store } from "./store.ts";
import { traceFlaw } from "./traceFlaw.ts";
import { answerOfWork, fingerprintOf, hasOwnOverrides, runningAs } from "./workAnswer.ts";

export interface Checked {
  verdict: Verdict;
  /** Of the answer that was checked, to tell whether it has been edited since. */
  fingerprint: string;
}

/** It belongs to one piece of work, and is stopped when another is opened. */
export class AnswerCheck {
  readonly checked = signal<Checked | undefined>(undefined);
  readonly running = signal<AbortController | undefined>(undefined);
  readonly exercise: Exercise;

  constructor(
    private readonly store: Store,
    folder: Folder,
  ) {
    this.exercise = exerciseIn(folder);
  }

  /** `undefined` if it is stopped first. */
  async run(): Promise<Verdict | undefined> {
    const { draft, opener } = this.store;
    const work = draft.work.value;
    const running = new AbortController();
    this.running.value = running;
    try {
      const exercise = await withHiddenInputs(this.exercise);
      const verdict = await markAnswer(answerOfWork(work), exercise, {
        start: startWorker,
        stopped: running.signal,
      });
      running.signal.throwIfAborted();
      this.checked.value = { verdict, fingerprint: fingerprintOf(work, this.exercise.rules) };
      const assignment = draft.work.value.exercise;
      if (assignment && !verdict.flaw) draft.edit({ exercise: { ...assignment, hasPassed: true } });
      return verdict;
    } catch (error) {
      if (!running.signal.aborted) await opener.report(error);
      return undefined;
    } finally {
      if (this.running.value === running) this.running.value = undefined;
    }
  }

  stop(): void {
    this.running.value?.abort();
    this.running.value = undefined;
  }

  /** Gives the open work the input and the settings under which it failed, and follows the first wrong key. */
  async showFailedRun(): Promise<void> {
    const { run, flaw } = this.checked.value?.verdict ?? {};
    if (!run || !flaw) return;
    this.#runAs(run.job, run.input.input);
    await traceFlaw(this.store, flaw);
  }

  showExample(): void {
    const { job } = answerOfWork(this.store.draft.work.value);
    this.#runAs(jobFor(AS_WRITTEN, job, this.exercise.rules), this.exercise.example.input);
  }

  /** The answer so far stays in the saved work. */
  async startAgain(): Promise<void> {
    const { draft, opener } = this.store;
    const starter = await starterOf(this.exercise);
    const [now, fresh] = [draft.work.value, starter].map((work) => fingerprintOf(work, this.exercise.rules));
    if (now !== fresh) opener.resume(starter);
  }

  #runAs(job: AnyJobFile, input: Folder): void {
    const { draft } = this.store;
    const { rules } = this.exercise;
    const before = draft.work.value;
    const after = runningAs(before, job, input);
    if (hasOwnOverrides(before)) draft.workList.add(after);
    else draft.workList.edit(after);
    const checked = this.checked.value;
    if (checked?.fingerprint === fingerprintOf(before, rules))
      this.checked.value = { ...checked, fingerprint: fingerprintOf(after, rules) };
  }
}
