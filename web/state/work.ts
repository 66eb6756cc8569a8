// One piece of work, in the form that the page edits.

import { type Content, isProgram, type ProgramFile, type Workspace } from "../formats/workspace.ts";
import type { JobFile, Slot } from "../wasm/engine.js";
import { fileFromText, filesFromBytes, type InputFile } from "./inputFile.ts";
import type { Lesson } from "./lesson.ts";
import { bytesOfSource, jobsForFile, jobsOfFile, type Program, sourceFromBytes } from "./program.ts";
import { type PropertyRow, REDUCERS, rowsOf, settingsOf } from "./properties.ts";

export type Picks = Pick<JobFile, Slot>;

/** Never changed in place. */
export interface Work {
  lesson: Lesson | undefined;
  paths: Pick<JobFile, "inputs" | "output">;
  files: InputFile[];
  picks: Picks;
  /** The options that were typed for kinds that are not chosen now, by slot and kind. */
  idlePicks?: { [S in Slot]?: Record<string, Picks[S]> };
  /** For a program, these override its driver. */
  properties: PropertyRow[];
  /** Set while the Java tab is open. The picks are then idle. */
  program?: Program | undefined;
  /** What the tab that is not open had. */
  otherTab?: Pick<Work, "program" | "properties"> | undefined;
  /** Whether the files are still a lesson's own. */
  hasLessonFiles: boolean;
}

const INPUT_FOLDER = "in";

/**
 * What goes before a file's name to make its path. A program, or a job from elsewhere, chooses its own paths.
 */
export function folderOf({ paths: { inputs }, program }: Pick<Work, "paths" | "program">): string {
  return !program && inputs.length === 1 && inputs[0] === INPUT_FOLDER ? `${INPUT_FOLDER}/` : "";
}

/** The work's program, whether or not its tab is open. */
export function javaOf({ program, otherTab }: Work): Program | undefined {
  return program ?? otherTab?.program;
}

export const emptyFile = (folder = ""): InputFile => fileFromText(`${folder}input.txt`, "");

export const NO_WORK: Work = workOf({
  job: { version: 1, inputs: [INPUT_FOLDER], output: "out", mapper: { kind: "words" } },
  files: new Map(),
});

/** Of a job of picks, only the files that lie in its folder. */
export function workOf({ job, files }: Workspace): Work {
  if (isProgram(job)) return workOfProgram(job, files);
  const parts = partsOfJob(job);
  const folder = folderOf(parts);
  // A folder that the job has been run in holds its output too.
  const inputs = [...files].filter(([path]) => path.startsWith(folder) && !path.startsWith(`${job.output}/`));
  const opened = filesFromBytes(inputs.map(([path, bytes]) => [path.slice(folder.length), bytes]));
  return {
    lesson: undefined,
    ...parts,
    files: opened.length > 0 ? opened : [emptyFile()],
    hasLessonFiles: false,
  };
}

function workOfProgram(file: ProgramFile, files: Workspace["files"]): Work {
  const { sources, main, args = [], overrides = {}, classes = {} } = file;
  const inputs = [...files].filter(([path]) => !sources.includes(path));
  const read = (path: string) => sourceFromBytes(path, files.get(path) ?? new Uint8Array());
  return {
    ...NO_WORK,
    files: inputs.length > 0 ? filesFromBytes(inputs) : [emptyFile("in/")],
    properties: rowsOf(overrides),
    program: { sources: sources.map(read), main, args, classes, jobs: jobsOfFile(file) },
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
    properties: rowsOf(conf),
  };
}

export function jobOf({ paths, picks, properties }: Pick<Work, "paths" | "picks" | "properties">): JobFile {
  return { version: 1, ...paths, conf: settingsOf(properties), ...picks };
}

/** Of the tab that is open. */
export function workspaceOfWork(work: Work): Workspace<Content> {
  const folder = folderOf(work);
  const files = new Map(work.files.map(({ name, bytes }) => [folder + name, bytes]));
  const { program } = work;
  if (!program) return { job: jobOf(work), files };
  const job: ProgramFile = {
    version: 1,
    sources: program.sources.map(({ name }) => name),
    inputs: [...files.keys()],
    main: program.main,
    args: program.args,
    classes: program.classes,
    overrides: settingsOf(work.properties),
    ...jobsForFile(program),
  };
  for (const source of program.sources) files.set(source.name, bytesOfSource(source));
  return { job, files };
}

export function differsFromLesson(work: Work): boolean {
  const { lesson, program, properties, otherTab } = work;
  if (!lesson) return false;
  const isOverridden =
    properties.length > 0 || Object.keys({ ...program?.classes, ...program?.jobs }).length > 0;
  if (program && (!program.isGenerated || isOverridden)) return true;
  // Java that was written from the picks does what they do.
  const job = jobOf(program ? { ...work, properties: otherTab?.properties ?? [] } : work);
  return !work.hasLessonFiles || JSON.stringify(job) !== JSON.stringify(jobOf(partsOfJob(lesson.job)));
}

/** Whether a lesson's text has nothing left to say about the work. Trying what it suggests is not enough. */
export function hasLeftLesson({ lesson, program, picks, files, hasLessonFiles }: Work): boolean {
  if (!lesson) return true;
  if (program ? !program.isGenerated : picks.mapper.kind !== lesson.job.mapper.kind) return true;
  if (hasLessonFiles) return false;
  const lines = Object.values(lesson.files).flatMap((text) => text.split("\n").filter(Boolean));
  const left = lines.filter((line) => files.some(({ text }) => text.includes(line)));
  return 2 * left.length < lines.length;
}

/** Whether the work needs settings that a newcomer is not shown at first. */
export function isAdvanced({ lesson, program, picks, properties }: Work): boolean {
  if (program)
    return properties.length > 0 || Object.keys({ ...program.classes, ...program.jobs }).length > 0;
  const { mapper, grouping, inputFormat, outputFormat } = picks;
  return (
    (lesson !== undefined && !lesson.basic) ||
    properties.some(([name]) => name !== REDUCERS) ||
    mapper.filter !== undefined ||
    grouping?.kind === "first-fields" ||
    [inputFormat, outputFormat].some((format) => format && format.kind !== "text")
  );
}
