// What Hadoop did with the examples and with jobs.mjs. Every expected result comes from here.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { StreamingFile } from "../../web/formats/workspace.ts";
import type { Lesson as PageLesson } from "../../web/state/lesson.ts";
import type { JobFile } from "../../web/wasm/engine.js";
import { clusterExamples, examples, patternExamples } from "../hadoop/recordings.mjs";
import { fingerprint, jobs } from "./jobs.mjs";

export { digest } from "../hadoop/results.mjs";

export interface Recording {
  /** Only for a job that fails, which has nothing else. */
  failure?: string;
  output: Record<string, string>;
  counters: Record<string, number>;
  splits: { file: string; start: number; length: number }[][];
  /** A digest of each map-side file. */
  trace: Record<string, string>;
}

export type Files = Record<string, string | Buffer | { gzip: string }>;
export type Job = Omit<JobFile, "version" | "inputs" | "output">;

export interface Case {
  job: Job;
  files: Files;
  hadoop: Recording;
}

const readJson = (path: string | URL) => JSON.parse(readFileSync(path, "utf8"));
const recordings = readJson(new URL("recorded.json", import.meta.url));

export function recorded(name: string): Case {
  const whole = (jobs as Record<string, Job & { files: Files }>)[name];
  if (!whole || recordings[name]?.job !== fingerprint(whole))
    throw new Error(`"${name}" has changed or was never recorded: run node tests/browser/record.mjs`);
  const { files, ...job } = whole;
  return { job, files, hadoop: recordings[name] };
}

export interface Lesson extends Case, Pick<PageLesson, "opens" | "en" | "zh"> {
  name: string;
  order: number;
  files: Record<string, string>;
}

/** In teaching order. */
export const lessons: Lesson[] = examples()
  .map(({ name, folder, recording }) => ({
    ...readJson(join(folder, "lesson.json")),
    name,
    job: readJson(join(folder, "job.json")),
    files: Object.fromEntries(
      readdirSync(join(folder, "in")).map((file) => [file, readFileSync(join(folder, "in", file), "utf8")]),
    ),
    hadoop: readJson(recording),
  }))
  .sort((a, b) => a.order - b.order);

export function lesson(name: string): Lesson {
  const found = lessons.find((other) => other.name === name);
  if (!found) throw new Error(`There is no examples/${name}`);
  return found;
}

export interface StreamingCase {
  name: string;
  job: StreamingFile;
  /** The scripts and the input, by path. */
  files: Record<string, string>;
  hadoop: Recording;
}

function streamingCases(folder: string): (StreamingCase & { folder: string })[] {
  const root = fileURLToPath(new URL(folder, import.meta.url));
  return readdirSync(root).map((name) => {
    const folder = join(root, name);
    const job: StreamingFile = readJson(join(folder, "job.json"));
    const paths = [...(job.inputs ?? []), ...job.sources];
    const files = Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
    return { name, folder, job, files, hadoop: readJson(join(folder, "expected.json")) };
  });
}

/** One of each kind, recorded with tests/hadoop/record-streaming.mjs. */
export const streamingJobs: StreamingCase[] = streamingCases("streaming-jobs");

/** In teaching order. */
export const streamingLessons: (StreamingCase &
  Pick<PageLesson, "opens" | "en" | "zh"> & { order: number })[] = streamingCases("../../examples/streaming")
  .map(({ folder, ...rest }) => ({
    ...readJson(join(folder, "lesson.json")),
    ...rest,
    name: `streaming-${rest.name}`,
  }))
  .sort((a, b) => a.order - b.order);

/** In teaching order. */
export const clusterLessons: (Pick<PageLesson, "name" | "opens" | "en" | "zh"> & { order: number })[] =
  clusterExamples()
    .map(({ name, folder }) => ({ ...readJson(join(folder, "lesson.json")), name }))
    .sort((a, b) => a.order - b.order);

export interface PatternLesson extends Required<Pick<PageLesson, "name" | "figures" | "en" | "zh">> {
  order: number;
  /** Each job's counters, by group and name. */
  hadoop: Record<"before" | "after", { jobs: Record<string, Record<string, number>>[] }>;
}

/** In teaching order. */
export const patternLessons: PatternLesson[] = patternExamples()
  .map(({ name, folder }) => ({
    ...readJson(join(folder, "lesson.json")),
    name,
    hadoop: readJson(join(folder, "expected.json")),
  }))
  .sort((a, b) => a.order - b.order);

/** The lesson that the page opens on. */
export const firstJob = lesson("first-job");
export const tour = lesson("shuffle-tour");

/** The output without `_SUCCESS`. */
export function partsOf({ output: { _SUCCESS, ...parts } }: Recording): Record<string, string> {
  return parts;
}

/** The output's files, byte for byte. One that is not UTF-8 is recorded in hex. */
export function outputBytes({ output }: Recording): Record<string, Buffer> {
  const bytes = (text: string) =>
    text.startsWith("hex:") ? Buffer.from(text.slice(4), "hex") : Buffer.from(text);
  return Object.fromEntries(Object.entries(output).map(([name, text]) => [name, bytes(text)]));
}

/** The names of one map's spill files. */
export function spillsOf({ trace }: Recording, map: number): string[] {
  const prefix = `${mapFolder(map)}/`;
  return Object.keys(trace)
    .filter((path) => path.startsWith(`${prefix}spill`))
    .map((path) => path.slice(prefix.length));
}

export function mapFolder(map: number): string {
  return `m_${String(map).padStart(6, "0")}`;
}

/** The records of an IFile of short Text keys and IntWritable values, as `[partition, key, value]`. */
export function decodeWordCounts(file: Buffer): string[][] {
  const records: string[][] = [];
  for (let at = 0, partition = 0; at < file.length; ) {
    const keyLength = file.readInt8(at);
    if (keyLength < 0) {
      // An end mark and a CRC close the segment.
      at += 6;
      partition++;
      continue;
    }
    const value = at + 2 + keyLength;
    records.push([`P${partition}`, file.toString("utf8", at + 3, value), String(file.readInt32BE(value))]);
    at = value + 4;
  }
  return records;
}

/** The pairs of a SequenceFile of short Text keys and IntWritable values. It is recorded as a header, and then hex. */
export function wordCountsOfListing(listing: string): string[][] {
  const [, ...records] = listing.trimEnd().split("\n");
  return records.map((record) => {
    const [key = "", value = ""] = record.split(" ");
    return [Buffer.from(key, "hex").toString("utf8", 1), String(Buffer.from(value, "hex").readInt32BE())];
  });
}
