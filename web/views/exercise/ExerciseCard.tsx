import { useEffect, useMemo, useState } from "preact/hooks";
import type { CheckResult } from "../../exercise/checkResult.ts";
import { languagesOf, taskIn } from "../../exercise/exercise.ts";
import { fileStem, languageNames } from "../../exercise/names.ts";
import { reasonOf } from "../../exercise/wording.ts";
import { AnswerCheck } from "../../state/answerCheck.ts";
import { useStore } from "../../state/store.ts";
import { type Assignment, tabOf } from "../../state/work.ts";
import { runsAsWritten } from "../../state/workAnswer.ts";
import { plain } from "../../text/translate.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Prose } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import { downloadWorkspace } from "../sharing/share.ts";
import { Task } from "./Task.tsx";
import { useStyles } from "./useStyles.ts";
import { VerdictBox } from "./VerdictBox.tsx";

export function ExerciseCard() {
  const { work, opened } = useStore().draft;
  const { exercise } = work.value;
  // A verdict must not stay on show for other work.
  return exercise ? <Card key={opened.value} assignment={exercise} /> : null;
}

function Card({ assignment: { folder, hasPassed } }: { assignment: Assignment }) {
  const t = useText();
  const store = useStore();
  const { draft, opener, language, isEmbedded } = store;
  const card = useStyles<HTMLElement>();
  const check = useMemo(() => new AnswerCheck(store, folder), [folder]);
  useEffect(() => () => check.stop(), [check]);
  const [isFolded, setFolded] = useState(false);
  const { exercise } = check;
  const title = taskIn(language.value, exercise.task).title || t("Exercise", "练习题");
  const [checked, isRunning] = [check.checked.value, check.running.value !== undefined];
  const allowed = languagesOf(exercise);
  const hasPassedNow = checked !== undefined && !checked.verdict.flaw && !isRunning;
  const report = (error: unknown) => opener.report(error);

  async function run(): Promise<void> {
    const used = tabOf(draft.work.value);
    const verdict = await check.run();
    if (!verdict) return;
    const reason = verdict.flaw ? plain(reasonOf(t, verdict, exercise.rules)) : "";
    const detail: CheckResult = { passed: !verdict.flaw, title, language: used, reason };
    // Outside an embed's shadow tree, it seems to come from the element itself.
    card.current?.dispatchEvent(new CustomEvent("checked", { detail, bubbles: true, composed: true }));
  }

  async function showFailedRun(): Promise<void> {
    setFolded(true);
    await check.showFailedRun().catch(report);
    // The run needs the room. The card stays just above it.
    if (!isEmbedded) card.current?.parentElement?.querySelector(".run")?.scrollIntoView({ block: "nearest" });
  }

  /** For a button that is about to go, and would take the focus with it. */
  function leaving(act: () => unknown): void {
    const root = card.current?.getRootNode() as Document | ShadowRoot;
    root.getElementById("results")?.focus({ preventScroll: true });
    act();
  }

  const handIn = (
    <>
      <button
        type="button"
        class="button quiet"
        onClick={() =>
          downloadWorkspace(store, draft.work.value, `${fileStem(title) || "exercise"}-answer.zip`)
        }
      >
        <Icon name="download" />
        {t("Save my answer to hand in", "保存答案以便提交")}
      </button>
      <span class="hint">
        {t("Put your name or number in the file's name.", "请在文件名里加上你的姓名或学号。")}
      </span>
    </>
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
        <button
          type="button"
          class="button primary"
          onClick={({ detail }) => (isRunning ? detail <= 1 && check.stop() : run())}
        >
          {isRunning ? t("Stop checking", "停止检查") : t("Check my answer", "检查答案")}
        </button>
      </div>
      {!allowed.includes(tabOf(draft.work.value)) && (
        <p class="verdict notice warning">
          {t(
            `The open tab does not count. This exercise asks for ${languageNames(t, allowed)}.`,
            `当前标签里的内容不算数。本题要求用 ${languageNames(t, allowed)}。`,
          )}
        </p>
      )}
      <div role="status">
        {isRunning && <p class="verdict notice running">{t("Checking…", "正在检查…")}</p>}
        {checked && !isRunning && (
          <VerdictBox
            rules={exercise.rules}
            checked={checked}
            isBrief={isFolded}
            onShowRun={showFailedRun}
            onNext={isEmbedded ? undefined : (name) => leaving(() => opener.open({ exercise: name }))}
          >
            {handIn}
          </VerdictBox>
        )}
      </div>
      {!runsAsWritten(draft.work.value, exercise.example.input, exercise.rules) && (
        <p class="actions hint">
          {t(
            "The run below does not use the example's input or settings.",
            "下面这次运行的输入或设置与示例不同。",
          )}
          <button type="button" class="button quiet" onClick={() => leaving(() => check.showExample())}>
            {t("Back to the example", "恢复为示例")}
          </button>
        </p>
      )}
      <div hidden={isFolded}>
        <Task exercise={exercise} />
        <div class="actions">
          <button
            type="button"
            class="button quiet"
            onClick={() => leaving(() => check.startAgain().catch(report))}
          >
            {t("Start again", "重新开始")}
          </button>
          {!hasPassedNow && handIn}
        </div>
      </div>
      {isEmbedded && (
        <p class="hint">
          {t(
            "This page does not save your answer. Save it as a zip before you leave, or open it in the playground, which does.",
            "本页不会保存你的答案。离开之前请把它保存为 zip，或者在完整页面中打开，那里会自动保存。",
          )}
        </p>
      )}
    </section>
  );
}
