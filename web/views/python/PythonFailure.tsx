import type { Python } from "../../state/python.ts";
import { useShown, useStore } from "../../state/store.ts";
import { blamedTaskName } from "../../text/blame.ts";
import type { ExplainedFailure } from "../../text/explained.ts";
import { Sentence, Visible } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import { explainInPage } from "../editor/clusterFields.ts";
import { useFault } from "./fault.ts";
import { fixesOf } from "./fixes.ts";

interface PythonFailureProps {
  failure: ExplainedFailure;
  /** What ran. */
  python: Python;
  hasStarted: boolean;
  /** From 1, in a chain. */
  step: number | undefined;
}

export function PythonFailure({ failure, python, hasStarted, step }: PythonFailureProps) {
  const t = useText();
  const { draft, viewer } = useStore();
  const canEdit = useShown("controls")("python");
  const fault = useFault();
  const { problem, line, exception } = failure;
  const command = problem.code === "commandFailed" ? problem : undefined;
  const where = [step && t(`Step ${step}`, `步骤 ${step}`), blamedTaskName(failure)].filter(Boolean);
  const fixes = canEdit ? fixesOf(t, draft, python, problem) : [];
  return (
    <div class="notice error" role="alert">
      <div>
        <h2>
          {hasStarted
            ? t("The job failed, and wrote no output", "作业失败，没有任何输出")
            : t("The job cannot start", "作业无法启动")}
          {where.length > 0 && <span class="muted"> · {where.join(" · ")}</span>}
        </h2>
        <p>
          <Sentence text={explainInPage(t, failure)} />
        </p>
        {(fixes.length > 0 || (fault && canEdit)) && (
          <div class="actions">
            {fixes.map(({ label, apply }) => (
              <button
                key={label}
                type="button"
                class="button"
                disabled={python !== draft.python.value}
                onClick={apply}
              >
                {label}
              </button>
            ))}
            {fault && canEdit && (
              <button
                type="button"
                class="source-link"
                onClick={() => {
                  viewer.sourceShown.value = { ...fault.at };
                }}
              >
                {`${fault.at.file}:${fault.at.line}`}
              </button>
            )}
          </div>
        )}
        {line && (
          <pre>
            <span class="muted">{`${line.file}:${line.number} │ `}</span>
            <Visible text={line.text} />
          </pre>
        )}
        {command?.stderr.trim() && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          <section class="traceback" aria-label={t("Traceback", "报错信息")} tabIndex={0}>
            <pre>{command.stderr.trimEnd()}</pre>
          </section>
        )}
        {exception && (
          <p class="small">
            {t("In Hadoop's log: ", "Hadoop 日志中的报错：")}
            <code>{exception}</code>
          </p>
        )}
      </div>
    </div>
  );
}
