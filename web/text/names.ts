import type { Classes, Codec, FieldType, Parts, Schema, Slot, Summary, TaskId } from "../wasm/engine.js";
import { code, type Translate } from "./translate.ts";

const WRITABLES: Record<FieldType, string> = {
  text: "Text",
  int: "IntWritable",
  long: "LongWritable",
  double: "DoubleWritable",
};

/** The Java class of a key or value. */
export function writableName(schema: Schema): string {
  const [first, ...rest] = schema;
  if (!first) return "NullWritable";
  if (rest.length === 0) return WRITABLES[first];
  return `Bean(${schema.map((field) => (field === "text" ? "String" : field)).join(", ")})`;
}

/** Without its package. */
export function className(name: string): string {
  return name.slice(name.lastIndexOf(".") + 1).replaceAll("$", ".");
}

/** The classes of the pairs that a job's mapper emits. */
export function shuffledNames({ picks }: Summary, parts: Parts | undefined): [key: string, value: string] {
  return picks
    ? [writableName(picks.schema.key), writableName(picks.schema.value)]
    : [className(parts?.mapKey ?? "Text"), className(parts?.mapValue ?? "Text")];
}

/** A SequenceFile's classes, as a pair. Hadoop's own go without their package. */
export function classNames({ key, value }: Classes): string {
  return code(`(${[key, value].map((name) => name.replace("org.apache.hadoop.io.", "")).join(", ")})`);
}

export const CODEC_NAMES: Record<Codec, string> = {
  zlib: "DefaultCodec",
  gzip: "GzipCodec",
  snappy: "SnappyCodec",
  bzip2: "BZip2Codec",
};

export function taskName(task: TaskId): string {
  return `${task.kind === "map" ? "map" : "reducer"} ${task.number}`;
}

/** A path without its first folder: `in/` for an input, and its task's folder for a spill. */
export function fileName(path: string): string {
  return path.slice(path.indexOf("/") + 1);
}

/** In the order in which a record meets them. */
export const SLOTS: Slot[] = [
  "inputFormat",
  "mapper",
  "partitioner",
  "sort",
  "grouping",
  "combiner",
  "reducer",
  "outputFormat",
];

export function slotName(t: Translate, slot: Slot): string {
  return {
    inputFormat: t("Input format", "输入格式"),
    mapper: t("Mapper", "Mapper"),
    partitioner: t("Partitioner", "分区器"),
    sort: t("Sort comparator", "排序比较器"),
    grouping: t("Grouping comparator", "分组比较器"),
    combiner: t("Combiner", "Combiner"),
    reducer: t("Reducer", "Reducer"),
    outputFormat: t("Output format", "输出格式"),
  }[slot];
}
