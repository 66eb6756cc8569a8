import { describeAdvice } from "../../text/advice.ts";
import type { Advice } from "../../wasm/engine.js";
import type { Run } from "../engine/client.ts";
import { useStore, useText } from "../state/store.ts";
import { Sentence } from "../ui/text.tsx";
import { useQuery } from "../ui/useQuery.ts";

export function AdviceList({ run }: { run: Run }) {
  const t = useText();
  const answer = useQuery(() => run.ask("advice").then((advice) => advice && { run, advice }), [run]);
  if (!answer?.advice.length) return null;
  return (
    // Advice about the last run stays until the new comes, but its fix would undo the latest edit.
    <ul class="advice" aria-label={t("Advice", "建议")} inert={answer.run !== run}>
      {answer.advice.map((advice, index) => (
        <AdviceItem key={index} advice={advice} />
      ))}
    </ul>
  );
}

function AdviceItem({ advice }: { advice: Advice }) {
  const t = useText();
  const { draft, runner, viewer } = useStore();
  const { title, detail, fix: fixLabel } = describeAdvice(t, advice);
  const { level, step, fix } = advice;
  return (
    <li class={`notice ${level}`}>
      <details open={level === "warning"}>
        <summary>
          <span class="level">{level === "warning" ? t("Warning", "警告") : t("Note", "提示")}</span>
          <Sentence text={title} />
        </summary>
        <p>
          <Sentence text={detail} />
        </p>
      </details>
      {step !== null && (
        <button type="button" class="button quiet" onClick={() => viewer.show(step)}>
          {t("Show the record", "查看这条记录")}
        </button>
      )}
      {fix && fixLabel && (
        <button type="button" class="button" onClick={() => runner.pending.value || draft.setJob(fix)}>
          <span>
            <Sentence text={fixLabel} />
          </span>
        </button>
      )}
    </li>
  );
}
