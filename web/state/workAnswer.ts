// The open work as an answer: its code, and the input and settings that a check gives it.

import type { Answer } from "../exercise/answer.ts";
import { isTested, withSolution } from "../exercise/draft.ts";
import { exerciseIn, MAX_EXERCISE_BYTES } from "../exercise/exercise.ts";
import type { Rules } from "../exercise/rules.ts";
import { AS_WRITTEN, jobFor, TRIAL_PROPERTIES } from "../exercise/trials.ts";
import { REDUCERS } from "../formats/properties.ts";
import { type AnyJobFile, type Folder, isPicks, sameBytes, sourcesOf } from "../formats/workspace.ts";
import { fileFromBytes, totalBytes } from "./inputFile.ts";
import { isEmpty } from "./program.ts";
import { codeOf, folderOf, type Work, workOf, workspaceOfWork } from "./work.ts";

/** Of the tab that is open. */
export function answerOfWork(work: Work): Answer {
  const { job, files } = workspaceOfWork(work);
  const sources = new Map(sourcesOf(job).map((path) => [path, files.get(path) as Uint8Array]));
  return { job: { ...job, inputs: isPicks(job) ? job.inputs : undefined } as AnyJobFile, sources };
}

export async function inputOfWork(work: Work): Promise<Folder> {
  const input: Folder = new Map();
  for (const { name, bytes } of work.files)
    input.set(
      folderOf(work) + name,
      bytes instanceof Blob ? new Uint8Array(await bytes.arrayBuffer()) : bytes,
    );
  return input;
}

/** It changes whenever a check could give another result. */
export function fingerprintOf(work: Work, rules: Rules): string {
  return JSON.stringify([
    jobFor(AS_WRITTEN, answerOfWork(work).job, rules),
    codeOf(work).map(({ text }) => text),
  ]);
}

/** Whether a teacher has changed the form, the solution or the example since the exercise's last test. */
export async function differsFromTested(work: Work): Promise<boolean> {
  const { exerciseDraft, testedExercise, files } = work;
  if (!exerciseDraft || !testedExercise) return false;
  if (totalBytes(files) > MAX_EXERCISE_BYTES) return true;
  const draft = withSolution(exerciseIn(exerciseDraft), answerOfWork(work), await inputOfWork(work));
  return !isTested(draft, exerciseIn(testedExercise));
}

/** The work's own code and picks, with this input and the settings of that job. */
export function runningAs(work: Work, job: AnyJobFile, input: Folder): Work {
  const settings = workOf({ job, files: new Map() });
  const folder = folderOf(work);
  const files = [...input]
    .filter(([path]) => path.startsWith(folder))
    .map(([path, bytes]) => {
      const own = work.files.find(({ name }) => folder + name === path);
      // The same file keeps its undo history, and counts as not lost.
      return own && !(own.bytes instanceof Blob) && sameBytes(own.bytes, bytes)
        ? own
        : fileFromBytes(path.slice(folder.length), bytes);
    });
  const { program, python } = settings;
  return {
    ...work,
    files,
    hasLessonFiles: true,
    cluster: settings.cluster,
    idleCluster: settings.cluster ? undefined : work.idleCluster,
    properties: python ? work.properties : settings.properties,
    program: work.program &&
      program && { ...work.program, main: program.main, args: program.args, classes: {}, jobs: program.jobs },
    python: work.python &&
      python && { ...work.python, ...(python.isMrjob ? { mrjob: python.mrjob } : { steps: python.steps }) },
  };
}

/** Whether the page shows the run that a check starts with. */
export function runsAsWritten(work: Work, example: Folder, rules: Rules): boolean {
  const { job } = answerOfWork(work);
  const plain = runningAs(work, jobFor(AS_WRITTEN, job, rules), example);
  const hasSameFiles =
    plain.files.length === work.files.length && plain.files.every((file) => work.files.includes(file));
  return hasSameFiles && JSON.stringify(answerOfWork(plain).job) === JSON.stringify(job);
}

/** Whether the user has chosen classes or properties in place of their driver's, which `runningAs` drops. */
export function hasOwnOverrides({ program, properties }: Work): boolean {
  const isOwn = ([name]: [string, string]) => ![...TRIAL_PROPERTIES, REDUCERS].includes(name);
  const all = program ? [{ classes: program.classes, properties }, ...Object.values(program.jobs ?? {})] : [];
  return all.some(({ classes, properties }) => !isEmpty({ classes, properties: properties.filter(isOwn) }));
}
