// The benchmark's jobs of picks.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { exportJob } from "../hadoop/runners.mjs";
import { marks, records, zipfText } from "./inputs.mjs";

/** The mean mark of each school in each year. The marks are whole, so their order cannot change a sum. */
const mean = {
  conf: { "mapreduce.job.reduces": 4 },
  mapper: {
    kind: "fields",
    separator: ",",
    key: [{ column: 2 }, { column: 3, type: "int" }],
    value: [{ column: 5, type: "int" }],
  },
  reducer: { kind: "mean" },
};

const count = { mapper: { kind: "words" }, reducer: { kind: "sum" } };

const JOBS = {
  combined: { make: zipfText, picks: { ...count, combiner: { kind: "sum" } } },
  uncombined: { make: zipfText, picks: count },
  sort: { make: records, picks: { inputFormat: { kind: "key-value" }, mapper: { kind: "identity" } } },
  mean: { make: marks, picks: mean },
};

/** Makes a folder with the input, the job file, and the same job as Java. */
export async function prepare(scratch, name, megabytes) {
  const [folder, input] = [join(scratch, `${name}-${megabytes}`), "input.txt"];
  const { make, picks } = JOBS[name];
  mkdirSync(folder);
  writeFileSync(join(folder, input), make(megabytes * 1e6));
  writeFileSync(
    join(folder, "job.json"),
    JSON.stringify({ version: 1, inputs: [input], output: "out", ...picks }),
  );
  await exportJob(folder, join(folder, "java"));
  return { folder, input };
}
