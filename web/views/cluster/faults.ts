// Making things go wrong on the cluster, and putting them right again.

import type { Draft } from "../../state/draft.ts";
import type { AttemptRecord, Cluster, Millis } from "../../wasm/engine.js";

export const USUAL_SLOWNESS = 10;
export const USUAL_FAILURE_PERCENT = 50;

export function isKilled(cluster: Cluster | undefined, node: number): boolean {
  return cluster?.killedNodes?.some((killed) => killed.node === node) ?? false;
}

export function toggleKilled(draft: Draft, node: number, time: Millis): void {
  const killed = { node, second: Math.ceil(time / 1000) };
  draft.setCluster({ killedNodes: toggled(draft.cluster.value?.killedNodes, killed, ["node"]) });
}

export function isSlow(cluster: Cluster | undefined, node: number): boolean {
  return cluster?.slowNodes?.some((slow) => slow.node === node) ?? false;
}

export function toggleSlow(draft: Draft, node: number): void {
  const slow = { node, factor: USUAL_SLOWNESS };
  draft.setCluster({ slowNodes: toggled(draft.cluster.value?.slowNodes, slow, ["node"]) });
}

function failuresField({ task }: AttemptRecord): "failedMaps" | "failedReduces" {
  return task.kind === "map" ? "failedMaps" : "failedReduces";
}

export function isFailed(cluster: Cluster | undefined, record: AttemptRecord): boolean {
  const failures = cluster?.[failuresField(record)] ?? [];
  return failures.some(({ task, attempt }) => task === record.task.number && attempt === record.number);
}

export function toggleFailed(draft: Draft, record: AttemptRecord): void {
  const field = failuresField(record);
  const failure = { task: record.task.number, attempt: record.number, percent: USUAL_FAILURE_PERCENT };
  draft.setCluster({ [field]: toggled(draft.cluster.value?.[field], failure, ["task", "attempt"]) });
}

/** Without the items that agree with this one in the `keys`, or with it added if there are none. */
function toggled<T>(list: T[] | undefined, item: T, keys: (keyof T)[]): T[] {
  const all = list ?? [];
  const others = all.filter((other) => keys.some((key) => other[key] !== item[key]));
  return others.length < all.length ? others : [...all, item];
}
