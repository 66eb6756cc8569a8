// Compares what a student typed with the right answer, and names the differences.

import type { Entry } from "./entry.ts";
import { hasKeyOf } from "./grammar.ts";
import { readEntries, type Typed } from "./reading.ts";

export type Mistake =
  | { kind: "missing"; entry: Entry }
  | { kind: "extra"; typed: string }
  | { kind: "repeated"; typed: string }
  /** It has the key of `entry`. */
  | { kind: "value"; typed: string; entry: Entry }
  /** It is right for another box of the same question. */
  | { kind: "misplaced"; typed: string; entry: Entry }
  | { kind: "order"; typed: string; before: string };

interface Matched {
  text: string;
  entry: Entry;
}

/** No mistakes means that the answer is right. `elsewhere` has the entries of the question's other boxes. */
export function mark(answer: string, entries: Entry[], elsewhere: Entry[] = []): Mistake[] {
  // An empty line of output cannot be told from the blank lines that students leave.
  const expected = entries.filter(({ text }) => text.trim() !== "");
  const { matched, unmatched, missing } = match(readEntries(answer, expected), expected);

  const wrong = unmatched.map(({ text, couldBe }): Mistake => {
    const entry = missing.find((entry) => hasKeyOf(entry, text));
    if (entry) {
      missing.splice(missing.indexOf(entry), 1);
      return { kind: "value", typed: text, entry };
    }
    if (couldBe.length > 0) return { kind: "repeated", typed: text };
    const [other] = readEntries(text, elsewhere)[0]?.couldBe ?? [];
    return other ? { kind: "misplaced", typed: text, entry: other } : { kind: "extra", typed: text };
  });
  const mistakes = [...wrong, ...missing.map((entry): Mistake => ({ kind: "missing", entry }))];
  return mistakes.length > 0 ? mistakes : orderMistakes(matched);
}

/** Gives each typed entry the earliest right one that is still free. */
function match(typed: Typed[], expected: Entry[]) {
  const missing = [...expected];
  const matched: Matched[] = [];
  const unmatched: Typed[] = [];
  // `sea, 1` could have the key `sea` or the key `sea,`, but it cannot stand for both in one answer.
  const meanings = new Map<string, string>();
  const meaningOf = ({ text }: Entry) => text.replace(/[\s"]/g, "");
  for (const item of typed) {
    const { text, couldBe } = item;
    const entry = missing.find(
      (entry) => couldBe.includes(entry) && (meanings.get(text) ?? meaningOf(entry)) === meaningOf(entry),
    );
    if (entry) {
      missing.splice(missing.indexOf(entry), 1);
      meanings.set(text, meaningOf(entry));
      matched.push({ text, entry });
    } else unmatched.push(item);
  }
  return { matched, unmatched, missing };
}

/** The first place where the order is wrong. */
function orderMistakes(matched: Matched[]): Mistake[] {
  const ranks = matched.map(({ entry }) => entry.rank).sort((one, other) => one - other);
  const at = matched.findIndex(({ entry }, at) => entry.rank !== ranks[at]);
  const due = matched.slice(at).find(({ entry }) => entry.rank === ranks[at]);
  return at >= 0 && due ? [{ kind: "order", typed: due.text, before: (matched[at] as Matched).text }] : [];
}
