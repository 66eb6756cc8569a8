// All of this goes to standard error. Standard output is kept for what a job's own program prints.

import { relative } from "node:path";
import { describeAdvice } from "../text/advice.ts";
import { explainFailure } from "../text/failures.ts";
import { slotName, taskName } from "../text/names.ts";
import { code, languageOf, plain, translators } from "../text/translate.ts";
import { count } from "../text/units.ts";
import type { Advice, Failure, Summary } from "../wasm/engine.js";

const t = translators[languageOf(process.env.LC_ALL || process.env.LC_MESSAGES || process.env.LANG)];

export function reportSuccess(summary: Summary, folder: string): void {
  const spills = summary.maps.reduce((sum, map) => sum + map.spills, 0);
  const figures = [
    count(t, summary.maps.length, "split"),
    count(t, spills, "spill"),
    count(t, summary.reduces.length, "reducer"),
  ];
  for (const { name, value } of summary.counters) console.error(`  ${name}=${value}`);
  const path = relative(".", folder);
  console.error(
    t(`Done: ${figures.join(", ")}. The output is in ${path}`, `完成：${figures.join("，")}。输出在 ${path}`),
  );
}

export function reportFailure(jobPath: string, failure: Failure): void {
  const where = [jobPath, failure.slot && slotName(t, failure.slot), failure.task && taskName(failure.task)];
  console.error(`${where.filter(Boolean).join(", ")}: ${plain(explainFailure(t, failure))}`);
  if (failure.line) console.error(`  ${failure.line.number} | ${plain(code(failure.line.text))}`);
  if (failure.exception) console.error(`  ${t("In Hadoop:", "Hadoop 的报错：")} ${failure.exception}`);
}

export function reportAdvice(all: Advice[]): void {
  for (const advice of all) {
    const { title, detail, fix } = describeAdvice(t, advice);
    const level = advice.level === "warning" ? t("Warning: ", "警告：") : t("Note: ", "提示：");
    console.error(`\n${level}${plain(title)}`);
    const { line } = advice;
    if (line) console.error(`  ${line.file}:${line.number} | ${plain(code(line.text))}`);
    console.error(`  ${plain(detail)}`);
    if (fix) console.error(`  ${t("Fix: ", "改法：")}${plain(fix)}`);
  }
}
