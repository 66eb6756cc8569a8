// A verdict in words: the input and the settings under which an answer fails, and then its flaw.

import { code, type Translate } from "../text/translate.ts";
import { size } from "../text/units.ts";
import { explainDiscreetly, explainFlaw, haltOf, quoteFirstLines } from "./flawWording.ts";
import { rerunName } from "./names.ts";
import { RERUNS, type Rules } from "./rules.ts";
import type { Trial } from "./trials.ts";
import type { FailedRun, Flaw, Verdict } from "./verdict.ts";

/** In the first run, these have nothing to do with the input or the settings. */
const BEFORE_THE_RUN: Flaw["code"][] = ["encoding", "notMarked", "noDriver", "noJob", "wrongPaths"];

/** Whether it is Shufflescope that could not judge the answer. */
export function isUnmarked({ flaw }: Verdict): boolean {
  if (flaw?.code === "failed") return haltOf(flaw.failure) === "unsupported";
  return flaw?.code === "notMarked" || flaw?.code === "encoding";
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

/** All in one sentence or a few, as for a table's cell. It may quote a hidden input. */
export function reasonOf(t: Translate, verdict: Verdict, rules: Rules): string {
  return explainVerdict(t, verdict, rules, "teacher") + quoteFirstLines(t, verdict);
}
