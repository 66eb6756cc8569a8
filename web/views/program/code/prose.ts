// Makes a pasted blog post compile, by turning all but its classes into comments.

import { type Part, readPost } from "./postParts.ts";
import { codeOnly, isComment, isUnclosed, tokensOf } from "./tokens.ts";
import { outdatedDrivers, spareVersions } from "./versions.ts";

export interface Change {
  from: number;
  to?: number;
  insert?: string;
}

export interface Cleanup {
  /** Their offsets are in the pasted text. */
  changes: Change[];
  hasProse: boolean;
  hadLineNumbers: boolean;
  /** The classes that were there more than once. One version of each is still code. */
  repeated: string[];
  /** The drivers that were written for a version that is now comments. So are they. */
  outdated: string[];
  /** The classes that had `...` in place of some code, and are now comments. */
  shortened: string[];
}

const ELLIPSIS = /(?:^|[{;])\s*(?:\.{3,}|…+|。{3,})\s*(?:$|\})/m;

/**
 * `undefined` if the text is to stay as it is: it holds no class, holds only code, or is pasted inside a class
 * or a comment. `before` and `after` are the texts on its two sides.
 */
export function cleanUpPost(pasted: string, before = "", after = ""): Cleanup | undefined {
  if (!endsBetweenClasses(before)) return undefined;
  const { parts, lineNumbers } = readPost(pasted);
  const classes = parts.filter(({ kind }) => kind === "class");
  const outside = parts.filter(({ kind }) => kind === "prose" || kind === "fragment");
  const isPost = lineNumbers.length > 0 || outside.some(({ kind }) => kind === "prose");
  const shortened = classes.filter(({ from, to }) => ELLIPSIS.test(codeOnly(pasted.slice(from, to))));
  if (!isPost || classes.length === shortened.length) return undefined;

  const repeated = spareVersions(parts.filter((part) => !shortened.includes(part)));
  const kept = classes.filter((part) => !shortened.includes(part) && !repeated.includes(part));
  const outdated = outdatedDrivers(pasted, kept, repeated);
  const unwanted = [...outside, ...shortened, ...repeated, ...outdated];
  const text = pasted + after;
  const namesOf = (some: Part[]) => [...new Set(some.flatMap(({ name }) => name ?? []))];
  return {
    changes: [...lineNumbers, ...unwanted.flatMap((part) => commentOut(text, part))],
    hasProse: outside.length > 0,
    hadLineNumbers: lineNumbers.length > 0,
    repeated: namesOf(repeated),
    outdated: namesOf(outdated),
    shortened: namesOf(shortened),
  };
}

function endsBetweenClasses(text: string): boolean {
  let depth = 0;
  for (const token of tokensOf(text)) {
    const isInLineComment = isComment(token) && token.text[1] === "/" && token.to === text.length;
    if (isInLineComment || isUnclosed(token)) return false;
    depth += Number(token.text === "{") - Number(token.text === "}");
  }
  return depth === 0;
}

function commentOut(text: string, { from, to }: Part): Change[] {
  const lineStart = text.lastIndexOf("\n", from) + 1;
  const start = /^[\s\d\u200b]*$/.test(text.slice(lineStart, from)) ? lineStart : from;
  const own = text.slice(start, to).trimEnd();
  const insertAt = (pattern: RegExp, insert: string) =>
    [...own.matchAll(pattern)].map(({ index }) => ({ from: start + index, insert }));
  const isFollowedByCode = /^[^\n]*?\S/.test(text.slice(start + own.length));
  return [
    ...insertAt(/(?<![^\n])(?=[^\n]*\S)/g, start === lineStart ? "// " : " // "),
    // javac reads `\u` as an escape even in a comment, and refuses the one in `C:\users`.
    ...insertAt(/(?<!\\)(?:\\\\)*\\u/g, "\\"),
    ...(isFollowedByCode ? [{ from: start + own.length, insert: "\n" }] : []),
  ];
}
