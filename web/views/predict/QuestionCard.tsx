import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Sentence } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import { explainMistake, mistakesIn, reasonsFor } from "./feedback.ts";
import { givensOf } from "./givens.ts";
import { Input, Paragraphs } from "./Material.tsx";
import type { Mistake } from "./marking.ts";
import type { Attempt } from "./progress.ts";
import { labelOf, promptOf, titleOf } from "./prompts.ts";
import { type Box, type Kind, mayDependOnValueOrder, type Question } from "./questions.ts";
import type { Quiz } from "./quiz.ts";
import { RightAnswer } from "./RightAnswer.tsx";

/** More would read as the answer, and the later ones often follow from the first. */
const SHOWN_MISTAKES = 3;

interface CardProps {
  quiz: Quiz;
  question: Question;
  /** All that are asked. */
  kinds: Kind[];
  attempt: Attempt;
  onChange: (change: Partial<Attempt>) => void;
}

export function QuestionCard(props: CardProps) {
  const t = useText();
  const { quiz, question, kinds, attempt, onChange } = props;
  const { kind, boxes } = question;
  const { typed, checked, checks, ending } = attempt;
  const mistakes = useMemo(
    () => checked && mistakesIn(question, checked),
    [question, JSON.stringify(checked)],
  );
  const verdict = useRef<HTMLParagraphElement>(null);
  const hasActed = useRef(false);
  // The buttons go when the question ends, and the keyboard must not lose its place with them.
  useLayoutEffect(() => {
    if (ending && hasActed.current) verdict.current?.focus();
    hasActed.current = false;
  }, [ending, checks]);

  function check(): void {
    hasActed.current = true;
    const isRight = mistakesIn(question, typed).every((found) => found.length === 0);
    onChange({ typed, checked: typed, checks: checks + 1, ending: isRight ? "right" : undefined });
  }
  function giveUp(): void {
    hasActed.current = true;
    onChange({ checked: typed.some((text) => text.trim()) ? typed : undefined, ending: "shown" });
  }

  const wrong = mistakes?.filter((found) => found.length > 0).length ?? 0;
  return (
    <section class="card predict-question" aria-label={titleOf(t, kind)} data-ending={ending}>
      <h3>
        {kinds.indexOf(kind) + 1}. {titleOf(t, kind)}
      </h3>
      <Paragraphs reasons={[promptOf(t, question, quiz.facts)]} />
      <div class="predict-givens">
        <Paragraphs reasons={givensOf(t, kind, kinds, quiz.facts)} />
      </div>
      {!ending && (
        <details class="predict-reminder">
          <summary>{t("Show the input here", "在这里显示输入")}</summary>
          <Input quiz={quiz} />
        </details>
      )}
      {kind === "output" && <ValueOrder quiz={quiz} />}
      <div class="predict-boxes" data-kind={kind}>
        {boxes.map((box, at) => (
          <AnswerBox
            key={at}
            {...props}
            box={box}
            text={typed[at] ?? ""}
            mistakes={(checked?.[at] ?? "") === (typed[at] ?? "") ? mistakes?.[at] : undefined}
            onType={(text) =>
              onChange({ typed: boxes.map((_, it) => (it === at ? text : (typed[it] ?? ""))) })
            }
            onCheck={check}
          />
        ))}
      </div>
      <div class="actions">
        {!ending && (
          <>
            <button type="button" class="button primary" onClick={check}>
              {t("Check", "检查")}
            </button>
            <button type="button" class="button" onClick={giveUp}>
              {t("Show the answer", "显示答案")}
            </button>
          </>
        )}
        <p class="predict-verdict" role="status" tabIndex={-1} ref={verdict}>
          {ending === "right" &&
            (checks === 1
              ? t("Right, at the first try.", "一次就答对了。")
              : t(`Right, at try ${checks}.`, `第 ${checks} 次答对了。`))}
          {ending === "shown" && t("The answer is shown.", "答案已显示。")}
          {!ending && wrong > 0 && t(`Try ${checks}: not right yet.`, `第 ${checks} 次：还不对。`)}
        </p>
      </div>
      {ending && (
        <div class="predict-reasons">
          <h4>{t("Why", "为什么")}</h4>
          <Paragraphs reasons={reasonsFor(t, question, quiz.facts)} />
        </div>
      )}
    </section>
  );
}

interface BoxProps extends CardProps {
  box: Box;
  text: string;
  /** Set if this very text has been checked. */
  mistakes: Mistake[] | undefined;
  onType: (text: string) => void;
  onCheck: () => void;
}

function AnswerBox({ quiz, question, attempt: { ending }, box, text, mistakes, onType, onCheck }: BoxProps) {
  const t = useText();
  const id = useId();
  const isShort = question.kind === "partitions";
  const isWrong = Boolean(mistakes?.length);
  // A list of what is missing from a blank box would be most of the answer.
  const told =
    isWrong && !text.trim()
      ? new Set(ending ? [] : [t("Something goes here.", "这里还没有作答。")])
      : new Set(mistakes?.map((mistake) => explainMistake(t, mistake, question, quiz.facts)));
  const shown = [...told].slice(0, isShort ? 1 : SHOWN_MISTAKES);
  const control = {
    id,
    hidden: ending === "shown" && !text.trim(),
    class: "data",
    value: text,
    readOnly: ending !== undefined,
    spellcheck: false,
    autocapitalize: "off" as const,
    autocomplete: "off",
    "aria-invalid": isWrong,
    "aria-describedby": `${id}-marks`,
    onInput: (event: Event) => onType((event.currentTarget as HTMLTextAreaElement).value),
    onKeyDown: ({ key, ctrlKey, metaKey, isComposing }: KeyboardEvent) =>
      key === "Enter" && (ctrlKey || metaKey) && !isComposing && !ending && onCheck(),
  };
  return (
    <div class="predict-box">
      <label for={id} class={question.kind === "splits" ? "unseen" : undefined}>
        {labelOf(t, question.kind, box)}
      </label>
      {isShort ? (
        <input type="text" inputMode="numeric" {...control} />
      ) : (
        <textarea {...control} rows={Math.max(ending ? 1 : 4, text.split("\n").length + (ending ? 0 : 1))} />
      )}
      <div id={`${id}-marks`} class="predict-marks" data-wrong={isWrong}>
        {mistakes?.length === 0 && <p>✓ {t("Right", "正确")}</p>}
        {shown.map((sentence) => (
          <p key={sentence}>
            ✗ <Sentence text={sentence} />
          </p>
        ))}
        {!isShort && told.size > shown.length && <p>{t("There are more mistakes.", "还有其他错误。")}</p>}
      </div>
      {ending === "shown" && mistakes?.length !== 0 && <RightAnswer box={box} />}
    </div>
  );
}

/** The output is the last question, so the groups give away nothing that is still asked. */
function ValueOrder({ quiz }: { quiz: Quiz }) {
  const t = useText();
  const groups = quiz.questions.find(({ kind }) => kind === "groups");
  if (!groups || !mayDependOnValueOrder(quiz.facts)) return null;
  return (
    <details>
      <summary>{t("If your answer depends on the order of the values", "如果答案取决于值的顺序")}</summary>
      <p>
        {t(
          "Hadoop does not promise any order. In this run, they come like this.",
          "Hadoop 不保证值的顺序。这次运行中，它们的顺序如下。",
        )}
      </p>
      <RightAnswer box={{ entries: groups.boxes.flatMap(({ entries }) => entries) }} />
    </details>
  );
}
