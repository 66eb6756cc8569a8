import type { Run } from "../../engine/client.ts";
import { decisionsOf } from "../../reasons/attempts.ts";
import { useShown, useStore } from "../../state/store.ts";
import { useQuery } from "../../ui/useQuery.ts";
import { useText } from "../../ui/useText.ts";
import type { AttemptRecord, History } from "../../wasm/engine.js";
import { Facts } from "../common/Facts.tsx";
import { isFailed, toggleFailed } from "./faults.ts";

/** One attempt's decisions with their reasons, and the ways to its records. */
export function AttemptDetail({
  run,
  history,
  attempt,
}: {
  run: Run;
  history: History;
  attempt: AttemptRecord;
}) {
  const t = useText();
  const { draft, viewer, playback } = useStore();
  const isShown = useShown("panes");
  const canFail = useShown("controls")("cluster");
  const { task, number, isRecorded, counts } = attempt;
  const firstStep = useQuery(
    async () => (isRecorded ? ((await run.ask("firstStep", task)) ?? null) : null),
    [run, attempt],
  );
  const stage = task.kind;
  return (
    <div class="attempt-detail">
      <h3>
        <code>{`attempt_${history.id}_${task.kind[0]}_${String(task.number).padStart(6, "0")}_${number}`}</code>
      </h3>
      <Facts facts={decisionsOf(t, history, attempt)} />
      <div class="actions">
        {canFail && attempt.phases.length > 0 && (
          <button type="button" class="button" onClick={() => toggleFailed(draft, attempt)}>
            {isFailed(draft.cluster.value, attempt)
              ? t("Do not fail it", "不再让它失败")
              : t("Fail this attempt", "让这次尝试失败")}
          </button>
        )}
        {(counts || isRecorded) && isShown(stage) && (
          <button
            type="button"
            class="button quiet"
            onClick={() => viewer.open({ stage, [task.kind === "map" ? "map" : "reducer"]: task.number })}
          >
            {t("See its records", "查看它的记录")}
          </button>
        )}
        {typeof firstStep === "number" && isShown("player") && (
          <button
            type="button"
            class="button quiet"
            onClick={() => {
              playback.seek(firstStep);
              playback.toggle();
            }}
          >
            {t("Play its steps", "播放它的步骤")}
          </button>
        )}
      </div>
    </div>
  );
}
