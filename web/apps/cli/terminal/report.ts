// All of this goes to standard error. Standard output is kept for what a job's own program prints.

import { relative } from "node:path";
import { logOf } from "../../../engine/result.ts";
import { adviceLines } from "../../../text/advice.ts";
import { blamedTaskName } from "../../../text/blame.ts";
import { explainFailure } from "../../../text/failures.ts";
import { slotName } from "../../../text/names.ts";
import { code, languageOf, plain, translators } from "../../../text/translate.ts";
import { count } from "../../../text/units.ts";
import type { Advice, Failure, InputLine, Summary } from "../../../wasm/engine.js";

export const t = translators[languageOf(process.env.LC_ALL || process.env.LC_MESSAGES || process.env.LANG)];

const LONGEST_QUOTED = 200;

/** What `hadoop jar` prints. The local runner has no log. */
export function reportLog(summary: Summary): void {
  for (const entry of logOf(summary)) print(entry);
}

function reportCounters({ counters, userCounters }: Summary): void {
  for (const { name, value } of counters) print(`  ${name}=${value}`);
  for (const { group, name, value } of userCounters) print(`  ${group} / ${name}=${value}`);
}

export function reportSuccess(summary: Summary, folder: string | null): void {
  const spills = summary.maps.reduce((sum, map) => sum + map.spills, 0);
  const figures = [
    count(t, summary.maps.length, "split"),
    count(t, spills, "spill"),
    count(t, summary.reduces.length, "reducer"),
  ];
  if (summary.cluster) reportLog(summary);
  else reportCounters(summary);
  const path = folder && relative(".", folder);
  const where = path ? t(` The output is in ${path}`, `输出在 ${path}`) : "";
  print(t(`Done: ${figures.join(", ")}.`, `完成：${figures.join("，")}。`) + where);
}

export function reportExport(folder: string): void {
  print(
    t(
      `Exported to ${folder}. Its README.md says how to run it.`,
      `已导出到 ${folder}。运行方法见其中的 README.zh-CN.md。`,
    ),
  );
}

export function reportFailure(jobPath: string, failure: Failure): void {
  const where = [jobPath, failure.slot && slotName(t, failure.slot), blamedTaskName(failure)];
  print(`${where.filter(Boolean).join(", ")}: ${plain(explainFailure(t, failure))}`);
  if (failure.line) print(`  ${failure.line.number} | ${plain(code(failure.line.text))}`);
  if (failure.exception) print(`  ${t("In Hadoop:", "Hadoop 的报错：")} ${failure.exception}`);
}

/** Quotes the line of the job file that the JSON parser's message names. */
export function reportSource(source: string, { problem }: Failure): void {
  if (problem.code !== "badJobFile") return;
  const number = Number(/ at line (\d+) column \d+$/.exec(problem.message)?.[1]);
  const line = source.split("\n")[number - 1]?.trim();
  if (line && line.length <= LONGEST_QUOTED) print(`  ${number} | ${line}`);
}

/** `quoted` is a line of input that the reader has just been shown. */
export function reportAdvice(all: Advice[], quoted: InputLine | null = null): void {
  for (const advice of all) {
    const level = advice.level === "warning" ? t("Warning: ", "警告：") : t("Note: ", "提示：");
    print(`\n${level}${adviceLines(t, advice, quoted).join("\n  ")}`);
  }
}

/** Spells out the characters that cannot be seen, since one of them may be what the message is about. */
export function print(text: string): void {
  const spelt = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  console.error(text.replace(/[\u007f-\u00a0\u200b\u2060\ufeff]/g, spelt));
}
