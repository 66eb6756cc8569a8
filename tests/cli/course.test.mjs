// Marks every answer that comes with a built-in exercise. Python answers are left to the page, which marks them.

import { deepEqual, equal, match, ok } from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { CLI } from "../hadoop/runners.mjs";

const EXERCISES = fileURLToPath(new URL("../../exercises", import.meta.url));

const OUTPUT = "The output (lacks|has) \\d+ line";
const PARTITIONS = "The lines are right, but in the wrong partitions";
const ORDER = "The lines are right, but their order is not";
const COUNTER = 'The output is right, but the counter "Reduce input records"';
const threw = (exception) => `\\w+\\.java:\\d+: The program threw "java\\.lang\\.${exception}`;

const example = (fault = OUTPUT) => new RegExp(`^It fails on the example\\. ${fault}`);
const hidden = (name, fault = OUTPUT) => new RegExp(`^It fails on the hidden input "${name}"\\. ${fault}`);
const rerun = (setting, fault = OUTPUT) =>
  new RegExp(`^On the example it is right as written, but not ${setting}\\. ${fault}`);
const splits = (fault) => rerun("with splits of \\d+ B", fault);
const spills = () => rerun("with a buffer of \\d+ B");
const reducers = () => rerun("with 3 reducers");
const cluster = () => rerun("on the cluster");

/** Where and how each wrong answer is meant to fail. */
const REASONS = {
  "count-words": {
    "counts-values": example(),
    "empty-words": hidden("white-space"),
    "lower-case": example(),
    "splits-at-spaces": hidden("white-space"),
    "strips-punctuation": example(),
  },
  "highest-temperature": {
    "keeps-the-writable": example(),
    "never-resets": hidden("many-stations"),
    "starts-at-zero": hidden("below-zero"),
  },
  "remove-duplicates": {
    "set-in-mapper": splits(),
    "static-set": cluster(),
    "writes-every-copy": example(),
  },
  "mean-score": {
    "mean-of-means": splits(),
    "no-combiner": example(COUNTER),
    "whole-division": example(),
  },
  "traffic-totals": {
    "int-fields": hidden("large-downloads", threw("NumberFormatException")),
    "no-to-string": example(),
    "reads-in-wrong-order": spills(),
  },
  "partition-by-city": {
    contains: hidden("similar-names", PARTITIONS),
    "hash-partitioner": example(PARTITIONS),
    "one-reducer": example(PARTITIONS),
  },
  "rank-players": {
    "lowest-first": example(),
    "no-gap-after-ties": example(),
    "scores-as-text": hidden("long-and-short-scores"),
    "unsorted-ties": splits(ORDER),
  },
  "secondary-sort": {
    "no-grouping": example(),
    "no-partitioner": reducers(),
    "seconds-as-text": hidden("long-and-short-times"),
  },
  "top-n": {
    "loses-ties": hidden("ties"),
    "sends-every-song": example(COUNTER),
    "static-n": cluster(),
    "top-of-each-map": splits(),
  },
  "self-join": {
    "lists-never-cleared": example(),
    "loops-twice": example(),
    "one-child": hidden("large-families"),
  },
  "reduce-side-join": {
    "keeps-the-writables": example(),
    "keeps-unknown-cards": hidden("unknown-cards"),
    "reader-comes-first": example(),
  },
  "map-side-join": {
    "default-reducer": example(COUNTER),
    "static-menu": cluster(),
    "unknown-dish": hidden("not-on-the-menu", threw("NullPointerException")),
  },
  "inverted-index": {
    "combiner-changes-key": splits(),
    "hash-order": example(),
    "whole-path": example(),
  },
  "common-friends": {
    "empty-list": hidden("empty-lists", threw("ArrayIndexOutOfBoundsException")),
    "reads-one-part-file": reducers(),
    "unsorted-names": example(),
  },
  "matrix-product": {
    "pairs-by-arrival": example(),
    "static-sizes": cluster(),
    "writes-zeros": example(),
  },
  "page-rank": {
    "drops-unlinked-pages": hidden("dead-ends"),
    "loses-the-links": example(),
    "one-round-short": example(),
    "static-last-round": cluster(),
  },
};

const read = (...path) => readFileSync(join(EXERCISES, ...path), "utf8");

function folders(...path) {
  const parent = join(EXERCISES, ...path);
  const entries = existsSync(parent) ? readdirSync(parent, { withFileTypes: true }) : [];
  return entries
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort();
}

const answers = (name, kind) =>
  folders(name, kind)
    .filter((answer) => answer !== "python")
    .map((answer) => `${kind}/${answer}`);

/** Gives each submission's result and reason, by its path in the exercise. */
function mark(name, submissions) {
  const options = { cwd: join(EXERCISES, name), encoding: "utf8", timeout: 300_000 };
  const { stdout, stderr } = spawnSync(process.execPath, [CLI, "check", ".", ...submissions], options);
  const marks = {};
  for (const [, submission, result, cell] of stdout.matchAll(/^([^,\n]+),(pass|fail),(.*)/gm)) {
    marks[submission] = { result, reason: cell.replace(/^"(.*)"$/, "$1").replaceAll('""', '"') };
  }
  deepEqual(Object.keys(marks).sort(), submissions.toSorted(), stdout + stderr);
  return marks;
}

/** A copy with a change that does nothing, since an untouched starter is not run at all. */
function touched(t, name, starter) {
  const copy = mkdtempSync(join(tmpdir(), "shufflescope-starter-"));
  t.after(() => rmSync(copy, { recursive: true }));
  cpSync(join(EXERCISES, name, starter), copy, { recursive: true });
  const [file] = readdirSync(copy);
  const text = read(name, starter, file);
  writeFileSync(join(copy, file), file === "job.json" ? text.replace('"out"', '"result"') : `${text}\n`);
  return copy;
}

const course = JSON.parse(read("course.json")).map(({ name }) => name);

test("the course lists every exercise once", () => {
  deepEqual(course.toSorted(), folders());
});

for (const name of course) {
  describe(name, () => {
    test("has its task in both languages", () => {
      match(read(name, "task.md"), /^# \S.*\n\n\S/);
      match(read(name, "task.zh.md"), /^# \S.*\n\n.*\p{Script=Han}/u);
    });

    test("has a right answer in each language that has a starter", () => {
      const solved = ["java", ...folders(name, "right")];
      for (const language of folders(name, "starter")) ok(solved.includes(language), language);
    });

    test("right answers pass, starters run and fail, and wrong answers fail as they are meant to", (t) => {
      deepEqual(folders(name, "wrong"), Object.keys(REASONS[name]).sort());
      ok(folders(name, "wrong").length >= 2);
      const right = ["solution", ...answers(name, "right")];
      const failing = [
        ...answers(name, "starter").map((starter) => [touched(t, name, starter), example()]),
        ...Object.entries(REASONS[name]).map(([answer, reason]) => [`wrong/${answer}`, reason]),
      ];
      const marks = mark(name, [...right, ...failing.map(([answer]) => answer)]);
      for (const answer of right) equal(marks[answer].result, "pass", `${answer}: ${marks[answer].reason}`);
      for (const [answer, reason] of failing) {
        equal(marks[answer].result, "fail", answer);
        match(marks[answer].reason, reason, `${answer}: ${marks[answer].reason}`);
      }
    });
  });
}
