import { useLayoutEffect } from "preact/hooks";
import { STAGES } from "../../formats/attributes.ts";
import { useShown, useStore } from "../../state/store.ts";
import type { Stage } from "../../state/view.ts";
import type { Translate } from "../../text/translate.ts";
import { useText } from "../../ui/useText.ts";
import type { Summary } from "../../wasm/engine.js";
import { Lazy } from "../common/Lazy.tsx";
import { loadPanel, panels } from "./panels.ts";
import { SearchBox } from "./SearchBox.tsx";
import { StageTabs } from "./StageTabs.tsx";
import type { StageProps } from "./stageProps.ts";

/** Why a stage has nothing to show, if it has not. */
function absence(
  t: Translate,
  stage: Stage,
  { maps, reduces, settings, failure }: Summary,
): string | undefined {
  const at = STAGES.indexOf(stage);
  const within = (first: Stage, last: Stage) => at >= STAGES.indexOf(first) && at <= STAGES.indexOf(last);
  if (settings.reducers === 0 && within("ring", "reduce")) {
    return t(
      "With no reducers there is no shuffle: no ring, sort, spill or combiner. Each map writes straight to its own part file.",
      "没有 reducer 就没有 shuffle：不经过环形缓冲区，不排序，不溢写，也不运行 Combiner。每个 map 直接写出自己的 part 文件。",
    );
  }
  if (maps.length === 0 && within("splits", "merge"))
    return t("The input makes no splits, so no map ran.", "输入没有产生切片，所以没有 map 运行。");
  if (reduces.length === 0 && within("shuffle", "reduce"))
    return t("The job failed before any reducer could run.", "作业在任何 reducer 运行之前就失败了。");
  if (failure && stage === "parts")
    return t(
      "The job failed, so there is no _SUCCESS, and no part file is kept here. " +
        "Hadoop may leave the files of the tasks that finished.",
      "作业失败了，所以没有 _SUCCESS，这里也不保留 part 文件。Hadoop 则可能留下已完成任务的文件。",
    );
  return undefined;
}

export function Stages({ run }: StageProps) {
  const t = useText();
  const { viewer } = useStore();
  const allowed = STAGES.filter(useShown("panes"));
  const stage = allowed.find((stage) => stage === viewer.view.value.stage) ?? allowed[0];
  const shown = allowed.filter((it) => it !== "cluster" || it === stage || run.summary.cluster);

  useLayoutEffect(() => {
    if (stage) loadPanel(stage);
  }, [stage]);

  if (!stage) return null;
  const Panel = panels.value[stage];
  const missing =
    absence(t, stage, run.summary) ??
    (Panel === null &&
      t(
        "This view did not load. Check the connection, and reload the page.",
        "这个视图没有加载成功。请检查网络后刷新页面。",
      ));
  return (
    <section class="stages card">
      <div class="stage-bar">
        <StageTabs stages={shown} open={stage} summary={run.summary} />
        {!["cluster", "compare", "counters"].includes(stage) && <SearchBox />}
      </div>
      {(run.summary.traced || viewer.missingKey.value !== undefined) && (
        <Lazy load={() => import("./TraceNote.tsx")}>{(code) => <code.TraceNote run={run} />}</Lazy>
      )}
      <div id="stage" class="stage" role="tabpanel" aria-labelledby={`tab-${stage}`}>
        {missing ? (
          <p class="empty">{missing}</p>
        ) : Panel ? (
          <Panel run={run} />
        ) : (
          <div class="list-placeholder" />
        )}
      </div>
    </section>
  );
}
