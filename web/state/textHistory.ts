// Undo for an input file. The browser's own belongs to the text box, which shows one file after another.

/** Keys that follow each other this closely are undone together. */
const PAUSE_MS = 500;
const MAX_STEPS = 100;

export interface TextHistory {
  /** Earlier texts, and texts that were undone. The nearest is first. */
  undo: string[];
  redo: string[];
  typedAt: number;
}

export type Direction = "undo" | "redo";

const NO_HISTORY: TextHistory = { undo: [], redo: [], typedAt: 0 };

/**
 * The history once `before` has been edited into `after`. A paste or a cut is a step of its own.
 * `isComposing` says that an input method is still at work on the last edit: pinyin and the characters that
 * it becomes are one step.
 */
export function recordEdit(
  history = NO_HISTORY,
  before: string,
  after: string,
  isComposing: boolean,
): TextHistory {
  const { removed, added } = difference(before, after);
  const now = Date.now();
  const isOneKey = removed + added <= 2;
  const goesOn = isComposing || (isOneKey && now - history.typedAt < PAUSE_MS);
  return {
    undo: goesOn ? history.undo : [before, ...history.undo].slice(0, MAX_STEPS),
    redo: [],
    typedAt: isOneKey ? now : 0,
  };
}

/** One step from `text`, or `undefined` at the end of the history. */
export function stepThroughHistory(
  { undo, redo }: TextHistory = NO_HISTORY,
  text: string,
  direction: Direction,
): { text: string; history: TextHistory } | undefined {
  const [next, ...rest] = direction === "undo" ? undo : redo;
  if (next === undefined) return undefined;
  const stacks =
    direction === "undo" ? { undo: rest, redo: [text, ...redo] } : { undo: [text, ...undo], redo: rest };
  return { text: next, history: { ...stacks, typedAt: 0 } };
}

/** The one range in which two texts differ: where it starts, and its length in each. */
export function difference<T extends string | string[]>(
  before: T,
  after: T,
): { start: number; removed: number; added: number } {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let tail = 0;
  while (start + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { start, removed: before.length - start - tail, added: after.length - start - tail };
}

/** A text box and the editor have LF for every line end. */
export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}
