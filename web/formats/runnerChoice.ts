// The value of the element's attribute `cluster`, and of the option `--cluster`.

import type { Cluster } from "../wasm/engine.js";
import { parsedJson } from "./fields.ts";

/** `false` is the local runner. A cluster's fields take the place of the same ones in the job's own. */
export type RunnerChoice = Cluster | false;

/** `undefined` if the text is no choice. The engine checks the fields. */
export function parseRunnerChoice(text: string): RunnerChoice | undefined {
  // XHTML and some templates write an attribute that is only present as `cluster="cluster"`.
  const value = text === "" || text === "cluster" || parsedJson(text);
  if (typeof value === "boolean") return value && {};
  return typeof value === "object" && value !== null && !Array.isArray(value) ? value : undefined;
}

/** Without a choice, the job's own field decides. */
export function chosenCluster(
  own: Cluster | null | undefined,
  choice: RunnerChoice | undefined,
): Cluster | undefined {
  if (choice === undefined) return own ?? undefined;
  return choice ? { ...own, ...choice } : undefined;
}

/** The text that makes a job with the cluster `own` run on `wanted`, if there is one. */
export function writeRunnerChoice(
  own: Cluster | null | undefined,
  wanted: Cluster | undefined,
): string | undefined {
  if (!wanted) return "false";
  // A choice cannot take a field away.
  if (Object.keys(own ?? {}).some((field) => wanted[field as keyof Cluster] === undefined)) return undefined;
  const json = JSON.stringify(wanted);
  return json === "{}" ? "true" : json;
}
