// One piece of work, in the form that the page edits.

import { type Content, isProgram, type ProgramFile, type Workspace } from "../../formats/workspace.ts";
import type { JobFile, Slot, Source } from "../../wasm/engine.js";
import type { Lesson } from "../lessons/lesson.ts";
import { fileFromText, filesFromBytes, type InputFile } from "./inputFile.ts";

export type Picks = Pick<JobFile, Slot>;

/** A list, not a record, so that a row keeps its place while its name is typed. */
export type PropertyRow = [name: string, value: string];

export interface Program extends Required<Pick<ProgramFile, "args" | "classes">> {
  /** Without one, the first driver. */
  main: string | undefined;
  /** Each is named by its path. */
  sources: Source[];
}

/** Never changed in place, so a piece that has been saved can be known by its identity. */
export interface Work {
  lesson: Lesson | undefined;
  paths: Pick<JobFile, "inputs" | "output">;
  files: InputFile[];
  picks: Picks;
  /** For a program, these override its driver. */
  properties: PropertyRow[];
  /** Set while the Java tab is open. The picks are then idle. */
  program?: Program | undefined;
  /** What the tab that is not open had. */
  otherTab?: Pick<Work, "program" | "properties"> | undefined;
  /** When the user last changed it. Work that they have not changed can be opened again, and is not kept. */
  editedAt: number | undefined;
  /** Whether the files are still a lesson's own. */
  hasLessonFiles: boolean;
}

const INPUT_FOLDER = "in";

/** What goes before a file's name to make its path. A program, or a job from elsewhere, chooses its own paths. */
export function folderOf({ paths: { inputs }, program }: Pick<Work, "paths" | "program">): string {
  return !program && inputs.length === 1 && inputs[0] === INPUT_FOLDER ? `${INPUT_FOLDER}/` : "";
}

export const emptyFile = (folder = ""): InputFile => fileFromText(`${folder}input.txt`, "");

export const NO_WORK: Work = workOf({
  job: { version: 1, inputs: [INPUT_FOLDER], output: "out", mapper: { kind: "words" } },
  files: new Map(),
});

export function workOf({ job, files }: Workspace, lesson?: Lesson, hasLessonFiles = false): Work {
  if (isProgram(job)) return workOfProgram(job, files);
  const parts = partsOfJob(job);
  const folder = folderOf(parts);
  // A folder that the job has been run in holds its output too.
  const inputs = [...files].filter(([path]) => path.startsWith(folder) && !path.startsWith(`${job.output}/`));
  const opened = filesFromBytes(inputs.map(([path, bytes]) => [path.slice(folder.length), bytes]));
  return {
    lesson,
    ...parts,
    files: opened.length > 0 ? opened : [emptyFile()],
    editedAt: undefined,
    hasLessonFiles,
  };
}

function workOfProgram(file: ProgramFile, files: Workspace["files"]): Work {
  const { sources, main, args = [], overrides = {}, classes = {} } = file;
  const inputs = [...files].filter(([path]) => !sources.includes(path));
  const read = (name: string) => ({ name, text: new TextDecoder().decode(files.get(name)) });
  return {
    ...NO_WORK,
    files: inputs.length > 0 ? filesFromBytes(inputs) : [emptyFile("in/")],
    properties: rowsOf(overrides),
    program: { sources: sources.map(read), main, args, classes },
  };
}

function rowsOf(settings: Record<string, unknown>): PropertyRow[] {
  return Object.entries(settings).map(([name, value]) => [name, String(value)]);
}

function settingsOf(rows: PropertyRow[]): Record<string, string> {
  return Object.fromEntries(rows.filter(([name, value]) => name.trim() && value));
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

export function workspaceOfWork(work: Work): Workspace<Content> {
  const folder = folderOf(work);
  const files = new Map(work.files.map(({ name, bytes }) => [folder + name, bytes]));
  if (!work.program) return { job: jobOf(work), files };
  const { sources, ...choices } = work.program;
  const paths = { sources: sources.map(({ name }) => name), inputs: [...files.keys()] };
  for (const { name, text } of sources) files.set(name, new TextEncoder().encode(text));
  return { job: { version: 1, ...paths, ...choices, overrides: settingsOf(work.properties) }, files };
}

/** A lesson's Java is written from its picks, and so only differs once it is edited. */
export function differsFromLesson(work: Work): boolean {
  if (!work.lesson) return false;
  if (work.program) return work.editedAt !== undefined;
  return (
    !work.hasLessonFiles || JSON.stringify(jobOf(work)) !== JSON.stringify(jobOf(partsOfJob(work.lesson.job)))
  );
}
