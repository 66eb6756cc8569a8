// The option `--cluster`.

import { isFailure } from "../../../engine/thrown.ts";
import { chosenCluster, parseRunnerChoice, type RunnerChoice } from "../../../formats/runnerChoice.ts";
import { explainFailure } from "../../../text/failures.ts";
import { plain } from "../../../text/translate.ts";
import { type Cluster, checkCluster } from "../../../wasm/engine.js";
import { UsageError } from "./options.ts";
import { t } from "./report.ts";

/** A job file's own field, where there is a job file. */
export interface OwnCluster {
  path: string;
  cluster: Cluster | null | undefined;
}

/** The option's value is optional, so it must never take the next word as that. */
export function withClusterValue(words: string[]): string[] {
  return words.map((word) => (word === "--cluster" ? "--cluster=true" : word));
}

export function readRunnerChoice(typed: string | undefined): RunnerChoice | undefined {
  if (typed === undefined) return undefined;
  const choice = parseRunnerChoice(typed);
  if (choice !== undefined) return choice;
  throw new UsageError(
    `--cluster stands alone, or takes false or JSON, as in --cluster='{"seed": 2}', not ${JSON.stringify(typed)}`,
  );
}

/** `null` is the local runner. The engine must be loaded. */
export function checkedCluster(choice: RunnerChoice | undefined, own?: OwnCluster): Cluster | null {
  if (own?.cluster) check(own.cluster, (why) => new Error(`${own.path}: ${why}`));
  const cluster = chosenCluster(own?.cluster, choice);
  if (cluster) check(cluster, (why) => new UsageError(`--cluster: ${why}`));
  return cluster ?? null;
}

function check(cluster: Cluster, refusal: (why: string) => Error): void {
  try {
    checkCluster(JSON.stringify(cluster));
  } catch (thrown) {
    throw isFailure(thrown) ? refusal(plain(explainFailure(t, thrown))) : thrown;
  }
}
