import { useShown, useStore } from "../../state/store.ts";
import { Picker } from "../../ui/Picker.tsx";
import { useText } from "../../ui/useText.ts";
import { Lazy } from "../common/Lazy.tsx";

/** The choice between the local runner and the model cluster, and the cluster's own controls. */
export function RunnerControl() {
  const t = useText();
  const { draft, viewer } = useStore();
  const isOnCluster = draft.cluster.value !== undefined;
  if (!useShown("controls")("cluster")) return null;
  const names = [t("Local runner", "本地模式"), t("Cluster", "集群")];
  return (
    <section>
      <div class="section-head">
        <h2>{t("Run on", "运行方式")}</h2>
        <Picker
          label={t("Run on", "运行方式")}
          count={names.length}
          chosen={Number(isOnCluster)}
          choice={(at) => ({ name: names[at] as string })}
          onChoose={(at) => {
            draft.runOnCluster(at === 1);
            if (at === 1) viewer.open({ stage: "cluster" });
            else if (viewer.view.value.stage === "cluster") viewer.open({ stage: "overview" });
          }}
        />
      </div>
      {isOnCluster && (
        <Lazy load={() => import("./ClusterControls.tsx")}>{(code) => <code.ClusterControls />}</Lazy>
      )}
    </section>
  );
}
