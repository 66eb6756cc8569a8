import { useLayoutEffect, useRef } from "preact/hooks";
import { outputFiles } from "../../engine/outputFiles.ts";
import { useShown, useStore } from "../../state/store.ts";
import type { Stage } from "../../state/view.ts";
import type { Translate } from "../../text/translate.ts";
import { abbreviated, sum } from "../../text/units.ts";
import { moveChoice } from "../../ui/keys.ts";
import { useText } from "../../ui/useText.ts";
import type { Summary } from "../../wasm/engine.js";

const SHUFFLE: Stage[] = ["ring", "spills", "merge", "shuffle"];
/** The page shows these on request. */
const EXTRAS: Stage[] = ["counters", "compare"];

/** A figure counts what its tab is named after, so it needs no unit. */
function namesOf(t: Translate, summary: Summary): Record<Stage, [name: string, figure?: number]> {
  const { maps } = summary;
  return {
    overview: [t("Overview", "总览")],
    cluster: [t("Cluster", "集群")],
    splits: [t("Splits", "切片"), maps.length],
    map: ["Map"],
    ring: [t("Ring buffer", "环形缓冲区")],
    spills: [t("Spills", "溢写"), sum(maps, (map) => map.spills)],
    merge: [t("Merge", "归并")],
    shuffle: [t("Copy", "拷贝")],
    reduce: ["Reduce"],
    parts: [t("Part files", "输出文件"), outputFiles(summary).length],
    counters: [t("Counters", "计数器")],
    compare: [t("Compare", "对比")],
  };
}

export function StageTabs({ stages, open, summary }: { stages: Stage[]; open: Stage; summary: Summary }) {
  const t = useText();
  const { viewer, isEmbedded } = useStore();
  const hasDiagram = useShown("panes")("flow") && !isEmbedded;
  const showsAll =
    isEmbedded || viewer.showsAllStages.value || viewer.showsDiagram.value || EXTRAS.includes(open);
  const names = namesOf(t, summary);
  const strip = useRef<HTMLDivElement>(null);
  // On a phone the tabs scroll sideways, and the open one stands in the middle.
  useLayoutEffect(() => {
    const box = strip.current?.getBoundingClientRect();
    const chosen = strip.current?.querySelector("[aria-selected=true]")?.getBoundingClientRect();
    if (box && chosen) strip.current?.scrollBy((chosen.left + chosen.right - box.left - box.right) / 2, 0);
  }, [open]);
  const tab = (stage: Stage) => {
    const [name, figure] = names[stage];
    return (
      <button
        key={stage}
        id={`tab-${stage}`}
        type="button"
        role="tab"
        aria-selected={stage === open}
        aria-controls="stage"
        tabIndex={stage === open ? 0 : -1}
        onClick={() => viewer.openStage(stage)}
      >
        {name} {figure !== undefined && <small>{abbreviated(figure)}</small>}
      </button>
    );
  };
  const shown = stages.filter((stage) => showsAll || !EXTRAS.includes(stage));
  const inShuffle = shown.filter((stage) => SHUFFLE.includes(stage));
  return (
    <div class="tab-strip" ref={strip}>
      <div class="tabs" role="tablist" aria-label={t("Stages", "阶段")} onKeyDown={moveChoice}>
        {shown.map((stage) =>
          stage === inShuffle[0] ? (
            <div key="in shuffle" class="tab-group" data-name="Shuffle">
              {inShuffle.map(tab)}
            </div>
          ) : (
            !inShuffle.includes(stage) && tab(stage)
          ),
        )}
      </div>
      {/* One button, so that the keyboard keeps its place when the first turns into the second. */}
      {hasDiagram && (
        <button
          type="button"
          class="button quiet"
          aria-pressed={showsAll ? viewer.showsDiagram.value : undefined}
          onClick={() => {
            if (showsAll) viewer.showsDiagram.value = !viewer.showsDiagram.value;
            viewer.showsAllStages.value = true;
          }}
        >
          {showsAll ? t("Diagram", "流程图") : t("More views", "更多视图")}
        </button>
      )}
    </div>
  );
}
