import type { JobSnapshot, Snapshot } from "../../../state/snapshot.ts";
import type { Translate } from "../../../text/translate.ts";
import { figure, size, sum } from "../../../text/units.ts";
import type { Counter, Summary } from "../../../wasm/engine.js";
import type { Both } from "./outputs.ts";

export interface Figure {
  /** What a lesson's `figures` call it. A program's own counter is `GROUP / NAME`. */
  id: string;
  name: string;
  values: Both<bigint>;
  show(value: bigint): string;
}

/** Each is a total over all the run's jobs, except for the busiest reducer. */
export function figuresOf(t: Translate, runs: Both<Snapshot>): Figure[] {
  const bytes = (value: bigint) => size(Number(value));
  const row = (
    id: string,
    name: string,
    of: (run: Snapshot) => number | bigint,
    show: Figure["show"] = figure,
  ): Figure => ({
    id,
    name,
    values: [BigInt(of(runs[0])), BigInt(of(runs[1]))],
    show,
  });
  const all = <Part extends "maps" | "reduces" | "counters">(part: Part, { jobs }: Snapshot) =>
    jobs.flatMap(({ summary }): Summary[Part][number][] => summary?.[part] ?? []);
  const counter = (id: Counter, name: string, show?: Figure["show"]) =>
    row(id, name, (run) => sum(all("counters", run), (it) => (it.counter === id ? it.value : 0)), show);
  const isChain = runs.some(({ jobs }) => jobs.length > 1);
  return [
    ...(isChain ? [row("jobs", t("Jobs", "作业数"), (run) => run.jobs.length)] : []),
    row("splits", t("Splits", "切片数"), (run) => all("maps", run).length),
    counter("mapOutputRecords", t("Map output records", "map 输出记录")),
    counter("mapOutputBytes", t("Map output bytes", "map 输出字节数"), bytes),
    row("spills", t("Spills", "溢写次数"), (run) => sum(all("maps", run), (map) => map.spills)),
    row(
      "spillBytes",
      t("Size of the spills", "溢写文件大小"),
      (run) => sum(all("maps", run), (map) => map.spillBytes),
      bytes,
    ),
    counter("spilledRecords", t("Spilled Records", "溢写记录数 (Spilled Records)")),
    counter("reduceShuffleBytes", t("Reduce shuffle bytes", "reducer 拷贝的字节数"), bytes),
    counter("reduceInputRecords", t("Reduce input records", "reduce 输入记录")),
    row("busiestReducer", t("Busiest reducer's records", "最忙 reducer 的记录数"), (run) =>
      all("reduces", run).reduce((most, { records }) => Math.max(most, records), 0),
    ),
    counter("reduceInputGroups", t("Reduce input groups", "reduce 输入分组")),
    counter("reduceOutputRecords", t("Reduce output records", "reduce 输出记录")),
    ...ownCounters(runs).map((id) =>
      row(id, id, ({ jobs }) => jobs.reduce((total, job) => total + ownCounter(job, id), 0n)),
    ),
  ];
}

const idOf = ({ group, name }: Summary["userCounters"][number]) => `${group} / ${name}`;

/** The ids of the counters that the code of either run has added. */
export function ownCounters(runs: Snapshot[]): string[] {
  const jobs = runs.flatMap((run) => run.jobs);
  return [...new Set(jobs.flatMap(({ summary }) => summary?.userCounters.map(idOf) ?? []))];
}

/** As in Hadoop, a counter that no task has touched is 0. */
export function ownCounter({ summary }: JobSnapshot, id: string): bigint {
  return BigInt(summary?.userCounters.find((counter) => idOf(counter) === id)?.value ?? 0);
}
