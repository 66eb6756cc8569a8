import { exerciseIn, taskIn } from "../../exercise/exercise.ts";
import type { Folder } from "../../formats/workspace.ts";
import { openDialog } from "../../state/practice.ts";
import { useStore } from "../../state/store.ts";
import { differsFromTested } from "../../state/workAnswer.ts";
import { useQuery } from "../../ui/useQuery.ts";
import { useText } from "../../ui/useText.ts";
import { useFileDrop } from "../editor/useFileDrop.ts";
import { useStyles } from "../exercise/useStyles.ts";

/** Tells a teacher that the open job is the solution of an exercise. A class's zip may be dropped on it. */
export function DraftCard({ folder }: { folder: Folder }) {
  const t = useText();
  const store = useStore();
  const card = useStyles<HTMLElement>();
  const { title } = taskIn(store.language.value, exerciseIn(folder).task);
  const work = store.draft.work.value;
  const hasChanged = useQuery(() => differsFromTested(work, exerciseIn(folder)), [work]);
  async function mark(files?: File[]): Promise<void> {
    const marking = (await import("../../state/classMarking.ts")).markingOf(store);
    marking.useOpenExercise();
    openDialog.value = "mark";
    if (files) await marking.takeFiles(files);
  }
  const report = (error: unknown) => store.opener.report(error);
  const isDragging = useFileDrop(
    () => card.current,
    (files) => mark(files).catch(report),
  );
  return (
    <section
      class="exercise"
      ref={card}
      data-dragging={isDragging}
      aria-label={t("Your exercise", "你出的题")}
    >
      <div class="exercise-head">
        <h2>{t(`Your solution: ${title || "no title yet"}`, `你的参考答案：${title || "还没有标题"}`)}</h2>
        <button
          type="button"
          class="button"
          onClick={() => {
            openDialog.value = "make";
          }}
        >
          {t("Edit and share", "编辑和发布")}
        </button>
        <button type="button" class="button" onClick={() => mark().catch(report)}>
          {t("Mark a class", "批改全班")}
        </button>
      </div>
      {hasChanged && (
        <p class="hint">
          {t(
            "The open job is not the one that you last tested. A class is marked by the tested one.",
            "当前打开的作业和上次测试时的不一样。批改时以上次测试的为准。",
          )}
        </p>
      )}
    </section>
  );
}
