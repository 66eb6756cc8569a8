import type { JobFile, Slot } from "../wasm/engine.js";

/** The job file of a Java program. docs/java.md defines it. */
export interface ProgramFile {
  version: 1;
  sources: string[];
  inputs?: string[];
  main?: string | undefined;
  args?: string[];
  /** Properties that hold whatever the driver sets. */
  overrides?: Record<string, string | number | boolean>;
  /** Classes in place of the driver's. `null` is Hadoop's default. */
  classes?: Partial<Record<Slot, string | null>>;
}

export function isProgram(job: unknown): job is ProgramFile {
  return typeof job === "object" && job !== null && "sources" in job;
}

/** The page keeps a large file as a Blob. */
export type Content = Uint8Array | Blob;

export function lengthOf(content: Content): number {
  return content instanceof Blob ? content.size : content.length;
}

/** A job with its input: what a link, a zip, a URL and an element's children each hold. */
export interface Workspace<Held extends Content = Uint8Array> {
  job: JobFile | ProgramFile;
  /** By path, as the job's `inputs` see them. */
  files: Map<string, Held>;
}

/** A workspace as it comes from outside, before the engine has checked its job. */
export interface UncheckedWorkspace {
  json: string;
  files: Map<string, Uint8Array>;
}

/** Whether a path stays inside the workspace, also once it is unpacked from a zip. */
export function isInnerPath(path: string): boolean {
  return path.split(/[/\\]/).every((name) => !/^\.{0,2}$/.test(name));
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

/** The job's name in a zip, which no input beside it may have. */
export const JOB_FILE = "job.json";

/** The most that a zip or a URL may unpack to. */
export const MAX_WORKSPACE_BYTES = 2 ** 30;
