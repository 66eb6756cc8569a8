// Which input files could go where a program looked and found nothing.

import { parentOf } from "../../formats/workspace.ts";
import { baseName } from "../../state/inputFile.ts";
import type { Source } from "../../wasm/engine.js";

/** A logger's or a cluster's settings, which projects keep beside their input. */
const SETTINGS = /(\.properties|(^|\/)(\w+-site|log4j2?|logback)\.xml|(^|\/)MANIFEST\.MF)$/;
/** Comments are matched too, so that a string inside one is skipped. */
const STRING_OR_COMMENT = /"((?:[^"\\\n]|\\.)*)"|'(?:[^'\\\n]|\\.)+'|\/\/.*|\/\*[\s\S]*?\*\//g;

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
  // The files for a glob go in its folder, and a name without a dot is treated as a folder.
  const target = wanted.replace(/\/?[^/]*[*?{[].*/, "");
  const isFile = target === wanted && baseName(wanted).includes(".");
  const folder = target && `${target}/`;
  const destination = (file: string) => (isFile ? wanted : folder + baseName(file));

  // A program that fails early has not looked for all that it needs, so the paths in its code count too.
  const seen = new Set(found);
  const named = pathsInCode(sources);
  const isRead = (path: string) => seen.has(path) || seen.has(folderOf(path)) || named.has(path);
  const free = paths.filter((path) => !isRead(path) && destination(path) !== path);
  const data = free.filter((path) => !SETTINGS.test(path) || baseName(path) === baseName(wanted));
  // A word such as "input" need not be a path, so the files of that folder can still be chosen.
  const likely = data.filter((path) => !named.has(folderOf(path)));
  const suggested = isFile ? suggestFile(wanted, likely) : suggestFolder(likely, open);
  return { isFile, candidates: [...new Set([...suggested, ...data])], suggested, destination };
}

function folderOf(path: string): string {
  return parentOf(path).slice(0, -1);
}

function pathsInCode(sources: Source[]): Set<string> {
  const matches = sources.flatMap(({ text }) => [...text.matchAll(STRING_OR_COMMENT)]);
  return new Set(matches.map(([, literal = ""]) => pathOf(literal)).filter(Boolean));
}

/** Where a path in the code leads in the workspace: without its scheme, host and drive. */
function pathOf(literal: string): string {
  return literal
    .replace(/\\+/g, "/")
    .replace(/^\w{2,}:(\/\/[^/]*)?/, "")
    .replace(/^(\.?\/|[A-Za-z]:)+|\/+$/g, "");
}

/** The file of the same name, or else the only file. If there are several, the user must choose. */
function suggestFile(wanted: string, files: string[]): string[] {
  const matchByName = files.filter((file) => baseName(file) === baseName(wanted));
  return [matchByName, files].find((some) => some.length === 1) ?? [];
}

/** The folder of the file in the text box, or else of the first file. */
function suggestFolder(files: string[], open: string | undefined): string[] {
  const folder = parentOf(files.find((file) => file === open) ?? files[0] ?? "");
  return files.filter((file) => parentOf(file) === folder);
}
