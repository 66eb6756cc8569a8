import { type Exercise, languagesOf, taskIn } from "../../exercise/exercise.ts";
import { linesOf } from "../../exercise/lines.ts";
import { describeBound, languageNames, rerunName } from "../../exercise/names.ts";
import { rerunsOf } from "../../exercise/rules.ts";
import { useStore } from "../../state/store.ts";
import { code, type Translate } from "../../text/translate.ts";
import { Markdown } from "../../ui/Markdown.tsx";
import { Sentence } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import { Lines } from "./Feedback.tsx";

const LINES_SHOWN = 100;

/** The teacher's text, and then what follows from the exercise itself. */
export function Task({ exercise }: { exercise: Exercise }) {
  const t = useText();
  const { text } = taskIn(useStore().language.value, exercise.task);
  return (
    <div class="task">
      <Markdown text={text} />
      <ExpectedOutput exercise={exercise} />
      <details>
        <summary>{t("How your answer is checked", "答案如何检查")}</summary>
        <ul>
          {describeChecks(t, exercise).map((text) => (
            <li key={text}>
              <Sentence text={text} />
            </li>
          ))}
        </ul>
      </details>
    </div>
  );
}

export function ExpectedOutput({ exercise, isOpen }: { exercise: Exercise; isOpen?: boolean }) {
  const t = useText();
  const parts = [...exercise.example.expected].map(([name, bytes]) => [name, linesOf(bytes)] as const);
  const lists = exercise.rules.checks.partitions
    ? parts
    : [[t("Output", "输出"), parts.flatMap(([, lines]) => lines)] as const];
  return (
    <details open={isOpen}>
      <summary>{t("Expected output for the example", "示例输入的预期输出")}</summary>
      <div class="line-lists">
        {lists.map(([title, lines]) => (
          <Lines
            key={title}
            title={title}
            excerpt={{ lines: lines.slice(0, LINES_SHOWN), total: lines.length }}
          />
        ))}
      </div>
    </details>
  );
}

function describeChecks(t: Translate, exercise: Exercise): string[] {
  const { rules, starters } = exercise;
  const { ordered, partitions, tolerance, counters } = rules.checks;
  const languages = languageNames(t, languagesOf(exercise));
  const given = code(rules.arguments.join(" "));
  const reruns = rerunsOf(rules)
    .map((rerun) => rerunName(t, rerun))
    .join(t("; ", "；"));
  return [
    t(
      `Use ${languages}. The tab that is open is checked.`,
      `请用 ${languages} 作答。检查的是当前打开的标签。`,
    ),
    starters.java &&
      t(
        `A Java driver gets the arguments ${given}. Only its code counts, and not what you override in the page.`,
        `Java 的 Driver 得到的参数是 ${given}。只有代码算数，在页面里覆盖的设置不算。`,
      ),
    ordered
      ? t("The order of the lines matters.", "各行的顺序必须一致。")
      : t("The lines may be in any order.", "各行的顺序不限。"),
    partitions && t("Each line must be in the right part file.", "每一行都必须在正确的 part 文件里。"),
    tolerance > 0 && t(`A decimal may be off by ${tolerance}.`, `小数允许有 ${tolerance} 的误差。`),
    ...counters.map((bound) =>
      t(
        `On the example, ${code(bound.name)} must be ${describeBound(t, bound)}.`,
        `在示例输入上，${code(bound.name)} 必须${describeBound(t, bound)}。`,
      ),
    ),
    reruns &&
      t(
        `It is run again, and must stay right: ${reruns}.`,
        `还会在这些条件下重新运行，结果必须不变：${reruns}。`,
      ),
    t(`Each run may take ${rules.seconds} s.`, `每次运行最多 ${rules.seconds} 秒。`),
  ].filter((text): text is string => Boolean(text));
}
