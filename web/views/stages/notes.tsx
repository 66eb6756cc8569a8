// Notes on what a stage cannot show.

import type { Translate } from "../../text/translate.ts";
import { figure } from "../../text/units.ts";
import { Sentence } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import type { Summary } from "../../wasm/engine.js";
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

/** For a list that is empty although the run may have had rows for it. */
export function whyUnrecorded(t: Translate, { truncated, traced }: Summary): string | undefined {
  if (traced) return t("The traced key does not come through here.", "正在追踪的键没有经过这里。");
  if (truncated === null) return undefined;
  return t(
    "The recording ended before this. Trace a key to see its part here: click it in any list, or type it in the search box.",
    "录制在这之前就停止了。追踪一个键就能看到它在这里的情况：在任意列表中点击它，或在查找框中输入它。",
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
        `This run is too large to record whole, so the recording stops at ${figure(limit)} map output records at most. ` +
          "Any key can still be traced from end to end. Files and counters are complete.",
        `这次运行太大，没有完整录制：最多录制 ${figure(limit)} 条 map 输出。` +
          "任何一个键仍然可以从头到尾地追踪。各个文件和计数器都是完整的。",
      )}
    </p>
  );
}
