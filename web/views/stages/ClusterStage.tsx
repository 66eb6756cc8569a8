import { useText } from "../../ui/useText.ts";
import { ClusterView } from "../cluster/ClusterView.tsx";
import { ToCluster } from "./notes.tsx";
import type { StageProps } from "./stageProps.ts";

export function ClusterStage({ run }: StageProps) {
  const t = useText();
  const history = run.summary.cluster;
  if (history) return <ClusterView run={run} history={history} />;
  return (
    <div class="empty compare-invitation">
      <p>
        {t(
          "This job ran on the local runner: one machine, one JVM, and one attempt at each task.",
          "这个作业是本地运行的：一台机器、一个 JVM，每个任务只尝试一次。",
        )}
      </p>
      <ToCluster run={run} />
    </div>
  );
}
