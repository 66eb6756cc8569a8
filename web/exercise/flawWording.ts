// What is wrong with an answer, in words.

import { explainOpenProblem } from "../formats/explainOpenProblem.ts";
import { fileName } from "../formats/steps.ts";
import { explainFailure } from "../text/failures.ts";
import { slotName } from "../text/names.ts";
import { code, type Translate } from "../text/translate.ts";
import { count, figure } from "../text/units.ts";
import { featureName } from "../text/unsupported.ts";
import type { Exception, Failure, Halt, Location } from "../wasm/engine.js";
import { describeBound, languageName, languageNames, shortened } from "./names.ts";
import type { Rules } from "./rules.ts";
import type { Flaw, Verdict } from "./verdict.ts";

const LONGEST_QUOTED = 120;

/** An answer can copy its input into its output, its file names, its paths or the text of an exception. */
export function explainDiscreetly(t: Translate, flaw: Flaw, rules: Rules): string {
  switch (flaw.code) {
    case "lines":
      return countLines(t, { ...flaw, file: undefined });
    case "order":
      return t("The lines are right, but their order is not.", "各行的内容都对，但顺序不对。");
    case "partFiles":
    case "notText":
      return t("The output files are not the expected ones.", "输出文件与预期不符。");
    case "failed":
    case "wrongPaths":
    case "notMarked":
      return t("It stopped with an error.", "程序因出错而停止。");
    default:
      return explainFlaw(t, flaw, rules);
  }
}

export function explainFlaw(t: Translate, flaw: Flaw, rules: Rules): string {
  const given = code(rules.arguments.join(" "));
  switch (flaw.code) {
    case "noCode":
      return flaw.archive
        ? t(
            `${code(fileName(flaw.archive))} cannot be opened. Only zips can.`,
            `无法打开 ${code(fileName(flaw.archive))}，压缩包只支持 zip。`,
          )
        : t(
            "There is no .java file, .py file or job.json in it.",
            "其中没有 .java 文件、.py 文件或 job.json。",
          );
    case "unchanged":
      return t(
        "This is the starter as it was given out, with no answer in it.",
        "这只是发下去的起始代码，里面没有答案。",
      );
    case "unreadable":
      return explainOpenProblem(t, flaw.problem);
    case "language": {
      const [used, allowed] = [languageName(t, flaw.used), languageNames(t, flaw.allowed)];
      return t(
        `The answer uses ${used}, but this exercise asks for ${allowed}.`,
        `答案用的是 ${used}，但本题要求用 ${allowed}。`,
      );
    }
    case "encoding":
      return t(
        `${code(flaw.path)} is not saved as UTF-8, and needs another encoding, such as GBK. Choose it in the page, or give --encoding on the command line.`,
        `${code(flaw.path)} 不是以 UTF-8 保存的，需要按别的编码（例如 GBK）读取。请在页面里选择编码，或在命令行加上 --encoding。`,
      );
    case "notMarked":
      return flaw.why(t);
    case "failed":
      return explainStop(t, flaw.failure);
    case "wrongPaths":
      return t(
        `It looks for its input in ${code(flaw.missing)}, which does not exist. The driver must take its paths from its arguments, which are ${given}.`,
        `程序到 ${code(flaw.missing)} 找输入，但这个路径不存在。Driver 必须从参数里获取路径，参数是 ${given}。`,
      );
    case "noDriver":
      return t("No class has a main method.", "没有任何类含有 main 方法。");
    case "noJob":
      return t(
        `It ended without running a job. Its arguments were ${given}.`,
        `程序没有运行任何作业就结束了。它的参数是 ${given}。`,
      );
    case "timedOut":
      return t(
        `It was still running after ${rules.seconds} s, which is the time limit. Look for an endless loop.`,
        `运行 ${rules.seconds} 秒后仍未结束，超过了时间限制。请检查是否有死循环。`,
      );
    case "outOfMemory":
      return t("It ran out of memory.", "内存耗尽。");
    case "noOutput":
      return t(
        `It left no output in the folder ${code(rules.output)}. Its arguments were ${given}.`,
        `目录 ${code(rules.output)} 里没有输出。程序的参数是 ${given}。`,
      );
    case "tooMuchOutput":
      return t("It wrote far more output than expected.", "输出远远多于预期。");
    case "notText":
      return t(
        `${code(flaw.file)} is compressed or a SequenceFile. The output must be plain text.`,
        `${code(flaw.file)} 是压缩文件或 SequenceFile，而输出必须是纯文本。`,
      );
    case "partFiles": {
      const [expected, found] = [flaw.expected, flaw.found].map((names) => quoted(names.join(" ")));
      return t(
        `The lines are right, but they must be in the files ${expected}, and the output has ${found}.`,
        `各行的内容都对，但它们应当分别放在 ${expected} 里，而输出的文件是 ${found}。`,
      );
    }
    case "lines":
      return countLines(t, flaw);
    case "order":
      return t(
        `The lines are right, but their order is not. Line ${flaw.number} should be ${quoted(flaw.expected)}, and is ${quoted(flaw.found)}.`,
        `各行的内容都对，但顺序不对。第 ${flaw.number} 行应当是 ${quoted(flaw.expected)}，实际是 ${quoted(flaw.found)}。`,
      );
    case "counter": {
      const [name, value, bound] = [code(flaw.bound.name), figure(flaw.value), describeBound(t, flaw.bound)];
      return t(
        `The output is right, but the counter ${name} is ${value}, and must be ${bound}.`,
        `输出是对的，但计数器 ${name} 是 ${value}，要求${bound}。`,
      );
    }
  }
}

function countLines(t: Translate, { missing, extra, file }: Flaw & { code: "lines" }): string {
  const [lacks, has] = [missing, extra].map(({ total }) => count(t, total, "line"));
  const faults = [
    missing.total > 0 && t(`lacks ${lacks}`, `缺少 ${lacks}`),
    extra.total > 0 && t(`has ${has} that should not be there`, `多出 ${has}`),
  ].filter(Boolean);
  const subject = file
    ? t(
        `The lines are right, but in the wrong partitions: ${code(file)} `,
        `各行的内容都对，但分区不对：${code(file)} `,
      )
    : t("The output ", "输出");
  return subject + faults.join(t(", and ", "，")) + t(".", "。");
}

export function quoteFirstLines(t: Translate, { flaw }: Verdict): string {
  if (flaw?.code !== "lines") return "";
  const [[missing], [extra]] = [flaw.missing.lines, flaw.extra.lines];
  return (
    (missing === undefined
      ? ""
      : t(` First missing: ${quoted(missing)}.`, `缺少的第一行：${quoted(missing)}。`)) +
    (extra === undefined ? "" : t(` First extra: ${quoted(extra)}.`, `多出的第一行：${quoted(extra)}。`))
  );
}

function explainStop(t: Translate, failure: Failure): string {
  const { problem } = failure;
  const at =
    problem.code === "halted" ? problem.at : problem.code === "thrown" ? thrownAt(problem.exception) : null;
  const place = at ? `${fileName(at.file)}:${at.line}: ` : "";
  const isUncompiled = haltOf(failure) === "uncompiled";
  const slot = failure.slot ? `${slotName(t, failure.slot)}: ` : "";
  const lacking = lackingFeature(failure);
  // The usual text speaks to the program's author, and this one may be read by their teacher.
  const what = lacking
    ? t(
        `Shufflescope does not support ${featureName(t, lacking)}.`,
        `Shufflescope 不支持：${featureName(t, lacking)}。`,
      )
    : slot + explainFailure(t, at ? { ...failure, line: null } : failure);
  return (isUncompiled ? t("It does not compile. ", "无法通过编译。") : "") + place + what;
}

export function haltOf(failure: Failure): Halt["code"] | undefined {
  const { problem } = failure;
  const halt = problem.code === "halted" ? problem.halt : undefined;
  const fault = halt?.code === "setting" ? halt.detail : problem;
  return lackingFeature(failure) || fault.code === "unsupportedSetting" ? "unsupported" : halt?.code;
}

function lackingFeature({ problem }: Failure): string | undefined {
  const halt = problem.code === "halted" ? problem.halt : undefined;
  if (halt?.code === "unsupported") return halt.detail;
  return halt?.code === "uncompiled" && halt.detail.problem.code === "unsupported"
    ? halt.detail.problem.what
    : undefined;
}

function thrownAt({ frames, cause }: Exception): Location | undefined {
  return frames[0]?.at ?? (cause ? thrownAt(cause) : undefined);
}

function quoted(text: string): string {
  return code(shortened(text, LONGEST_QUOTED));
}
