import type { Bar, Timeline } from "../../engine/timeline.ts";
import { useStore } from "../../state/store.ts";
import type { Translate } from "../../text/translate.ts";
import { count, figure } from "../../text/units.ts";
import { moveFocus } from "../../ui/keys.ts";
import { partitionColour } from "../../ui/Partition.tsx";
import { useText } from "../../ui/useText.ts";
import { Why } from "../../ui/Why.tsx";
import type { Summary } from "../../wasm/engine.js";

const MAX_TICKS = 6;

/** A lane for each worker, on one axis of measured time. There is no summary while the job runs. */
export function TaskTimeline({ timeline, summary }: { timeline: Timeline; summary?: Summary }) {
  const t = useText();
  const { viewer } = useStore();
  const { start, end = Date.now(), lanes } = timeline;
  const step = tickStep(end - start);
  // While it runs, the axis grows a tick at a time, so that the bars hold still.
  const span = summary ? Math.max(1, end - start) : step * Math.ceil((end - start + 1) / step);
  const percentOf = (time: number) => `${(100 * time) / span}%`;
  const ticks = Array.from({ length: Math.ceil(span / step) }, (_, tick) => tick * step);
  const culprit = summary?.failure?.task;
  const failed = {
    map: summary?.maps.flatMap((map, number) => (map.succeeded ? [] : number)) ?? [],
    reduce: culprit?.kind === "reduce" ? [culprit.number] : [],
  };

  function draw(bar: Bar, lane: number, at: number) {
    const { kind, first } = bar;
    const from = bar.start - start;
    const to = (bar.end ?? end) - start;
    const numbers = bar.count > 1 ? `${first}–${first + bar.count - 1}` : String(first);
    const name = `${kind === "map" ? "map" : "reducer"} ${numbers}`;
    const hasFailed = failed[kind].some((number) => number >= first && number < first + bar.count);
    const times = t(`${seconds(t, from)} to ${seconds(t, to)}`, `${seconds(t, from)}至 ${seconds(t, to)}`);
    const description = `${name}: ${times}${hasFailed ? t(", failed", "，失败") : ""}`;
    return (
      <button
        key={at}
        type="button"
        class={`task-bar ${kind}`}
        style={{
          left: percentOf(from),
          width: percentOf(to - from),
          ...(kind === "reduce" && bar.count === 1 && partitionColour(first)),
        }}
        title={description}
        aria-label={description}
        tabIndex={lane + at === 0 ? 0 : -1}
        disabled={!summary}
        data-failed={hasFailed}
        data-running={bar.end === undefined}
        onClick={() => {
          viewer.open(
            kind === "map" ? { stage: "spills", map: first } : { stage: "shuffle", reducer: first },
          );
        }}
      >
        <span class="long">{name}</span>
        <span class={bar.count > 1 ? "range" : "short"}>{numbers}</span>
      </button>
    );
  }

  return (
    <>
      {summary && <Heading summary={summary} workers={lanes.length} time={end - start} />}
      <div class="lanes" role="toolbar" aria-label={t("Tasks", "任务")} onKeyDown={moveFocus}>
        {lanes.map((bars, lane) => (
          // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a row of a grid
          <div key={lane} class="lane" role="group" aria-label={`worker ${lane + 1}`}>
            <span aria-hidden="true">worker {lane + 1}</span>
            <div>{bars.map((bar, at) => draw(bar, lane, at))}</div>
          </div>
        ))}
        <div class="lane axis" aria-hidden="true">
          <span />
          <div>
            {ticks.map((tick) => (
              <span key={tick} style={{ left: percentOf(tick) }}>
                {tick < 0.93 * span && seconds(t, tick)}
              </span>
            ))}
          </div>
        </div>
      </div>
    </>
  );
}

function Heading({ summary, workers, time }: { summary: Summary; workers: number; time: number }) {
  const t = useText();
  const maps = count(t, summary.maps.length, "map");
  const reducers = count(t, summary.reduces.length, "reducer");
  const reasons = [
    t(
      "Maps share nothing but their input, so each worker takes the next one as soon as it is free, " +
        "as a cluster's containers do. Each worker is a thread of this tab, and the times are measured.",
      "各个 map 之间除了输入什么都不共享，所以每个 worker 一空下来就领取下一个，和集群里的容器一样。" +
        "每个 worker 是这个标签页的一个线程，时间都是实测的。",
    ),
    t(
      "Here, as in Hadoop's local runner, the reducers start once the last map has ended, " +
        "and run one at a time. On a cluster they run side by side too, and start to copy earlier.",
      "这里和 Hadoop 的本地运行器一样，reducer 等最后一个 map 结束后才启动，并且逐个运行。" +
        "在集群上它们也是并行的，而且会提前开始拷贝。",
    ),
  ];
  if (summary.failure?.task?.kind === "map")
    reasons.push(
      t(
        "If the first map to fail ran on another worker, worker 1 runs it again to report its error.",
        "如果第一个失败的 map 是在别的 worker 上运行的，worker 1 会把它再运行一次，以报告错误。",
      ),
    );
  return (
    <div class="tasks-head">
      <h2>{seconds(t, time)}</h2>
      <span class="muted">
        {t(
          `${maps} and ${reducers} on ${workers} ${workers === 1 ? "worker" : "workers"}`,
          `${maps}、${reducers}，用了 ${workers} 个 worker`,
        )}
      </span>
      <Why about={t("Tasks over time", "任务时间线")} reasons={reasons} />
    </div>
  );
}

/** The least of 100, 200, 500, 1000 and so on that needs few enough ticks. */
function tickStep(span: number): number {
  for (let power = 100; ; power *= 10)
    for (const step of [power, 2 * power, 5 * power]) if (span <= step * MAX_TICKS) return step;
}

function seconds(t: Translate, milliseconds: number): string {
  const grain = milliseconds < 1000 ? 10 : 100;
  return `${figure((Math.round(milliseconds / grain) * grain) / 1000)} ${t("s", "秒")}`;
}
