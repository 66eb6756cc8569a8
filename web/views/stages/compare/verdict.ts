// What Compare says of two outputs as wholes.

import { sameBytes } from "../../../formats/workspace.ts";
import type { Snapshot } from "../../../state/snapshot.ts";
import { code, type Translate } from "../../../text/translate.ts";
import { figure, sum } from "../../../text/units.ts";
import type { OutputDigests } from "../../../wasm/engine.js";
import { type Both, differenceOf } from "./outputs.ts";

const NAMED_AT_MOST = 5;

/** The output of each run's last job, unless one of those failed. */
export function finalOutputs([before, after]: Both<Snapshot>): Both<OutputDigests> | undefined {
  const old = before.jobs.at(-1)?.output;
  const now = after.jobs.at(-1)?.output;
  return old && now && [old, now];
}

/** The first sentence is about the final output, and the others about whatever else the runs wrote. */
export function verdictOf(t: Translate, runs: Both<Snapshot>): string[] {
  const outputs = finalOutputs(runs);
  const isChain = runs.some(({ jobs }) => jobs.length > 1);
  const subject = isChain ? t("The last job's output", "最后一个作业的输出") : t("The output", "输出");
  return [
    outputs
      ? describe(t, subject, outputs)
      : t(
          "A failed job has no output here, so the outputs cannot be compared.",
          "失败的作业在这里没有输出，所以无法对比输出。",
        ),
    runs[0].hasFailed && t("The pinned run failed.", "固定的运行失败了。"),
    runs[1].hasFailed && t("This run failed.", "这次运行失败了。"),
    isChain && describeEarlierJobs(t, runs),
    describeLooseFiles(t, runs),
  ].filter((sentence) => sentence !== false);
}

function describe(t: Translate, subject: string, outputs: Both<OutputDigests>): string {
  const [before, after] = outputs.map(({ files }) => figure(sum(files, (file) => file.records)));
  switch (differenceOf(outputs)) {
    case "none":
      return t(`${subject} is the same, byte for byte.`, `${subject}完全相同，一个字节也不差。`);
    case "storage":
      return t(
        `${subject} has the same records in the same order. Only the files' names, or how they are stored, differ.`,
        `${subject}中的记录和顺序都相同，只是文件名或存储方式不同。`,
      );
    case "order":
      return t(
        `${subject} has the same records in each file, but in another order.`,
        `${subject}中每个文件的记录都相同，但顺序不同。`,
      );
    case "partitioning":
      return t(
        `${subject} has the same records, but they are divided among the files differently.`,
        `${subject}中的记录相同，但分到各个文件的方式不同。`,
      );
    case "format":
      return t(
        `${subject} differs: it is text in one run, and SequenceFiles in the other. ` +
          "Below, records are compared as they are shown.",
        `${subject}不同：一次是文本，另一次是 SequenceFile。下面只按显示出来的文字对比记录。`,
      );
    case "records":
      return t(
        `${subject} differs. Records: ${before} pinned, and ${after} now.`,
        `${subject}不同。记录数：固定的运行 ${before} 条，现在 ${after} 条。`,
      );
  }
}

function describeEarlierJobs(t: Translate, [before, after]: Both<Snapshot>): string {
  if (before.jobs.length !== after.jobs.length) {
    return t(
      "The runs have different numbers of jobs, so the earlier jobs' outputs are not compared.",
      "两次运行的作业个数不同，所以没有对比前面各个作业的输出。",
    );
  }
  const differing = before.jobs.slice(0, -1).flatMap(({ output: old }, at) => {
    const now = after.jobs[at]?.output;
    return old && now && differenceOf([old, now]) === "none" ? [] : [String(at + 1)];
  });
  return differing.length > 0
    ? t(
        `Before that, the output is not the same in ${list(differing.map((number) => `job ${number}`))}.`,
        `在此之前，${list(differing.map((number) => `作业 ${number}`))} 的输出不相同。`,
      )
    : t("Each earlier job's output is the same.", "前面各个作业的输出都相同。");
}

function describeLooseFiles(t: Translate, [before, after]: Both<Snapshot>): string | false {
  const differing = [...new Set([...before.looseFiles.keys(), ...after.looseFiles.keys()])].filter((path) => {
    const now = after.looseFiles.get(path);
    return !now || !sameBytes(before.looseFiles.get(path), now);
  });
  const paths = list(differing.map(code));
  return (
    differing.length > 0 &&
    t(`Files that the driver itself wrote differ: ${paths}.`, `Driver 自己写的文件不同：${paths}。`)
  );
}

function list(items: string[]): string {
  return items.slice(0, NAMED_AT_MOST).join(", ") + (items.length > NAMED_AT_MOST ? ", …" : "");
}
