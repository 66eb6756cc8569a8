import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { STAGES } from "../../formats/attributes.ts";
import { useShown, useStore } from "../../state/store.ts";
import type { Stage } from "../../state/view.ts";
import type { Translate } from "../../text/translate.ts";
import { abbreviated, sum } from "../../text/units.ts";
import { moveChoice } from "../../ui/keys.ts";
import { useText } from "../../ui/useText.ts";
import type { Summary } from "../../wasm/engine.js";
import { loadPanel, panels } from "./panels.ts";
import type { StageProps } from "./stageProps.ts";

function tabsOf(
  t: Translate,
  { maps, reduces, outputs }: Summary,
): Record<Stage, [name: string, figure?: string]> {
  return {
    splits: [t("Splits", "切片"), abbreviated(maps.length)],
    map: ["Map", abbreviated(sum(maps, (map) => map.pairs))],
    ring: [t("Ring buffer", "环形缓冲区")],
    spills: [t("Spills", "溢写"), abbreviated(sum(maps, (map) => map.spills))],
    merge: [t("Merge", "归并")],
    shuffle: ["Shuffle", `${abbreviated(sum(reduces, (reduce) => reduce.shuffledBytes))}B`],
    reduce: ["Reduce", abbreviated(sum(reduces, (reduce) => reduce.groups))],
    parts: [t("Part files", "输出文件"), abbreviated(outputs.filter((file) => file.task).length)],
    counters: [t("Counters", "计数器")],
    compare: [t("Compare", "对比")],
  };
}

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
    return t("A map failed, so no reducer started.", "有 map 失败了，reducer 没有启动。");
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
  const { viewer, playback, isEmbedded } = useStore();
  const shown = STAGES.filter(useShown("panes"));
  const stage = shown.find((stage) => stage === viewer.view.value.stage) ?? shown[0];

  // On a small screen the stage lies below the diagram, out of sight of whoever pressed Play.
  const section = useRef<HTMLElement>(null);
  const isWatched = playback.cursor.value !== null && !isEmbedded;
  useEffect(() => {
    if (isWatched) section.current?.scrollIntoView({ block: "start" });
  }, [isWatched]);

  useLayoutEffect(() => {
    if (stage) loadPanel(stage);
  }, [stage]);

  if (!stage) return null;
  const tabs = tabsOf(t, run.summary);
  const Panel = panels.value[stage];
  const missing =
    absence(t, stage, run.summary) ??
    (Panel === null &&
      t(
        "This view did not load. Check the connection, and reload the page.",
        "这个视图没有加载成功。请检查网络后刷新页面。",
      ));
  return (
    <section class="stages card" ref={section}>
      <div class="tabs" role="tablist" aria-label={t("Stages", "阶段")} onKeyDown={moveChoice}>
        {shown.map((other) => (
          <button
            key={other}
            id={`tab-${other}`}
            type="button"
            role="tab"
            aria-selected={other === stage}
            aria-controls="stage"
            tabIndex={other === stage ? 0 : -1}
            onClick={() => viewer.openStage(other)}
          >
            {tabs[other][0]} {tabs[other][1] && <small>{tabs[other][1]}</small>}
          </button>
        ))}
      </div>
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
