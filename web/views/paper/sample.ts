// Collects the counters of a run, from which the engine takes the shape of its records.

import { sum } from "../../text/units.ts";
import type { Counter, PaperSample, Summary } from "../../wasm/engine.js";

/** A run that failed has counted only a part of its records, so it gives no sample. */
export function sampleOf(summary: Summary | undefined): PaperSample | null {
  if (!summary || summary.failure) return null;
  const { maps, reduces, counters, settings } = summary;
  const row = (name: Counter) => counters.find(({ counter }) => counter === name);
  const value = (name: Counter) => row(name)?.value ?? 0;
  return {
    maps: maps.length,
    reducers: settings.reducers,
    hasCombiner: summary.outline.hasCombiner,
    inputBytes: unpackedInputBytes(summary),
    inputRecords: value("mapInputRecords"),
    pairs: value("mapOutputRecords"),
    pairBytes: value("mapOutputBytes"),
    spills: sum(maps, (map) => map.spills),
    recordsInSpills: row("spilledRecords")?.terms.find(([term]) => term.kind === "atSpills")?.[1] ?? 0,
    shuffledBytes: value("reduceShuffleBytes"),
    plainShuffledBytes: sum(reduces, (reduce) => reduce.plainShuffledBytes),
    reduceInputRecords: value("reduceInputRecords"),
    outputRecords: value(settings.reducers > 0 ? "reduceOutputRecords" : "mapOutputRecords"),
    outputBytes: sum(summary.outputs, (file) => file.length),
  };
}

/** Only what a map read from a compressed file says how long that file is when unpacked. */
function unpackedInputBytes({ inputs, maps }: Summary): number {
  const packed = new Set(inputs.filter((file) => file.compressed).map((file) => file.path));
  return sum(
    maps,
    ({ split, reads }) =>
      sum(split, ({ file, length }) => (packed.has(file) ? 0 : length)) +
      sum(reads, ({ file, start, end }) => (packed.has(file) ? end - start : 0)),
  );
}
