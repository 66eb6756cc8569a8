// What the engine finds wrong with the field `cluster` of a job file, or nothing.

import { type Cluster, checkCluster, checkClusterShape, type Failure } from "../wasm/engine.js";
import { isFailure } from "./thrown.ts";

/** A program is asked this before its driver starts, since its code is not at fault. */
export function clusterRefusal(cluster: Cluster | null | undefined): Failure | undefined {
  return cluster ? failureOf(checkCluster, JSON.stringify(cluster)) : undefined;
}

export function clusterShapeRefusal(json: string): Failure | undefined {
  return failureOf(checkClusterShape, json);
}

function failureOf(check: (json: string) => void, json: string): Failure | undefined {
  try {
    check(json);
    return undefined;
  } catch (thrown) {
    if (isFailure(thrown)) return thrown;
    throw thrown;
  }
}
