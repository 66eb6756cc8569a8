import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { isFailure } from "../../../engine/thrown.ts";
import { OpenError } from "../../../formats/error.ts";
import { explainOpenProblem } from "../../../formats/explainOpenProblem.ts";
import { parseProgram } from "../../../formats/program.ts";
import { parseStreaming } from "../../../formats/streaming.ts";
import { isInnerPath, type ProgramFile, type StreamingFile } from "../../../formats/workspace.ts";
import { plain } from "../../../text/translate.ts";
import { type Cluster, compileJavaAfter, initSync, Job, readLibraryWith } from "../../../wasm/engine.js";
import { reportFailure, reportSource, t } from "../terminal/report.ts";
import { reasonOf } from "./disk.ts";

export function compileEngine(): WebAssembly.Module {
  return new WebAssembly.Module(
    readFileSync(new URL(/* @vite-ignore */ "./engine_bg.wasm", import.meta.url)),
  );
}

export function loadEngine(): WebAssembly.Module {
  const module = compileEngine();
  initSync({ module });
  return module;
}

/**
 * V8 optimizes wasm in the background, and a Java program gives it much to do. Left alone, Node 20 takes the
 * program's own core for that, and optimizes code that has hardly run. The budget is that of newer versions.
 */
function leaveRoomForTheProgram(): void {
  setFlagsFromString(`--wasm-num-compilation-tasks=${Math.max(1, availableParallelism() - 1)}`);
  setFlagsFromString("--wasm-tiering-budget=13000000");
}

/** The text of the Java library's files, by path. */
export function readLibrary(): Record<string, string> {
  const pack = (name: string) =>
    JSON.parse(readFileSync(new URL(/* @vite-ignore */ name, import.meta.url), "utf8"));
  return { ...pack("library.json"), ...pack("library-rest.json") };
}

export function loadJava(): void {
  leaveRoomForTheProgram();
  const files = readLibrary();
  loadEngine();
  readLibraryWith((path) => files[path] as string);
  const { SHUFFLESCOPE_COMPILE_AFTER: calls } = process.env;
  if (calls) compileJavaAfter(Number(calls));
}

export interface LoadedJob {
  job: Job;
  /** With these, another thread can load the same job. */
  source: string;
  module: WebAssembly.Module;
}

/** Passes a job file to `work`, and returns the exit status. A job that is refused is reported here. */
export async function withJob(
  jobPath: string,
  work: (loaded: LoadedJob) => Promise<number>,
): Promise<number> {
  const source = readJobFile(jobPath);
  const module = loadEngine();
  try {
    return await work({ job: new Job(source), source, module });
  } catch (thrown) {
    if (!isFailure(thrown)) throw thrown;
    reportFailure(jobPath, thrown);
    reportSource(source, thrown);
    return 1;
  }
}

/** The same job with another value in its field `cluster`. */
export function onCluster(loaded: LoadedJob, cluster: Cluster | null): LoadedJob {
  // JavaScript would round a setting such as 2^63 - 1, and print 1.0 as 1. The engine reads them as text too.
  const file = JSON.parse(loaded.source);
  const exact = loaded.source.replace(/"(?:[^"\\]|\\.)*"|(-?\d[\d.eE+-]*)/g, (token, number) =>
    number ? `"${number}"` : token,
  );
  const source = JSON.stringify({ ...file, conf: JSON.parse(exact).conf, cluster });
  return { ...loaded, job: new Job(source), source };
}

/** `undefined` unless it is the job file of a Java program. */
export function readProgramFile(path: string): ProgramFile | undefined {
  return readWith(parseProgram, path);
}

/** `undefined` unless it is the job file of a streaming job. */
export function readStreamingFile(path: string): StreamingFile | undefined {
  return readWith(parseStreaming, path);
}

function readWith<File extends { sources: string[] }>(
  parse: (json: string) => File | undefined,
  path: string,
): File | undefined {
  try {
    const file = parse(readJobFile(path));
    const outside = file?.sources.find((source) => !isInnerPath(source));
    if (outside !== undefined) throw new OpenError({ code: "badPath", path: outside });
    return file;
  } catch (error) {
    throw error instanceof OpenError
      ? new Error(`${path}: ${plain(explainOpenProblem(t, error.problem))}`)
      : error;
  }
}

function readJobFile(path: string): string {
  if (!existsSync(path)) throw new Error(`the job file ${path} does not exist`);
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new Error(`cannot read ${path}: ${reasonOf(error)}`);
  }
  if (!isUtf8(bytes)) throw new Error(`the job file ${path} is not UTF-8. Save it as UTF-8.`);
  // Unlike a Buffer, this drops a byte order mark.
  return new TextDecoder().decode(bytes);
}
