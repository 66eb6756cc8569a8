// What a student is told: about a mistake, and about the right answer.

import { groupReasons } from "../../reasons/groups.ts";
import { mergeCombinerReasons } from "../../reasons/merges.ts";
import { fileCountReasons } from "../../reasons/outputs.ts";
import { pairsOutReason } from "../../reasons/pairsOut.ts";
import { partitionReasons } from "../../reasons/partitions.ts";
import type { Reasons } from "../../reasons/reasons.ts";
import { ownershipReasons } from "../../reasons/records.ts";
import { spillCombinerReasons } from "../../reasons/spills.ts";
import { splitCountReasons } from "../../reasons/splits.ts";
import { code, type Translate } from "../../text/translate.ts";
import { textOf } from "./entry.ts";
import type { Facts } from "./facts.ts";
import { type Mistake, mark } from "./marking.ts";
import { labelOf } from "./prompts.ts";
import { type Box, hasGrouping, type Kind, type Question } from "./questions.ts";

/** For each box. */
export function mistakesIn({ kind, boxes }: Question, typed: string[]): Mistake[][] {
  // A pair that is not in one map's spill may be in its next, so another map's spill tells nothing of it.
  const couldBeMeant = (box: Box, other: Box) =>
    other !== box && kind !== "partitions" && (kind === "pairs" || other.map === box.map);
  const others = (box: Box) => boxes.flatMap((other) => (couldBeMeant(box, other) ? other.entries : []));
  return boxes.map((box, at) => mark(typed[at] ?? "", box.entries, others(box)));
}

export function explainMistake(t: Translate, mistake: Mistake, question: Question, facts: Facts): string {
  const { kind, boxes } = question;
  if (kind === "partitions" && mistake.kind !== "missing")
    return t(`It does not go to partition ${code(mistake.typed)}.`, `它不在分区 ${code(mistake.typed)}。`);
  if (mistake.kind === "missing") {
    const name = code(mistake.entry.name);
    if (kind === "splits") return t(`A split of ${name} is missing.`, `缺少 ${name} 的一个切片。`);
    if (kind === "groups") return t(`The group of ${name} is missing.`, `缺少 ${name} 这一组。`);
    if (kind !== "output")
      return t(`A pair with the key ${name} is missing.`, `缺少一个键为 ${name} 的键值对。`);
    return mistake.entry.name === mistake.entry.text
      ? t("A line is missing.", "少了一行。")
      : t(`A line that starts with ${name} is missing.`, `缺少以 ${name} 开头的一行。`);
  }
  const typed = code(mistake.typed);
  switch (mistake.kind) {
    case "extra":
      return kind === "splits"
        ? t(
            `${typed} is not a split. Remember that the last number is a length, and not an end.`,
            `${typed} 不是一个切片。注意最后一个数是长度，不是结束位置。`,
          )
        : t(
            `${typed} does not belong here. Check its spelling, capitals and punctuation too.`,
            `这里不应该有 ${typed}。也请检查拼写、大小写和标点。`,
          );
    case "repeated":
      return t(`${typed} is there too many times.`, `${typed} 写多了。`);
    case "value":
      return (
        (kind === "groups"
          ? t(
              `${typed} has the right key, but not the right list of values.`,
              `${typed} 的键是对的，但值的列表不对。`,
            )
          : t(`${typed} has the right key, but not the right value.`, `${typed} 的键是对的，但值不对。`)) +
        valueHint(t, kind, facts)
      );
    case "order":
      return (
        t(
          `${typed} must come before ${code(mistake.before)}. `,
          `${typed} 应该排在 ${code(mistake.before)} 之前。`,
        ) + orderRule(t, kind, facts)
      );
    case "misplaced": {
      const box = boxes.find(({ entries }) => entries.includes(mistake.entry)) as Box;
      const home = code(labelOf(t, kind, box));
      const why =
        kind === "pairs"
          ? ownershipReasons(t, facts.summary)[0]
          : whyInBox(t, mistake.entry.name, box, facts);
      return t(`${typed} belongs in ${home}. `, `${typed} 属于 ${home}。`) + (why || "");
    }
  }
}

/** There is no reason unless the partitioner sent this key there. A reducer or a combiner may have made it. */
function whyInBox(t: Translate, key: string, box: Box, { maps, outputs, summary }: Facts) {
  const partition =
    box.partition ?? box.reducer ?? outputs.find(({ name }) => name === box.name)?.task?.number;
  const emitted = maps
    .flatMap(({ emitted }) => emitted)
    .find((other) => other.partition === partition && textOf(other.pair, "key") === key);
  return (
    summary.settings.reducers > 1 && emitted && partitionReasons(t, emitted.reason, emitted, summary).at(-1)
  );
}

function valueHint(t: Translate, kind: Kind, { summary }: Facts): string {
  if (kind === "sort")
    return t(" The sort only moves pairs. It adds nothing up.", "排序只移动键值对，不做任何合计。");
  if (kind === "combine")
    return t(" The combiner sees only the pairs of this spill.", "Combiner 只能看到这一次溢写中的键值对。");
  if (kind !== "groups") return "";
  if (hasGrouping(summary))
    return t(
      " The grouping comparator decides which pairs are one group, and their values come in the order of their keys.",
      "哪些键值对属于同一组，由分组比较器决定；组内的值按各自的键排序。",
    );
  return summary.outline.hasCombiner
    ? t(" The reducer gets what the combiner wrote.", "reducer 收到的是 Combiner 写出的值。")
    : t(
        " The list has one value for each pair with this key, from every map.",
        "所有 map 中每个有这个键的键值对，都贡献一个值。",
      );
}

function orderRule(t: Translate, kind: Kind, { summary }: Facts): string {
  if (kind === "pairs" || summary.settings.reducers === 0)
    return t(
      "A map writes its pairs as it reads its input. Nothing is sorted yet.",
      "map 边读输入边写出键值对，这时还没有排序。",
    );
  return t(
    "Within a partition, the sort comparator puts the keys in order. Unless the job says otherwise, Text goes by its bytes, so 10 is before 9 and Z is before a.",
    "在一个分区内，键的顺序由排序比较器决定。除非作业另有指定，Text 按字节比较，所以 10 在 9 之前，Z 在 a 之前。",
  );
}

/** Why the answer is what it is. They say nothing that would answer a later question. */
export function reasonsFor(t: Translate, { kind, boxes }: Question, facts: Facts): Reasons {
  const { summary, maps } = facts;
  const asked = maps.filter((_, map) => boxes.some((box) => box.map === map));
  const ofMap = (map: number, reasons: Reasons) =>
    reasons.map((reason) => reason && `map ${map}${t(": ", "：")}${reason}`);
  switch (kind) {
    case "splits": {
      const chunks = summary.maps.flatMap(({ split }) => split).sort((one, other) => one.start - other.start);
      const ofFiles = summary.inputs.map((input) =>
        splitCountReasons(
          t,
          summary,
          input,
          chunks.filter(({ file }) => file === input.path),
        ),
      );
      // Every file's reasons end with the same sentence, on how the maps are numbered.
      return [...new Set(ofFiles.flatMap((reasons) => reasons.slice(0, -1))), ofFiles[0]?.at(-1) ?? false];
    }
    case "pairs": {
      const isCut = summary.maps.some(({ split }) => split.some(({ start }) => start > 0));
      return [...(isCut ? ownershipReasons(t, summary) : []), pairsOutReason(t, summary, "map")];
    }
    case "partitions":
      // The first key has every step, and the others only the last.
      return boxes.flatMap(({ name = "", emitted }, at) => {
        const steps = emitted ? partitionReasons(t, emitted.reason, emitted, summary) : [];
        return at > 0 && emitted?.reason?.kind === "hash"
          ? [code(name) + t(": ", "：") + steps.at(-1)]
          : steps;
      });
    case "sort":
      return [
        orderRule(t, kind, facts),
        t("Pairs with equal keys may be in any order.", "键相等的键值对之间，顺序不限。"),
      ];
    case "combine":
      return asked.flatMap(({ id, spills: [spill] }) =>
        spill ? ofMap(id.number, spillCombinerReasons(t, spill, summary)) : [],
      );
    case "merge":
      return [
        t(
          "The merge joins the spills' sorted pairs, one partition at a time, and keeps them sorted.",
          "归并按分区把各次溢写中有序的键值对合在一起，并保持有序。",
        ),
        ...asked.flatMap(({ id, spills, merges }) =>
          ofMap(
            id.number,
            mergeCombinerReasons(
              t,
              spills.length,
              merges.some(({ combined }) => combined),
              summary,
            ),
          ),
        ),
      ];
    case "groups":
      return groupReasons(t, summary).slice(0, 1);
    case "output":
      return fileCountReasons(t, summary);
  }
}
