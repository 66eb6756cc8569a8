// Which input files could go where a program looked and found nothing.

import type { Source } from "../../wasm/engine.js";
import { baseName, parentOf } from "../state/inputFile.ts";

/** A logger's or a cluster's settings, which projects keep beside their input. */
const SETTINGS = /(\.properties|(^|\/)(\w+-site|log4j2?|logback)\.xml|(^|\/)MANIFEST\.MF)$/;
const STRING_LITERAL = /"((?:[^"\\\n]|\\.)*)"/g;

export interface Situation {
  /** Of every input file. */
  paths: string[];
  /** The files and folders that the program has looked for and found. */
  found: string[];
  /** The file in the text box. */
  open: string | undefined;
  sources: Source[];
}

export interface MovePlan {
  /** Whether the program wants one file, and not a folder of them. */
  isFile: boolean;
  /** The files that the program does not read where they are. The suggested ones come first. */
  candidates: string[];
  suggested: string[];
  destination(file: string): string;
}

export function planMove(wanted: string, { paths, found, open, sources }: Situation): MovePlan {
  // A pattern is met in its folder, and a name without a dot is taken for a folder.
  const target = wanted.replace(/\/?[^/]*[*?{[].*/, "");
  const isFile = target === wanted && baseName(wanted).includes(".");
  const folder = target && `${target}/`;
  const destination = (file: string) => (isFile ? wanted : folder + baseName(file));

  const isRead = readTest(found, sources);
  const free = paths.filter((path) => !isRead(path) && destination(path) !== path);
  const data = free.filter((path) => !SETTINGS.test(path) || baseName(path) === baseName(wanted));
  const suggested = isFile ? suggestFile(wanted, data) : suggestFolder(data, open);
  return { isFile, candidates: [...new Set([...suggested, ...data])], suggested, destination };
}

/** A program that fails early has not looked for all that it needs, so the paths in its code count too. */
function readTest(found: string[], sources: Source[]): (path: string) => boolean {
  const literals = sources.flatMap(({ text }) =>
    [...text.matchAll(STRING_LITERAL)].map(([, literal = ""]) => pathOf(literal)),
  );
  const read = new Set([...found, ...literals].filter(Boolean));
  return (path) => read.has(path) || read.has(parentOf(path).slice(0, -1));
}

/** Where a path in the code leads in the workspace: without its scheme, host and drive. */
function pathOf(literal: string): string {
  return literal
    .replace(/\\+/g, "/")
    .replace(/^\w{2,}:(\/\/[^/]*)?/, "")
    .replace(/^(\.?\/|[A-Za-z]:)+|\/+$/g, "");
}

/** Its namesake, or else the only file. Between several, the user must choose. */
function suggestFile(wanted: string, files: string[]): string[] {
  const namesakes = files.filter((file) => baseName(file) === baseName(wanted));
  return [namesakes, files].find((some) => some.length === 1) ?? [];
}

/** The folder of the file in the text box, or else of the first file. */
function suggestFolder(files: string[], open: string | undefined): string[] {
  const folder = parentOf(files.find((file) => file === open) ?? files[0] ?? "");
  return files.filter((file) => parentOf(file) === folder);
}
