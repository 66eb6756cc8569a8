// Which code leaves an order or a partition to hash codes.

import { deepEqual, equal } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { page } from "./load.mjs";

const hashed = (hashing) => Object.keys(hashing).filter((part) => hashing[part]);

function inJava(text, mapper, reducer = "Reducer", partitioner = "HashPartitioner") {
  const classes = { mapper, reducer, partitioner };
  return hashed(page.hashingOf({ program: { sources: [{ text }] } }, { classes }));
}

test("of the patterns, only in-mapper combining writes in a hash table's order", () => {
  const inPattern = (path, ...classes) =>
    inJava(
      readFileSync(new URL(`../../examples/patterns/${path}.java`, import.meta.url), "utf8"),
      ...classes,
    );
  deepEqual(inPattern("in-mapper-combining/InMapperCount", "InMapperCount$CountingMapper"), ["mapper"]);
  deepEqual(inPattern("pairs-and-stripes/Stripes", "StripeMapper", "StripeReducer"), []);
  deepEqual(inPattern("map-side-join/MapSideJoin", "JoinMapper"), []);
  deepEqual(inPattern("skew-and-salting/SaltedVisitors", "SaltMapper", "VisitorReducer"), []);
  deepEqual(inPattern("order-inversion/OrderInversion", "OrderMapper", "ShareReducer", "CityPartitioner"), [
    "partitioner",
  ]);
});

test("a Java loop counts only if it goes over a hash table and writes", () => {
  const isHashed = (body) => inJava(`class M { } class R { void f() { ${body} } }`, "M", "R").join();
  equal(isHashed("Set<T> s = new HashSet<>(); for (T x : s) c.write(x, y);"), "reducer");
  equal(isHashed("m = new HashMap<>(); m.forEach((k, v) -> { f(); c.write(k, v); });"), "reducer");
  equal(isHashed("s = new LinkedHashSet<>(); for (T x : s) c.write(x, y);"), "");
  equal(isHashed('s = new HashSet<>(); for (T x : s) { f("{"); } c.write(x, y);'), "");
  const partitioner = "class P { int getPartition() { if (a) { return 0; } return k.hashCode() % n; } }";
  deepEqual(inJava(partitioner, "M", "R", "P"), ["partitioner"]);
});

test("a Python loop counts only if it goes over a set and prints", () => {
  const summary = { streaming: { mapper: "python3 m.py", reducer: "cat" } };
  const isHashed = (text, isMrjob) =>
    hashed(page.hashingOf({ python: { isMrjob, scripts: [{ name: "m.py", text }] } }, { summary })).join();
  equal(isHashed("for line in sys.stdin:\n  for w in set(line.split()):\n    print(w)"), "mapper");
  equal(isHashed("seen = set()\nfor w in sorted(seen):\n  print(w)"), "");
  equal(isHashed("seen = set()\nfor w in seen:\n  n += 1\nprint(n)"), "");
  equal(isHashed("  def reducer(self, k, vs):\n    for v in set(vs):\n      yield k, v", true), "reducer");
});
