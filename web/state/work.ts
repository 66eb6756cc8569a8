// One piece of work, in the form that the page edits.

import { type PropertyRow, REDUCERS, rowsOf, settingsOf } from "../formats/properties.ts";
import {
  type Content,
  type Folder,
  isPicks,
  isProgram,
  isStreaming,
  type ProgramFile,
  type StreamingFile,
  type Tab,
  tabOfJob,
  type Workspace,
} from "../formats/workspace.ts";
import type { Cluster, JobFile, Slot } from "../wasm/engine.js";
import { fileFromText, filesFromBytes, type InputFile } from "./inputFile.ts";
import type { Lesson } from "./lesson.ts";
import {
  bytesOfSource,
  jobsForFile,
  jobsOfFile,
  type Program,
  type SourceFile,
  sourceFromBytes,
} from "./program.ts";
import { fileOfPython, type Python, pythonOfFile } from "./python.ts";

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
  /** What Java had, or the picks while the Java tab is open. */
  otherTab?: Pick<Work, "program" | "properties"> | undefined;
  /** Set while the Python tab is open. The fields above are then as in the Picks tab. */
  python?: Python | undefined;
  /** What the Python tab had, while another is open. */
  idlePython?: Python | undefined;
  /** Set while the job runs on the model cluster. All the tabs share it. */
  cluster?: Cluster | undefined;
  /** What the cluster had, while the job runs on the local runner. */
  idleCluster?: Cluster | undefined;
  /** Whether the files are still a lesson's or an exercise's own, and so can be had again. */
  hasLessonFiles: boolean;
  /** The exercise that this work answers. */
  exercise?: Assignment | undefined;
  /** The exercise that a teacher is making, with this work as its solution. */
  exerciseDraft?: Folder | undefined;
  /** The teacher's copy of that exercise, as it was last given out. A class is marked by it. */
  testedExercise?: Folder | undefined;
}

export interface Assignment {
  /** The students' copy. */
  folder: Folder;
  /** Whether this work, as it is or as it was, has passed the checks. */
  hasPassed?: boolean;
}

const INPUT_FOLDER = "in";

/**
 * What goes before a file's name to make its path. Code, or a job from elsewhere, chooses its own paths.
 */
export function folderOf({
  paths: { inputs },
  program,
  python,
}: Pick<Work, "paths" | "program" | "python">): string {
  return !program && !python && inputs.length === 1 && inputs[0] === INPUT_FOLDER ? `${INPUT_FOLDER}/` : "";
}

/** The work's program, whether or not its tab is open. */
export function javaOf({ program, otherTab }: Work): Program | undefined {
  return program ?? otherTab?.program;
}

/** The work's scripts and commands, whether or not their tab is open. */
export function pythonOf({ python, idlePython }: Work): Python | undefined {
  return python ?? idlePython;
}

export function tabOf({ program, python }: Work): Tab {
  return python ? "python" : program ? "java" : "picks";
}

/** The Java and the scripts of all the tabs. */
export function codeOf(work: Work): SourceFile[] {
  return [...(javaOf(work)?.sources ?? []), ...(pythonOf(work)?.scripts ?? [])];
}

export const emptyFile = (folder = ""): InputFile => fileFromText(`${folder}input.txt`, "");

export const NO_WORK: Work = workOf({
  job: { version: 1, inputs: [INPUT_FOLDER], output: "out", mapper: { kind: "words" } },
  files: new Map(),
});

/** Of a job of picks, only the files that lie in its folder. */
export function workOf({ job, files }: Workspace): Work {
  if (isStreaming(job)) return { ...workOfInput(job, files), python: pythonOfFile(job, files) };
  if (!isPicks(job)) return workOfProgram(job, files);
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

function workOfInput({ sources, cluster }: ProgramFile | StreamingFile, files: Workspace["files"]): Work {
  const inputs = [...files].filter(([path]) => !sources.includes(path));
  return {
    ...NO_WORK,
    files: inputs.length > 0 ? filesFromBytes(inputs) : [emptyFile("in/")],
    cluster: cluster ?? undefined,
  };
}

function workOfProgram(file: ProgramFile, files: Workspace["files"]): Work {
  const { sources, main, args = [], overrides = {}, classes = {} } = file;
  const read = (path: string) => sourceFromBytes(path, files.get(path) ?? new Uint8Array());
  return {
    ...workOfInput(file, files),
    properties: rowsOf(overrides),
    program: { sources: sources.map(read), main, args, classes, jobs: jobsOfFile(file) },
  };
}

/** What a job file of picks says. */
type JobParts = Pick<Work, "paths" | "picks" | "properties" | "cluster">;

export function partsOfJob(job: JobFile): JobParts {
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
    cluster,
  } = job;
  return {
    paths: { inputs, output },
    picks: { inputFormat, mapper, partitioner, sort, grouping, combiner, reducer, outputFormat },
    properties: rowsOf(conf),
    cluster: cluster ?? undefined,
  };
}

export function jobOf({ paths, picks, properties, cluster }: JobParts): JobFile {
  return { version: 1, ...paths, conf: settingsOf(properties), ...picks, ...(cluster && { cluster }) };
}

/** Of the tab that is open. */
export function workspaceOfWork(work: Work): Workspace<Content> {
  const folder = folderOf(work);
  const files = new Map(work.files.map(({ name, bytes }) => [folder + name, bytes]));
  const { program, python, cluster } = work;
  const inputs = [...files.keys()];
  for (const source of python?.scripts ?? program?.sources ?? [])
    files.set(source.name, bytesOfSource(source));
  if (python) return { job: { ...fileOfPython(python, inputs), ...(cluster && { cluster }) }, files };
  if (!program) return { job: jobOf(work), files };
  const job: ProgramFile = {
    version: 1,
    sources: program.sources.map(({ name }) => name),
    inputs,
    main: program.main,
    args: program.args,
    classes: program.classes,
    overrides: settingsOf(work.properties),
    ...jobsForFile(program),
    ...(cluster && { cluster }),
  };
  return { job, files };
}

export function differsFromLesson(work: Work): boolean {
  const { lesson, program, python, properties, otherTab } = work;
  if (!lesson) return false;
  if (!work.hasLessonFiles || !hasLessonCluster(work)) return true;
  const isOverridden =
    properties.length > 0 || Object.keys({ ...program?.classes, ...program?.jobs }).length > 0;
  if (isProgram(lesson.job)) {
    const { sources, args = [] } = lesson.job;
    const now = program && !isOverridden && [program.args, program.sources.map(({ text }) => text)];
    return JSON.stringify(now) !== JSON.stringify([args, sources.map((path) => lesson.files[path])]);
  }
  if (isStreaming(lesson.job)) {
    const { sources, streaming } = lesson.job;
    const now = python && !python.isMrjob && [python.steps, python.scripts.map(({ text }) => text)];
    return JSON.stringify(now) !== JSON.stringify([streaming, sources.map((path) => lesson.files[path])]);
  }
  if (hasOwnCode(work) || (program && isOverridden)) return true;
  // Code that was written from the picks does what they do.
  const job = jobOf(program ? { ...work, properties: otherTab?.properties ?? [] } : work);
  return JSON.stringify(job) !== JSON.stringify(jobOf(partsOfJob(lesson.job)));
}

export function hasLessonCluster({ lesson, cluster }: Work): boolean {
  return JSON.stringify(cluster) === JSON.stringify(lesson?.job.cluster ?? undefined);
}

/** Whether the open tab has code that was not written from the picks. */
function hasOwnCode({ program, python }: Work): boolean {
  const code = python ?? program;
  return code ? !code.isGenerated || python?.unsupportedPick !== undefined : false;
}

/** Whether a lesson's text has nothing left to say about the work. Trying what it suggests is not enough. */
export function hasLeftLesson(work: Work): boolean {
  const { lesson, program, python, picks, files, hasLessonFiles } = work;
  if (!lesson) return true;
  const { job } = lesson;
  const isOtherJob = isPicks(job)
    ? hasOwnCode(work) || picks.mapper.kind !== job.mapper.kind
    : tabOf(work) !== tabOfJob(job);
  if (isOtherJob) return true;
  if (hasLessonFiles && isPicks(job)) return false;
  const lines = Object.values(lesson.files).flatMap((text) => text.split("\n").filter(Boolean));
  const left = lines.filter((line) =>
    [...files, ...(python?.scripts ?? program?.sources ?? [])].some(({ text }) => text.includes(line)),
  );
  return 2 * left.length < lines.length;
}

/** Whether the work needs settings that a newcomer is not shown at first. */
export function isAdvanced({ lesson, program, python, picks, properties, cluster }: Work): boolean {
  if (cluster) return true;
  if (python)
    return !python.isMrjob && python.steps.some((step) => step.some((word) => word.startsWith("-D")));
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
