import { useMemo, useState } from "preact/hooks";
import { count, figure, size } from "../../text/units.ts";
import type { Amount, Trail } from "../../wasm/engine.js";
import type { Run } from "../engine/client.ts";
import { useStore, useText } from "../state/store.ts";
import type { View } from "../state/view.ts";
import { moveFocus } from "../ui/keys.ts";
import { partitionColour } from "../ui/Partition.tsx";
import { Picker } from "../ui/Picker.tsx";
import { type FlowBox, flowGraph } from "./flowGraph.ts";
import { layOutFlow } from "./flowLayout.ts";

/** The drawing's own units. It stretches sideways to fit. */
const WIDTH = 1000;
const MEASURES: (keyof Amount)[] = ["records", "bytes"];

export function FlowDiagram({ run }: { run: Run }) {
  const t = useText();
  const { viewer } = useStore();
  const [measure, setMeasure] = useState<keyof Amount>("records");
  const graph = useMemo(() => flowGraph(t, run.summary, run.flow), [t, run]);
  const layout = useMemo(() => layOutFlow(graph, measure, WIDTH), [graph, measure]);
  const trail = viewer.followed.value?.trail;
  const lit = new Set(graph.boxes.filter((box) => trail && passes(trail, box)));
  const open = graph.boxes.findLast((box) => isOpen(viewer.view.value, box));
  const across = ({ left, width }: { left: number; width: number }) => ({
    left: `${(100 * left) / WIDTH}%`,
    width: `${(100 * width) / WIDTH}%`,
  });

  return (
    <section class="flow card" aria-label={t("Flow diagram", "流程图")}>
      <div class="flow-scroller">
        <div class="flow-headings" aria-hidden="true">
          {layout.columns.map((column, at) => (
            <span key={at} style={across(column)}>
              {graph.headings[at]}
            </span>
          ))}
        </div>
        <div
          class="flow-drawing"
          role="toolbar"
          aria-label={t("The job's stages", "作业的各个阶段")}
          style={{ height: `${layout.height}px` }}
          onKeyDown={moveFocus}
        >
          <svg viewBox={`0 0 ${WIDTH} ${layout.height}`} preserveAspectRatio="none" aria-hidden="true">
            {layout.ribbons.map(({ ribbon, path }, at) => {
              const isOwn =
                ribbon.partition === undefined || [...lit].some((box) => box.partition === ribbon.partition);
              const isDim = trail && !(isOwn && lit.has(ribbon.from) && lit.has(ribbon.to));
              return (
                <path
                  key={at}
                  d={path}
                  class={isDim ? "dim" : undefined}
                  style={partitionColour(ribbon.partition)}
                />
              );
            })}
          </svg>
          {[...layout.frames].map(([box, frame], at) => {
            const description = `${box.title}: ${count(t, box.amount.records, box.column < 2 ? "line" : "record")}, ${size(box.amount.bytes)}`;
            return (
              <button
                key={at}
                type="button"
                class={box.partition === undefined ? "flow-box" : "flow-box coloured"}
                style={{
                  ...across(frame),
                  top: `${frame.top}px`,
                  height: `${frame.height}px`,
                  ...partitionColour(box.partition),
                }}
                title={description}
                aria-label={description}
                aria-current={box === open}
                tabIndex={box === (open ?? graph.boxes[0]) ? 0 : -1}
                data-lit={lit.has(box)}
                data-tall={frame.height >= 34}
                onClick={() => viewer.open(box.opens)}
              >
                <span>{box.name}</span>
                <small>{measure === "bytes" ? size(box.amount.bytes) : figure(box.amount.records)}</small>
              </button>
            );
          })}
        </div>
      </div>
      <div class="flow-foot">
        <span class="muted small">
          {t("Click a box to open it. Widths show", "点击方框查看详情。宽度表示")}
        </span>
        <Picker
          label={t("Widths show", "宽度表示")}
          count={MEASURES.length}
          chosen={MEASURES.indexOf(measure)}
          choice={(at) => ({ name: at === 0 ? t("records", "记录数") : t("bytes", "字节数") })}
          onChoose={(at) => setMeasure(MEASURES[at] ?? measure)}
        />
      </div>
    </section>
  );
}

function passes({ files, tasks }: Trail, { covers }: FlowBox): boolean {
  if ("files" in covers) return covers.files.some((file) => files.includes(file));
  const { first, count } = covers.band;
  return tasks.some(({ kind, number }) => kind === covers.kind && number >= first && number < first + count);
}

/** A band of several is open from its first item on, so the caller takes the last box that says yes. */
function isOpen(view: View, { opens, column }: FlowBox): boolean {
  const stage = { ring: "map", shuffle: "reduce" }[view.stage as string] ?? view.stage;
  if (opens.stage !== stage) return false;
  switch (stage) {
    case "splits":
      return column === 0 && opens.input === view.input;
    case "spills":
      return (
        opens.map === view.map && (opens.file === view.file || Boolean(opens.file?.endsWith("/spill0.out")))
      );
    case "reduce":
      return (opens.reducer ?? 0) <= view.reducer;
    case "parts":
      return opens.output === view.output;
    default:
      return (opens.map ?? 0) <= view.map;
  }
}
