import type { ClusterFault, Failure } from "../wasm/engine.js";
import { taskName } from "./names.ts";

const FAULTS_OF_A_TASK: ClusterFault["kind"][] = ["stopped", "blockMissing", "ringAboveHeap"];

/** When the whole cluster gives up, the failure's task is just the first that had not finished. */
export function blamedTaskName({ problem, task }: Failure): string | null {
  const isOfCluster = problem.code === "cluster" && !FAULTS_OF_A_TASK.includes(problem.fault.kind);
  return task && !isOfCluster ? taskName(task) : null;
}
