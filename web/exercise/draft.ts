// A teacher's exercise before it is given out, and the test that completes it.

import { type Folder, isSameFolder, type Tab, tabOfJob } from "../formats/workspace.ts";
import { type Answer, answersIn, filesOfAnswer } from "./answer.ts";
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
import { namedFiles, pathsOf, withPathsOf } from "./paths.ts";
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

/** Without the expected output, which any change may outdate. The solution and the example are those last tested. */
export function draftOf({ task, rules, example, starters, hidden, solution }: Exercise): Exercise {
  const unsolved = (input: Case) => ({ ...input, expected: NO_FILES });
  return {
    task,
    rules: { ...rules, builtIn: undefined },
    example: unsolved(example),
    starters,
    hidden: hidden.map(unsolved),
    solution,
  };
}

export function testedSolution(draft: Exercise): Answer | undefined {
  return answersIn(draft.solution ?? NO_FILES, draft)[0];
}

/** Runs the solution on every input for the expected output, and then marks it as any answer is marked. */
export async function completed(
  draft: Exercise,
  solution: Answer,
  files: Folder,
  marker: Marker,
): Promise<Exercise> {
  const input = namedFiles(solution.job, solution.sources, files);
  const rules = withPathsOf(solution.job, input, draft.rules);
  const job = jobFor(AS_WRITTEN, solution.job, rules);
  const unsolved = {
    ...draft,
    rules,
    example: { input, expected: NO_FILES },
    solution: filesOfAnswer({ ...solution, job }),
  };
  refuse(obstacleIn(unsolved));

  const bench = new Bench(marker.start, marker.stopped);
  const solved = async (unsolved: Case): Promise<Case> => {
    try {
      const run = await bench.run(job, solution.sources, unsolved.input, rules);
      const flaw = flawInRun(run);
      if (flaw) throw new FlawError(flaw);
      return { ...unsolved, expected: resultFiles(run.output) };
    } catch (error) {
      if (!(error instanceof FlawError)) throw error;
      const verdict = { flaw: error.flaw, run: { input: unsolved, trial: AS_WRITTEN, job }, rightRuns: 0 };
      throw new ObstacleError({ code: "solutionFails", verdict, rules });
    }
  };
  const exercise: Exercise = { ...unsolved, hidden: [], starters: startersFor(unsolved) };
  try {
    exercise.example = await solved(unsolved.example);
    for (const hidden of draft.hidden) exercise.hidden.push(await solved(hidden));
  } finally {
    bench.end();
  }
  if (bytesIn(exercise.example.expected) === 0) refuse({ code: "emptyOutput" });
  refuse(obstacleIn(exercise));

  // The teacher may have solved it in a language that students may not use.
  const starters = { [tabOfJob(job)]: NO_FILES };
  const verdict = await markAnswer({ ...solution, job }, { ...exercise, starters }, marker);
  if (verdict.flaw) refuse({ code: "solutionFails", verdict, rules });
  return exercise;
}

/** A starter that passes would give the solution away. */
export async function checkStarters(exercise: Exercise, marker: Marker): Promise<void> {
  for (const tab of languagesOf(exercise)) {
    const [starter] = answersIn(exercise.starters[tab] as Folder, exercise);
    const copy = studentsCopy(exercise);
    const verdict = starter && (await markAnswer(starter, copy, marker));
    if (verdict && !verdict.flaw) refuse({ code: "starterPasses", tab });
  }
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

/** Java takes its paths from its arguments. The job files of the others must name them. */
function startersFor(exercise: Exercise): Exercise["starters"] {
  const { picks, python } = exercise.starters;
  const [picked, scripts] = [picks, python].map((files) => files && answersIn(files, exercise)[0]);
  return {
    ...exercise.starters,
    ...(picked && {
      picks: filesOfAnswer({
        ...picked,
        job: { ...picked.job, ...pathsOf(exercise.rules, exercise.example.input) },
      }),
    }),
    ...(scripts && { python: filesOfAnswer(scripts) }),
  };
}

function refuse(obstacle: Obstacle | undefined): void {
  if (obstacle) throw new ObstacleError(obstacle);
}
