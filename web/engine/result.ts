import type { Inspection, Summary } from "../wasm/engine.js";
import type { JobResult } from "./jobResult.ts";
import { outputFiles } from "./outputFiles.ts";

/** A result before its advice is worded. */
export type BareResult = Omit<JobResult, "advice">;

export function logOf({ cluster }: Summary): string[] {
  return cluster?.log.map(({ text }) => text) ?? [];
}

export function collectResult(inspection: Inspection): BareResult {
  const summary = inspection.summary();
  const { maps, counters, userCounters, cluster } = summary;
  const [local, committed] = [inspection.takeTrace(), inspection.outputs()];
  const spillsOf = (map: number) =>
    (inspection.task({ kind: "map", number: map })?.spills ?? []).map(({ file, recordsWritten }) => ({
      map,
      name: file.slice(file.indexOf("/") + 1),
      records: recordsWritten,
      bytes: local.get(file) as Uint8Array,
    }));
  return {
    splits: maps.map((map) => ({ ranges: map.split })),
    spills: maps.flatMap((_, map) => spillsOf(map)),
    counters: Object.fromEntries([
      ...(cluster?.counters ?? []),
      ...[...counters, ...userCounters].map(({ name, value }) => [name, Number(value)]),
    ]),
    log: logOf(summary),
    parts: Object.fromEntries(
      outputFiles(summary).map(({ name }) => [name, committed.get(name) as Uint8Array]),
    ),
  };
}
