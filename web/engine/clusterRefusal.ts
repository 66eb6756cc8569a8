import { type Cluster, type Failure, parseCluster } from "../wasm/engine.js";
import { isFailure } from "./thrown.ts";

/** A driver would meet a wrong cluster as an IOException, though its code is not at fault. So this is asked first. */
export function clusterRefusal(cluster: Cluster | null | undefined): Failure | undefined {
  try {
    if (cluster) parseCluster(JSON.stringify(cluster));
    return undefined;
  } catch (thrown) {
    if (isFailure(thrown)) return thrown;
    throw thrown;
  }
}
