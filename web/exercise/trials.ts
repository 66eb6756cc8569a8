// The settings under which an answer runs. Each is one that Hadoop might meet, so a right answer gives the same
// lines under all of them.

import type { AnswerRun } from "../engine/answerRun.ts";
import { BUFFER_SIZE, HDFS_BLOCK_SIZE, LOCAL_BLOCK_SIZE, REDUCERS } from "../formats/properties.ts";
import { propertiesOf, withProperties } from "../formats/stepOptions.ts";
import { withReducers } from "../formats/steps.ts";
import { type AnyJobFile, type Folder, isPicks, isProgram, type ProgramFile } from "../formats/workspace.ts";
import type { Cluster, Failure } from "../wasm/engine.js";
import { counterOf } from "./checks.ts";
import { type Rules, rerunsOf } from "./rules.ts";

export type Trial =
  | { kind: "asWritten" }
  | { kind: "splits"; blockBytes: number }
  | { kind: "spills"; bufferBytes: number }
  /** For each job of a chain. */
  | { kind: "reducers"; counts: number[] }
  | { kind: "cluster"; blockBytes: number | undefined };

export const AS_WRITTEN: Trial = { kind: "asWritten" };

const MAPS = "mapreduce.job.maps";
const MAX_ATTEMPTS = ["mapreduce.map.maxattempts", "mapreduce.reduce.maxattempts"];
/** These belong to whoever runs a job, and so are no part of an answer. */
export const TRIAL_PROPERTIES = [LOCAL_BLOCK_SIZE, HDFS_BLOCK_SIZE, BUFFER_SIZE, MAPS, ...MAX_ATTEMPTS];

const SMALLEST = { blockBytes: 16, bufferBytes: 192 };
/** The ring keeps this much beside each record. */
const DESCRIPTOR_BYTES = 16;
/** From three spills, the combiner also runs on its own output. */
const SPILLS_WANTED = 5;
const FIRST_ATTEMPT_FAILS = [{ task: 0, attempt: 0, percent: 50 }];
/** Its nodes have room for any container that a driver is likely to ask for. */
const FAULTY_CLUSTER: Cluster = {
  nodeMemoryMb: 65_536,
  failedMaps: FIRST_ATTEMPT_FAILS,
  failedReduces: FIRST_ATTEMPT_FAILS,
};

/** Fitted to the input, and to what the answer did with it as written. */
export function rerunsAfter({ jobs }: AnswerRun, input: Folder, rules: Rules): Trial[] {
  const largest = [...input.values()].reduce((most, { length }) => Math.max(most, length), 0);
  const blockFor = (splits: number) => Math.max(SMALLEST.blockBytes, Math.ceil(largest / splits));
  const hasShuffle = jobs.some(({ settings }) => settings.reducers > 0);
  return rerunsOf(rules).flatMap((kind): Trial[] => {
    switch (kind) {
      case "splits":
        return [{ kind, blockBytes: blockFor(3) }];
      case "spills":
        return hasShuffle ? [{ kind, bufferBytes: Math.max(SMALLEST.bufferBytes, smallRing(jobs)) }] : [];
      case "reducers":
        // Never fewer, since a partitioner may name each of its reducers.
        return hasShuffle
          ? [{ kind, counts: jobs.map(({ settings }) => settings.reducers && settings.reducers + 2) }]
          : [];
      default:
        return [{ kind, blockBytes: rules.reruns.includes("splits") ? blockFor(2) : undefined }];
    }
  });
}

function smallRing(jobs: AnswerRun["jobs"]): number {
  const bytes =
    counterOf(jobs, "Map output bytes") + DESCRIPTOR_BYTES * counterOf(jobs, "Map output records");
  return Math.ceil(bytes / Math.max(1, jobs.flatMap(({ maps }) => maps).length) / SPILLS_WANTED);
}

/** Whether a rerun's settings met a limit of Shufflescope's own, which says nothing about the answer. */
export function isOurLimit({ problem }: Failure): boolean {
  const halt = problem.code === "halted" ? problem.halt : undefined;
  const fault = halt?.code === "setting" ? halt.detail : problem;
  if (fault.code === "cluster")
    return ["pastLimit", "containerTooLarge", "noRoom"].includes(fault.fault.kind);
  const quota = halt?.code === "excess" ? halt.detail.quota : fault.code === "pastLimit" ? fault.quota : "";
  return (
    ["ringOverrun", "unsupportedSetting"].includes(fault.code) ||
    ["splits", "fetches", "spills", "segments"].includes(quota)
  );
}

export function jobFor(trial: Trial, job: AnyJobFile, rules: Rules): AnyJobFile {
  const added = propertiesFor(trial);
  const counts = trial.kind === "reducers" ? trial.counts : [];
  const cluster = trial.kind === "cluster" ? FAULTY_CLUSTER : undefined;
  const merged = <Value>(own: [string, Value][]) => [
    ...own.filter(([name]) => !TRIAL_PROPERTIES.includes(name)),
    ...added,
  ];
  const most = counts.length > 0 ? [[REDUCERS, String(Math.max(...counts))] as [string, string]] : [];

  if (isProgram(job)) {
    // Only the code is the answer, so what the page's controls have overridden is left out.
    const { version, sources, main } = job;
    const overrides = counts.length > 0 ? reducerOverrides(counts) : { overrides: Object.fromEntries(added) };
    return { version, sources, main, args: rules.arguments, ...overrides, cluster };
  }
  if (isPicks(job))
    return {
      ...job,
      conf: Object.fromEntries([...merged(Object.entries(job.conf ?? {})), ...most]),
      cluster,
    };
  if (job.mrjob) {
    const options = [...added, ...most].flatMap(([name, value]) => ["-D", `${name}=${value}`]);
    return { ...job, mrjob: [...withoutTrialOptions(job.mrjob), ...options], cluster };
  }
  const streaming = job.streaming?.map((words, at) => {
    const step = withProperties(words, merged(propertiesOf(words)));
    return counts[at] ? withReducers(step, String(counts[at])) : step;
  });
  return { ...job, streaming, cluster };
}

function propertiesFor(trial: Trial): [name: string, value: string][] {
  if (trial.kind === "splits") return [[LOCAL_BLOCK_SIZE, String(trial.blockBytes)]];
  if (trial.kind === "spills") return [[BUFFER_SIZE, String(trial.bufferBytes)]];
  if (trial.kind !== "cluster") return [];
  // On a cluster, the old API and Streaming would cut even the smallest file in two.
  const splits: [string, string] = trial.blockBytes
    ? [HDFS_BLOCK_SIZE, String(trial.blockBytes)]
    : [MAPS, "1"];
  // We fail the first attempts, so a driver that allows only one must not lose by it.
  return [splits, ...MAX_ATTEMPTS.map((name): [string, string] => [name, "2"])];
}

/** A job with no reducers stays as it is. */
function reducerOverrides(counts: number[]): Pick<ProgramFile, "overrides" | "jobs"> {
  const all = counts.map((count) => ({
    overrides: Object.fromEntries(count > 0 ? [[REDUCERS, String(count)]] : []),
  }));
  return new Set(counts).size === 1
    ? { ...all[0] }
    : { jobs: Object.fromEntries(all.map((own, at) => [at + 1, own])) };
}

function withoutTrialOptions(words: string[]): string[] {
  const isOption = (at: number) =>
    words[at] === "-D" && TRIAL_PROPERTIES.some((name) => words[at + 1]?.startsWith(`${name}=`));
  return words.filter((_, at) => !isOption(at) && !isOption(at - 1));
}
