// Tells whether some typed text spells an entry.
//
// Typed text cannot be cut into keys and values on its own, since a key may hold any separator. So each entry
// becomes a parser that knows its fields, and is lenient only about what stands between and around them.

import { cellsOf, type Entry, type Spelling, type Value } from "./entry.ts";

/** Gives every place where a match that starts at `at` can end. */
export type Parser = (text: string, at: number) => number[];

const BRACKETS = ["()", "<>", "[]", "{}", "（）", "＜＞", "《》", "〈〉", "【】", "［］", "｛｝"];
const QUOTES = ['""', "''", "“”", "‘’", "「」"];
/** A result with this many decimals, such as a mean, may be rounded to two or more. */
const ENDLESS_DECIMALS = 6;
/** Such a result as a word of some text. Within a name or a time, every digit counts. */
const ENDLESS_NUMBER = new RegExp(`(?<=^|[\\s,=(]|\\D:)(-?\\d+\\.\\d{${ENDLESS_DECIMALS},})(?![\\w.])`);
/** Values that are parts of each other could otherwise be read in more ways than can be tried. */
const MAX_READINGS = 64;

function pattern(source: string): Parser {
  const regex = new RegExp(source, "uy");
  return (text, at) => {
    regex.lastIndex = at;
    return regex.test(text) ? [regex.lastIndex] : [];
  };
}

function either(...parsers: Parser[]): Parser {
  return (text, at) => [...new Set(parsers.flatMap((parser) => parser(text, at)))];
}

function sequence(...parsers: Parser[]): Parser {
  return (text, at) =>
    parsers.reduce((ends, parser) => [...new Set(ends.flatMap((end) => parser(text, end)))], [at]);
}

const nothing: Parser = (_, at) => [at];
const spaces = pattern("\\s*");
const mark = pattern("\\s*(?:[-－—]+[>＞》]|=>|[→⇒,，、:：=|])\\s*");
const separator = either(mark, pattern("\\s+"));
const beforeBracket = pattern(`(?=[${BRACKETS.map(([open]) => escaped(open as string)).join("")}])`);
const listSeparator = either(pattern("\\s*[,，、;；]\\s*|\\s+"), beforeBracket);
const nullWord = pattern("\\(null\\)|[Nn]ull(?:Writable)?|NULL|空");

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

function between(pairs: string[], inner: Parser): Parser {
  return (text, at) => {
    const pair = pairs.find(([open]) => open === text[at]);
    if (!pair) return [];
    const ends = sequence(spaces, inner, spaces)(text, at + 1);
    return ends.filter((end) => text[end] === pair[1]).map((end) => end + 1);
  };
}

const maybeBracketed = (inner: Parser) => either(inner, between(BRACKETS, inner));

/** A space in a field is never a tab, so that `a→b c` is not taken for the key `a b`. */
function field(text: string, isValue: boolean): Parser {
  const literal = (part: string) => {
    const source = escaped(part).replace(/\s+/g, "[^\\S\\t]+");
    return pattern(isValue ? source.replace(/,(\[\^\\S\\t\]\+)?/g, ", *") : source);
  };
  const parts = text.trim().split(ENDLESS_NUMBER);
  // The keys `1.10` and `1.1` differ, so a key may lose only the zero that Java gives a whole double.
  const isDecimal = (isValue ? /^-?\d+\.\d+$/ : /^-?\d+\.0$/).test(text);
  const cells = isValue ? cellsOf(text) : undefined;
  const bare = either(
    sequence(...parts.map((part, at) => (at % 2 ? decimal(part) : literal(part)))),
    ...(isDecimal ? [decimal(text)] : []),
    ...(cells ? [table(cells)] : []),
  );
  return either(bare, between(QUOTES, bare));
}

/** A `MapWritable` prints its cells in the order of their hash codes, so any order will do. */
function table(cells: Spelling[]): Parser {
  return between(BRACKETS, list(cells.map((cell) => ({ spellings: [cell], rank: 0 }))));
}

/** `85` is `85.0`, `83.33` is `83.33333333333333`, and `0.3` is `0.30000000000000004`. */
function decimal(expected: string): Parser {
  const number = pattern("-?\\d+(?:\\.\\d+)?");
  const decimalsOf = (text: string) => text.split(".")[1]?.length ?? 0;
  const isRight = (typed: string) =>
    Number(typed) === Number(expected) ||
    (decimalsOf(expected) >= ENDLESS_DECIMALS &&
      Math.abs(Number(typed) - Number(expected)) <= 0.5 / 10 ** Math.max(2, decimalsOf(typed)));
  return (text, at) => number(text, at).filter((end) => isRight(text.slice(at, end)));
}

function datum(spellings: Spelling[], isValue: boolean): Parser {
  const spelled = (fields: Spelling) => {
    if (fields.length === 0) return nullWord;
    const parts = fields.flatMap((text) => [separator, field(text, isValue)]).slice(1);
    return maybeBracketed(sequence(...parts));
  };
  return either(...spellings.map(spelled));
}

/** Every value once, in any order that keeps their ranks. */
function list(values: Value[]): Parser {
  const kinds = [...new Set(values.map((value) => JSON.stringify(value)))].map((json) => {
    const { rank, spellings }: Value = JSON.parse(json);
    const count = values.filter((value) => JSON.stringify(value) === json).length;
    return { rank, count, parser: datum(spellings, true) };
  });
  const ranks = values.map(({ rank }) => rank);
  return (text, start) => {
    let states = [{ at: start, left: kinds.map(({ count }) => count) }];
    for (const [place, due] of ranks.entries()) {
      const next = states.flatMap(({ at, left }) =>
        kinds.flatMap(({ rank, parser }, kind) => {
          if (rank !== due || left[kind] === 0) return [];
          const ends = (place === 0 ? parser : sequence(listSeparator, parser))(text, at);
          return ends.map((end) => ({
            at: end,
            left: left.map((count, it) => (it === kind ? count - 1 : count)),
          }));
        }),
      );
      states = [...new Map(next.map((state) => [JSON.stringify(state), state])).values()].slice(
        0,
        MAX_READINGS,
      );
    }
    return states.map(({ at }) => at);
  };
}

const isAbsent = (spellings: Spelling[]) => spellings.some((fields) => fields.join("").trim() === "");

export function parserOf({ keys, values, isList }: Entry): Parser {
  const key = datum(keys, false);
  const value = isList ? maybeBracketed(list(values)) : datum(values[0]?.spellings ?? [], true);
  const hasNoValue = values.length === 1 && isAbsent(values[0]?.spellings ?? []);
  const body = (gap: Parser) =>
    either(
      sequence(key, either(gap, beforeBracket), value),
      ...(isAbsent(keys) ? [value] : []),
      ...(hasNoValue ? [sequence(key, either(nothing, pattern("\\s*[,，]?\\s*\\[\\s*\\]|\\s*[,，]")))] : []),
    );
  // In `(sea, 1)` the comma is the separator, so it cannot also be the end of the key `sea,`.
  const endsInComma = keys.some((fields) => /[,，]$/.test(fields.at(-1) ?? ""));
  return either(
    body(separator),
    between(BRACKETS, body(endsInComma ? either(mark, pattern("\\t")) : separator)),
  );
}

/** Whether the text starts with the entry's key, whatever follows. */
export function hasKeyOf({ keys }: Entry, text: string): boolean {
  const start = sequence(either(nothing, pattern("\\p{Ps}\\s*|[<＜]\\s*")), datum(keys, false));
  return sequence(start, either(separator, beforeBracket, pattern("$")))(text, 0).length > 0;
}
