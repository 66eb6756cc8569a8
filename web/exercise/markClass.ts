// Marks many submissions, several at a time. Each fails alone.

import type { Machine } from "../engine/messages.ts";
import { OpenError } from "../formats/error.ts";
import { textOf } from "../formats/workspace.ts";
import type { Answer } from "./answer.ts";
import type { Exercise } from "./exercise.ts";
import { type Marker, markAnswer } from "./mark.ts";
import { answersOf, type Submission } from "./submission.ts";
import { type Flaw, FlawError, isBetter, type Verdict } from "./verdict.ts";

export interface Mark {
  name: string;
  verdict: Verdict;
  /** Missing if none could be read. */
  answer?: Answer;
}

export interface ClassMarker extends Marker {
  /** How many submissions run at the same time. */
  workers: number;
  /** For the sources that are not UTF-8. */
  decode?: ((bytes: Uint8Array) => string) | undefined;
  onMark?: (mark: Mark, index: number) => void;
}

/** An answer may take 1 GiB for its objects, and as much again for its files. */
export function workersFor({ cores, memoryBytes }: Machine): number {
  return Math.max(1, Math.min(cores, Math.floor(memoryBytes / 2 ** 31)));
}

/** The marks are in the order of the submissions. */
export async function markClass(
  submissions: Submission[],
  exercise: Exercise,
  marker: ClassMarker,
): Promise<Mark[]> {
  const marks: Mark[] = [];
  const waiting = submissions.entries();
  const work = async () => {
    for (const [index, submission] of waiting) {
      marks[index] = await markSubmission(submission, exercise, marker);
      marker.onMark?.(marks[index], index);
    }
  };
  await Promise.all(Array.from({ length: marker.workers }, work));
  return marks;
}

async function markSubmission(
  submission: Submission,
  exercise: Exercise,
  marker: ClassMarker,
): Promise<Mark> {
  const { name } = submission;
  try {
    let best: Mark | undefined;
    for (const found of await answersOf(submission, exercise)) {
      const answer = inUtf8(found, marker.decode);
      const verdict = await markAnswer(answer, exercise, marker);
      if (!best || isBetter(verdict, best.verdict)) best = { name, answer, verdict };
      if (!verdict.flaw) break;
    }
    return best as Mark;
  } catch (error) {
    marker.stopped?.throwIfAborted();
    return { name, verdict: { flaw: flawOfError(error), rightRuns: 0 } };
  }
}

/** Whatever is wrong with one submission, the others are still marked. */
function flawOfError(error: unknown): Flaw {
  if (error instanceof FlawError) return error.flaw;
  if (error instanceof OpenError) return { code: "unreadable", problem: error.problem };
  return { code: "notMarked", why: () => (error instanceof Error ? error.message : String(error)) };
}

function inUtf8(answer: Answer, decode: ClassMarker["decode"]): Answer {
  if (!decode) return answer;
  // Python reads a script by the encoding that its first lines name.
  const namesOwn = (bytes: Uint8Array) => /^(.*\n)?#.*coding[:=](?! *utf-?8)/i.test(decode(bytes));
  const converted = (bytes: Uint8Array) =>
    textOf(bytes) === undefined && !namesOwn(bytes) ? new TextEncoder().encode(decode(bytes)) : bytes;
  return {
    ...answer,
    sources: new Map([...answer.sources].map(([path, bytes]) => [path, converted(bytes)])),
  };
}
