import { course } from "virtual:course";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { CheckResult } from "../../exercise/checkResult.ts";
import { taskIn } from "../../exercise/exercise.ts";
import { reasonOf } from "../../exercise/wording.ts";
import { AnswerCheck, type Checked } from "../../state/answerCheck.ts";
import { starterOf } from "../../state/openExercise.ts";
import { useStore } from "../../state/store.ts";
import { type Assignment, tabOf } from "../../state/work.ts";
import { fingerprintOf, runsAsWritten } from "../../state/workAnswer.ts";
import { plain } from "../../text/translate.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Prose } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import { downloadWorkspace } from "../sharing/share.ts";
import { Feedback } from "./Feedback.tsx";
import { Task } from "./Task.tsx";
import { useStyles } from "./useStyles.ts";

export function ExerciseCard() {
  const { work, opened } = useStore().draft;
  const { exercise } = work.value;
  // A verdict must not stay on show for other work.
  return exercise ? <Card key={opened.value} assignment={exercise} /> : null;
}

function Card({ assignment: { folder, hasPassed } }: { assignment: Assignment }) {
  const t = useText();
  const store = useStore();
  const { draft, opener, language } = store;
  const card = useStyles<HTMLElement>();
  const check = useMemo(() => new AnswerCheck(store, folder), [folder]);
  useEffect(() => () => check.stop(), [check]);
  const [isFolded, setFolded] = useState(false);
  const { exercise } = check;
  const title = taskIn(language.value, exercise.task).title || t("Exercise", "练习题");
  const [checked, isRunning] = [check.checked.value, check.running.value !== undefined];

  async function run(): Promise<void> {
    const used = tabOf(draft.work.value);
    const verdict = await check.run();
    if (!verdict) return;
    const reason = plain(reasonOf(t, verdict, exercise.rules));
    const detail: CheckResult = { passed: !verdict.flaw, title, language: used, reason };
    // Outside an embed's shadow tree, it seems to come from the element itself.
    card.current?.dispatchEvent(new CustomEvent("checked", { detail, bubbles: true, composed: true }));
  }

  async function showFailedRun(): Promise<void> {
    setFolded(true);
    await check.showFailedRun().catch((error) => opener.report(error));
    // The run needs the room. The card stays just above it.
    if (!store.isEmbedded)
      card.current?.parentElement?.querySelector(".run")?.scrollIntoView({ block: "nearest" });
  }

  const startAgain = () =>
    starterOf(exercise).then(
      (work) => opener.resume(work),
      (error) => opener.report(error),
    );
  return (
    <section class="exercise" ref={card} aria-label={t("Exercise", "练习题")}>
      <div class="exercise-head">
        <h2>
          <button type="button" aria-expanded={!isFolded} onClick={() => setFolded(!isFolded)}>
            <Icon name={isFolded ? "right" : "down"} />
            <span>
              <Prose text={title} />
            </span>
          </button>
        </h2>
        {hasPassed && !checked && <strong class="passed">✓ {t("Passed before", "曾经通过")}</strong>}
        <button type="button" class="button primary" onClick={() => (isRunning ? check.stop() : run())}>
          {isRunning ? t("Stop checking", "停止检查") : t("Check my answer", "检查答案")}
        </button>
      </div>
      <div role="status">
        {isRunning ? (
          <p class="verdict notice running">{t("Checking…", "正在检查…")}</p>
        ) : (
          checked && (
            <VerdictBox check={check} checked={checked} isBrief={isFolded} onShowRun={showFailedRun} />
          )
        )}
      </div>
      {!runsAsWritten(draft.work.value, exercise.example.input, exercise.rules) && (
        <p class="actions hint">
          {t(
            "The run below has other input or settings than the example.",
            "下面这次运行的输入或设置与示例不同。",
          )}
          <button type="button" class="button quiet" onClick={() => check.showExample()}>
            {t("Back to the example", "恢复为示例")}
          </button>
        </p>
      )}
      <div hidden={isFolded}>
        <Task exercise={exercise} />
        <div class="actions">
          <button type="button" class="button quiet" onClick={() => downloadWorkspace(store)}>
            <Icon name="download" />
            {t("Save my answer to hand in", "保存答案以便提交")}
          </button>
          <button type="button" class="button quiet" onClick={startAgain}>
            {t("Start again", "重新开始")}
          </button>
        </div>
      </div>
    </section>
  );
}

interface VerdictProps {
  check: AnswerCheck;
  checked: Checked;
  /** Leaves room for the run. */
  isBrief: boolean;
  onShowRun: () => void;
}

function VerdictBox({
  check: { exercise },
  checked: { verdict, fingerprint },
  isBrief,
  onShowRun,
}: VerdictProps) {
  const t = useText();
  const { draft, opener, isEmbedded } = useStore();
  const { rules } = exercise;
  const isStale = fingerprint !== fingerprintOf(draft.work.value, rules);
  const at = course.findIndex(({ name }) => name === rules.builtIn);
  const next = at < 0 || isEmbedded ? undefined : course[at + 1];
  const runs = verdict.rightRuns;
  return (
    <div
      class="verdict"
      data-result={isStale ? "stale" : verdict.flaw ? "fail" : "pass"}
      data-brief={isBrief}
    >
      <h3>
        {verdict.flaw ? t("Not right yet", "还不对") : t("✓ Passed", "✓ 通过")}
        {isStale && t(", before your last edit", "（这是上次修改之前的结果）")}
      </h3>
      {verdict.flaw ? (
        <Feedback verdict={verdict} rules={rules}>
          {verdict.run && !isStale && (
            <button type="button" class="button" onClick={onShowRun}>
              {t("Show this run", "查看这次运行")}
            </button>
          )}
        </Feedback>
      ) : (
        <p class="actions">
          {runs === 1
            ? t("The output was right.", "输出正确。")
            : t(`The output was right in all ${runs} runs.`, `${runs} 次运行的输出都正确。`)}
          {` ${reasonOf(t, verdict, rules)}`}
          {at < 0 && t(" Your teacher may try other inputs too.", "老师批改时可能还会使用别的输入。")}
          {next && (
            <button type="button" class="button" onClick={() => opener.open({ exercise: next.name })}>
              {t("Next exercise", "下一题")}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
