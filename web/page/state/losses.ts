// Whether a change to a piece of work drops something that the user could not get back.

import { lengthOf } from "../../formats/workspace.ts";
import { javaOf, type Work } from "./work.ts";

/** Whether a file or a source of the user's is gone, or holds something else. A new name loses nothing. */
export function losesContent(before: Work, after: Work): boolean {
  return losesFile(before, after) || losesSource(before, after) || losesEncodedSource(before, after);
}

function losesFile(before: Work, after: Work): boolean {
  if (before.hasLessonFiles || before.files === after.files) return false;
  const left = new Set(after.files.map(({ bytes }) => bytes));
  return before.files.some(({ bytes }) => lengthOf(bytes) > 0 && !left.has(bytes));
}

function losesSource(before: Work, after: Work): boolean {
  const program = javaOf(before);
  if (!program || program.isGenerated) return false;
  const left = new Set(javaOf(after)?.sources.map(({ text }) => text));
  return program.sources.some(({ text }) => text.trim() && !left.has(text));
}

/** A source that is not UTF-8 has more in its bytes than in its text, so even typing in it drops something. */
export function losesEncodedSource(before: Work, after: Work): boolean {
  const left = new Set(javaOf(after)?.sources.map(({ bytes }) => bytes));
  return javaOf(before)?.sources.some(({ bytes }) => bytes && !left.has(bytes)) ?? false;
}
