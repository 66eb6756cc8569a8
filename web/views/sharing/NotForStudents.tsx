import { openSubmission } from "../../state/practice.ts";
import { useStore } from "../../state/store.ts";
import { useText } from "../../ui/useText.ts";

/** Warns a teacher who is about to pass on what students must not get. Only a zip holds the exercise's draft. */
export function NotForStudents({ isZip }: { isZip?: boolean }) {
  const t = useText();
  const { draft } = useStore();
  const submission = openSubmission.value;
  const hasHiddenInput = submission?.opened === draft.opened.value && submission.hiddenName !== undefined;
  if (!hasHiddenInput && !draft.work.value.exerciseDraft) return null;
  const secret = hasHiddenInput
    ? t("a hidden input", "一份隐藏输入")
    : isZip
      ? t("your solution and the hidden inputs", "你的参考答案和隐藏输入")
      : t("your solution", "你的参考答案");
  return (
    <p class="notice warning">
      {t(
        `Do not give this to students: it holds ${secret}. What they may get is in Make an exercise, under Practice.`,
        `请不要把它发给学生：里面有${secret}。给学生的版本请在“练习 > 出一道题”里获取。`,
      )}
    </p>
  );
}
