// One line of a right answer, with every way in which it may be spelled.

import type { Chunk, Pair } from "../../wasm/engine.js";

/** A key or a value as its fields. A `NullWritable` has none. */
export type Spelling = string[];

/** Things of the same rank may come in any order among themselves. A lower rank comes first. */
export interface Ranked {
  rank: number;
}

export interface Value extends Ranked {
  spellings: Spelling[];
}

export interface Entry extends Ranked {
  /** As the answer key gives it. */
  text: string;
  /** What to call it without giving it away. */
  name: string;
  keys: Spelling[];
  /** A pair has one, and a group has a list. */
  values: Value[];
  isList: boolean;
}

/** A tab parts fields wherever it stands. A Java bean may be written as its text, or as its fields. */
function spellingsOf(pair: Pair, part: "key" | "value"): Spelling[] {
  const own = pair[part].flatMap((field) => field.split("\t"));
  const bean = pair[`${part}Fields`]?.map(([, value]) => value) ?? [];
  return bean.length > 0 ? [own, bean] : [own];
}

/** An object with no `toString` prints as an address, which nobody can predict. */
const ADDRESS = /^[\w.$]+@[0-9a-f]+$/;

export function textOf(pair: Pair, part: "key" | "value"): string {
  const [own = [], bean] = spellingsOf(pair, part);
  const fields = (bean && ADDRESS.test(own.join()) ? bean : own).map(quoted);
  return fields.length > 1 ? `(${fields.join(", ")})` : (fields[0] ?? "null");
}

/** The keys and values of a text such as `{a=1, b=2}`, which is how Java prints a map. */
export function cellsOf(field: string): Spelling[] | undefined {
  const cells = /^\{([^{}]+)\}$/
    .exec(field)?.[1]
    ?.split(", ")
    .map((cell) => cell.split("="));
  return cells?.every(({ length }) => length === 2) ? cells : undefined;
}

function quoted(field: string): string {
  return /^$|^\s|\s$|[,，]/.test(field) && !cellsOf(field) ? `"${field}"` : field;
}

export function pairEntry(pair: Pair, rank: number): Entry {
  return {
    text: `(${textOf(pair, "key")}, ${textOf(pair, "value")})`,
    name: textOf(pair, "key"),
    keys: spellingsOf(pair, "key"),
    values: [{ spellings: spellingsOf(pair, "value"), rank: 0 }],
    isList: false,
    rank,
  };
}

/** `keys` are the pairs whose key may stand for the group, and `ranks` are those of its values. */
export function groupEntry(pairs: Pair[], keys: Pair[], ranks: number[], rank: number): Entry {
  const name = textOf(pairs[0] as Pair, "key");
  return {
    text: `${name} → [${pairs.map((pair) => textOf(pair, "value")).join(", ")}]`,
    name,
    keys: keys.flatMap((pair) => spellingsOf(pair, "key")),
    values: pairs.map((pair, at) => ({ spellings: spellingsOf(pair, "value"), rank: ranks[at] ?? 0 })),
    isList: true,
    rank,
  };
}

export function lineEntry(line: string, rank: number): Entry {
  const [key = "", ...value] = line.split("\t");
  return { ...pairEntry({ key: [key], value }, rank), text: line };
}

/** A file may go by its last name if no other has that, and by none if it is the only one. */
export function splitEntry(chunks: Chunk[], paths: string[]): Entry {
  const namesOf = (path: string) => {
    const last = path.slice(path.lastIndexOf("/") + 1);
    const isUnique = paths.filter((other) => `/${other}`.endsWith(`/${last}`)).length === 1;
    return isUnique ? [path, last] : [path];
  };
  const spellings = ({ file, start, length }: Chunk): Spelling[] => [
    ...namesOf(file).flatMap((name) => [[name, `${start}`, `${length}`], [`${name}:${start}+${length}`]]),
    ...(paths.length === 1 ? [[`${start}`, `${length}`]] : []),
  ];
  return {
    text: chunks.map(({ file, start, length }) => `(${file}, ${start}, ${length})`).join(", "),
    name: chunks[0]?.file ?? "",
    keys: [[]],
    values: chunks.map((chunk) => ({ spellings: spellings(chunk), rank: 0 })),
    isList: chunks.length > 1,
    rank: 0,
  };
}

export function partitionEntry(partition: number): Entry {
  const spellings = ["", "p", "P", "partition ", "Partition ", "分区", "分区 "].map((word) => [
    word + partition,
  ]);
  const text = String(partition);
  return { text, name: text, keys: [[]], values: [{ spellings, rank: 0 }], isList: false, rank: 0 };
}
