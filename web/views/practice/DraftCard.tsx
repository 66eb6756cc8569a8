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
  const hasChanged = useQuery(() => differsFromTested(work), [work]);
  async function mark(files?: File[]): Promise<void> {
    const marking = (await import("../../state/classMarking.ts")).markingOf(store);
    marking.choose("open");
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
            "The job or the exercise has changed since its last test. Until you test it again, a class is marked by the tested one.",
            "上次测试之后，作业或题目有改动。重新测试之前，批改仍以上次测试的版本为准。",
          )}
        </p>
      )}
    </section>
  );
}
