// How lines of output are compared.

import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { runnerImport } from "vite";

const { differenceOf, isSameLine, linesOf } = (
  await runnerImport("./web/exercise/lines.ts", { configFile: false })
).module;
const SEEDED = { seed: 16, numRuns: 2000 };

test("line ends and the tab before an empty value do not count, but empty lines and indents do", () => {
  deepEqual(linesOf(Buffer.from("a\t\r\n\n b\t1\nlast")), ["a", "", " b\t1", "last"]);
  deepEqual(linesOf(Buffer.from("")), []);
});

for (const [expected, found, isSame] of [
  ["a\t81.25", "a\t81.254", true],
  ["a\t81.25", "a\t81.24", true],
  ["a\t81.25", "a\t81.27", false],
  ["a\t3.0", "a\t3", true],
  ["a\t0.0", "a\t.00", true],
  ["a\t-0.5", "a\t-.50", true],
  ["a\t-0.5", "a\t0.5", false],
  ["a\t1.0E7", "a\t10000000.0", true],
  ["a\t1e-05", "a\t0.0", true],
  ["a\t5000.0", "a\t5001.0", false],
  ["(1.5,2.5)", "(1.501,2.499)", true],
  ["语文:1.5", "语文:1.50", true],
  ["a\t1.5", "b\t1.5", false],
  ["a\t1.5", "a 1.5", false],
  ["a\t1.5", "a\tNaN", false],
  // Counts, ids, addresses and versions are text.
  ["a\t3", "a\t3.0", false],
  ["007\t1.5", "7\t1.5", false],
  ["9007199254740993", "9007199254740992", false],
  ["10.0.0.1\t1", "10.0.0.10\t1", false],
  ["v1.1\t1", "v1.10\t1", false],
])
  test(`within 0.01, ${JSON.stringify(found)} is ${isSame ? "" : "not "}${JSON.stringify(expected)}`, () => {
    equal(isSameLine(expected, found, 0.01), isSame);
    equal(differenceOf([expected], [found], 0.01).missing.length, isSame ? 0 : 1);
  });

test("with no tolerance, a number is text like any other", () => {
  deepEqual(differenceOf(["1.10\t1"], ["1.1\t1"], 0), { missing: ["1.10\t1"], extra: ["1.1\t1"] });
});

test("a repeated line must be there as often", () => {
  deepEqual(differenceOf(["b", "a", "a"], ["a", "b", "b", "c"], 0), { missing: ["a"], extra: ["b", "c"] });
});

/** The most pairs that can be made, by trying every way. */
function mostPairs([line, ...rest], found) {
  if (line === undefined) return 0;
  const withIt = found.map((other, at) =>
    isSameLine(line, other, 0.15) ? 1 + mostPairs(rest, found.toSpliced(at, 1)) : 0,
  );
  return Math.max(mostPairs(rest, found), ...withIt);
}

test("lines with one decimal are paired off as well as they can be", () => {
  const line = fc
    .tuple(fc.constantFrom("a", "b"), fc.integer({ min: -3, max: 3 }))
    .map(([key, tenths]) => `${key}\t${(tenths / 10).toFixed(1)}`);
  const lines = fc.array(line, { maxLength: 5 });
  const property = fc.property(lines, lines, (expected, found) => {
    const { missing, extra } = differenceOf(expected, found, 0.15);
    const pairs = mostPairs(expected, found);
    deepEqual([missing.length, extra.length], [expected.length - pairs, found.length - pairs]);
  });
  fc.assert(property, SEEDED);
});

test("any lines equal themselves in another order", () => {
  const piece = fc.constantFrom("a", "\t", " ", ",", ".", "-", "1", "20", "0.5", "1e9", "1e+999", "雨");
  const lines = fc.array(
    fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join("")),
    { maxLength: 12 },
  );
  const property = fc.property(lines, fc.constantFrom(0, 0.001), (expected, tolerance) => {
    deepEqual(differenceOf(expected, expected.toReversed(), tolerance), { missing: [], extra: [] });
  });
  fc.assert(property, SEEDED);
});
