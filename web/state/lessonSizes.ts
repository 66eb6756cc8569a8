// Sizes that make a few lines spill would cut a real file into millions of pieces.

import { isPicks } from "../formats/workspace.ts";
import type { Draft } from "./draft.ts";
import { type InputFile, totalBytes } from "./inputFile.ts";
import type { PropertyRow } from "./properties.ts";

const SIZES = [
  "dfs.blocksize",
  "fs.local.block.size",
  "mapred.max.split.size",
  "mapreduce.input.fileinputformat.split.maxsize",
  "mapreduce.reduce.memory.totalbytes",
  "shufflescope.sort.buffer.bytes",
];
/** No cluster has any of them below this. */
const REAL_BYTES = 2 ** 20;
const MANY_PIECES = 1000;

/** The files whose arrival dropped a lesson's sizes. */
const causes = new WeakSet<object>();

/** The properties that are far too small for so many bytes of input. */
export function tinySizes(properties: PropertyRow[], inputBytes: number): PropertyRow[] {
  const limit = Math.min(REAL_BYTES, inputBytes / MANY_PIECES);
  return properties.filter(
    ([name, value]) => SIZES.includes(name) && Number(value) > 0 && Number(value) < limit,
  );
}

export function dropSizes(draft: Draft, rows: PropertyRow[]): void {
  draft.setProperties(draft.properties.value.filter((row) => !rows.includes(row)));
}

/** Before much input is added, drops the sizes that the lesson chose. Those that the user chose stay. */
export function dropLessonSizes(draft: Draft, added: InputFile[]): void {
  const job = draft.lesson.value?.job;
  const conf = (job && isPicks(job) && job.conf) || {};
  const own = draft.properties.value.filter(
    ([name, value]) => SIZES.includes(name) && String(conf[name]) === value,
  );
  if (tinySizes(own, totalBytes(added)).length === 0) return;
  dropSizes(draft, own);
  for (const { bytes } of added) causes.add(bytes);
}

/** Whether adding this file removed the lesson's sizes, and none has been set since. */
export function droppedLessonSizes(draft: Draft, { bytes }: InputFile): boolean {
  return causes.has(bytes) && !draft.properties.value.some(([name]) => SIZES.includes(name));
}
