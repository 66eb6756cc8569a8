// Each mistake in a streaming job, beside a similar job that is right and gets no advice.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MAPPER, REDUCER, streamingProject } from "./scripts.mjs";

const WORDS = "the sea the hill\nsun sea river the\nsky cloud sun the\n";
const MARKS = "north\t9\tAda\nnorth\t10\tBo\nsouth\t7\tCy\nnorth\t35\tDi\nsouth\t100\tEd\n";
const COMPARATOR =
  "mapreduce.job.output.key.comparator.class=org.apache.hadoop.mapred.lib.KeyFieldBasedComparator";
const PARTITIONER = ["-partitioner", "org.apache.hadoop.mapred.lib.KeyFieldBasedPartitioner"];
const TWO_FIELDS = "stream.num.map.output.key.fields=2";
const sortedBy = (options) => [COMPARATOR, `mapreduce.partition.keycomparator.options=${options}`];

const reducerOf = (body) => `import sys
from itertools import groupby
pairs = [line.rstrip("\\n").split("\\t") for line in sys.stdin]
groups = [(key, [float(it[1]) for it in same]) for key, same in groupby(pairs, lambda it: it[0])]
${body}
`;
const MEAN = reducerOf('for key, values in groups: print(key, sum(values) / len(values), sep="\\t")');
const MAX = reducerOf('for key, values in groups: print(key, max(values), sep="\\t")');
const BEST = reducerOf(
  "if groups: print(*max(((key, sum(values)) for key, values in groups), key=lambda it: it[1]))",
);
const WITHOUT_LAST = REDUCER.slice(0, REDUCER.lastIndexOf("if last"));
const TWO_REDUCERS = ["-numReduceTasks", "2"];

/** A role's text is a script, unless it has one line. */
function adviceOn(t, { input = WORDS, properties = [], options = [], locale = "C", ships = true, ...given }) {
  const roles = Object.entries({ mapper: MAPPER, reducer: REDUCER, ...given });
  const scripts = roles.filter(([, text]) => text.includes("\n"));
  const job = streamingProject(
    t,
    Object.fromEntries(scripts.map(([role, text]) => [`${role}.py`, text])),
    input,
  );
  const { stderr } = job.streamingIn(
    locale,
    ...properties.flatMap((property) => ["-D", property]),
    ...["-input", "in", "-output", "out", ...options],
    ...(ships ? scripts.flatMap(([role]) => ["-file", `${role}.py`]) : []),
    ...roles.flatMap(([role, text]) => [`-${role}`, text.includes("\n") ? `python3 ${role}.py` : text]),
  );
  return { stderr, advice: stderr.split(/^(?=Warning: |Note: |警告：|提示：)/m).slice(1) };
}

const MARKS_BY_CAT = { input: MARKS, mapper: "cat", reducer: "cat" };
const printing = (statement) => MAPPER.replace("    for word", `    ${statement}\n    for word`);

for (const [name, wrong, right, message] of [
  ["the last group", { reducer: WITHOUT_LAST }, {}, /^Warning: The reducer never prints its last key, "the"/],
  [
    "the last group, beside a filter that drops it",
    { reducer: WITHOUT_LAST, input: "a a b b c\n" },
    { reducer: REDUCER.replaceAll("last is not None", "total > 1"), input: "a a b b c\n" },
    /last key, "c"/,
  ],
  ["the only group", { reducer: WITHOUT_LAST, input: "a a\n" }, { input: "a a\n" }, /last key, "a"/],
  [
    "the last group of a script that is not run again",
    { reducer: `import sqlite3\n${WITHOUT_LAST}` },
    { reducer: `import sqlite3\n${REDUCER}` },
    /last key, "the"/,
  ],
  [
    "the combiner's last group",
    { combiner: WITHOUT_LAST },
    { combiner: REDUCER },
    /The combiner never prints/,
  ],
  [
    "one key",
    { reducer: reducerOf("print(pairs[-1][0], len(pairs))") },
    { reducer: BEST },
    /^Warning: The reducer got 7 keys, and printed only "the 12"/,
  ],
  [
    "one key, named by the first line",
    { reducer: reducerOf("print(pairs[0][0], len(pairs))") },
    { reducer: reducerOf('print("total", len(pairs))') },
    /printed only "cloud 12"/,
  ],
  [
    "one reducer",
    { reducer: BEST, options: TWO_REDUCERS },
    { options: TWO_REDUCERS },
    /^Warning: The output depends on the number of reducers/,
  ],
  [
    "a group that is cut by the partitioner",
    {
      ...MARKS_BY_CAT,
      reducer: MAX,
      properties: [TWO_FIELDS, ...sortedBy("-k1,1 -k2,2n")],
      options: TWO_REDUCERS,
    },
    {
      ...MARKS_BY_CAT,
      input: `${MARKS}a\t1\tFay\nb\t2\tGus\n`,
      reducer: MAX,
      properties: [
        TWO_FIELDS,
        ...sortedBy("-k1,1 -k2,2n"),
        "mapreduce.partition.keypartitioner.options=-k1,1",
      ],
      options: [...TWO_REDUCERS, ...PARTITIONER],
    },
    /partition by that part/,
  ],
  [
    "the order of values",
    { ...MARKS_BY_CAT, reducer: reducerOf("for key, values in groups: print(key, values[0])") },
    {
      ...MARKS_BY_CAT,
      reducer: reducerOf("for key, values in groups: print(key, sorted(values), max(values))"),
    },
    /^Warning: The output depends on the order of a key's values/,
  ],
  [
    "the order of a list of values",
    { ...MARKS_BY_CAT, reducer: reducerOf("for key, values in groups: print(key, values)") },
    { ...MARKS_BY_CAT, reducer: reducerOf("for key, values in groups: print(key, sorted(values))") },
    /^Note: The output depends on the order of a key's values/,
  ],
  [
    "a tab that is written as an escape",
    { properties: ["stream.map.output.field.separator=\\t"] },
    { properties: ["stream.map.output.field.separator=\t"] },
    /is not a tab.*Remove the option/s,
  ],
  [
    "a print for debugging",
    { mapper: printing('print("reading", len(line))') },
    { mapper: printing('print("reading", len(line), file=sys.stderr)') },
    /^Warning: The mapper's line "reading 17" became a record\n {2}Line 4 of "mapper.py"/,
  ],
  [
    "a reducer's print for debugging",
    { reducer: `${REDUCER}print("DEBUG: done")\n` },
    { reducer: `${REDUCER}print("Total words")\n` },
    /The reducer's line "DEBUG: done" became a record/,
  ],
  [
    "numbers as text",
    { ...MARKS_BY_CAT, mapper: "cut -f2,3" },
    { ...MARKS_BY_CAT, mapper: "cut -f2,3", properties: sortedBy("-nr") },
    /^Warning: "100" comes before "35"/,
  ],
  [
    "numbers as text in a second field",
    { ...MARKS_BY_CAT, properties: [TWO_FIELDS, ...sortedBy("-k1,1 -k2,2r")] },
    { ...MARKS_BY_CAT, properties: [TWO_FIELDS, ...sortedBy("-k1,1 -k2,2nr")] },
    /"9" comes before "35".*-k1,1 -k2,2n/s,
  ],
  [
    "a field outside the key",
    { ...MARKS_BY_CAT, properties: sortedBy("-k1,1 -k2,2n") },
    { ...MARKS_BY_CAT, properties: [TWO_FIELDS, ...sortedBy("-k1,1 -k2,2n")] },
    /^Warning: "-k2" names a field that is not in the key.*key.fields=2/s,
  ],
  [
    "fields with another separator",
    ...[[], ["map.output.key.field.separator=,"]].map((more) => ({
      ...MARKS_BY_CAT,
      input: MARKS.replaceAll("\t", ","),
      properties: [TWO_FIELDS, "stream.map.output.field.separator=,", ...sortedBy("-k1,1 -k2,2n"), ...more],
    })),
    /"-k" does not see the fields of "north,9"/,
  ],
  [
    "a space for the tab",
    { mapper: MAPPER.replace(', sep="\\t"', "") },
    { mapper: "cat", reducer: "uniq", input: "room 1\nroom 2\nroom 1\n" },
    /^Warning: The mapper prints a space where Hadoop looks for a tab/,
  ],
  [
    "a combiner that changes the answer",
    {
      input: "a\t1\na\t3\n",
      mapper: "cat",
      combiner: MEAN,
      reducer: reducerOf("for key, values in groups: print(key, len(values))"),
    },
    { input: "a\t1\na\t3\n", mapper: "cat", combiner: MAX, reducer: MAX },
    /^Warning: The combiner changes the answer\n {2}With the combiner: "a 1". Without it: "a 2"/,
  ],
  [
    "a combiner that is right by luck",
    ...[MEAN, reducerOf('for key, values in groups: print(key, sum(values), sep="\\t")')].map((script) => ({
      input: Array.from({ length: 40 }, (_, at) => `a\t${(at * at) / 10}\n`).join(""),
      mapper: "cat",
      combiner: script,
      reducer: script,
    })),
    /^Warning: With more spills, the combiner would change the answer/,
  ],
  [
    "a combiner that the reducer cannot read",
    { combiner: REDUCER.replaceAll(', sep="\\t"', "") },
    { combiner: REDUCER },
    /The job fails with the combiner/,
  ],
  [
    "options without their class",
    { properties: ["mapred.text.key.comparator.options=-r"] },
    { properties: sortedBy("-r") },
    /keycomparator.options" has no effect/,
  ],
  [
    "a misspelled property",
    { properties: ["stream.num.map.output.key.field=2"] },
    { properties: ["my.own.setting=2", "mapreduce.job.name=words", "mapreduce.map.memory.mb=9"] },
    /Did you mean "stream.num.map.output.key.fields"/,
  ],
  [
    "the number of maps",
    { properties: ["mapred.map.tasks=4"] },
    { properties: ["mapred.map.tasks=1"] },
    /^Note: .*no effect here/,
  ],
  ["a script that is not shipped", { ships: false }, {}, /^Note: A real cluster would not find "mapper.py"/],
  [
    "a counter that Hadoop cannot read",
    { mapper: printing('print("reporter:counter:Lines,1", file=sys.stderr)') },
    { mapper: printing('print("reporter:counter:Mine,Lines,1", file=sys.stderr)') },
    /Hadoop ignores the line "reporter:counter:Lines,1"/,
  ],
]) {
  test(name, (t) => {
    const mistaken = adviceOn(t, wrong);
    assert.match(mistaken.advice[0] ?? mistaken.stderr, message);
    const correct = adviceOn(t, right);
    assert.match(correct.stderr, /^Done: /m);
    assert.deepEqual(correct.advice, []);
  });
}

test("advice is in Chinese too", (t) => {
  const { advice } = adviceOn(t, { reducer: WITHOUT_LAST, locale: "zh_CN.UTF-8" });
  assert.match(advice[0], /^警告：reducer 没有输出最后一个键 "the"/);
});
