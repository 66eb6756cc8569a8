import { openDialog } from "../../state/practice.ts";
import { useText } from "../../ui/useText.ts";
import { useStyles } from "../exercise/useStyles.ts";

/** Says whose answer a teacher is looking at. */
export function SubmissionCard({ name, hiddenName }: { name: string; hiddenName: string | undefined }) {
  const t = useText();
  return (
    <section
      class="exercise"
      ref={useStyles<HTMLElement>()}
      aria-label={t("A student's answer", "学生的答案")}
    >
      <div class="exercise-head">
        <h2>
          {hiddenName === undefined
            ? t(`${name}, on the example`, `${name}，使用示例输入`)
            : t(`${name}, on the hidden input ${hiddenName}`, `${name}，使用隐藏输入 ${hiddenName}`)}
        </h2>
        <button
          type="button"
          class="button"
          onClick={() => {
            openDialog.value = "mark";
          }}
        >
          {t("Back to the marks", "返回成绩")}
        </button>
      </div>
    </section>
  );
}
