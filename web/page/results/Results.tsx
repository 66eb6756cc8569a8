import { LessonCard } from "../lessons/LessonCard.tsx";
import { Stages } from "../stages/Stages.tsx";
import { useStore, useText } from "../state/store.ts";
import { AdviceList } from "./AdviceList.tsx";
import { FlowDiagram } from "./FlowDiagram.tsx";
import { Player } from "./Player.tsx";
import { RunStatus } from "./RunStatus.tsx";
import { TrailBar } from "./TrailBar.tsx";

export function Results() {
  const t = useText();
  const { runner } = useStore();
  const run = runner.run.value;
  return (
    <main
      class="results"
      id="results"
      tabIndex={-1}
      aria-label={t("Results", "运行结果")}
      aria-busy={runner.pending.value}
    >
      <div class="results-scroller">
        <LessonCard />
        <RunStatus />
        {run && (
          <div class="run" inert={runner.slow.value}>
            {!run.summary.failure && <FlowDiagram run={run} />}
            <AdviceList run={run} />
            <Stages run={run} />
          </div>
        )}
      </div>
      {run && (
        <div class="dock" inert={runner.slow.value}>
          <TrailBar run={run} />
          <Player run={run} />
        </div>
      )}
    </main>
  );
}
