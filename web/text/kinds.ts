// The names of the picks' kinds in the menus.

import type { FieldType, Slot } from "../wasm/engine.js";
import type { Translate } from "./translate.ts";

const REDUCERS = {
  none: "不使用",
  identity: "原样输出",
  sum: "求和",
  count: "计数",
  mean: "平均值",
  "sum-and-count": "总和与个数",
  min: "最小值",
  max: "最大值",
  "min-max-mean": "最值与均值",
  first: "最先到的值",
  top: "前几名",
  distinct: "去重",
  concat: "拼接",
  join: "连接两表",
};

const CHINESE: Record<Slot, Record<string, string>> = {
  inputFormat: {
    text: "文本",
    "combine-text": "合并小文件",
    "n-line": "按行数切片",
    "key-value": "键值文本",
    csv: "表格",
    "sequence-file": "序列文件",
  },
  mapper: { words: "切分单词", lines: "整行", fields: "按列切分", regex: "正则匹配", identity: "原样输出" },
  partitioner: {
    hash: "哈希",
    "hash-fields": "部分字段哈希",
    table: "对照表",
    ranges: "按范围",
    "sampled-ranges": "抽样范围",
  },
  sort: {
    natural: "自然顺序",
    descending: "降序",
    fields: "按字段",
    numeric: "按数值",
    "ignore-case": "忽略大小写",
  },
  grouping: { "same-as-sort": "同排序", "first-fields": "前几个字段" },
  combiner: REDUCERS,
  reducer: REDUCERS,
  outputFormat: { text: "文本", "named-files": "自定义文件名", "sequence-file": "序列文件" },
};

/** The Chinese name keeps the kind's own after it, because lessons, advice and job files go by that. */
export function kindName(t: Translate, slot: Slot, kind: string): string {
  return t(kind, `${CHINESE[slot][kind]} (${kind})`);
}

export function fieldTypeNames(t: Translate): [FieldType, string][] {
  return [
    ["text", t("text", "文本 text")],
    ["int", t("int", "整数 int")],
    ["long", t("long", "长整数 long")],
    ["double", t("double", "小数 double")],
  ];
}
