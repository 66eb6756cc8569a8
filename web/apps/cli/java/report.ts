import { basename } from "node:path";
import { explainDiagnostic, explainHalt } from "../../../text/compiler.ts";
import { explainFailure } from "../../../text/failures.ts";
import { taskName } from "../../../text/names.ts";
import { describePitfall } from "../../../text/pitfalls.ts";
import { code, plain } from "../../../text/translate.ts";
import type {
  Diagnostic,
  Ending,
  Exception,
  Failure,
  Pitfall,
  ProgramReport,
  Source,
} from "../../../wasm/engine.js";
import { print, t } from "../terminal/report.ts";
import { explainTimeout, TIMED_OUT } from "../terminal/timeout.ts";

/** As javac does. */
export function reportDiagnostics(sources: Source[], diagnostics: Diagnostic[]): void {
  for (const diagnostic of diagnostics) {
    const { file, line } = diagnostic.at;
    const kind = diagnostic.problem.code === "unsupported" ? t("unsupported", "不支持") : t("error", "错误");
    print(`${file}:${line}: ${kind}: ${plain(explainDiagnostic(t, diagnostic))}`);
    const text = sources.find(({ name }) => name === file)?.text.split("\n")[line - 1];
    if (text) print(`  ${line} | ${text.trim()}`);
    if (diagnostic.problem.code === "notUtf8") {
      print(
        t(
          "  Name the encoding that it has, as in --encoding GBK",
          "  可以指定它实际使用的编码，例如 --encoding GBK",
        ),
      );
    }
  }
}

export function reportPitfalls(pitfalls: Pitfall[]): void {
  for (const pitfall of pitfalls) {
    const { title, detail, fix } = describePitfall(t, pitfall);
    const { at, isNote, mistake } = pitfall;
    print(`\n${at.file}:${at.line}: ${isNote ? t("note", "提示") : t("warning", "警告")}: ${plain(title)}`);
    if (mistake.code !== "unchecked" && mistake.code !== "combinerSampled") print(`  ${plain(detail)}`);
    if (fix) print(`  ${t("Fix: ", "改法：")}${plain(fix)}`);
  }
}

export function reportJob(number: number, name: string): void {
  print(t(`\nJob ${number}`, `\n作业 ${number}`) + (name && `: ${name}`));
}

export function reportJobFailure(failure: Failure): void {
  const { problem, task, line } = failure;
  print(task ? t(`Failed in ${taskName(task)}.`, `${taskName(task)} 失败。`) : t("Failed.", "失败。"));
  if (line) print(`  ${line.file}:${line.number} | ${plain(code(line.text))}`);
  if (problem.code === "thrown") {
    if (problem.key !== null) print(`  ${t("key", "键")} | ${plain(code(problem.key))}`);
    print(stackTrace(problem.exception));
  } else if (problem.code !== "halted") {
    print(plain(explainFailure(t, { ...failure, line: null })));
  }
}

export function reportPaths({ ignored, missing, ending, jobs }: ProgramReport, isOnCluster: boolean): void {
  if (ignored.length > 0) {
    const names = [...new Set(ignored.map(([name]) => name))].join(", ");
    print(
      isOnCluster
        ? t(`\nIgnored by the model cluster: ${names}`, `\n模型集群忽略了：${names}`)
        : t(`\nIgnored, as there is no cluster: ${names}`, `\n这里没有集群，已忽略：${names}`),
    );
  }
  if (missing.length > 0 && (ending.kind === "uncaught" || jobs.some((job) => job.failure))) {
    print(t(`\nLooked for, and not found: ${missing.join(", ")}`, `\n未找到：${missing.join("、")}`));
  }
}

/** Gives the exit status. */
export function reportEnding(ending: Ending, timeout: number | undefined): number {
  if (ending.kind === "exit") return ending.status & 0xff;
  if (ending.kind === "uncaught") {
    print(`Exception in thread "main" ${stackTrace(ending.exception)}`);
    return 1;
  }
  const { halt, at } = ending;
  const isTimedOut = halt.code === "limit" && halt.detail === "time";
  const why = isTimedOut ? explainTimeout(timeout) : plain(explainHalt(t, halt));
  print(`${at ? `${at.file}:${at.line}: ` : ""}${t("stopped: ", "已停止：")}${why}`);
  return isTimedOut ? TIMED_OUT : 1;
}

function stackTrace({ text, frames, cause }: Exception): string {
  const lines = frames.map(({ method, at }) => `\tat ${method}(${basename(at.file)}:${at.line})`);
  return [text, ...lines, ...(cause ? [`Caused by: ${stackTrace(cause)}`] : [])].join("\n");
}
