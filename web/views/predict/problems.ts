// Why a job has no questions.

import type { Explanation } from "../../text/explained.ts";
import { code, type Translate } from "../../text/translate.ts";
import { figure } from "../../text/units.ts";

/** What a person can work out by hand. */
export const LIMITS = { inputBytes: 4096, maps: 12, reducers: 8, pairs: 120, rows: 400, lineBytes: 500 };

export type Problem =
  | { code: "tooLarge"; limit: keyof typeof LIMITS; found: number }
  | { code: "noRun"; why?: Explanation | undefined }
  | { code: "noSuchJob"; job: number; jobs: number }
  | { code: "noInput" }
  | { code: "replaced" }
  | { code: "released" }
  | { code: "cannotVary" }
  | { code: "seedFails"; seed: string; cause: Problem }
  | { code: "noneApplies" };

export class NoQuestions extends Error {
  constructor(readonly problem: Problem) {
    super(problem.code);
  }
}

/** Any other error is a bug, and is thrown again. */
export function problemOf(error: unknown): Problem {
  if (error instanceof NoQuestions) return error.problem;
  throw error;
}

export function explainProblem(t: Translate, problem: Problem): string {
  switch (problem.code) {
    case "tooLarge": {
      const [found, most] = [figure(problem.found), figure(LIMITS[problem.limit])];
      const what = {
        inputBytes: t("bytes of input", "字节输入"),
        maps: t("maps", "个 map"),
        reducers: t("reducers", "个 reducer"),
        pairs: t("pairs from its maps", "个 map 输出的键值对"),
        rows: t("rows in one file or task", "行（在一个文件或任务中）"),
        lineBytes: t("bytes in one line", "字节（在一行中）"),
      }[problem.limit];
      return t(
        `This job is too large to work out by hand. It has ${found} ${what}, and the limit is ${most}.`,
        `这个作业太大，不适合手算：它有 ${found} ${what}，上限是 ${most}。`,
      );
    }
    case "noRun":
      return (
        t(
          "The job did not run to its end, so there is nothing to predict. ",
          "作业没有运行成功，所以没有可预测的内容。",
        ) + (problem.why?.(t) ?? "")
      );
    case "noSuchJob":
      return t(
        `The questions are about job ${problem.job + 1}, but this run ends after job ${problem.jobs}.`,
        `题目针对的是作业 ${problem.job + 1}，但这次运行到作业 ${problem.jobs} 就结束了。`,
      );
    case "noInput":
      return t("The input is empty, so there is nothing to predict.", "输入是空的，所以没有可预测的内容。");
    case "replaced":
      return t("This run is no longer open. Run the job again.", "这次运行已经关闭，请重新运行作业。");
    case "released":
      return t(
        "This early job of a long chain is no longer in memory. Choose a later job, or make the chain shorter.",
        "作业链很长，靠前的这个作业已不在内存中。请选择靠后的作业，或缩短作业链。",
      );
    case "cannotVary":
      return t(
        "A seed cannot vary this input. It needs plain text with several words or rows, and one record on each line. Leave the seed empty.",
        "种子无法改变这份输入。它需要含有多个单词或多行数据的纯文本，且每行一条记录。请把种子留空。",
      );
    case "seedFails":
      return (
        t(
          `The input made for ${code(problem.seed)} does not work with this job. Try another seed, or none. `,
          `为 ${code(problem.seed)} 生成的输入不适用于这个作业。请换一个种子，或把种子留空。`,
        ) + explainProblem(t, problem.cause)
      );
    case "noneApplies":
      return t("None of the chosen questions applies to this job.", "所选的题目都不适用于这个作业。");
  }
}
