// The words of each question.

import { code, type Translate } from "../../text/translate.ts";
import type { Facts } from "./facts.ts";
import { type Box, hasGrouping, type Kind, type Question } from "./questions.ts";

export function titleOf(t: Translate, kind: Kind): string {
  return {
    splits: t("The splits", "切片"),
    pairs: t("The pairs that each map writes", "每个 map 输出的键值对"),
    partitions: t("The partition of each key", "每个键的分区"),
    sort: t("A spill after the sort", "溢写时排序的结果"),
    combine: t("A spill after the combiner", "溢写时 Combiner 的结果"),
    merge: t("A map's output after the merge", "map 归并后的输出"),
    groups: t("The groups that each reducer gets", "每个 reducer 收到的分组"),
    output: t("The output", "最终输出"),
  }[kind];
}

export function promptOf(t: Translate, { kind, isAnyOrder }: Question, { summary }: Facts): string {
  const pair = code(t("(key, value)", "(键, 值)"));
  const onePerLine = t(` Write one pair on each line: ${pair}.`, `每行写一对：${pair}。`);
  const anyOrder = t(
    "The code takes their order from a hash table, so any order is right.",
    "代码按哈希表的顺序写出它们，所以顺序不限。",
  );
  switch (kind) {
    case "splits": {
      const split = code(t("(file, start, length)", "(文件, 起始位置, 长度)"));
      return (
        t(`Write one split on each line, in bytes: ${split}.`, `每行写一个切片，以字节为单位：${split}。`) +
        (summary.inputRules.splits.kind === "combined"
          ? t(
              " If a split has several pieces, write them all on its line.",
              "一个切片含有多段时，把它们写在同一行。",
            )
          : "")
      );
    }
    case "pairs":
      return (
        (isAnyOrder
          ? t("Give the pairs that the map writes. ", "列出 map 写出的键值对。") + anyOrder
          : t("Give the pairs in the order that the map writes them.", "按 map 写出的顺序列出键值对。")) +
        onePerLine
      );
    case "partitions":
      return t(
        `Give each partition's number, from 0 to ${summary.settings.reducers - 1}.`,
        `写出分区号，范围是 0 到 ${summary.settings.reducers - 1}。`,
      );
    case "sort":
      return (
        t(
          "Give the pairs of the map's first spill when they have been sorted, before any combiner runs.",
          "写出 map 第一次溢写时，排好序、但还没有经过 Combiner 的键值对。",
        ) + onePerLine
      );
    case "combine":
      return (
        t(
          "Give the pairs of the map's first spill after the combiner.",
          "写出 map 第一次溢写时，经过 Combiner 之后的键值对。",
        ) + onePerLine
      );
    case "merge":
      return (
        t(
          "Give the pairs of the map's output file, after all its spills are merged.",
          "写出 map 把所有溢写文件归并之后，输出文件中的键值对。",
        ) + onePerLine
      );
    case "groups": {
      const group = code(t("key -> [value, value]", "键 -> [值, 值]"));
      return (
        t(`Write one group on each line, in order: ${group}.`, `按顺序每行写一组：${group}。`) +
        (hasGrouping(summary)
          ? t(
              " Give a group's first key, and its values in the order that they come.",
              "键写这一组的第一个键，值按到达的顺序写。",
            )
          : t(" A group's values may be in any order.", "一组之内，值的顺序不限。"))
      );
    }
    case "output":
      return (
        (isAnyOrder
          ? t("Write the lines of each file. ", "写出每个文件的各行。") + anyOrder
          : t("Write the lines of each file, in order.", "按顺序写出每个文件的各行。")) +
        t(" A space may stand for a tab.", "制表符可以用空格代替。")
      );
  }
}

export function labelOf(t: Translate, kind: Kind, { name, map, partition, reducer }: Box): string {
  if (name !== undefined) return name;
  if (reducer !== undefined) return `reducer ${reducer}`;
  if (map === undefined) return titleOf(t, kind);
  return `map ${map}${partition === undefined ? "" : t(`, partition ${partition}`, `，分区 ${partition}`)}`;
}

export function jobTitle(t: Translate, job: number, jobs: number): string {
  return jobs > 1 ? t(`Job ${job + 1} of ${jobs}`, `作业 ${job + 1}（共 ${jobs} 个）`) : t("The job", "作业");
}
