// One piece of work, in the form that the page edits.

import type { Workspace } from "../../formats/workspace.ts";
import type { JobFile, Slot } from "../../wasm/engine.js";
import type { Lesson } from "../lessons/lesson.ts";
import { fileFromBytes, fileFromText, type InputFile } from "./inputFile.ts";

export type Picks = Pick<JobFile, Slot>;

/** A list, not a record, so that a row keeps its place while its name is typed. */
export type PropertyRow = [name: string, value: string];

/** Never changed in place, so a piece that has been saved can be known by its identity. */
export interface Work {
  lesson: Lesson | undefined;
  paths: Pick<JobFile, "inputs" | "output">;
  files: InputFile[];
  picks: Picks;
  properties: PropertyRow[];
  /** When the user last changed it. Work that they have not changed can be opened again, and is not kept. */
  editedAt: number | undefined;
  /** Whether the files are still a lesson's own. */
  hasLessonFiles: boolean;
}

const INPUT_FOLDER = "in";

/** What goes before a file's name to make its path. Only a job from elsewhere has inputs of its own choosing. */
export function folderOf({ inputs }: Work["paths"]): string {
  return inputs.length === 1 && inputs[0] === INPUT_FOLDER ? `${INPUT_FOLDER}/` : "";
}

export const emptyFile = (): InputFile => fileFromText("input.txt", "");

export const NO_WORK: Work = workOf({
  job: { version: 1, inputs: [INPUT_FOLDER], output: "out", mapper: { kind: "words" } },
  files: new Map(),
});

export function workOf({ job, files }: Workspace, lesson?: Lesson, hasLessonFiles = false): Work {
  const parts = partsOfJob(job);
  const folder = folderOf(parts.paths);
  // A folder that the job has been run in holds its output too.
  const inputs = [...files].filter(([path]) => path.startsWith(folder) && !path.startsWith(`${job.output}/`));
  const opened = inputs.map(([path, bytes]) => fileFromBytes(path.slice(folder.length), bytes));
  return {
    lesson,
    ...parts,
    files: opened.length > 0 ? opened : [emptyFile()],
    editedAt: undefined,
    hasLessonFiles,
  };
}

export function partsOfJob(job: JobFile): Pick<Work, "paths" | "picks" | "properties"> {
  const {
    inputs,
    output,
    conf = {},
    inputFormat,
    mapper,
    partitioner,
    sort,
    grouping,
    combiner,
    reducer,
    outputFormat,
  } = job;
  return {
    paths: { inputs, output },
    picks: { inputFormat, mapper, partitioner, sort, grouping, combiner, reducer, outputFormat },
    properties: Object.entries(conf).map(([name, value]) => [name, String(value)]),
  };
}

export function jobOf({ paths, picks, properties }: Pick<Work, "paths" | "picks" | "properties">): JobFile {
  const conf = Object.fromEntries(properties.filter(([name, value]) => name.trim() && value));
  return { version: 1, ...paths, conf, ...picks };
}

export function workspaceOfWork(work: Work): Workspace {
  const folder = folderOf(work.paths);
  return { job: jobOf(work), files: new Map(work.files.map(({ name, bytes }) => [folder + name, bytes])) };
}

export function differsFromLesson(work: Work): boolean {
  if (!work.lesson) return false;
  return (
    !work.hasLessonFiles || JSON.stringify(jobOf(work)) !== JSON.stringify(jobOf(partsOfJob(work.lesson.job)))
  );
}
