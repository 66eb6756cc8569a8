// What a pick says in place of a wrong answer. `crate/picks/tests/results` has the cases.

import assert from "node:assert/strict";
import { test } from "node:test";
import { project, SCORES } from "./project.mjs";

const withValue = (...value) => ({ ...SCORES, mapper: { ...SCORES.mapper, value } });
const twice = (number) => `ada,${number}\n`.repeat(2);

for (const [title, job, input, english, chinese] of [
  [
    "an int sum names the key, and offers long",
    SCORES,
    twice(2000000000),
    /The sum for the key "ada" is too large for an int.* the value the type "long"/,
    /键 "ada" 的和太大.*"long"/,
  ],
  [
    "a combiner's sum blames no line, although it fails while the mapper is on one",
    {
      ...withValue({ constant: "1", type: "int" }, { column: 1, type: "long" }),
      conf: { "shufflescope.sort.buffer.bytes": 320 },
      combiner: { kind: "sum" },
    },
    twice("9000000000000000000").repeat(20),
    /map 0: The combiner's sum for the key "ada".* field 1 of the value the type "double"/,
    /map 0: 键 "ada" 在 Combiner 中的和太大.*"double"/,
  ],
  [
    "an open quote names the line, and offers csv",
    SCORES,
    'ada,1\nada,1,"first\nbob,7,second"\n',
    /a\.txt, line 2: column 2 opens a quote.* the input format "csv"/,
    /a\.txt 第 2 行：第 2 列的引号.*"csv"/,
  ],
  [
    "a quote that never closes is a fault of the input format",
    { ...SCORES, inputFormat: { kind: "csv" } },
    'ada,1,"a\nb"\nada,1,"first\nbob,7\n',
    /Input format.* line 3: column 2 opens a quote that is never closed/,
    /第 3 行：第 2 列的引号一直没有闭合/,
  ],
  [
    "invalid UTF-8 names the line, and says how to save the file",
    SCORES,
    Buffer.from("ada,1\n\xb1\xb1\xbe\xa9,1\n", "latin1"),
    /line 2: column 0 is not valid UTF-8.* save it as UTF-8/,
    /第 2 行：第 0 列不是合法的 UTF-8/,
  ],
]) {
  test(title, (t) => {
    const folder = project(t, job, input);
    const { status, stderr } = folder.run();
    assert.equal(status, 1);
    assert.match(stderr, english);
    assert.deepEqual(folder.list(), ["in", "job.json"]);
    assert.match(folder.runInChinese().stderr, chinese);
  });
}
