// When each task of a large job ran, and on which worker. Times are `Date.now()`, which all workers share.

import type { Progress, TaskId } from "../wasm/engine.js";

/** Past this many maps, or reducers, neighbours share a bar. */
const MAX_BARS = 100;

/** Neighbouring tasks, which one worker ran one after another. */
export interface Bar {
  kind: TaskId["kind"];
  first: number;
  count: number;
  start: number;
  /** Missing while they run. */
  end?: number;
}

export interface Timeline {
  start: number;
  end?: number;
  /** One for each worker. */
  lanes: Bar[][];
}

export interface Activity {
  mapPercent: number;
  reducePercent: number;
  /** The number of the job that is running, from 1. */
  job?: number;
  timeline?: Timeline;
}

/** Notes the start or the end of a task. Returns whether that began a new bar. */
export function addToTimeline({ lanes }: Timeline, progress: Progress, lane: number, time: number): boolean {
  while (lanes.length <= lane) lanes.push([]);
  const bars = lanes[lane] as Bar[];
  const last = bars.at(-1);
  if (progress.state === "ended" && last) last.end = time;
  if (progress.state !== "started") return false;

  const { kind, number } = progress.task;
  const tasksPerBar = Math.ceil((kind === "map" ? progress.maps : progress.reducers) / MAX_BARS);
  if (last?.kind === kind && last.first + last.count === number && last.count < tasksPerBar) {
    last.count++;
    delete last.end;
    return false;
  }
  bars.push({ kind, first: number, count: 1, start: time });
  return true;
}

/** A map that was dropped, because an earlier one reached a limit, ends with the job. */
export function endTimeline(timeline: Timeline, time: number): void {
  timeline.end = time;
  for (const bar of timeline.lanes.flat()) bar.end ??= time;
}
