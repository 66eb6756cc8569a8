// A job in words, for a reader who may have only the paper.

import { visibleWord } from "../../formats/shellWords.ts";
import { splitSize } from "../../reasons/splits.ts";
import { tabOf } from "../../state/work.ts";
import { kindName } from "../../text/kinds.ts";
import { className, SLOTS, shuffledNames, slotName } from "../../text/names.ts";
import { code, type Translate } from "../../text/translate.ts";
import type { FieldPick, JobFile, Slot } from "../../wasm/engine.js";
import type { Quiz } from "./quiz.ts";

export type JobLine = [name: string, text: string];

const SHUFFLE_SLOTS: Slot[] = ["partitioner", "sort", "grouping", "combiner", "reducer"];
/** These slots are left out while they are as Hadoop has them. */
const USUAL: Partial<Record<Slot, string>> = {
  inputFormat: "text",
  grouping: "same-as-sort",
  outputFormat: "text",
};
/** Other lines say what these properties do, or the questions give where each spill starts. */
const SAID_ALREADY = /^mapreduce\.job\.reduces$|\.split\.maxsize$|^shufflescope\./;

export function jobLines(t: Translate, { work, job, facts: { summary, classes } }: Quiz): JobLine[] {
  const { picks, settings } = summary;
  const slots = SLOTS.filter((slot) => settings.reducers > 0 || !SHUFFLE_SLOTS.includes(slot));
  const parts = slots.flatMap((slot): JobLine[] => {
    const text = picks ? pickText(t, slot, picks.job) : classes?.[slot] && code(className(classes[slot]));
    return text ? [[slotName(t, slot), text]] : [];
  });
  const step = tabOf(work) === "python" && !work.python?.isMrjob && work.python?.steps[job];
  const args = work.program?.args ?? [];
  const overrides = work.program
    ? (work.program.jobs?.[job + 1]?.properties ?? work.properties)
    : work.properties;
  const lines: (JobLine | false)[] = [
    ...parts,
    step ? [t("Options", "选项"), code(step.map(visibleWord).join(" "))] : false,
    args.length > 0 && [t("Arguments", "参数"), code(args.map(visibleWord).join(" "))],
    settings.reducers > 0 && [
      t("A map's pairs", "map 输出的类型"),
      code(`(${shuffledNames(summary, classes).join(", ")})`),
    ],
    [t("Reducers", "Reducer 个数"), String(settings.reducers)],
    [t("Split size", "切片大小"), splitSize(t, summary)],
  ];
  const properties = (work.python ? [] : overrides).filter(
    ([name, value]) => name && value && !SAID_ALREADY.test(name),
  );
  return [
    ...lines.filter((line) => line !== false),
    ...(properties.length > 0
      ? [
          [
            t("Properties", "属性"),
            properties.map(([name, value]) => code(`${name}=${value}`)).join(" "),
          ] as JobLine,
        ]
      : []),
  ];
}

function pickText(t: Translate, slot: Slot, job: JobFile): string | undefined {
  const pick = job[slot];
  if (!pick || pick.kind === USUAL[slot]) return undefined;
  const { kind, ...options } = pick;
  const chosen = Object.entries(options).filter(
    ([, value]) => value !== undefined && value !== null && value !== false,
  );
  const texts = chosen.map(([name, value]) =>
    slot === "mapper" && (name === "key" || name === "value")
      ? `${name === "key" ? t("key", "键") : t("value", "值")} = ${fieldsText(t, value as FieldPick[])}`
      : code(value === true ? name : `${name} = ${optionText(value)}`),
  );
  const meaning = meaningOf(t, slot, kind);
  return [kindName(t, slot, kind) + (meaning ? t(": ", "：") + meaning : ""), ...texts].join(t("; ", "；"));
}

function optionText(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(optionText).join(", ")}]`;
  if (typeof value === "string") return `"${value}"`;
  if (typeof value !== "object" || value === null) return String(value);
  return `(${Object.entries(value)
    .map(([name, part]) => `${name} ${optionText(part)}`)
    .join(", ")})`;
}

function fieldsText(t: Translate, fields: FieldPick[]): string {
  const texts = fields.map(({ column, group, constant, from }) => {
    if (typeof column === "number") return t(`column ${column}`, `第 ${column} 列`);
    if (typeof group === "number") return t(`group ${group}`, `第 ${group} 组`);
    if (!from) return code(constant ?? "");
    return {
      line: t("the line", "整行"),
      "file-name": t("the file's name", "文件名"),
      "input-key": t("the input's key", "输入的键"),
    }[from];
  });
  return texts.length > 1 ? `(${texts.join(", ")})` : (texts[0] ?? "null");
}

/** Only for kinds whose names do not say it. */
function meaningOf(t: Translate, slot: Slot, kind: string): string | undefined {
  const meanings: Record<string, string> = {
    "mapper words": t("writes (word, 1) for each word", "每个单词输出 (单词, 1)"),
    "mapper lines": t("writes (line, null) for each line", "每行输出 (这一行, null)"),
    "mapper identity": t("writes the key and the value that it reads", "原样输出读到的键和值"),
    "mapper fields": t("cuts each line into columns, counted from 0", "把每行切成若干列，从 0 数起"),
    "mapper regex": t("writes a pair for each match", "每匹配一次，输出一对"),
    "partitioner table": t(
      "the first row that matches the key gives its partition",
      "第一个与键匹配的行决定分区",
    ),
    "sort natural": t("the key's own order", "键自身的顺序"),
    "sort fields": t("by these fields of the key, counted from 0", "依次按键的这些字段排序，从 0 数起"),
    "reducer identity": t("writes every pair as it comes", "原样写出每个键值对"),
    "reducer count": t("the number of a key's values", "每个键有几个值"),
    "reducer first": t("the first values of each key", "每个键最先到达的值"),
    "reducer distinct": t("writes each of a key's values once", "每个键的每种值只写出一次"),
    "reducer sum-and-count": t(
      "the mapper writes each number as (number, 1), and the combiner adds up both fields",
      "Mapper 把每个数写成 (这个数, 1)，Combiner 把两个字段分别相加",
    ),
    "reducer top": t("the greatest values of each key", "每个键最大的前几个值"),
    "reducer concat": t("joins a key's values into one text", "把每个键的值连成一段文本"),
    "reducer min-max-mean": t(
      "three lines for each key: min and its least value, max and its greatest, mean and their mean",
      "每个键写三行：min 和最小的值，max 和最大的值，mean 和平均值",
    ),
    "reducer join": t(
      "for each left value and each other value of a key, writes both without their first fields",
      "把每个键的每个左表值与每个其他值配对写出，并去掉它们的第一个字段",
    ),
  };
  return meanings[`${slot === "combiner" ? "reducer" : slot} ${kind}`];
}
