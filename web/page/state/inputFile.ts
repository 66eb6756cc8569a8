import { JOB_FILE, sameBytes } from "../../formats/workspace.ts";

/** A text box with more than this makes typing slow. */
const MAX_EDITABLE_BYTES = 512 * 2 ** 10;
const PREVIEW_BYTES = 4 * 2 ** 10;

/** The bytes are what the job reads. The text is only how they are shown. */
export interface InputFile {
  name: string;
  bytes: Uint8Array;
  /** With LF for each line end, as a text box has them. */
  text: string;
  crlf: boolean;
  /** Why the text cannot be edited: writing it back would change bytes that the user never touched. */
  locked?: "large" | "binary" | "mixedLineEnds";
}

export function fileFromText(name: string, text: string, crlf = false): InputFile {
  return { name, text, crlf, bytes: new TextEncoder().encode(crlf ? text.replaceAll("\n", "\r\n") : text) };
}

export function fileFromBytes(name: string, bytes: Uint8Array): InputFile {
  const decode = (part: Uint8Array) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(part);
  const locked = (reason: InputFile["locked"]): InputFile => {
    return { name, bytes, text: decode(bytes.subarray(0, PREVIEW_BYTES)), crlf: false, locked: reason };
  };
  if (bytes.length > MAX_EDITABLE_BYTES) return locked("large");

  const text = decode(bytes);
  const file = fileFromText(name, text.replace(/\r\n?/g, "\n"), text.includes("\r\n"));
  return sameBytes(file.bytes, bytes) ? file : locked(text.includes("\uFFFD") ? "binary" : "mixedLineEnds");
}

/** The name itself if it is free, or else with a number before its extensions. */
export function freeName(wanted: string, files: { name: string }[]): string {
  let name = wanted;
  for (let number = 2; name === JOB_FILE || files.some((file) => file.name === name); number++) {
    name = wanted.replace(/^(.*\/)?.[^.]*/, (stem) => `${stem}-${number}`);
  }
  return name;
}

/** The folders in a path, each with its slash. */
export function parentOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}
