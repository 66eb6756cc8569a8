// A cluster that comes from outside the page: in a job file, or in an element's attribute.

import { askOnce } from "../engine/connection.ts";
import { OpenError } from "../formats/error.ts";
import { chosenCluster, parseRunnerChoice } from "../formats/runnerChoice.ts";
import { explained } from "../text/explained.ts";
import type { Cluster } from "../wasm/engine.js";

/**
 * The controls trust a cluster's shape. Only the full engine can check it, and the job will need that anyway.
 * A value that is out of range is left to the run, where the user can mend it.
 */
export async function checkCluster(cluster: Cluster): Promise<void> {
  if (Object.keys(cluster).length === 0) return;
  const failure = await askOnce("full", (remote) => remote.checkCluster(JSON.stringify(cluster)));
  if (failure) throw new OpenError({ code: "badJob", failure: await explained(failure) });
}

/** `own` is the cluster that the job itself names. */
export async function clusterOfAttribute(
  own: Cluster | undefined,
  value: string,
): Promise<Cluster | undefined> {
  const choice = parseRunnerChoice(value);
  if (choice === undefined) throw new OpenError({ code: "badRunnerChoice", value });
  const cluster = chosenCluster(own, choice);
  if (cluster) await checkCluster(cluster);
  return cluster;
}
