import { blamedTaskName } from "../../text/blame.ts";
import type { ExplainedFailure } from "../../text/explained.ts";
import { slotName } from "../../text/names.ts";
import { Sentence, Visible } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import { explainInPage } from "../editor/clusterFields.ts";

export function FailureNotice({ failure, started }: { failure: ExplainedFailure; started: boolean }) {
  const t = useText();
  const where = [failure.slot && slotName(t, failure.slot), blamedTaskName(failure)].filter(Boolean);
  return (
    <div class="notice error" role="alert">
      <div>
        <h2>
          {started
            ? t("The job failed, and wrote no output", "作业失败，没有任何输出")
            : t("The job cannot start", "作业无法启动")}
          {where.length > 0 && <span class="muted"> · {where.join(" · ")}</span>}
        </h2>
        <p>
          <Sentence text={explainInPage(t, failure)} />
        </p>
        {failure.line && (
          <pre>
            <span class="muted">{failure.line.number} │ </span>
            <Visible text={failure.line.text} />
          </pre>
        )}
        {failure.exception && (
          <p class="small">
            {t("In Hadoop's log: ", "Hadoop 日志中的报错：")}
            <code>{failure.exception}</code>
          </p>
        )}
      </div>
    </div>
  );
}
