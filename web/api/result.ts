// What a run looks like from outside. Programs depend on this shape, so it only ever gains fields.

import type { Inspection } from "../wasm/engine.js";

export interface JobResult {
  /** In task order. Only a combined split has more than one range. */
  splits: { file: string; start: number; length: number }[][];
  /** Every map's spills, in order. `bytes` is the IFile, and `records` counts what is in it. */
  spills: { map: number; name: string; records: number; bytes: Uint8Array }[];
  /** By Hadoop's names, such as "Map output records". */
  counters: Record<string, number>;
  /** The output files by name, without `_SUCCESS`. */
  parts: Record<string, Uint8Array>;
}

export function collectResult(inspection: Inspection): JobResult {
  const { maps, counters, outputs } = inspection.summary();
  const [local, committed] = [inspection.takeTrace(), inspection.outputs()];
  const spillsOf = (map: number) =>
    (inspection.task({ kind: "map", number: map })?.spills ?? []).map(({ file, recordsWritten }) => ({
      map,
      name: file.slice(file.indexOf("/") + 1),
      records: recordsWritten,
      bytes: local.get(file) as Uint8Array,
    }));
  return {
    splits: maps.map((map) => map.split),
    spills: maps.flatMap((_, map) => spillsOf(map)),
    counters: Object.fromEntries(counters.map(({ name, value }) => [name, value])),
    parts: Object.fromEntries(
      outputs.filter(({ task }) => task).map(({ name }) => [name, committed.get(name) as Uint8Array]),
    ),
  };
}
