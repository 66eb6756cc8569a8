import { useEffect, useState } from "preact/hooks";
import { useShown, useStore } from "../../state/store.ts";
import { useText } from "../../ui/useText.ts";
import { TaskTimeline } from "./TaskTimeline.tsx";
import { useStyles } from "./useStyles.ts";

const TICK_MS = 200;

/** The progress of a slow run, and afterwards the timeline of a large run's tasks. */
export function LargeRun() {
  const { runner } = useStore();
  const isShown = useShown("panes")("flow");
  const run = runner.run.value;
  return <>{runner.slow.value ? <Progress /> : isShown && run?.timeline && <Finished />}</>;
}

function Finished() {
  const t = useText();
  const run = useStore().runner.run.value;
  const section = useStyles<HTMLElement>();
  return (
    <section ref={section} class="tasks card" aria-label={t("Tasks over time", "任务时间线")}>
      {run?.timeline && <TaskTimeline timeline={run.timeline} summary={run.summary} />}
    </section>
  );
}

function Progress() {
  const t = useText();
  const section = useStyles<HTMLElement>();
  // A timer redraws it, because many workers may report at once, and a task reports nothing while it sorts.
  const { mapPercent = 0, reducePercent = 0, timeline } = useStore().runner.activity.peek() ?? {};
  const [, setNow] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const phases = { map: mapPercent, reduce: reducePercent };
  return (
    <section ref={section} class="tasks card" aria-label={t("Progress", "进度")}>
      <div class="phases">
        {Object.entries(phases).map(([phase, percent]) => (
          <label key={phase} class={phase}>
            <span>
              {phase} <strong>{percent}%</strong>
            </span>
            <progress max={100} value={percent} aria-label={phase} />
          </label>
        ))}
      </div>
      {timeline && <TaskTimeline timeline={timeline} />}
    </section>
  );
}
