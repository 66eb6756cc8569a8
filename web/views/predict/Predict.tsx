// The questions, in the place of everything that shows the run.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useStore } from "../../state/store.ts";
import { code } from "../../text/translate.ts";
import { useText } from "../../ui/useText.ts";
import { RunStatus } from "../results/RunStatus.tsx";
import { Look, lookAt } from "./Look.tsx";
import { Code, Input, Job, Paragraphs } from "./Material.tsx";
import { explainProblem } from "./problems.ts";
import { Progress } from "./progress.ts";
import { jobTitle, titleOf } from "./prompts.ts";
import { QuestionCard } from "./QuestionCard.tsx";
import { kindsIn, type Question } from "./questions.ts";
import { asked, hasSameAnswers, type Quiz } from "./quiz.ts";
import { SeedForm } from "./SeedForm.tsx";
import { useQuiz } from "./useQuiz.ts";
import { useStyles } from "./useStyles.ts";

export function Predict() {
  const t = useText();
  const { viewer, runner } = useStore();
  const { predict, predictJob, seed } = viewer.view.value;
  const { quiz, original, store, problem, isBusy } = useQuiz(predictJob, seed);
  const progress = useMemo(() => new Progress(), []);
  const [lookedAt, setLookedAt] = useState<{ quiz: Quiz; predict: string }>();
  const root = useStyles<HTMLDivElement>();
  const heading = useRef<HTMLHeadingElement>(null);
  const wasDebugging = useOtherViewsOff();
  useKeptOnReload();

  const questions = quiz ? asked(quiz, kindsIn(predict)) : [];
  const kinds = questions.map(({ kind }) => kind);
  const isLooking = store && quiz && lookedAt?.quiz === quiz && lookedAt.predict === predict && !isBusy;
  const hasStatus =
    runner.slow.value || ["loading", "stopped", "crashed"].includes(runner.outcome.value.kind);
  const why = problem ?? (quiz && kinds.length === 0 ? ({ code: "noneApplies" } as const) : undefined);
  const isUnvaried = quiz?.seed && original && kinds.length > 0 && hasSameAnswers(quiz, original, kinds);

  function stop(): void {
    root.current?.closest<HTMLElement>(".results")?.focus();
    viewer.open({ predict: "", predictJob: 0, seed: "" });
  }

  return (
    <div class="predict" ref={root} aria-busy={isBusy}>
      <div class="section-head">
        <h2 tabIndex={-1} ref={heading}>
          {t("Predict, then look", "先预测，再查看")}
        </h2>
        <button type="button" class="button quiet" onClick={stop}>
          {t("Stop predicting", "退出预测")}
        </button>
      </div>
      {!isLooking && <SeedForm seed={seed} onChange={(seed) => viewer.open({ seed })} />}
      {hasStatus && <RunStatus />}
      <div role="status" class="predict-notes">
        <Paragraphs
          reasons={[
            isBusy && seed && t("Making your input…", "正在生成你的输入……"),
            !isBusy && !hasStatus && why && explainProblem(t, why),
            !isBusy &&
              isUnvaried &&
              t(
                "This seed changes the input, but not the answers to these questions.",
                "这个种子改变了输入，但没有改变这些题目的答案。",
              ),
            wasDebugging &&
              t(
                "The debugger would show the answers. Stop predicting to use it.",
                "调试器会显示答案。要使用它，请先退出预测。",
              ),
          ]}
        />
      </div>
      {isLooking && (
        <Look
          store={store}
          onBack={() => {
            heading.current?.focus();
            setLookedAt(undefined);
          }}
        />
      )}
      {quiz && kinds.length > 0 && !isLooking && (
        <div class="predict-body">
          <Material quiz={quiz} />
          <Questions
            quiz={quiz}
            questions={questions}
            progress={progress}
            onRestart={() => {
              heading.current?.focus();
              progress.clear(quiz);
            }}
            onLook={(question) => {
              if (store) lookAt(store, quiz.job, question);
              setLookedAt({ quiz, predict });
            }}
          />
        </div>
      )}
    </div>
  );
}

function Material({ quiz }: { quiz: Quiz }) {
  const t = useText();
  const { work, seed, job, jobs } = quiz;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by itself beside the questions
    <section class="card predict-material" tabIndex={0} aria-label={t("The input and the job", "输入和作业")}>
      <h3>{t("The input", "输入")}</h3>
      <Paragraphs
        reasons={[
          seed &&
            t(
              `This input is for ${code(seed)}. Use it, and not the one in the editor.`,
              `这是为 ${code(seed)} 生成的输入。请用它作答，不要用编辑区里的输入。`,
            ),
        ]}
      />
      <Input quiz={quiz} />
      <h3>{jobTitle(t, job, jobs)}</h3>
      <Job quiz={quiz} />
      {(work.program ?? work.python) && (
        <details>
          <summary>{t("The code", "代码")}</summary>
          <Code quiz={quiz} />
        </details>
      )}
    </section>
  );
}

interface QuestionsProps {
  quiz: Quiz;
  questions: Question[];
  progress: Progress;
  onLook: (question: Question) => void;
  onRestart: () => void;
}

/** A question's boxes and givens tell of the stages before it, so it opens only when those are done. */
function Questions({ quiz, questions, progress, onLook, onRestart }: QuestionsProps) {
  const t = useText();
  const attempts = questions.map((question) => progress.of(quiz, question));
  const current = attempts.findIndex(({ ending }) => !ending);
  const open = current < 0 ? questions : questions.slice(0, current + 1);
  const right = attempts.filter(({ ending }) => ending === "right").length;
  return (
    <div class="predict-questions">
      {open.map((question) => (
        <QuestionCard
          key={question.kind}
          quiz={quiz}
          question={question}
          kinds={questions.map(({ kind }) => kind)}
          attempt={progress.of(quiz, question)}
          onChange={(change) => progress.change(quiz, question, change)}
        />
      ))}
      {questions.slice(open.length).map(({ kind }, at) => (
        <p key={kind} class="predict-later muted">
          {open.length + at + 1}. {titleOf(t, kind)}
          {at === 0 && t(" (opens after the question above)", "（做完上一题后显示）")}
        </p>
      ))}
      {current < 0 && (
        <section class="card predict-question" aria-label={t("Now look", "现在查看")}>
          <h3>
            {t(
              `You got ${right} of ${questions.length} right. Now look.`,
              `${questions.length} 题中答对了 ${right} 题。现在来查看运行过程。`,
            )}
          </h3>
          <div class="actions">
            {questions.map((question) => (
              <button key={question.kind} type="button" class="button" onClick={() => onLook(question)}>
                {t("Look: ", "查看：") + titleOf(t, question.kind)}
              </button>
            ))}
            <button type="button" class="button quiet" onClick={onRestart}>
              {t("Clear my answers", "清除我的答案")}
            </button>
          </div>
        </section>
      )}
    </div>
  );
}

/** Ends playback and keeps the debugger shut. Returns whether the user has asked for the debugger meanwhile. */
function useOtherViewsOff(): boolean {
  const { viewer, playback } = useStore();
  const [wasDebugging, setWasDebugging] = useState(false);
  const isDebugging = viewer.isDebugging.value;
  const isPlayingBack = playback.cursor.value !== null;
  useLayoutEffect(() => {
    if (isPlayingBack) playback.seek(playback.length);
    if (isDebugging) setWasDebugging(true);
    viewer.isDebugging.value = false;
  }, [isDebugging, isPlayingBack]);
  return wasDebugging;
}

/** Without this a reload would show the run. The page's store reads it back from the history entry. */
function useKeptOnReload(): void {
  const { viewer, draft, isEmbedded } = useStore();
  const { predict, predictJob, seed } = viewer.view.value;
  // An edit clears the entry when it takes a link out of the address. Safari limits how often it may be written.
  useLayoutEffect(() => {
    const state = { view: { predict, predictJob, seed } };
    if (!isEmbedded && JSON.stringify(history.state) !== JSON.stringify(state))
      history.replaceState(state, "");
  }, [predict, predictJob, seed, draft.work.value]);
  useLayoutEffect(() => (isEmbedded ? undefined : () => history.replaceState(null, "")), []);
}
