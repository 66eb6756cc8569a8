// Arranges what a run did as questions. Every answer is copied from the run: nothing here works one out.

import type { Pair, Summary } from "../../wasm/engine.js";
import { type Entry, groupEntry, lineEntry, pairEntry, partitionEntry, splitEntry, textOf } from "./entry.ts";
import type { Call, Emitted, Facts, MapFacts, Placed } from "./facts.ts";
import { NO_HASHING } from "./hashing.ts";

/** In the order of the job. Links hold these names. */
export const KINDS = [
  "splits",
  "pairs",
  "partitions",
  "sort",
  "combine",
  "merge",
  "groups",
  "output",
] as const;

export type Kind = (typeof KINDS)[number];

/** One box to fill in. The other fields say what it is about. */
export interface Box {
  entries: Entry[];
  map?: number;
  partition?: number | undefined;
  reducer?: number;
  /** A part file, or the key whose partition is asked. */
  name?: string;
  emitted?: Emitted;
}

export interface Question {
  kind: Kind;
  boxes: Box[];
  /** Whether the job's order comes from a hash table, so that any order is right. */
  isAnyOrder: boolean;
}

/** More maps would repeat the same work, in a box for each of their partitions. */
const MAX_SORTING_MAPS = 3;

export function kindsIn(names: string): Kind[] {
  return KINDS.filter((kind) => names.split(/[\s,]+/).includes(kind));
}

/** Those that apply to the job. */
export function questionsOf(facts: Facts, hashing = NO_HASHING): Question[] {
  const { summary, maps } = facts;
  const paths = summary.inputs.map(({ path }) => path);
  const isHashUnseen =
    hashing.partitioner && !maps.some(({ emitted }) => emitted.some(({ reason }) => reason));
  // Which pairs get into the first of several spills depends on their order.
  const isSpillKnown = ({ spills }: MapFacts) => !hashing.mapper || spills.length === 1;
  const boxes: Record<Kind, Box[]> = {
    splits: hasPlainSplits(summary)
      ? [{ entries: summary.maps.map(({ split }) => splitEntry(split, paths)) }]
      : [],
    pairs: maps.map(({ emitted }, map) => ({
      map,
      entries: emitted.map(({ pair }, at) => pairEntry(pair, at)),
    })),
    partitions: summary.settings.reducers > 1 && !isHashUnseen ? partitionBoxes(facts) : [],
    sort: fileBoxes(facts, (map) => (isSpillKnown(map) ? map.sorted : [])),
    combine: fileBoxes(facts, (map) => (isSpillKnown(map) && map.spills[0]?.combined ? map.spilled : [])),
    merge: fileBoxes(facts, ({ merged }) => merged),
    groups: facts.reduces.map(({ calls }, reducer) => ({
      reducer,
      entries: calls.map((call, at) => groupOf(call, at, summary)),
    })),
    output: outputBoxes(facts),
  };
  const anyOrder: Partial<Record<Kind, boolean>> = {
    pairs: hashing.mapper,
    output: summary.settings.reducers > 0 ? hashing.reducer : hashing.mapper,
  };
  return KINDS.filter((kind) => boxes[kind].some(({ entries }) => entries.length > 0)).map((kind) => {
    const isAnyOrder = anyOrder[kind] ?? false;
    return { kind, isAnyOrder, boxes: isAnyOrder ? boxes[kind].map(unranked) : boxes[kind] };
  });
}

/** On a cluster, files are combined by the nodes that store their blocks, which the questions do not show. */
function hasPlainSplits({ inputRules: { splits }, cluster }: Summary): boolean {
  return splits.kind !== "other" && !(splits.kind === "combined" && cluster);
}

function unranked(box: Box): Box {
  return { ...box, entries: box.entries.map((entry) => ({ ...entry, rank: 0 })) };
}

const keyOf = (pair: Pair) => textOf(pair, "key");

/** One for each key, or for each pair if the value counts too. There are none if even that does not decide. */
export function partitionBoxes({ maps }: Facts): Box[] {
  const all = maps.flatMap(({ emitted }) => emitted);
  for (const nameOf of [keyOf, (pair: Pair) => pairEntry(pair, 0).text]) {
    const byName = new Map(all.map((emitted) => [nameOf(emitted.pair), emitted]));
    if (all.every(({ pair, partition }) => byName.get(nameOf(pair))?.partition === partition))
      return [...byName].map(([name, emitted]) => ({
        name,
        emitted,
        entries: [partitionEntry(emitted.partition)],
      }));
  }
  return [];
}

export function hasGrouping({ picks, java }: Summary): boolean {
  return picks ? picks.job.grouping?.kind === "first-fields" : Boolean(java?.hasGrouping);
}

/** Neighbours with the same name share a rank. */
function ranksOf(names: string[]): number[] {
  let rank = 0;
  return names.map((name, at) => (at > 0 && name !== names[at - 1] ? ++rank : rank));
}

/** Hadoop's sort leaves ties in no fixed order. Where the sort also groups, the reducer's calls show the ties. */
function sortRanks({ summary, reduces }: Facts, pairs: Pair[]): number[] {
  const calls = hasGrouping(summary) ? [] : reduces.flatMap(({ calls }) => calls);
  const tieOf = (key: string) =>
    calls.find(({ given }) => given.some((pair) => keyOf(pair) === key))?.given[0];
  return ranksOf(pairs.map((pair) => keyOf(tieOf(keyOf(pair)) ?? pair)));
}

function fileBoxes(facts: Facts, recordsOf: (map: MapFacts) => Placed[]): Box[] {
  const { reducers } = facts.summary.settings;
  const asked = facts.maps.filter((map) => recordsOf(map).length > 0).slice(0, MAX_SORTING_MAPS);
  return asked.flatMap((map) =>
    Array.from({ length: reducers }, (_, partition) => {
      const pairs = recordsOf(map).flatMap((record) => (record.partition === partition ? [record.pair] : []));
      const ranks = sortRanks(facts, pairs);
      return {
        map: map.id.number,
        partition: reducers > 1 ? partition : undefined,
        entries: pairs.map((pair, at) => pairEntry(pair, ranks[at] as number)),
      };
    }),
  );
}

/** Only a grouping comparator lets the sort put a group's values in order. */
function valueRanks({ given }: Call, summary: Summary): number[] {
  return hasGrouping(summary) ? ranksOf(given.map(keyOf)) : given.map(() => 0);
}

function groupOf(call: Call, rank: number, summary: Summary): Entry {
  const first = call.given.slice(0, 1);
  const grouping = summary.picks?.job.grouping;
  // Courses name such a group by the part of the key that makes it one.
  const shared =
    grouping?.kind === "first-fields"
      ? first.map(({ key }) => ({ key: key.slice(0, grouping.count), value: [] }))
      : [];
  const distinct = [...new Map(call.given.map((pair) => [keyOf(pair), pair])).values()];
  const keys = hasGrouping(summary) ? [...first, ...shared] : distinct;
  return groupEntry(call.given, keys, valueRanks(call, summary), rank);
}

/** Whether the reducer is known to write its values as they come, so that their order is the output's. */
function passesValuesOn({ summary: { picks, streaming }, classes }: Facts): boolean {
  if (picks) return ["none", "identity", "distinct", "join"].includes(picks.job.reducer?.kind ?? "none");
  if (streaming) return /^((\/bin\/)?cat|.*\.IdentityReducer)?$/.test(streaming.reducer ?? "");
  return /^org\.apache\.hadoop\..*\.(Identity)?Reducer$/.test(classes?.reducer ?? "");
}

function outputBoxes(facts: Facts): Box[] {
  return facts.outputs.map(({ name, task, rows }) => {
    const calls =
      (task?.kind === "reduce" && passesValuesOn(facts) && facts.reduces[task.number]?.calls) || [];
    const sources = calls.flatMap((call, number) =>
      call.writtenAfter.map((read) => `${number} ${valueRanks(call, facts.summary)[read - 1]}`),
    );
    const ranks = sources.length === rows.length ? ranksOf(sources) : [];
    const entries = rows.map(({ content }, at) =>
      typeof content === "string"
        ? lineEntry(content.replace(/\r?\n$|\r$/, ""), ranks[at] ?? at)
        : pairEntry(content, ranks[at] ?? at),
    );
    return { name, entries };
  });
}

const IGNORE_ORDER = ["sum", "count", "mean"];

/** Whether the output could depend on an order of values that Hadoop does not fix. */
export function mayDependOnValueOrder(facts: Facts): boolean {
  const { summary, reduces } = facts;
  if (passesValuesOn(facts) || IGNORE_ORDER.includes(summary.picks?.job.reducer?.kind ?? "")) return false;
  const isOpen = (call: Call) => {
    const ranks = valueRanks(call, summary);
    const texts = call.given.map((pair) => pairEntry(pair, 0).text);
    return texts.some((text, at) => ranks[at] === ranks[at - 1] && text !== texts[at - 1]);
  };
  return reduces.some(({ calls }) => calls.some(isOpen));
}
