// Sizes that make a few lines spill would cut a real file into millions of pieces.

import { batch } from "@preact/signals";
import {
  BUFFER_SIZE,
  HDFS_BLOCK_SIZE,
  LOCAL_BLOCK_SIZE,
  type PropertyRow,
  REDUCERS,
  SPLIT_SIZE,
} from "../formats/properties.ts";
import { isPicks, lengthOf } from "../formats/workspace.ts";
import type { Failure } from "../wasm/engine.js";
import type { Draft } from "./draft.ts";
import { type InputFile, totalBytes } from "./inputFile.ts";

/** These decide how many blocks and maps there are. */
const CUTS = [HDFS_BLOCK_SIZE, LOCAL_BLOCK_SIZE, "mapred.max.split.size", SPLIT_SIZE];
const SIZES = [...CUTS, "mapreduce.reduce.memory.totalbytes", BUFFER_SIZE];
/** No cluster has any of them below this. */
const REAL_BYTES = 2 ** 20;
const MANY_PIECES = 1000;
/** The model cluster takes 500 tasks, and 10,000 for maps times reducers. */
const MANY_MAPS_ON_CLUSTER = 100;

/** The files whose arrival dropped a lesson's sizes. */
const causes = new WeakSet<object>();

/** The properties that are far too small for so many bytes of input. */
export function tinySizes(properties: PropertyRow[], inputBytes: number, isOnCluster = false): PropertyRow[] {
  return properties.filter(([name, value]) => {
    const pieces = isOnCluster && CUTS.includes(name) ? MANY_MAPS_ON_CLUSTER : MANY_PIECES;
    return SIZES.includes(name) && isBelow(value, inputBytes / pieces);
  });
}

/** The tiny sizes that took a job past a limit of the model cluster. */
export function sizesPastLimit(draft: Draft, { problem }: Failure): PropertyRow[] {
  if (problem.code !== "cluster" || problem.fault.kind !== "pastLimit") return [];
  const { limit, most } = problem.fault;
  const [files, properties] = [draft.files.value, draft.properties.value];
  if (limit === "attempts" || limit === "hours") return tinySizes(properties, totalBytes(files), true);
  const reducers = Number(properties.findLast(([name]) => name === REDUCERS)?.[1] ?? 1);
  const uncut = { blocks: files.length, tasks: files.length + reducers, fetches: files.length * reducers };
  // Too many files or reducers would be refused at any size.
  if (uncut[limit] > most) return [];
  const longest = Math.max(...files.map(({ bytes }) => lengthOf(bytes)));
  return properties.filter(([name, value]) => CUTS.includes(name) && isBelow(value, longest));
}

/** Whether a size is tiny, and below `limit`. A block size may be written as `4k`. */
function isBelow(value: string, limit: number): boolean {
  const bytes = /k\s*$/i.test(value) ? 1024 * Number.parseInt(value, 10) : Number(value);
  return bytes > 0 && bytes < Math.min(REAL_BYTES, limit);
}

export function dropSizes(draft: Draft, rows: PropertyRow[]): void {
  draft.setProperties(draft.properties.value.filter((row) => !rows.includes(row)));
}

/** When much input is added, drops the sizes that the lesson chose. Those that the user chose stay. */
export function dropLessonSizes(draft: Draft, added: InputFile[]): void {
  const job = draft.lesson.value?.job;
  const conf = (job && isPicks(job) && job.conf) || {};
  const own = draft.properties.value.filter(
    ([name, value]) => SIZES.includes(name) && String(conf[name]) === value,
  );
  if (tinySizes(own, totalBytes(added), Boolean(draft.cluster.value)).length === 0) return;
  dropSizes(draft, own);
  for (const { bytes } of added) causes.add(bytes);
}

/** `text` is the whole file after the paste. The local runner copes with tiny sizes, but the cluster would refuse the job. */
export function pasteIntoFile(draft: Draft, index: number, text: string): void {
  batch(() => {
    draft.typeFile(index, text);
    if (draft.cluster.value) dropLessonSizes(draft, draft.files.value);
  });
}

/** Whether adding this file removed the lesson's sizes, and none has been set since. */
export function droppedLessonSizes(draft: Draft, { bytes }: InputFile): boolean {
  return causes.has(bytes) && !draft.properties.value.some(([name]) => SIZES.includes(name));
}
