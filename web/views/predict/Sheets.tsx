// The questions on paper. The answer keys come after all the sheets, so that they are easy to keep back.

import { useText } from "../../ui/useText.ts";
import { givensOf } from "./givens.ts";
import { Code, Input, Job, Paragraphs } from "./Material.tsx";
import { jobTitle, labelOf, promptOf, titleOf } from "./prompts.ts";
import { type Kind, mayDependOnValueOrder, type Question } from "./questions.ts";
import { asked, type Quiz } from "./quiz.ts";
import { RightAnswer } from "./RightAnswer.tsx";

interface SheetProps {
  quiz: Quiz;
  kinds: Kind[];
}

export function Sheets({ quizzes, kinds, hasKey }: { quizzes: Quiz[]; kinds: Kind[]; hasKey: boolean }) {
  return (
    <>
      {quizzes.map((quiz, at) => (
        <Sheet key={at} quiz={quiz} kinds={kinds} />
      ))}
      {hasKey && quizzes.map((quiz, at) => <AnswerKey key={at} quiz={quiz} kinds={kinds} />)}
    </>
  );
}

/** Every box of a question has the same room, with some to spare, so that its size tells nothing. */
function linesFor({ kind, boxes }: Question): number {
  if (kind === "partitions") return 1;
  const most = Math.max(...boxes.map(({ entries }) => entries.length));
  // A wide box has room for several pairs side by side.
  const abreast = ["splits", "groups", "output"].includes(kind)
    ? 1
    : Math.max(1, Math.floor(4 / boxes.length));
  return 2 * Math.ceil(most / abreast / 2) + 2;
}

function Sheet({ quiz, kinds }: SheetProps) {
  const t = useText();
  const questions = asked(quiz, kinds);
  return (
    <article class="predict-sheet">
      <header>
        <h2>{t("MapReduce: predict the stages", "MapReduce：预测各个阶段")}</h2>
        <p class="predict-name">
          {t("Name: ", "姓名：")}
          {quiz.seed}
        </p>
      </header>
      <h3>{t("The input", "输入")}</h3>
      <Input quiz={quiz} />
      <h3>{jobTitle(t, quiz.job, quiz.jobs)}</h3>
      <Job quiz={quiz} />
      <Code quiz={quiz} />
      {questions.map((question, number) => {
        const { kind, boxes } = question;
        return (
          <section key={kind}>
            <h3>
              {number + 1}. {titleOf(t, kind)}
            </h3>
            <Paragraphs
              reasons={[promptOf(t, question, quiz.facts), ...givensOf(t, kind, kinds, quiz.facts)]}
            />
            <div class="predict-boxes" data-kind={kind}>
              {boxes.map((box, at) => (
                <div key={at} class="predict-box">
                  {kind !== "splits" && <h4>{labelOf(t, kind, box)}</h4>}
                  <div class="predict-blank" style={{ "--lines": linesFor(question) }} />
                </div>
              ))}
            </div>
          </section>
        );
      })}
    </article>
  );
}

function AnswerKey({ quiz, kinds }: SheetProps) {
  const t = useText();
  const tiesAreFree = t("Pairs with equal keys may be in any order.", "键相等的键值对之间，顺序不限。");
  const notes: Partial<Record<Kind, string | false>> = {
    splits: t("The splits may be in any order.", "切片的顺序不限。"),
    sort: tiesAreFree,
    merge: tiesAreFree,
    groups: t(
      "Values may be in any order, unless a grouping comparator lets the sort order them.",
      "值的顺序不限，除非作业用分组比较器让排序决定了值的顺序。",
    ),
    output:
      mayDependOnValueOrder(quiz.facts) &&
      t(
        "If the reducer depends on the order of its values, other answers can be right too.",
        "如果 reducer 的结果取决于值的顺序，其他答案也可能是对的。",
      ),
  };
  return (
    <article class="predict-sheet predict-key">
      <header>
        <h2>{t("Answer key", "参考答案")}</h2>
        <p>{quiz.seed}</p>
      </header>
      {asked(quiz, kinds).map(({ kind, boxes, isAnyOrder }, number) => (
        <section key={kind}>
          <h3>
            {number + 1}. {titleOf(t, kind)}
          </h3>
          <Paragraphs reasons={[isAnyOrder && t("Any order is right.", "顺序不限。"), notes[kind]]} />
          <div class="predict-boxes" data-kind={kind}>
            {boxes.map((box, at) => (
              <div key={at} class="predict-box">
                {kind !== "splits" && <h4>{labelOf(t, kind, box)}</h4>}
                <RightAnswer box={box} />
              </div>
            ))}
          </div>
        </section>
      ))}
    </article>
  );
}
