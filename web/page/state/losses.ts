// Whether a change to a piece of work drops something that the user could not get back.

import { lengthOf } from "../../formats/workspace.ts";
import { difference } from "./textHistory.ts";
import { javaOf, type Work } from "./work.ts";

/** Less than this is quicker to type again than to find in a list. */
const WORTH_KEEPING = { inputChars: 80, sourceChars: 10 };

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

/** The text that one edit has mostly taken away, as a paste over it or the undo of a paste does. */
export function wipedText(before: Work, after: Work): string | undefined {
  const files = before.hasLessonFiles ? [] : before.files;
  const sources = before.program?.isGenerated ? [] : (before.program?.sources ?? []);
  return (
    firstWiped(files, after.files, WORTH_KEEPING.inputChars) ??
    firstWiped(sources, after.program?.sources ?? [], WORTH_KEEPING.sourceChars)
  );
}

function firstWiped(
  before: { text: string }[],
  after: { text: string }[],
  least: number,
): string | undefined {
  const isWiped = ({ text }: { text: string }, at: number) => {
    const left = after[at]?.text ?? "";
    return before[at] !== after[at] && takesMost(text, left, least) && takesMost(bare(text), bare(left), 1);
  };
  return before.find(isWiped)?.text;
}

function takesMost(before: string, after: string, least: number): boolean {
  return difference(before, after).removed >= Math.max(least, before.length / 2);
}

/** Indenting, commenting out and new line ends touch every line, and lose nothing. */
function bare(text: string): string {
  return text.replace(/\s+|\/\//g, "");
}

export function holdsText(work: Work, wanted: string): boolean {
  return [...work.files, ...(javaOf(work)?.sources ?? [])].some(({ text }) => text === wanted);
}
