// The questions about one job, on the user's own input or on a seed's.

import { signal } from "@preact/signals";
import type { Visibility } from "../../formats/attributes.ts";
import { variedTexts } from "../../generate/varied.ts";
import { fileFromText, totalBytes } from "../../state/inputFile.ts";
import type { Outcome, Runner } from "../../state/runner.ts";
import { createStore, type Store } from "../../state/store.ts";
import { tabOf, type Work } from "../../state/work.ts";
import { checkLimit, type Facts, factsOf } from "./facts.ts";
import { hashingOf } from "./hashing.ts";
import { NoQuestions, type Problem, problemOf } from "./problems.ts";
import { type Kind, type Question, questionsOf } from "./questions.ts";

export interface Quiz {
  work: Work;
  /** Which job of a chain, from 0, and how many it has. */
  job: number;
  jobs: number;
  seed: string;
  facts: Facts;
  /** All that apply. */
  questions: Question[];
}

/** A seed's first input may make the job fail, or leave the answers as they were. */
const TRIES = 4;

export function outcomeOf({ outcome, chain, program }: Runner, job: number): Outcome {
  const isOver = outcome.value.kind === "stopped" || outcome.value.kind === "crashed";
  return (!isOver && (program.value?.replay.known(job) ?? chain.value?.outcomes[job])) || outcome.value;
}

/** @throws {NoQuestions} */
export async function quizOf(runner: Runner, job: number, seed = ""): Promise<Quiz> {
  const outcome = outcomeOf(runner, job);
  const jobs = runner.chain.value?.outcomes.length ?? 1;
  if (outcome.kind === "released") throw new NoQuestions({ code: "released" });
  const failure = runner.failure.value;
  if (outcome.kind === "ran" && job >= jobs && !failure)
    throw new NoQuestions({ code: "noSuchJob", job, jobs });
  if (outcome.kind !== "ran" || outcome.failure || job >= jobs) {
    throw new NoQuestions({ code: "noRun", why: failure && ((t) => failure.explain(t)) });
  }
  checkLimit("inputBytes", totalBytes(outcome.work.files));
  const facts = await factsOf(outcome.run);
  if (facts.summary.maps.every(({ lines, pairs }) => lines + pairs === 0))
    throw new NoQuestions({ code: "noInput" });
  const { work } = outcome;
  return { work, job, jobs, seed, facts, questions: questionsOf(facts, hashingOf(work, facts)) };
}

export function asked({ questions }: Quiz, kinds: Kind[]): Question[] {
  return questions.filter(({ kind }) => kinds.includes(kind));
}

export function hasSameAnswers(one: Quiz, other: Quiz, kinds: Kind[]): boolean {
  const answers = (quiz: Quiz) =>
    JSON.stringify(asked(quiz, kinds).map(({ boxes }) => boxes.map(({ name, entries }) => [name, entries])));
  return answers(one) === answers(other);
}

const PANES: Visibility["panes"] = [
  "overview",
  "cluster",
  "splits",
  "map",
  "ring",
  "spills",
  "merge",
  "shuffle",
  "reduce",
  "parts",
  "counters",
];

/** Runs a job on seeds' inputs, one at a time. It has a store of its own, so the user's work is never touched. */
export class Variants {
  readonly store: Store;
  #isDisposed = false;

  constructor(
    language: Store["language"],
    private readonly original: Quiz,
  ) {
    this.store = createStore(language, signal({ panes: PANES }));
  }

  /**
   * The input depends only on the seed and the job, and not on the questions chosen, so that a printed sheet and
   * the page always agree.
   *
   * @throws {NoQuestions}
   */
  async quizFor(seed: string): Promise<Quiz> {
    const kinds = this.original.questions.map(({ kind }) => kind);
    let problem: Problem = { code: "cannotVary" };
    let fallback: Work | undefined;
    for (let attempt = 0; attempt < TRIES; attempt++) {
      const work = variedWork(this.original.work, `${seed}/${attempt}`);
      if (!work) continue;
      try {
        const quiz = await this.#run(work, seed);
        const isComplete = asked(quiz, kinds).length === kinds.length;
        if (isComplete && !hasSameAnswers(quiz, this.original, kinds)) return quiz;
        fallback ??= work;
      } catch (error) {
        problem = { code: "seedFails", seed, cause: problemOf(error) };
      }
    }
    if (!fallback) throw new NoQuestions(problem);
    return this.#run({ ...fallback, files: [...fallback.files] }, seed);
  }

  /** A quiz that is under way never settles. */
  dispose(): void {
    this.#isDisposed = true;
    this.store.runner.dispose();
  }

  async #run(work: Work, seed: string): Promise<Quiz> {
    const { draft, runner } = this.store;
    // An edit keeps Python loaded, where opening other work would start it again.
    if (draft.isOpen.value) draft.edit(work);
    else draft.preview(work);
    runner.startNextRunAt(this.original.job, undefined);
    await runner.settled();
    if (this.#isDisposed) return new Promise(() => {});
    return quizOf(runner, this.original.job, seed);
  }
}

/** `undefined` if no file changes. */
function variedWork(work: Work, seed: string): Work | undefined {
  const { mapper } = work.picks;
  const hasHeaders = tabOf(work) === "picks" && mapper.kind === "fields" && mapper.header;
  const texts = variedTexts(
    work.files.map(({ text, locked }) => (locked ? "" : text)),
    seed,
    hasHeaders,
  );
  const files = work.files.map((file, at) =>
    file.locked || texts[at] === file.text ? file : fileFromText(file.name, texts[at] as string, file.crlf),
  );
  return files.some((file, at) => file !== work.files[at])
    ? { ...work, files, hasLessonFiles: false }
    : undefined;
}
