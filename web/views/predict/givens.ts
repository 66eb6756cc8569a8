// What a question needs that a person cannot work out: hash codes, sampled boundaries and where spills start.

import type { Reasons } from "../../reasons/reasons.ts";
import { code, type Translate } from "../../text/translate.ts";
import type { Facts, MapFacts } from "./facts.ts";
import { type Kind, partitionBoxes } from "./questions.ts";

/** `kinds` are all the questions that are asked. Nothing here answers `kind`, or a later one. */
export function givensOf(t: Translate, kind: Kind, kinds: Kind[], facts: Facts): Reasons {
  if (kind === "splits") return [];
  const isFirst = (...among: Kind[]) => kinds.find((other) => among.includes(other)) === kind;
  const { hasCombiner } = facts.summary.outline;
  const needsSpills = isFirst(
    "sort",
    "combine",
    ...(hasCombiner ? (["merge", "groups", "output"] as const) : []),
  );
  const needsMaps = isFirst(
    "pairs",
    "sort",
    "combine",
    "merge",
    ...(hasCombiner || facts.summary.settings.reducers === 0 ? (["groups", "output"] as const) : []),
  );
  return [
    ...(needsMaps ? mapGivens(t, kinds, facts) : []),
    ...(isFirst("partitions", "sort", "combine", "merge", "groups", "output")
      ? partitionGivens(t, kinds, facts)
      : []),
    ...(needsSpills ? facts.maps.map((map) => spillGiven(t, map)) : []),
    ...(isFirst("merge", "groups", "output") ? combinerGivens(t, facts) : []),
  ];
}

function mapGivens(t: Translate, kinds: Kind[], { summary: { maps } }: Facts): Reasons {
  if (maps.length < 2) return [];
  // On paper, a list of the splits would answer the first question.
  if (kinds.includes("splits"))
    return [
      t(
        "Map 0 has the longest split, map 1 the next, and so on. Splits of the same length keep the input's order.",
        "最长的切片属于 map 0，其次是 map 1，依此类推。长度相同的切片保持输入中的顺序。",
      ),
    ];
  return maps.map(({ split }, map) => {
    const chunks = split.map(({ file, start, length }) => code(`${file}:${start}+${length}`)).join(", ");
    return t(
      `The split of map ${map} (file:start+length) is ${chunks}.`,
      `map ${map} 的切片（文件:起始位置+长度）是 ${chunks}。`,
    );
  });
}

function partitionGivens(t: Translate, kinds: Kind[], facts: Facts): Reasons {
  if (facts.summary.settings.reducers < 2) return [];
  const boxes = partitionBoxes(facts);
  const keys = boxes.flatMap(({ name, emitted }) => (emitted?.reason ? [{ name, ...emitted.reason }] : []));
  const hashes = keys.flatMap((key) => (key.kind === "hash" ? [code(`${key.name}: ${key.hash}`)] : []));
  const ranges = boxes
    .flatMap(({ emitted }) => emitted ?? [])
    .sort((one, other) => one.partition - other.partition);
  const boundaries = new Set(
    ranges.flatMap(({ reason }) => (reason?.kind === "ranges" ? [reason.from, reason.before] : [])),
  );
  const sampled = [...boundaries].flatMap((boundary) => (boundary === null ? [] : [code(boundary)]));
  const comma = t(", ", "，");
  const rule = code(`(hash & Integer.MAX_VALUE) % ${facts.summary.settings.reducers}`);
  // The engine cannot tell how the job's own partitioner decides, so nor can we tell that a person could follow it.
  const placed = boxes.flatMap(({ name, emitted }) =>
    emitted && !emitted.reason ? [code(`${name}: ${emitted.partition}`)] : [],
  );
  return [
    placed.length > 0 &&
      !kinds.includes("partitions") &&
      t(
        `The partitioner gives these partitions: ${placed.join(comma)}.`,
        `分区器给出的分区：${placed.join(comma)}。`,
      ),
    hashes.length > 0 &&
      t(
        `A key's partition is ${rule}. The hash codes are ${hashes.join(comma)}.`,
        `键的分区是 ${rule}。各个键的哈希值：${hashes.join(comma)}。`,
      ),
    keys.some((key) => key.kind === "hash" && key.hash < 0) &&
      t(
        `For a negative hash, ${code("& Integer.MAX_VALUE")} adds 2147483648.`,
        `哈希值为负数时，${code("& Integer.MAX_VALUE")} 相当于加上 2147483648。`,
      ),
    facts.summary.picks?.job.partitioner?.kind === "sampled-ranges" &&
      sampled.length > 0 &&
      t(
        `Sampling chose these boundaries: ${sampled.join(comma)}. A key that equals one goes to the partition after it.`,
        `抽样得到的分界点：${sampled.join(comma)}。等于分界点的键进入它后面的分区。`,
      ),
  ];
}

function spillGiven(t: Translate, { id, spills }: MapFacts): string | false {
  const starts = spills.slice(1).map(({ first }) => first + 1);
  return (
    starts.length > 0 &&
    t(
      `Counting its pairs from 1, map ${id.number} starts a new spill at pair ${starts.join(", and at pair ")}.`,
      `从 1 数起，map ${id.number} 从第 ${starts.join("、")} 个键值对开始属于新的一次溢写。`,
    )
  );
}

function combinerGivens(t: Translate, { maps, reduces }: Facts): Reasons {
  return [
    ...maps.map(({ id: { number }, spills, merges }) => {
      if (spills.length < 2 || !spills.some(({ combined }) => combined)) return false;
      return merges.some(({ combined }) => combined)
        ? t(
            `The combiner runs again when map ${number} merges its spills.`,
            `map ${number} 归并溢写文件时，Combiner 会再运行一次。`,
          )
        : t(
            `The combiner does not run when map ${number} merges its spills.`,
            `map ${number} 归并溢写文件时，Combiner 不运行。`,
          );
    }),
    ...reduces.flatMap(({ id: { number }, merges }) =>
      merges.map(({ combined, inputs }) => {
        const files = inputs.map(({ file }) => code(file)).join(", ");
        return (
          combined &&
          t(
            `Before reducer ${number} gets its groups, the combiner runs again on the merge of ${files}.`,
            `在 reducer ${number} 收到分组之前，Combiner 会对 ${files} 的归并结果再运行一次。`,
          )
        );
      }),
    ),
  ];
}
