// Notes on what a stage cannot show.

import { figure } from "../../text/units.ts";
import { Sentence } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import type { StageProps } from "./stageProps.ts";

/** What a real cluster would do here, and we do not. */
export function ClusterNote({ topic, text }: { topic: string; text: string }) {
  const t = useText();
  return (
    <details class="cluster-note">
      <summary>
        {t("On a cluster: ", "在集群上：")}
        {topic} <span class="badge">{t("not simulated", "未模拟")}</span>
      </summary>
      <p>
        <Sentence text={text} />
      </p>
    </details>
  );
}

/** Says what a large run leaves out, in a stage that uses the recording. */
export function Unrecorded({ run }: StageProps) {
  const t = useText();
  const limit = run.summary.truncated;
  if (limit === null) return null;
  return (
    <p class="hint">
      {t(
        `This run is too large to record whole: recording stops at ${figure(limit)} map output records, ` +
          "or sooner if they are very long or take very many steps. " +
          "This view, playing and following end where the recording does. " +
          "Splits, spills, merged files, part files and counters are complete.",
        `这次运行太大，没有完整录制：最多录制 ${figure(limit)} 条 map 输出（记录很长或步骤很多时更少）。` +
          "这个视图、播放和追踪都只到录制停止的地方。切片、溢写文件、归并文件、输出文件和计数器都是完整的。",
      )}
    </p>
  );
}
