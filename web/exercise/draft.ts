// A teacher's exercise before it is given out, and the test that completes it.

import type { AnswerRun } from "../engine/answerRun.ts";
import { inputsOf } from "../formats/steps.ts";
import {
  type Folder,
  isSameFolder,
  isStreaming,
  JOB_FILE,
  type Tab,
  tabOfJob,
} from "../formats/workspace.ts";
import { type Answer, answerOfScripts, answersIn, filesOfAnswer } from "./answer.ts";
import { Bench } from "./bench.ts";
import { flawInRun, resultFiles } from "./checks.ts";
import {
  bytesIn,
  type Case,
  type Exercise,
  languagesOf,
  MAX_EXERCISE_BYTES,
  studentsCopy,
  writeExercise,
} from "./exercise.ts";
import { type Marker, markAnswer } from "./mark.ts";
import { namedFiles, pathsOf, withPathsOf, wordsNaming } from "./paths.ts";
import type { Rules } from "./rules.ts";
import { AS_WRITTEN, jobFor } from "./trials.ts";
import { FlawError, type Verdict } from "./verdict.ts";

const NO_FILES: Folder = new Map();

/** Why an exercise cannot be given out yet. */
export type Obstacle =
  | { code: "untested" }
  | { code: "noTask" }
  | { code: "noStarter" }
  | { code: "tooLarge" }
  | { code: "reservedPath"; path: string }
  | { code: "emptyOutput" }
  | { code: "sameAsExample"; hiddenName: string }
  | { code: "solutionFails"; verdict: Verdict; rules: Rules }
  | { code: "starterPasses"; tab: Tab };

export class ObstacleError extends Error {
  constructor(readonly obstacle: Obstacle) {
    super(obstacle.code);
  }
}

/** What the teacher types. The rest comes from the job that is open. */
export function draftOf({ task, rules, starters, hidden }: Exercise): Exercise {
  return {
    task,
    rules: { ...rules, builtIn: undefined },
    example: { input: NO_FILES, expected: NO_FILES },
    starters,
    hidden: hidden.map((input) => ({ ...input, expected: NO_FILES })),
  };
}

/** A draft with all that can be taken from the solution without running it. */
export function withSolution(draft: Exercise, { job, sources }: Answer, files: Folder): Exercise {
  const input = namedFiles(job, sources, files);
  const rules = withPathsOf(job, input, draft.rules);
  const [picks] = answersIn(draft.starters.picks ?? NO_FILES, draft);
  return {
    ...draft,
    rules,
    example: { input, expected: NO_FILES },
    starters: {
      ...draft.starters,
      ...(picks && { picks: filesOfAnswer({ ...picks, job: { ...picks.job, ...pathsOf(rules, input) } }) }),
    },
    solution: filesOfAnswer({ job: jobFor(AS_WRITTEN, job, rules), sources }),
  };
}

/** Whether an exercise is what testing the draft would make of it. */
export function isTested(draft: Exercise, tested: Exercise): boolean {
  const isMadeByTest = (path: string) =>
    /^(example|hidden\/[^/]+)\/expected\//.test(path) || path === `starter/python/${JOB_FILE}`;
  const given = (exercise: Exercise) =>
    new Map([...writeExercise(exercise)].filter(([path]) => !isMadeByTest(path)));
  return isSameFolder(given(draft), given(tested));
}

/** Runs a draft's solution on every input for the expected output, and then marks it and the starters. */
export async function completed(draft: Exercise, marker: Marker): Promise<Exercise> {
  refuse(obstacleIn(draft));
  const [solution] = answersIn(draft.solution ?? NO_FILES, draft) as [Answer];
  const exercise = await solved(draft, solution, marker);
  if (bytesIn(exercise.example.expected) === 0) refuse({ code: "emptyOutput" });
  refuse(obstacleIn(exercise));

  // The teacher may have solved it in a language that students may not use.
  const starters = { [tabOfJob(solution.job)]: NO_FILES };
  const verdict = await markAnswer(solution, { ...exercise, starters }, marker);
  if (verdict.flaw) refuse({ code: "solutionFails", verdict, rules: exercise.rules });

  for (const tab of languagesOf(exercise)) {
    const [starter] = answersIn(exercise.starters[tab] as Folder, exercise);
    const verdict = starter && (await markAnswer(starter, studentsCopy(exercise), marker));
    if (verdict && !verdict.flaw) refuse({ code: "starterPasses", tab });
  }
  return exercise;
}

async function solved(
  draft: Exercise,
  { job, sources }: Answer,
  { start, stopped }: Marker,
): Promise<Exercise> {
  const { rules } = draft;
  const bench = new Bench(start, stopped);
  const runOn = async (input: Case): Promise<AnswerRun> => {
    try {
      const run = await bench.run(job, sources, input.input, rules);
      const flaw = flawInRun(run);
      if (flaw) throw new FlawError(flaw);
      return run;
    } catch (error) {
      if (!(error instanceof FlawError)) throw error;
      const verdict = { flaw: error.flaw, run: { input, trial: AS_WRITTEN, job }, rightRuns: 0 };
      throw new ObstacleError({ code: "solutionFails", verdict, rules });
    }
  };
  try {
    const run = await runOn(draft.example);
    const hidden: Case[] = [];
    for (const input of draft.hidden)
      hidden.push({ ...input, expected: resultFiles((await runOn(input)).output) });
    const python = draft.starters.python && withCommands(draft.starters.python, draft, run);
    const starters = { ...draft.starters, ...(python && { python }) };
    return { ...draft, example: { ...draft.example, expected: resultFiles(run.output) }, hidden, starters };
  } finally {
    bench.end();
  }
}

/**
 * Scripts get commands that read what the solution has read, and ship its other files. Commands of their own
 * stay, unless the input has moved since.
 */
function withCommands(starter: Folder, draft: Exercise, { jobs }: AnswerRun): Folder {
  const [own] = answersIn(starter, draft);
  if (!own || !isStreaming(own.job)) return starter;
  const paths = [...draft.example.input.keys()];
  const ownInputs = own.job.mrjob ?? inputsOf(own.job.streaming?.[0] ?? []);
  if (starter.has(JOB_FILE) && wordsNaming(ownInputs, paths).length > 0) return starter;

  const read = paths.filter((path) => jobs.some(({ inputs }) => inputs.some((input) => input.path === path)));
  const named = wordsNaming(draft.rules.arguments, read);
  const sideFiles = paths.filter((path) => !read.includes(path));
  const inputs = named.length > 0 ? named : read;
  return filesOfAnswer(answerOfScripts(own.sources, { inputs, output: draft.rules.output }, sideFiles));
}

function obstacleIn(exercise: Exercise): Obstacle | undefined {
  const { task, example, hidden } = exercise;
  if (!Object.values(task).some((text) => text.replace(/^#.*/, "").trim())) return { code: "noTask" };
  if (languagesOf(exercise).length === 0) return { code: "noStarter" };
  if (bytesIn(writeExercise(exercise)) > MAX_EXERCISE_BYTES) return { code: "tooLarge" };
  const path = [...example.input.keys()].find((path) => path.startsWith("expected/"));
  if (path) return { code: "reservedPath", path };
  const hiddenName = hidden.find(({ input }) => isSameFolder(input, example.input))?.hiddenName;
  return hiddenName === undefined ? undefined : { code: "sameAsExample", hiddenName };
}

function refuse(obstacle: Obstacle | undefined): void {
  if (obstacle) throw new ObstacleError(obstacle);
}
