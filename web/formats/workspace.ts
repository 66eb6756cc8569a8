import type { Cluster, JobFile, Slot } from "../wasm/engine.js";

/** The settings that override the driver's in a job of a Java program. */
export interface JobOverrides {
  overrides?: Record<string, string | number | boolean>;
  /** Classes in place of the driver's. `null` is Hadoop's default. */
  classes?: Partial<Record<Slot, string | null>>;
}

/** The job file of a Java program. docs/java.md defines it. */
export interface ProgramFile extends JobOverrides {
  version: 1;
  sources: string[];
  inputs?: string[];
  main?: string | undefined;
  args?: string[];
  /** By their numbers from 1, the jobs that have overrides of their own in place of the program's. */
  jobs?: Record<string, JobOverrides>;
  cluster?: Cluster | null;
}

/** The job file of Hadoop Streaming. It has either `streaming` or `mrjob`. docs/job-file.md defines it. */
export interface StreamingFile {
  version: 1;
  /** The scripts. A job of built-in commands has none. */
  sources: string[];
  inputs?: string[];
  /** For each step, the words after `mapred streaming`. */
  streaming?: string[][];
  /** The words after `python`. */
  mrjob?: string[];
  cluster?: Cluster | null;
}

export function isStreaming(job: unknown): job is StreamingFile {
  return typeof job === "object" && job !== null && ("streaming" in job || "mrjob" in job);
}

export function isProgram(job: unknown): job is ProgramFile {
  return typeof job === "object" && job !== null && "sources" in job && !isStreaming(job);
}

/** The ways to write a job. The page has a tab for each. */
export type Tab = "picks" | "java" | "python";
export type AnyJobFile = JobFile | ProgramFile | StreamingFile;

export function isPicks(job: AnyJobFile): job is JobFile {
  return !("sources" in job);
}

export function tabOfJob(job: AnyJobFile): Tab {
  return isStreaming(job) ? "python" : isPicks(job) ? "picks" : "java";
}

/** The paths of its Java or its scripts. */
export function sourcesOf(job: AnyJobFile): string[] {
  return isPicks(job) ? [] : job.sources;
}

/** The page keeps a large file as a Blob. */
export type Content = Uint8Array | Blob;

export function lengthOf(content: Content): number {
  return content instanceof Blob ? content.size : content.length;
}

/** Files by their paths. */
export type Folder = Map<string, Uint8Array>;

/** A job with its input: what a link, a zip, a URL and an element's children each hold. */
export interface Workspace<Held extends Content = Uint8Array> {
  job: AnyJobFile;
  /** By path, as the job's `inputs` see them. */
  files: Map<string, Held>;
}

/** The jobs of the page's tabs that are not open. All the tabs share the files. */
export interface OtherTabs {
  otherJobs?: AnyJobFile[] | undefined;
}

/** A workspace as it comes from outside, before the engine has checked its job. */
export interface UncheckedWorkspace {
  json: string;
  otherJsons?: string[] | undefined;
  files: Map<string, Uint8Array>;
  /** The files and folders that came with it, and are neither source nor input. */
  leftOut?: string[];
}

/** What a zip, a folder or a link holds. */
export type Unpacked = UncheckedWorkspace | { exercise: Folder };

/** Whether a path stays inside the workspace, also once it is unpacked from a zip. */
export function isInnerPath(path: string): boolean {
  return path.split(/[/\\]/).every((name) => !/^\.{0,2}$/.test(name));
}

/** The folders in a path, each with its slash. */
export function parentOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** The text of bytes that are UTF-8 throughout, with any byte order mark kept. */
export function textOf(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export function sameBytes(a: Uint8Array | undefined, b: Uint8Array): boolean {
  return a?.length === b.length && a.every((byte, at) => byte === b[at]);
}

export function isSameFolder(a: Folder, b: Folder): boolean {
  return a.size === b.size && [...a].every(([path, bytes]) => sameBytes(b.get(path), bytes));
}

/** The jobs' names in a zip. */
export const JOB_FILE = "job.json";
export const OTHER_JOB_FILES = ["other-tab.job.json", "third-tab.job.json"];

export const EXERCISE_FILE = "exercise.json";
/** Where a workspace zip keeps the exercise that its job answers, and the one that is made from it. */
export const ATTACHED = {
  exercise: "shufflescope-exercise/",
  exerciseDraft: "shufflescope-exercise-draft/",
  testedExercise: "shufflescope-exercise-tested/",
};

/** No input may have such a path. */
export function isJobFile(path: string): boolean {
  return path === JOB_FILE || OTHER_JOB_FILES.includes(path);
}

/** The most that a zip or a URL may unpack to. */
export const MAX_WORKSPACE_BYTES = 2 ** 30;
