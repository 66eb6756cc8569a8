// Files that the user opens, drops or generates, on their way into the draft.

import { batch } from "@preact/signals";
import { OpenError } from "../../formats/error.ts";
import { MAX_WORKSPACE_BYTES } from "../../formats/workspace.ts";
import { sum } from "../../text/units.ts";
import { dropLessonSizes } from "../large/lessonSizes.ts";
import type { Draft } from "./draft.ts";
import {
  baseName,
  fileFromBlob,
  fileFromBytes,
  type InputFile,
  LARGE_INPUT_BYTES,
  MAX_EDITABLE_BYTES,
} from "./inputFile.ts";

/** Starting to read thousands at once would hold up the page. */
const FILES_AT_ONCE = 100;

export async function addChosenFiles(draft: Draft, chosen: File[]): Promise<void> {
  const bytes = sum(chosen, (file) => file.size);
  // The engine would refuse them too, but only once they had been copied and saved.
  if (bytes > MAX_WORKSPACE_BYTES)
    throw new OpenError({ code: "filesTooLarge", bytes, limit: MAX_WORKSPACE_BYTES });
  const isLarge = bytes >= LARGE_INPUT_BYTES;
  draft.reading.value += Number(isLarge);
  const results: PromiseSettledResult<InputFile>[] = [];
  while (results.length < chosen.length) {
    const some = chosen.slice(results.length, results.length + FILES_AT_ONCE);
    results.push(...(await Promise.allSettled(some.map((file) => read(file, isLarge)))));
  }
  draft.reading.value -= Number(isLarge);
  draft.unreadable.value = chosen
    .filter((_, at) => results[at]?.status === "rejected")
    .map(({ name }) => name);
  const files = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  batch(() => {
    dropLessonSizes(draft, files);
    if (files.length > 0) draft.openFiles(files);
  });
}

export function addFiles(draft: Draft, files: InputFile[]): void {
  batch(() => {
    dropLessonSizes(draft, files);
    draft.addFiles(files);
  });
}

async function read(file: File, isOfLargeInput: boolean): Promise<InputFile> {
  const name = baseName(file.name);
  if (file.size <= MAX_EDITABLE_BYTES)
    return fileFromBytes(name, new Uint8Array(await file.arrayBuffer()), isOfLargeInput);
  // A copy, since a File can no longer be read once it changes on disk.
  return fileFromBlob(name, await new Response(file.stream()).blob());
}
