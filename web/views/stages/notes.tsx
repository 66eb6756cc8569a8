// Notes on what a stage does not show.

import { useShown, useStore } from "../../state/store.ts";
import { taskName } from "../../text/names.ts";
import type { Translate } from "../../text/translate.ts";
import { figure } from "../../text/units.ts";
import { Sentence } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import type { Summary, TaskId } from "../../wasm/engine.js";
import type { StageProps } from "./stageProps.ts";

interface ClusterNoteProps extends StageProps {
  topic: string;
  text: string;
  /** What the local runner does instead. */
  locally: string;
}

/** What this stage is like on a cluster, with the way to see it there. */
export function ClusterNote({ run, topic, text, locally }: ClusterNoteProps) {
  const t = useText();
  return (
    <details class="cluster-note">
      <summary>
        {t("On a cluster: ", "在集群上：")}
        {topic}
      </summary>
      <p>
        <Sentence text={run.summary.cluster ? text : text + t(" ", "") + locally} />
      </p>
      <ToCluster run={run} />
    </details>
  );
}

export function ToCluster({ run }: StageProps) {
  const t = useText();
  const { draft, viewer } = useStore();
  const [hasControl, hasPane] = [useShown("controls")("cluster"), useShown("panes")("cluster")];
  const isThere = run.summary.cluster !== undefined;
  if (isThere ? !hasPane : !hasControl) return null;
  return (
    <button
      type="button"
      class="button"
      onClick={() => (isThere ? viewer.openStage("cluster") : draft.runOnCluster(true))}
    >
      {isThere
        ? t("Open the Cluster view", "打开集群视图")
        : t("Run this job on the model cluster", "在模型集群上运行这个作业")}
    </button>
  );
}

/** For a list that is empty although the run may have had rows for it. */
export function whyUnrecorded(t: Translate, { truncated, traced, cluster }: Summary): string | undefined {
  if (cluster?.unrepeated) return whyUnrepeated(t, cluster.unrepeated);
  if (traced) return t("The traced key does not come through here.", "正在追踪的键没有经过这里。");
  if (truncated === null) return undefined;
  return t(
    "The recording ended before this. Trace a key to see its part here: click it in any list, or type it in the search box.",
    "录制在这之前就停止了。追踪一个键就能看到它在这里的情况：在任意列表中点击它，或在查找框中输入它。",
  );
}

function whyUnrepeated(t: Translate, task: TaskId): string {
  return t(
    `Two attempts at ${taskName(task)} did different work, and the one that counts is not the one that was recorded. So this run has no steps to show. Files and counters are complete.`,
    `${taskName(task)} 的两次尝试做的事不一样，而算数的那次不是被录制的那次，所以这次运行没有步骤可看。各个文件和计数器都是完整的。`,
  );
}

/** Says what a large run leaves out, in a stage that uses the recording. */
export function Unrecorded({ run }: StageProps) {
  const t = useText();
  const limit = run.summary.truncated;
  const unrepeated = run.summary.cluster?.unrepeated;
  if (unrepeated) return <p class="hint">{whyUnrepeated(t, unrepeated)}</p>;
  if (limit === null) return null;
  return (
    <p class="hint">
      {t(
        `This run is too large to record whole, so the recording stops at ${figure(limit)} map output records at most. ` +
          "Any key can still be traced from end to end. Files and counters are complete.",
        `这次运行太大，没有完整录制：最多录制 ${figure(limit)} 条 map 输出。` +
          "任何一个键仍然可以从头到尾地追踪。各个文件和计数器都是完整的。",
      )}
    </p>
  );
}
