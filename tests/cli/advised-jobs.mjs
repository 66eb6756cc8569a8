// Jobs over one file, `in/a.txt`, with the codes of the advice that each must draw wherever it runs.

import { SCORES } from "./project.mjs";

const MEANS = { ...SCORES, combiner: { kind: "mean" }, reducer: { kind: "mean" } };
const DOUBLES = { ...SCORES.mapper, value: [{ column: 1, type: "double" }] };

export const ADVISED_JOBS = [
  { name: "a sound job", job: SCORES, input: "ada,1\nbo,2\n", codes: [] },
  { name: "a mean that is cast", job: MEANS, input: "ada,1\nada,2\n", codes: ["combinerChangesAnswer"] },
  {
    name: "a large mean of means",
    job: { ...MEANS, mapper: DOUBLES },
    input: "k,2\n".repeat(14_000) + "k,20\n".repeat(7000),
    codes: ["combinerDependsOnSpills"],
  },
  {
    name: "a late row of totals, and an idle property",
    job: { ...SCORES, conf: { "dfs.replication": 1 } },
    input: `${"ada,1\n".repeat(100_000)}Total,100000\n`,
    codes: ["totalRow", "idleProperty"],
  },
  { name: "a job that fails", job: SCORES, input: 'ada,1,"a\nb"\n', codes: ["openQuote"] },
];
