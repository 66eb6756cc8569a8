// An exercise as work: its starters for a student, or its solution for the teacher.

import { type Answer, answersIn } from "../exercise/answer.ts";
import { loadExercise } from "../exercise/builtIn.ts";
import { draftOf } from "../exercise/draft.ts";
import {
  type Exercise,
  exerciseIn,
  languagesOf,
  openExercise,
  studentsCopy,
  writeExercise,
} from "../exercise/exercise.ts";
import { OpenError } from "../formats/error.ts";
import { type Folder, isProgram, isSameFolder } from "../formats/workspace.ts";
import { checked } from "./checkedWorkspace.ts";
import { workOfAllTabs } from "./tabs.ts";
import type { Assignment, Work } from "./work.ts";
import type { Opened } from "./workSource.ts";

export async function openBuiltIn(name: string): Promise<Opened> {
  return { work: await starterOf(await loadExercise(name)), isStarter: true };
}

/** Without a solution, a teacher gets what a student gets. */
export async function openFolder(folder: Folder, reader: "teacher" | "student"): Promise<Opened> {
  const exercise = openExercise(folder);
  if (reader === "student" || !exercise.solution) return { work: await starterOf(exercise), isStarter: true };
  const work = await workOfAnswers(
    [answerAt("solution/", exercise.solution, exercise)],
    exercise.example.input,
  );
  return {
    work: {
      ...work,
      exerciseDraft: writeExercise(draftOf(exercise)),
      testedExercise: writeExercise(exercise),
    },
  };
}

/** Each starter is in its tab, and the first is open. */
export async function starterOf(exercise: Exercise): Promise<Work> {
  const starters = languagesOf(exercise).map((tab) =>
    answerAt(`starter/${tab}/`, exercise.starters[tab], exercise),
  );
  const work = await workOfAnswers(starters, exercise.example.input);
  return { ...work, hasLessonFiles: true, exercise: { folder: writeExercise(studentsCopy(exercise)) } };
}

function answerAt(path: string, files: Folder | undefined, exercise: Exercise): Answer {
  const [answer] = answersIn(files ?? new Map(), exercise);
  if (!answer) throw new OpenError({ code: "exerciseLacks", path });
  return isProgram(answer.job)
    ? { ...answer, job: { ...answer.job, args: exercise.rules.arguments } }
    : answer;
}

/** One answer for each tab. */
export async function workOfAnswers(answers: Answer[], input: Folder): Promise<Work> {
  const [json = "", ...otherJsons] = answers.map(({ job }) => JSON.stringify(job));
  const files = new Map([...input, ...answers.flatMap(({ sources }) => [...sources])]);
  return workOfAllTabs(await checked({ json, otherJsons, files }));
}

/** A built-in exercise stays the same one when a release rewords it. Any other is known by its content. */
export function isSameExercise({ folder: a }: Assignment, { folder: b }: Assignment): boolean {
  const { builtIn } = exerciseIn(a).rules;
  if (builtIn !== undefined) return builtIn === exerciseIn(b).rules.builtIn;
  return isSameFolder(a, b);
}
