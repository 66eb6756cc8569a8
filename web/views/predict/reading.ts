// Cuts what a student typed into entries, and finds those that each could be.

import type { Entry } from "./entry.ts";
import { type Parser, parserOf } from "./grammar.ts";
import { LIMITS } from "./problems.ts";

export interface Typed {
  text: string;
  /** Empty if it is none of the known entries. */
  couldBe: Entry[];
}

const CLOSING = /[)>\]}）＞》〉】］｝]/;
/** Where a line that could not be read as a whole most likely has its next entry. */
const LIKELY_BREAK = /\s*[;；]\s*|(?<=[)>）＞》〉])(?<!->|=>)\s*[,，、]?\s*(?=[(<（＜《〈])/;
const NUMBERING = /^(?:\d+[.)、]\s+|[-*•]\s+)/;
const SAYS_EMPTY = /^[([]?(?:empty|none|nothing|空|无|没有|[-–—/∅])?[)\]]?$/i;

export function readEntries(answer: string, known: Entry[]): Typed[] {
  const parsers = known.map((entry): [Entry, Parser] => [entry, parserOf(entry)]);
  const lines = narrowed(answer, known.map(({ text }) => text).join(""))
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean)
    // No right answer is longer, and a long paste would hold up the page.
    .slice(0, LIMITS.rows + 1);
  const read = (line: string) =>
    readLine(line, parsers) ??
    readLine(line.replace(/^[[{]\s*(.*?)\s*[\]}]$/, "$1"), parsers) ??
    readLine(line.replace(NUMBERING, ""), parsers);
  const readPiece = (text: string) => read(text) ?? [{ text, couldBe: [] }];
  if (lines.length === 1 && SAYS_EMPTY.test(lines[0] as string)) return read(lines[0] as string) ?? [];
  return lines.flatMap((line) => read(line) ?? line.split(LIKELY_BREAK).filter(Boolean).flatMap(readPiece));
}

/** A Chinese keyboard types wide letters and signs. Those that the right answer has are left as they are. */
function narrowed(answer: string, expected: string): string {
  return answer
    .replace(/[！-～\u3000\u00a0]/g, (wide) => (expected.includes(wide) ? wide : wide.normalize("NFKC")))
    .replace(/[\u200b\ufeff]/g, (unseen) => (expected.includes(unseen) ? unseen : ""));
}

/** `undefined` unless the whole line is known entries. The longest reading of each comes first. */
function readLine(line: string, parsers: [Entry, Parser][]): Typed[] | undefined {
  const deadEnds = new Set<number>();
  function readFrom(at: number): Typed[] | undefined {
    if (at === line.length) return [];
    if (deadEnds.has(at)) return undefined;
    const byEnd = new Map<number, Entry[]>();
    for (const [entry, parser] of parsers)
      for (const end of parser(line, at)) if (end > at) byEnd.set(end, [...(byEnd.get(end) ?? []), entry]);
    for (const [end, couldBe] of [...byEnd].sort(([one], [other]) => other - one)) {
      const gap = /^\s*(?:[,，、;；]\s*|。$)?/.exec(line.slice(end))?.[0] ?? "";
      const isParted = end === line.length || gap.trim() !== "" || CLOSING.test(line[end - 1] as string);
      const rest = isParted && readFrom(end + gap.length);
      if (rest) return [{ text: line.slice(at, end), couldBe }, ...rest];
    }
    deadEnds.add(at);
    return undefined;
  }
  return readFrom(0);
}
