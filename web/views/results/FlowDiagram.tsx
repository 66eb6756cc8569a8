import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Run } from "../../engine/client.ts";
import { useStore } from "../../state/store.ts";
import type { View } from "../../state/view.ts";
import { abbreviated, count, size } from "../../text/units.ts";
import { moveFocus } from "../../ui/keys.ts";
import { partitionColour } from "../../ui/Partition.tsx";
import { Picker } from "../../ui/Picker.tsx";
import { hookForStyles } from "../../ui/styles.ts";
import { useText } from "../../ui/useText.ts";
import type { Amount, Trail } from "../../wasm/engine.js";
import { useCacheFiles } from "../common/useCacheFiles.ts";
import styles from "../styles/flow.css?inline";
import { type FlowBox, flowGraph, MAP_STAGE } from "./flowGraph.ts";
import { type Direction, layOutFlow, type Span } from "./flowLayout.ts";
import { PinButton } from "./PinButton.tsx";

const useStyles = hookForStyles(styles);

/** In less width than this, the diagram runs downwards. */
const SIDEWAYS_PIXELS = 640;
const TWO_LINES_PIXELS = 34;
const MEASURES: (keyof Amount)[] = ["records", "bytes"];

export function FlowDiagram({ run }: { run: Run }) {
  const t = useText();
  const { viewer } = useStore();
  const [measure, setMeasure] = useState<keyof Amount>("records");
  const [section, direction] = useDirection();
  const cacheFiles = useCacheFiles(run);
  const graph = useMemo(() => flowGraph(t, run.summary, run.flow, cacheFiles), [t, run, cacheFiles]);
  const layout = useMemo(() => layOutFlow(graph, measure, direction), [graph, measure, direction]);
  const trail = viewer.followed.value?.trail;
  const lit = new Set(graph.boxes.filter((box) => trail && passes(trail, box)));
  const open = graph.boxes.findLast((box) => isOpen(viewer.view.value, box));
  const [map, , , reduce] = layout.stages.slice(MAP_STAGE);
  const place = (axis: string, span: Span | undefined) => ({
    [`--${axis}-start`]: span?.start,
    [`--${axis}-size`]: span?.size,
  });

  return (
    <section ref={section} class={`flow card ${direction}`} aria-label={t("Flow diagram", "流程图")}>
      <div
        class="flow-body"
        style={{
          "--breadth": `${layout.breadth}px`,
          "--readable": `${layout.readableBreadth}px`,
          "--stages": layout.stages.length,
        }}
      >
        <div class="flow-headings" aria-hidden="true">
          {map && reduce && (
            <span
              class="shuffle"
              style={place("along", {
                start: map.start + map.size,
                size: reduce.start - map.start - map.size,
              })}
            >
              Shuffle
            </span>
          )}
          {layout.stages.map((span, at) => (
            <span key={at} style={place("along", span)}>
              {graph.headings[at]}
            </span>
          ))}
        </div>
        <div
          class="flow-drawing"
          role="toolbar"
          aria-label={t("The job's stages", "作业的各个阶段")}
          onKeyDown={moveFocus}
        >
          <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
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
            {layout.wires && <path class="wire" d={layout.wires.line} />}
            {layout.wires?.arrows.map((arrow) => (
              <path key={arrow} class="wire-end" d={arrow} />
            ))}
          </svg>
          {[...layout.boxes].map(([box, across], at) => {
            const { amount, before = amount, partition } = box;
            const isCache = box === graph.cache?.box;
            const description = isCache
              ? box.title
              : `${box.title}: ${count(t, amount.records, box.stage < 2 ? "line" : "record")}, ${size(amount.bytes)}`;
            const isTall = direction === "sideways" && across.size * layout.breadth >= TWO_LINES_PIXELS;
            const shrinks = isTall && measure === "records" && before.records !== amount.records;
            const figure = `${shrinks ? `${abbreviated(before.records)} → ` : ""}${abbreviated(amount[measure])}${measure === "bytes" ? " B" : ""}`;
            return (
              <button
                key={at}
                type="button"
                class={partition === undefined ? "flow-box" : "flow-box coloured"}
                data-cache={isCache || undefined}
                style={{
                  ...place("along", layout.stages[box.stage]),
                  ...place("across", across),
                  ...partitionColour(partition),
                }}
                title={description}
                aria-label={description}
                aria-current={box === open}
                tabIndex={box === (open ?? graph.boxes[0]) ? 0 : -1}
                data-lit={lit.has(box)}
                data-tall={isTall}
                onClick={() => viewer.open(box.opens)}
              >
                <span class="label">
                  <span>
                    <bdi>{box.name}</bdi>
                  </span>
                  <small data-figure={isCache ? t("cache", "缓存") : figure} />
                </span>
              </button>
            );
          })}
        </div>
      </div>
      {graph.cache && (
        <p class="flow-note muted small">
          {graph.cache.box.title}
          {t(
            " (dashed). Every task gets all of it, not a split.",
            "（虚线）。不切片，每个任务都得到完整的一份。",
          )}
        </p>
      )}
      <div class="flow-foot">
        <PinButton />
        <span class="muted small">{t("Numbers and widths show", "数字和宽度表示")}</span>
        <Picker
          label={t("Numbers and widths show", "数字和宽度表示")}
          count={MEASURES.length}
          chosen={MEASURES.indexOf(measure)}
          choice={(at) => ({ name: at === 0 ? t("records", "记录数") : t("bytes", "字节数") })}
          onChoose={(at) => setMeasure(MEASURES[at] ?? measure)}
        />
      </div>
    </section>
  );
}

function useDirection(): [RefObject<HTMLElement | null>, Direction] {
  const section = useStyles<HTMLElement>();
  const [direction, setDirection] = useState<Direction>("sideways");
  useLayoutEffect(() => {
    const element = section.current as HTMLElement;
    const measure = () => setDirection(element.clientWidth < SIDEWAYS_PIXELS ? "upright" : "sideways");
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [section, direction];
}

function passes({ files, tasks }: Trail, { covers }: FlowBox): boolean {
  if ("files" in covers) return covers.files.some((file) => files.includes(file));
  const { first, count } = covers.band;
  return tasks.some(({ kind, number }) => kind === covers.kind && number >= first && number < first + count);
}

/**
 * A box for several items counts as open from its first item on, so the caller takes the last box that is
 * open.
 */
function isOpen(view: View, { opens, covers }: FlowBox): boolean {
  const stage = { ring: "map", shuffle: "reduce" }[view.stage as string] ?? view.stage;
  if (opens.stage !== stage) return false;
  switch (stage) {
    case "splits":
      return "files" in covers && opens.input === view.input;
    case "spills":
      return (
        opens.map === view.map && (opens.file === view.file || Boolean(opens.file?.endsWith("/spill0.out")))
      );
    case "reduce":
      return (opens.reducer ?? 0) <= view.reducer;
    case "overview":
      return false;
    case "parts":
      return opens.output === view.output;
    default:
      return (opens.map ?? 0) <= view.map;
  }
}
