import { code, type Translate } from "../text/translate.ts";
import { size } from "../text/units.ts";
import type { Obstacle } from "./draft.ts";
import { MAX_EXERCISE_BYTES } from "./exercise.ts";
import { languageName } from "./names.ts";
import { reasonOf } from "./wording.ts";

/** Why an exercise cannot be given out yet, and what to do about it. */
export function explainObstacle(t: Translate, obstacle: Obstacle): string {
  switch (obstacle.code) {
    case "untested":
      return t(
        "This exercise has not been tested yet. Test it first, in Make an exercise.",
        "这道题还没有测试过。请先在“出一道题”里测试。",
      );
    case "noTask":
      return t("Write the task first.", "请先写题目要求。");
    case "noStarter":
      return t("Choose at least one language that students may use.", "请至少选择一种学生可以使用的语言。");
    case "tooLarge":
      return t(
        `With all its inputs and their output, an exercise may have at most ${size(MAX_EXERCISE_BYTES)}. Use less input.`,
        `一道题连同所有输入和输出最多 ${size(MAX_EXERCISE_BYTES)}。请减少输入。`,
      );
    case "reservedPath":
      return t(
        `The folder ${code("expected")} is kept for the expected output. Rename ${code(obstacle.path)}.`,
        `目录 ${code("expected")} 要留给预期输出。请给 ${code(obstacle.path)} 改个名字。`,
      );
    case "emptyOutput":
      return t(
        "Your solution writes no lines, so an empty answer would pass.",
        "你的参考答案没有任何输出，这样空答案也能通过。",
      );
    case "sameAsExample":
      return t(
        `The hidden input ${code(obstacle.hiddenName)} is still the same as the example. Change it, or remove it.`,
        `隐藏输入 ${code(obstacle.hiddenName)} 和示例输入完全相同。请修改或删除它。`,
      );
    case "solutionFails":
      return (
        t("Your own solution does not pass. ", "你的参考答案没有通过。") +
        reasonOf(t, obstacle.verdict, obstacle.rules)
      );
    case "starterPasses": {
      const language = languageName(t, obstacle.tab);
      return t(
        `The starter for ${language} already passes, so it gives the solution away. Take out the part that students should write.`,
        `${language} 的起始代码已经能通过检查，等于公布了答案。请删掉应当由学生完成的部分。`,
      );
    }
  }
}
