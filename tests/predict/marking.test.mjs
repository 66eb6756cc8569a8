// What a teacher would accept, and what they would not.

import { deepEqual, notDeepEqual } from "node:assert/strict";
import { test } from "node:test";
import { SeededRandom } from "../hadoop/seeded-random.mjs";
import { page } from "./load.mjs";

const { groupEntry, lineEntry, mark, pairEntry, splitEntry } = page;

const pair = (key, value) => ({ key: [key].flat(), value: [value].flat() });
const pairs = (...list) => list.map(([key, value], at) => pairEntry(pair(key, value), at));
function group(key, values, ranks = values.map(() => 0)) {
  const given = values.map((value) => pair(key, value));
  return [groupEntry(given, given.slice(0, 1), ranks, 0)];
}
const kinds = (...args) => mark(...args).map(({ kind }) => kind);

function check(entries, right, wrong) {
  for (const answer of right) deepEqual(kinds(answer, entries), [], answer);
  for (const answer of wrong) notDeepEqual(kinds(answer, entries), [], answer);
}

test("pairs may be written in any course's notation", () =>
  check(
    pairs(["a", "1"], ["b", "2"]),
    [
      "a 1\nb 2",
      "a\t1\r\n\r\n  b   2  \n",
      "(a, 1)\n(b,2)",
      "<a,1><b,2>",
      "[(a, 1), (b, 2)]",
      "(a, 1),\n(b, 2)",
      "a -> 1; b → 2",
      "（a，1）、（b，２）。",
      "《a，1》\n＜b，2＞",
      "a：1\nb\u30002",
      "(\"a\", 1)\n('b', 2)\n",
      "(“a”，1) (b 2)",
      "1. a 1\n2. b 2",
    ],
    [
      "",
      "a 1",
      "a1\nb2",
      "a 1\nb 2\nb 2",
      "b 2\na 1",
      "A 1\nb 2",
      "a -1\nb 2",
      "a 11\nb 2",
      "a 1 1\nb 2",
      "a 1.5\nb 2",
    ],
  ));

test("a key may hold spaces and commas", () => {
  check(
    pairs(["new york", "a b"]),
    ["new york a b", "(new york, a b)", "new  york\ta b"],
    ["(new, york a b)", "new\tyork a b"],
  );
  check(pairs(["a,b", "1"]), ["a,b 1", "(a,b, 1)", '("a,b",1)', "（a，b，1）"], ["a b 1", "(a, (b, 1))"]);
  check(pairs(["sea,", "1"]), ["sea, 1", "(sea,, 1)", '("sea,", 1)'], ["(sea, 1)", "sea 1", "sea,1"]);
  check(pairs(["sea", "1"]), ["sea, 1"], ["(sea,, 1)", '("sea,", 1)']);
  check(pairs(["sea,", "1"], ["sea", "1"]), ["sea, 1\nsea 1", "sea,, 1\nsea, 1"], ["sea, 1\nsea, 1"]);
  check(pairs(["你好，世界", "1"]), ["（你好，世界，1）"], ["你好 世界 1"]);
});

test("fields, nulls and empty keys", () => {
  check(
    pairs([["mei", "95"], []]),
    ["mei 95", "((mei, 95), null)", "<mei 95, NullWritable>"],
    ["mei", "mei 95 1", "(mei, (95, null))"],
  );
  check(pairs(["", "1"]), ['("", 1)', "(, 1)", "\t1"], ["a 1", ""]);
  check(pairs(["a", []], ["b", []]), ["a\nb", "a, b"], ["a b", "ab"]);
  check([], ["", " \n", "(empty)", "无"], ["a 1", "0"]);
  check(pairs(["none", []]), ["none"], ["", "empty"]);
});

test("a Java bean may be written as its text or as its fields", () => {
  const valueFields = [
    ["up", "1"],
    ["down", "2"],
  ];
  check([pairEntry({ ...pair("a", "Flow@1b6d3586"), valueFields }, 0)], ["(a, (1, 2))", "a 1 2"], ["a 2 1"]);
});

test("a decimal may lose its zeros, and only an endless one may be rounded", () => {
  check([lineEntry("a\t85.0", 0)], ["a 85", "a 85.00"], ["a 85.1", "a 8"]);
  check([lineEntry("a\t66.66666666666667", 0)], ["a 66.67", "a 66.667"], ["a 66.66", "a 66.7", "a 67"]);
  check([lineEntry("a\t1.125", 0)], ["a 1.125"], ["a 1.13"]);
  check([lineEntry("a\t0.30000000000000004", 0)], ["a 0.3", "a 0.30"], ["a 0.31", "a 0"]);
  check([lineEntry("83.33333333333333\tmei", 0)], ["83.33 mei"], ["83.3 mei"]);
  check([lineEntry("a\tmean=1.6666666666666667 n=3", 0)], ["a mean=1.67 n=3"], ["a mean=1.6 n=3"]);
  check(pairs(["85.0", "mei"]), ["85 mei"], ["8 mei"]);
  check(pairs(["1.10", "a"]), ["1.10 a"], ["1.1 a"]);
  check(pairs(["10:00:05.123456", "a"]), ["10:00:05.123456 a"], ["10:00:05.12 a"]);
});

test("the cells of a MapWritable are in any order", () => {
  check(
    pairs(["a", "{c=1, b=2}"]),
    ["(a, {c=1, b=2})", "a {b=2,c=1}", "a -> {b: 2, c: 1}"],
    ["a {b=1, c=2}", "a {b=2}", "a {b=2, c=1, c=1}"],
  );
  check(group("a", ["{c=1, b=1}", "{b=1}"]), ["a [{b=1}, {b=1, c=1}]"], ["a [{b=1, b=1, c=1}]"]);
});

test("a group's values are in any order, unless the sort orders them", () => {
  check(
    group("a", ["1", "1", "12"]),
    ["a -> [1,1,12]", "<a, <12, 1, 1>>", "(a, {1, 12, 1})", "a 1 1 12", "a[1,1,12]", "a：【1，1，12】"],
    ["a -> [1,12]", "a -> [1,12,12]", "a -> [1,1,1,2]", "a -> [1,1,12,1]", "a 14", "a 1\na 1\na 12"],
  );
  check(group("a", ["3", "2", "1"], [0, 1, 1]), ["a [3,2,1]", "a [3,1,2]"], ["a [1,2,3]"]);
  check(
    group("a", [
      ["x", "1"],
      ["y", "2"],
    ]),
    ["a -> [(y, 2), (x, 1)]", "a [x 1, y 2]"],
    ["a -> [(x, 2), (y, 1)]"],
  );
  check(group("a", [[], []]), ["a -> [null, null]"], ["a", "a -> [null]"]);
});

test("splits are in any order, and a file may go by its last name", () => {
  const splits = (paths) =>
    [
      [0, 40],
      [40, 35],
    ].map(([start, length]) => splitEntry([{ file: "in/a.txt", start, length }], paths));
  check(
    splits(["in/a.txt"]),
    ["40 35\n0 40", "(a.txt, 0, 40) (in/a.txt, 40, 35)", "a.txt:0+40\na.txt:40+35"],
    ["0 40\n40 75"],
  );
  check(
    splits(["in/a.txt", "more/a.txt"]),
    ["in/a.txt 0 40\nin/a.txt 40 35"],
    ["0 40\n40 35", "a.txt 0 40\na.txt 40 35"],
  );
});

test("each mistake has its own name", () => {
  const entries = pairs(["a", "1"], ["b", "2"]);
  deepEqual(kinds("a 1", entries), ["missing"]);
  deepEqual(kinds("(a,1) (z,9) (b,2)", entries), ["extra"]);
  deepEqual(kinds("a 1\na 1\nb 2", entries), ["repeated"]);
  deepEqual(kinds("<a, 1>\n<b, 3>", entries), ["value"]);
  deepEqual(kinds("a 1\nb 2\nc 3", entries, pairs(["c", "3"])), ["misplaced"]);
  deepEqual(mark("b 2\na 1", entries), [{ kind: "order", typed: "a 1", before: "b 2" }]);
});

test("a random answer is right in every notation, and wrong after any one change", () => {
  const random = new SeededRandom(1);
  const KEYS = ["a", "ab", "a b", "b,c", "10", "1", "-1", "海", "it's", "(x)", "a.b", "a->b"];
  const NOTATIONS = [
    (k, v) => `${k}\t${v}`,
    (k, v) => `(${k}, ${v})`,
    (k, v) => `<${k},${v}>`,
    (k, v) => `（${k}，${v}）`,
    (k, v) => `${k} -> ${v}`,
  ];
  for (let round = 0; round < 200; round++) {
    const right = random.list(1, 6, () => [random.pick(KEYS), String(random.int(-2, 12))]);
    const write = (list) => list.map(([key, value]) => random.pick(NOTATIONS)(key, value)).join("\n");
    const at = random.int(0, right.length - 1);
    const [key, value] = right[at];
    const changed = [
      right.toSpliced(at, 1),
      right.toSpliced(at, 0, right[at]),
      right.with(at, [key, String(Number(value) + 1)]),
      right.with(at, [random.pick(KEYS.filter((other) => other !== key)), value]),
      right.toReversed(),
    ].filter((list) => String(list) !== String(right));
    check(pairs(...right), [write(right)], changed.map(write));
  }
});
