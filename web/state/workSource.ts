// Where a piece of work is opened from.

import type { ViewPosition } from "../formats/link.ts";
import type { Work } from "./work.ts";

export type WorkSource =
  | { lesson: string }
  | { exercise: string }
  | { src: string }
  | { share: string }
  | { zip: File }
  | { folder: File[] }
  | { inline: Element };

export interface Opened extends ViewPosition {
  work: Work;
  /** The run that Compare is to show beside it. */
  pinned?: Work | undefined;
  leftOut?: string[];
  /** Set if the work is only the start of an exercise, so that earlier work on that takes its place. */
  isStarter?: boolean;
}

/** The first of the four ways to name a job that `read` has a value for. */
export function namedSource(read: (name: string) => string | null): WorkSource | undefined {
  const share = read("share");
  const src = read("src");
  const exercise = read("exercise");
  const lesson = read("lesson");
  if (share !== null) return { share };
  if (src !== null) return { src };
  if (exercise !== null) return { exercise };
  return lesson === null ? undefined : { lesson };
}

export function sourceOfFragment(fragment: string): WorkSource | undefined {
  const parameters = new URLSearchParams(fragment.slice(1));
  return namedSource((name) => parameters.get(name));
}
