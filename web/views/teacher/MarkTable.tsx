import { taskIn } from "../../exercise/exercise.ts";
import type { Mark } from "../../exercise/markClass.ts";
import { shortened } from "../../exercise/names.ts";
import { csvOf, feedbackFiles } from "../../exercise/report.ts";
import { AS_WRITTEN, jobFor } from "../../exercise/trials.ts";
import { isUnmarked, reasonOf } from "../../exercise/wording.ts";
import { zipFiles } from "../../formats/zip.ts";
import type { ClassMarks } from "../../state/classMarking.ts";
import { workOfAnswers } from "../../state/openExercise.ts";
import { openSubmission } from "../../state/practice.ts";
import { useStore } from "../../state/store.ts";
import { traceFlaw } from "../../state/traceFlaw.ts";
import { download } from "../../ui/download.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Sentence } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";

const LONGEST_REASON = 600;

/** Without the byte order mark, Excel and Notepad would read the text in the system's own encoding. */
const forWindows = (text: string) => new TextEncoder().encode(`\ufeff${text}`);

export function MarkTable({ result: { exercise, marks }, close }: { result: ClassMarks; close: () => void }) {
  const t = useText();
  const store = useStore();
  const { rules, task, example, hidden } = exercise;
  const done = marks.filter((mark) => mark !== undefined);
  const report = (error: unknown) => store.opener.report(error);

  async function downloadFeedback(): Promise<void> {
    const texts = feedbackFiles(t, done, taskIn(store.language.value, task).title, rules);
    download("feedback.zip", await zipFiles([...texts].map(([name, text]) => [name, forWindows(text)])));
  }

  /** As work of its own, under the settings that it failed with. */
  async function open({ name, answer, verdict: { run, flaw } }: Mark): Promise<void> {
    if (!answer) return;
    const job = run?.job ?? jobFor(AS_WRITTEN, answer.job, rules);
    store.opener.resume(await workOfAnswers([{ ...answer, job }], (run?.input ?? example).input));
    openSubmission.value = { opened: store.draft.opened.value, name, hiddenName: run?.input.hiddenName };
    close();
    if (flaw) await traceFlaw(store, flaw);
  }

  return (
    <>
      {hidden.length === 0 && (
        <p class="notice warning">
          {t(
            "This copy of the exercise has no hidden inputs, so only the example is used. If you made some, use the teacher's zip.",
            "这份题目里没有隐藏输入，所以只用示例输入批改。如果你设置过隐藏输入，请使用教师版 zip。",
          )}
        </p>
      )}
      {done.length === marks.length && (
        <div class="actions">
          <button
            type="button"
            class="button primary"
            onClick={() => download("marks.csv", forWindows(csvOf(t, done, rules, "\r\n")))}
          >
            <Icon name="download" />
            {t("Marks (CSV)", "成绩表（CSV）")}
          </button>
          <button type="button" class="button" onClick={() => downloadFeedback().catch(report)}>
            <Icon name="download" />
            {t("Feedback for each student", "给每个学生的反馈")}
          </button>
          <span class="hint">
            {t("The marks are not saved, so download them.", "成绩不会自动保存，请下载。")}
          </span>
        </div>
      )}
      <ul class="marks" aria-label={t("Marks", "成绩")}>
        {done.map((mark) => (
          <li key={mark.name}>
            <span class="data">{mark.name}</span>
            <strong class={mark.verdict.flaw ? "failed" : "passed"}>
              {isUnmarked(mark.verdict)
                ? t("Not marked", "未能评分")
                : mark.verdict.flaw
                  ? t("Fail", "未通过")
                  : t("Pass", "通过")}
            </strong>
            <span>
              <Sentence text={shortened(reasonOf(t, mark.verdict, rules), LONGEST_REASON)} />
            </span>
            {mark.answer && (
              <button
                type="button"
                class="button quiet"
                aria-label={t(`Open ${mark.name}`, `打开 ${mark.name}`)}
                onClick={() => open(mark).catch(report)}
              >
                {t("Open", "打开")}
              </button>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
