// The checks themselves are tested in crate/advice. These are about what reaches the reader.

import { deepEqual, doesNotMatch, equal, match } from "node:assert/strict";
import { test } from "node:test";
import { project, SCORES, WORD_COUNT } from "./project.mjs";

const COUNTING = { ...WORD_COUNT, combiner: { kind: "count" }, reducer: { kind: "count" } };

test("a warning names the record and the fix, and changes neither the result nor the status", (t) => {
  const { run, read, list } = project(t, COUNTING);
  const { status, stdout, stderr } = run();
  deepEqual([status, stdout], [0, ""]);
  match(stderr, /\nWarning: The Combiner changes "b" from "2" to "1"\n {2}in\/a\.txt:1 \| "b a"\n/);
  match(stderr, /\n {2}Fix: Sum in both Combiner and Reducer\n$/);
  equal(read("out/part-r-00000"), "a\t1\nb\t1\n");
  deepEqual(list(), ["in", "job.json", "out"]);
});

test("advice follows the locale", (t) => {
  match(project(t, COUNTING).runInChinese().stderr, /警告：Combiner 把 "b" 的结果从 "2" 变成了 "1"/);
});

test("a failed job gets advice after its failure", (t) => {
  const { status, stderr } = project(t, SCORES, "name,score\nada,1\n").run();
  equal(status, 1);
  match(stderr, /NumberFormatException[\s\S]*Warning: Line 1 looks like a header/);
  equal(stderr.match(/"name,score"/g).length, 1);
});

test("warnings come before notes", (t) => {
  const { stderr } = project(t).run(
    "-D",
    "dfs.blocksize=128",
    "-D",
    "mapreduce.map.io.sort.spill.percent=0.5",
  );
  match(
    stderr,
    /Warning: .*\n {2}Did you mean "mapreduce\.map\.sort\.spill\.percent"[\s\S]*Note: "dfs\.blocksize"/,
  );
});

test("an invisible character is spelt out", (t) => {
  match(project(t, WORD_COUNT, "a\n\ufeffa\n").run().stderr, /in\/a\.txt:2 \| "\\ufeffa"/);
});

test("a correct job over a file from Windows gets none", (t) => {
  const { status, stderr } = project(t, SCORES, "\ufeffada,1\r\nbo,2\r\n").run();
  equal(status, 0);
  doesNotMatch(stderr, /Warning|Note/);
});
