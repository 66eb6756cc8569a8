import { useState } from "preact/hooks";
import { useStore } from "../../state/store.ts";
import { ErrorText } from "../../ui/ErrorText.tsx";
import { Check } from "../../ui/inputs.tsx";
import { useText } from "../../ui/useText.ts";
import { PrintForm } from "./PrintForm.tsx";
import { explainProblem } from "./problems.ts";
import { jobTitle, titleOf } from "./prompts.ts";
import { type Kind, kindsIn } from "./questions.ts";
import { useQuiz } from "./useQuiz.ts";
import { useStyles } from "./useStyles.ts";

/** The questions that most courses ask. */
const USUAL: Kind[] = ["pairs", "combine", "groups", "output"];

/** Chooses the stages to hide until the student has predicted them. */
export function PredictDialog({ close }: { close: () => void }) {
  const t = useText();
  const { viewer, runner } = useStore();
  const view = viewer.view.value;
  const job = view.predict ? view.predictJob : runner.chain.value ? runner.jobShown.value : 0;
  const { quiz, problem, isBusy } = useQuiz(job, "");
  const [wanted, setWanted] = useState(view.predict ? kindsIn(view.predict) : USUAL);
  const offered = quiz?.questions.map(({ kind }) => kind) ?? [];
  const chosen = offered.filter((kind) => wanted.includes(kind));

  function start(): void {
    viewer.isDebugging.value = false;
    viewer.open({ predict: chosen.join(" "), predictJob: job });
    close();
  }

  return (
    <div class="predict-dialog" ref={useStyles<HTMLDivElement>()} aria-busy={isBusy}>
      <p>
        {t(
          "Work out each stage by hand. The run stays hidden until you have answered. Each answer is marked, with the reason.",
          "请手算每个阶段。答完之前，运行结果会一直隐藏。每个答案都会被批改，并给出原因。",
        )}
      </p>
      {!quiz && !problem && <p class="muted">{t("Waiting for the job…", "正在等待作业运行……")}</p>}
      <div role="alert">{problem && <ErrorText text={explainProblem(t, problem)} />}</div>
      {quiz && (
        <>
          <fieldset>
            <legend>
              {t("Questions", "题目")}
              {quiz.jobs > 1 && ` · ${jobTitle(t, quiz.job, quiz.jobs)}`}
            </legend>
            {offered.map((kind) => (
              <Check
                key={kind}
                label={titleOf(t, kind)}
                value={chosen.includes(kind)}
                onChange={(isOn) =>
                  setWanted(isOn ? [...wanted, kind] : wanted.filter((other) => other !== kind))
                }
              />
            ))}
          </fieldset>
          <div class="actions">
            <button type="button" class="button primary" disabled={chosen.length === 0} onClick={start}>
              {t("Hide the run and start", "隐藏结果并开始")}
            </button>
          </div>
          <p class="hint">
            {t(
              "To send the questions to a class, start, and then share a link or embed it. Each student can type a name to get other numbers.",
              "要把题目发给学生，请先开始，再分享链接或嵌入网页。每个学生输入自己的姓名，就会得到不同的数据。",
            )}
          </p>
          <PrintForm quiz={quiz} kinds={chosen} />
        </>
      )}
    </div>
  );
}
