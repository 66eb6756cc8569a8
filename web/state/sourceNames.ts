// The names of sources. They are read from code that may be half typed, which the compiler refuses.

import { baseName } from "./inputFile.ts";

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const BRACE_OR_CLASS =
  /[{}]|\b(public\s+(?:(?:abstract|final|sealed)\s+)*)?(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/gu;

/** The public class that is inside no other, or else the first. */
export function classNameIn(text: string): string | undefined {
  let first: string | undefined;
  let depth = 0;
  for (const [token, isPublic, name] of codeOf(text).matchAll(BRACE_OR_CLASS)) {
    if (isPublic && depth === 0) return name;
    if (name) first ??= name;
    else depth += token === "{" ? 1 : -1;
  }
  return first;
}

export function fileNameFor(text: string): string {
  return `${classNameIn(text) ?? "Main"}.java`;
}

export function packageOf(text: string): string | undefined {
  return /^\s*package\s+([^\s;]+)/m.exec(codeOf(text))?.[1];
}

/** A source's file name, after those of its folders that tell it from other files of that name. */
export function labelOf(path: string, sources: { name: string }[]): string {
  const namesakes = sources.filter(({ name }) => baseName(name) === baseName(path));
  const isCommon = (folder: string) => namesakes.every(({ name }) => foldersOf(name).includes(folder));
  return [...foldersOf(path).filter((folder) => !isCommon(folder)), baseName(path)].join("/");
}

/** How many folders two paths share, from their start. */
export function nearness(path: string, other: string): number {
  const [folders, others] = [foldersOf(path), foldersOf(other)];
  return [...folders, null].findIndex((folder, at) => folder !== others[at]);
}

function foldersOf(path: string): string[] {
  return path.split("/").slice(0, -1);
}

function codeOf(text: string): string {
  return text.replace(COMMENT_OR_LITERAL, " ");
}
