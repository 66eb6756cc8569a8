import assert from "node:assert/strict";
import { test } from "node:test";
import { runnerImport } from "vite";

const { zipfText } = (await runnerImport("./web/generate/words.ts", { configFile: false })).module;
const textOf = (bytes, seed) => new TextDecoder().decode(zipfText(bytes, seed));

test("a seed gives one text, cut at the last line that fits", () => {
  const [long, short] = [textOf(5_000_000, 7), textOf(1000, 7)];
  assert.ok(long.startsWith(short) && short.endsWith("\n"));
  assert.ok(short.length <= 1000 && long.indexOf("\n", short.length) >= 1000);
  assert.notEqual(textOf(1000, 8), short);
  assert.equal(textOf(0), "");
});

test("the words follow Zipf's law, a dozen to a line", () => {
  const lines = textOf(10_000_000).trimEnd().split("\n");
  const counts = new Map();
  for (const line of lines) for (const word of line.split(" ")) counts.set(word, (counts.get(word) ?? 0) + 1);
  const ranked = [...counts.values()].sort((a, b) => b - a);
  const words = ranked.reduce((sum, count) => sum + count);
  const assertNear = (actual, expected) =>
    assert.ok(Math.abs(actual / expected - 1) < 0.05, `${actual} is not near ${expected}`);

  assertNear(words, 1_500_000);
  assertNear(words / lines.length, 12);
  assertNear(counts.size, 50_000);
  for (const rank of [2, 10, 100]) assertNear(ranked[rank - 1] * rank, ranked[0]);
});
