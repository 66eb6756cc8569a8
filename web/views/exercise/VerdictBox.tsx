import { course } from "virtual:course";
import type { ComponentChildren } from "preact";
import type { Rules } from "../../exercise/rules.ts";
import { reasonOf } from "../../exercise/wording.ts";
import type { Checked } from "../../state/answerCheck.ts";
import { useStore } from "../../state/store.ts";
import { fingerprintOf } from "../../state/workAnswer.ts";
import { Sentence } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import { Feedback } from "./Feedback.tsx";

interface VerdictProps {
  rules: Rules;
  checked: Checked;
  /** Leaves room for the run. */
  isBrief: boolean;
  onShowRun: () => void;
  /** Missing in an embed, whose page has chosen its exercise. */
  onNext: ((name: string) => void) | undefined;
  /** What to do after a pass. */
  children: ComponentChildren;
}

export function VerdictBox({
  rules,
  checked: { verdict, fingerprint },
  isBrief,
  onShowRun,
  onNext,
  children,
}: VerdictProps) {
  const t = useText();
  const isStale = fingerprint !== fingerprintOf(useStore().draft.work.value, rules);
  const at = course.findIndex(({ name }) => name === rules.builtIn);
  const next = at < 0 ? undefined : course[at + 1];
  const runs = verdict.rightRuns;
  const remarks = [
    runs === 1
      ? t("The output was right.", "输出正确。")
      : t(`The output was right in all ${runs} runs.`, `${runs} 次运行的输出都正确。`),
    reasonOf(t, verdict, rules),
    at < 0 && t("Your teacher may try other inputs too.", "老师批改时可能还会使用别的输入。"),
  ];
  return (
    <div
      class="verdict"
      data-result={isStale ? "stale" : verdict.flaw ? "fail" : "pass"}
      data-brief={isBrief}
    >
      <h3>
        {verdict.flaw ? t("Not right yet", "还不对") : t("✓ Passed", "✓ 通过")}
        {isStale && t(" (before your last change)", "（这是上次改动之前的结果）")}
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
        <>
          <p>
            <Sentence text={remarks.filter(Boolean).join(t(" ", ""))} />
          </p>
          <div class="actions">
            {next && onNext && (
              <button type="button" class="button" onClick={() => onNext(next.name)}>
                {t("Next exercise", "下一题")}
              </button>
            )}
            {children}
          </div>
        </>
      )}
    </div>
  );
}
