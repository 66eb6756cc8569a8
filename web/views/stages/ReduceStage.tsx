import { groupReasons, recordsInReasons } from "../../reasons/groups.ts";
import { pairsOutReason } from "../../reasons/pairsOut.ts";
import { figure } from "../../text/units.ts";
import { useText } from "../../ui/useText.ts";
import type { ReduceSummary } from "../../wasm/engine.js";
import { Facts } from "../common/Facts.tsx";
import { CallList } from "./CallList.tsx";
import { StageHead } from "./StageHead.tsx";
import type { StageProps } from "./stageProps.ts";
import { TaskPicker, useChosen } from "./TaskPicker.tsx";

export function ReduceStage({ run }: StageProps) {
  const t = useText();
  const reducer = useChosen(run, "reduce").number;
  const { records, groups, written } = run.summary.reduces[reducer] as ReduceSummary;
  return (
    <>
      <StageHead>
        <TaskPicker run={run} kind="reduce" />
        <Facts
          facts={[
            [t("Records in", "读入记录"), figure(records), recordsInReasons(t, run.summary, reducer)],
            [t("Groups", "分组数"), figure(groups), groupReasons(t, run.summary)],
            [t("Pairs out", "写出键值对"), figure(written), [pairsOutReason(t, run.summary, "reduce")]],
          ]}
        />
      </StageHead>
      <CallList run={run} listing={{ kind: "reduces", reducer }} />
    </>
  );
}
