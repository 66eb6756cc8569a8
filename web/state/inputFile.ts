import { type Content, isJobFile, lengthOf, parentOf, sameBytes } from "../formats/workspace.ts";
import { sum } from "../text/units.ts";
import { type TextHistory, withLineFeeds } from "./textHistory.ts";

/** A text box with more than this makes typing slow. */
export const MAX_EDITABLE_BYTES = 512 * 2 ** 10;
/**
 * From this much input, a job runs on several workers, and files that come together are all kept as Blobs.
 */
export const LARGE_INPUT_BYTES = 8 * 2 ** 20;
const PREVIEW_BYTES = 4 * 2 ** 10;

/** The bytes are what the job reads. The text is only how they are shown. */
export interface InputFile {
  name: string;
  /** A large file is a Blob, which workers read and the browser saves without a copy in the page. */
  bytes: Content;
  /** With LF for each line end, as a text box has them. */
  text: string;
  crlf: boolean;
  /** Why the text cannot be edited: writing it back would change bytes that the user never touched. */
  locked?: "large" | "binary" | "mixedLineEnds";
  /** It is kept with the file, so that undo never brings back another file's text. */
  history?: TextHistory | undefined;
}

export function fileFromText(name: string, text: string, crlf = false): InputFile & { bytes: Uint8Array } {
  return { name, text, crlf, bytes: new TextEncoder().encode(crlf ? text.replaceAll("\n", "\r\n") : text) };
}

export function fileFromBytes(name: string, bytes: Uint8Array, isOfLargeInput = false): InputFile {
  if (isOfLargeInput || bytes.length > MAX_EDITABLE_BYTES)
    return lockedFile(name, new Blob([bytes as Uint8Array<ArrayBuffer>]), bytes, "large");

  const text = decode(bytes);
  const file = fileFromText(name, withLineFeeds(text), text.includes("\r\n"));
  if (sameBytes(file.bytes, bytes)) return file;
  return lockedFile(name, bytes, bytes, text.includes("\uFFFD") ? "binary" : "mixedLineEnds");
}

export function filesFromBytes(files: [name: string, bytes: Uint8Array][]): InputFile[] {
  const isLarge = sum(files, ([, bytes]) => bytes.length) >= LARGE_INPUT_BYTES;
  return files.map(([name, bytes]) => fileFromBytes(name, bytes, isLarge));
}

export async function fileFromBlob(name: string, blob: Blob): Promise<InputFile> {
  return lockedFile(name, blob, new Uint8Array(await blob.slice(0, PREVIEW_BYTES).arrayBuffer()), "large");
}

function lockedFile(name: string, bytes: Content, start: Uint8Array, locked: InputFile["locked"]): InputFile {
  return { name, bytes, text: decode(start.subarray(0, PREVIEW_BYTES)), crlf: false, locked };
}

function decode(bytes: Uint8Array): string {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
}

export function totalBytes(files: InputFile[]): number {
  return sum(files, ({ bytes }) => lengthOf(bytes));
}

/** The name itself if it is free, or else with a number before its extensions. */
export function freeName(wanted: string, files: { name: string }[] | Set<string>): string {
  const taken = files instanceof Set ? files : new Set(files.map(({ name }) => name));
  let name = wanted;
  for (let number = 2; isJobFile(name) || taken.has(name); number++) {
    name = wanted.replace(/^(.*\/)?.[^.]*/, (stem) => `${stem}-${number}`);
  }
  return name;
}

/** With names that differ from each other, and from those of `others`. */
export function withFreeNames(files: InputFile[], others: InputFile[] = []): InputFile[] {
  const taken = new Set(others.map(({ name }) => name));
  return files.map((file) => {
    const name = freeName(file.name, taken);
    taken.add(name);
    return { ...file, name };
  });
}

/**
 * For old files, the new one of the same name: in `folder`, or else in whatever folder has the only such
 * file.
 */
export function matchByName(
  old: InputFile[],
  opened: InputFile[],
  folder: string,
): Map<InputFile, InputFile> {
  const byName = new Map<string, InputFile[]>();
  for (const file of old) byName.set(baseName(file.name), [...(byName.get(baseName(file.name)) ?? []), file]);
  const found = new Map<InputFile, InputFile>();
  for (const file of opened) {
    const same = byName.get(file.name) ?? [];
    const match = same.length === 1 ? same[0] : same.find(({ name }) => name === folder + file.name);
    if (match && !found.has(match)) found.set(match, file);
  }
  return found;
}

export function baseName(path = ""): string {
  return path.slice(parentOf(path).length);
}
