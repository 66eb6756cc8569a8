// A verdict in words.

import { explainOpenProblem } from "../formats/explainOpenProblem.ts";
import { fileName } from "../formats/steps.ts";
import type { Tab } from "../formats/workspace.ts";
import { explainFailure } from "../text/failures.ts";
import { slotName } from "../text/names.ts";
import { code, type Translate } from "../text/translate.ts";
import { count, figure, size } from "../text/units.ts";
import { featureName } from "../text/unsupported.ts";
import type { Exception, Failure, Halt, Location } from "../wasm/engine.js";
import { type Bound, RERUNS, type Rerun, type Rules } from "./rules.ts";
import type { Trial } from "./trials.ts";
import type { FailedRun, Flaw, Verdict } from "./verdict.ts";

const LONGEST_QUOTED = 120;
/** In the first run, these have nothing to do with the input or the settings. */
const BEFORE_THE_RUN: Flaw["code"][] = ["encoding", "notMarked", "noDriver", "noJob", "wrongPaths"];

export function languageName(t: Translate, tab: Tab): string {
  return { picks: t("picks", "预设组件"), java: "Java", python: "Python" }[tab];
}

export function languageNames(t: Translate, tabs: Tab[]): string {
  const names = tabs.map((tab) => languageName(t, tab));
  return [names.slice(0, -1).join(t(", ", "、")), names.at(-1)].filter(Boolean).join(t(" or ", " 或 "));
}

export function rerunName(t: Translate, rerun: Rerun): string {
  return {
    splits: t("with smaller splits", "切片更小"),
    spills: t("with a small buffer, which spills often", "缓冲区很小，多次溢写"),
    reducers: t("with more reducers", "Reducer 更多"),
    cluster: t("on the model cluster, where tasks fail and run again", "在模型集群上运行，任务会失败重试"),
  }[rerun];
}

export function describeBound(t: Translate, { atLeast, atMost }: Bound): string {
  const limits = [
    atLeast !== undefined && t(`at least ${figure(atLeast)}`, `至少 ${figure(atLeast)}`),
    atMost !== undefined && t(`at most ${figure(atMost)}`, `至多 ${figure(atMost)}`),
  ];
  return limits.filter(Boolean).join(t(" and ", "、"));
}

/** Whether it is Shufflescope that could not judge the answer. */
export function isUnmarked({ flaw }: Verdict): boolean {
  if (flaw?.code === "failed") return haltOf(flaw.failure) === "unsupported";
  return flaw?.code === "notMarked" || flaw?.code === "encoding";
}

function haltOf(failure: Failure): Halt["code"] | undefined {
  const { problem } = failure;
  const halt = problem.code === "halted" ? problem.halt : undefined;
  const fault = halt?.code === "setting" ? halt.detail : problem;
  return lackingFeature(failure) || fault.code === "unsupportedSetting" ? "unsupported" : halt?.code;
}

/** Where it went wrong, and what. For a student, nothing of a hidden input is quoted. */
export function explainVerdict(
  t: Translate,
  verdict: Verdict,
  rules: Rules,
  reader: "teacher" | "student",
): string {
  const { flaw, run } = verdict;
  if (!flaw)
    return [describeDriver(t, verdict), describeSkipped(t, verdict)].filter(Boolean).join(t(" ", ""));
  const isSecret = reader === "student" && run?.input.hiddenName !== undefined;
  const what = isSecret ? explainDiscreetly(t, flaw, rules) : explainFlaw(t, flaw, rules);
  if (isUnmarked(verdict)) return t(`Not marked. ${what}`, `未能评分。${what}`);
  const isUncompiled = flaw.code === "failed" && haltOf(flaw.failure) === "uncompiled";
  if (!run || isUncompiled || (verdict.rightRuns === 0 && BEFORE_THE_RUN.includes(flaw.code))) return what;
  return describeRun(t, run) + t(" ", "") + what;
}

/** A folder with several students' work in it would otherwise pass without a word. */
function describeDriver(t: Translate, { driver }: Verdict): string {
  if (!driver) return "";
  return t(
    `It has ${driver.of} classes with a main method, and the one that passes is ${code(driver.name)}.`,
    `其中有 ${driver.of} 个含 main 方法的类，通过的是 ${code(driver.name)}。`,
  );
}

function describeSkipped(t: Translate, { skipped = [] }: Verdict): string {
  const names = RERUNS.filter((rerun) => skipped.includes(rerun)).map((rerun) => rerunName(t, rerun));
  if (names.length === 0) return "";
  return t(
    `Because of a limit of Shufflescope's own, it could not be run ${names.join(", or ")}.`,
    `由于 Shufflescope 自身的限制，没能在这些条件下运行：${names.join("；")}。`,
  );
}

function describeRun(t: Translate, { input: { hiddenName }, trial }: FailedRun): string {
  const input =
    hiddenName === undefined
      ? t("the example", "示例输入")
      : t(`the hidden input ${code(hiddenName)}`, `隐藏输入 ${code(hiddenName)} `);
  const settings = describeTrial(t, trial);
  return settings
    ? t(
        `On ${input} it is right as written, but not ${settings}.`,
        `在${input}上按原样运行是对的，但${settings}就错了。`,
      )
    : t(`It fails on ${input}.`, `在${input}上没有通过。`);
}

function describeTrial(t: Translate, trial: Trial): string | undefined {
  switch (trial.kind) {
    case "asWritten":
      return undefined;
    case "splits":
      return t(`with splits of ${size(trial.blockBytes)}`, `切片大小改为 ${size(trial.blockBytes)} `);
    case "spills":
      return t(`with a buffer of ${size(trial.bufferBytes)}`, `缓冲区改为 ${size(trial.bufferBytes)} `);
    case "reducers": {
      const counts = [...new Set(trial.counts.filter(Boolean))].join(t(" and ", " 和 "));
      return t(`with ${counts} reducers`, `改用 ${counts} 个 Reducer `);
    }
    case "cluster":
      return t("on the cluster", "放到集群上");
  }
}

/** Why such settings may change an answer. */
export function hintFor(t: Translate, { flaw, run }: Verdict): string | undefined {
  if (!flaw || !run || flaw.code === "notMarked") return undefined;
  return {
    asWritten: undefined,
    splits: t(
      "Each map sees only its own split, and a combiner only the pairs of one map.",
      "每个 Map 任务只能看到自己的切片，Combiner 也只能看到一个 Map 任务的键值对。",
    ),
    spills: t(
      "With a small buffer, a combiner runs on a few pairs at a time, and again on its own output. A key's values may also come in another order.",
      "缓冲区很小时，Combiner 每次只处理少量键值对，还会再次处理自己的输出。同一个键的值也可能换一种顺序到达。",
    ),
    reducers: t(
      "Each reducer sees only its own partition. Keys that belong together must go to the same one.",
      "每个 Reducer 只能看到自己的分区。需要一起处理的键必须分到同一个分区。",
    ),
    cluster: t(
      "On a cluster each task has its own static fields, and does not see the driver's. Here the first map and the first reducer also fail once, and run again.",
      "在集群上，每个任务都有自己的静态字段，看不到 Driver 里的值。这里第一个 Map 任务和第一个 Reducer 还会各失败一次，然后重新运行。",
    ),
  }[run.trial.kind];
}

/** An answer can copy its input into its output, its file names, its paths or the text of an exception. */
function explainDiscreetly(t: Translate, flaw: Flaw, rules: Rules): string {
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

function explainFlaw(t: Translate, flaw: Flaw, rules: Rules): string {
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

/** All in one sentence or a few, as for a table's cell. It may quote a hidden input. */
export function reasonOf(t: Translate, verdict: Verdict, rules: Rules): string {
  return explainVerdict(t, verdict, rules, "teacher") + quoteFirstLines(t, verdict);
}

function quoteFirstLines(t: Translate, { flaw }: Verdict): string {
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

/** For a file's name on any system. */
export function fileStem(text: string): string {
  return text.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
}

export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most).replace(/\p{Surrogate}$/u, "")}…` : text;
}
