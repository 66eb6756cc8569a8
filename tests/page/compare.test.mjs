// What Compare says of two runs. Here a record is its own digest.

import { deepEqual, equal, match } from "node:assert/strict";
import { test } from "node:test";
import { runnerImport } from "vite";

const load = async (name) => (await runnerImport(`./web/${name}.ts`, { configFile: false })).module;
const { differenceOf, pairFiles } = await load("views/stages/compare/outputs");
const { changesOf } = await load("views/stages/compare/changes");
const { figuresOf } = await load("views/stages/compare/figures");
const { verdictOf } = await load("views/stages/compare/verdict");
const { workOf } = await load("state/work");

const t = (english) => english;
const bytes = (text) => new TextEncoder().encode(text);

/** Each letter of a file is a record. */
function output(files, { keep = 100, isSequence = false } = {}) {
  const sorted = (letters) => [...letters].sort().join("");
  const form = isSequence ? (text) => text.toUpperCase() : (text) => text;
  const digestsOf = ([name, letters]) => ({
    name,
    isSequence,
    records: letters.length,
    bytes: name + form(letters),
    ordered: form(letters),
    unordered: sorted(form(letters)),
    first: [...letters.slice(0, keep)].map((text) => ({
      text: isSequence ? text : `${text}\n`,
      digest: form(text),
    })),
  });
  return {
    files: Object.entries(files).map(digestsOf),
    unordered: sorted(form(Object.values(files).join(""))),
  };
}

/** The difference, then each file of both runs, with + before an own record and ~ before a moved one. */
function compared(...outputs) {
  const difference = differenceOf(outputs);
  const show = (records) =>
    records.map(({ text, mark }) => (({ own: "+", moved: "~" })[mark] ?? "") + text.trim()).join("");
  return [difference, ...pairFiles(outputs, difference).map(({ records }) => records.map(show).join(" | "))];
}

function run(job, files, jobs = [{}], rest = {}) {
  const work = workOf({
    job: { version: 1, ...job },
    files: new Map(Object.entries(files).map(([path, text]) => [path, bytes(text)])),
  });
  return { work, main: job.main, jobs, hasFailed: false, looseFiles: new Map(), ...rest };
}

const picks = (job, input = "a b") =>
  run({ inputs: ["in"], output: "out", mapper: { kind: "words" }, ...job }, { "in/a.txt": input });
const java = (job, source = "class A {\n}", jobs = [{}]) =>
  run({ sources: ["A.java"], main: "A", ...job }, { "in/a.txt": "a b", "A.java": source }, jobs);
const chain = (...outputs) =>
  java(
    {},
    undefined,
    outputs.map((letters) => (letters ? { output: output({ p: letters }) } : {})),
  );

test("order, repeats and partitioning are each told and marked", () => {
  const base = output({ p0: "abbc" });
  deepEqual(compared(base, output({ p0: "abbc" })), ["none", "abbc | abbc"]);
  deepEqual(compared(base, output({ "p0.gz": "abbc" })), ["storage", "abbc | abbc"]);
  deepEqual(compared(base, output({ p0: "cbba" })), ["order", "~abb~c | ~cbb~a"]);
  deepEqual(compared(base, output({ p0: "abc" })), ["records", "ab+bc | abc"]);
  deepEqual(compared(base, output({ p0: "ac", p1: "bb" })), ["partitioning", "a~b~bc | ac", " | ~b~b"]);
  deepEqual(compared(base, output({ p0: "ac", p1: "bd" })), ["records", "a~b+bc | ac", " | ~b+d"]);
  deepEqual(compared(base, output({ p0: "abbd" }, { isSequence: true })), ["format", "abb+c | abb+d"]);
});

test("a difference past the kept records is still a difference", () => {
  const outputs = ["abc", "abd"].map((p0) => output({ p0 }, { keep: 2 }));
  deepEqual(compared(...outputs), ["records", "ab | ab"]);
  equal(pairFiles(outputs, "records")[0].isSame, false);
  deepEqual(compared(...["abc", "cba"].map((p0) => output({ p0 }, { keep: 1 }))), ["order", "~a | ~c"]);
});

test("picks against Java differ in that alone", () => {
  deepEqual(changesOf(t, [picks({ conf: { a: "1" } }), java({})]), [["Written as", "picks", "Java"]]);
});

test("a pick's options, a property and an edit of the same length are listed", () => {
  const fields = (separator) => ({ mapper: { kind: "fields", separator, key: [] } });
  deepEqual(changesOf(t, [picks(fields(",")), picks({ ...fields('"'), conf: { a: "1" } }, "a c")]), [
    ["in/a.txt", "3 B", "3 B (edited)"],
    ["Mapper", 'fields, separator: ","', 'fields, separator: "\\""'],
    ["a", "–", "1"],
  ]);
  deepEqual(changesOf(t, [picks({}), picks({})]), []);
});

test("a program's sources, driver, arguments and overrides are listed", () => {
  const edited = java(
    { main: "B", args: ["a b"], classes: { combiner: null }, overrides: { a: 1 } },
    "class A {\n;}",
  );
  deepEqual(changesOf(t, [java({ args: ["a", "b"] }), edited]), [
    ["A.java", "2 lines", "2 lines (edited, first at line 2)"],
    ["Main class", "A", "B"],
    ["Arguments", "a b", '"a b"'],
    ["Combiner", "as the driver sets it", "none"],
    ["a", "–", "1"],
  ]);
});

test("an override of one job of a chain names that job", () => {
  const twoJobs = (job) => java({ overrides: { a: 1 }, ...job }, undefined, [{}, {}]);
  deepEqual(changesOf(t, [twoJobs({}), twoJobs({ jobs: { 2: { classes: { sort: "S" } } } })]), [
    ["Job 2: Sort comparator", "as the driver sets it", "S"],
    ["Job 2: a", "1", "–"],
  ]);
});

test("a chain's figures are totals", () => {
  const job = (records) => ({
    summary: {
      maps: [{ spills: 1, spillBytes: 1 }],
      reduces: [{ records }],
      counters: [{ counter: "reduceInputRecords", value: records }],
      userCounters: [{ group: "Own", name: "Seen", value: String(records) }],
    },
  });
  const runs = [{ jobs: [job(7), job(2)] }, { jobs: [job(1)] }];
  const figures = Object.fromEntries(figuresOf(t, runs).map(({ name, values }) => [name, values.join()]));
  deepEqual(
    [
      figures.Splits,
      figures["Reduce input records"],
      figures["Busiest reducer's records"],
      figures["Own / Seen"],
    ],
    ["2,1", "9,1", "7,1", "9,1"],
  );
});

test("equal final outputs hide no other difference, and two failures are not called equal", () => {
  deepEqual(verdictOf(t, [chain("a", "z"), chain("b", "z")]), [
    "The last job's output is the same, byte for byte.",
    "Before that, the output is not the same in job 1.",
  ]);
  match(verdictOf(t, [chain("z"), chain("b", "z")])[1], /earlier jobs' outputs are not compared/);
  const writing = (text) => ({ ...chain("z"), looseFiles: new Map([["top.txt", bytes(text)]]) });
  match(verdictOf(t, [writing("1"), writing("2")])[1], /driver itself wrote differ: .top\.txt/);
  match(verdictOf(t, [chain(""), chain("")])[0], /cannot be compared/);
});

test("a change of the runner, the seed, the nodes or the faults is named", () => {
  const on = (cluster) => java({ cluster });
  deepEqual(changesOf(t, [on(undefined), on({ nodes: 4 })]), [
    ["Runs on", "the local runner", "the model cluster"],
  ]);
  const faults = {
    killedNodes: [{ node: 2, second: 30 }],
    failedMaps: [{ task: 1, attempt: 0, percent: 50 }],
  };
  deepEqual(changesOf(t, [on({ nodes: 4, seed: 1, slowNodes: [] }), on({ nodes: 6, seed: 2, ...faults })]), [
    ["Nodes", "4", "6"],
    ["Seed", "1", "2"],
    ["Killed nodes", "–", "node 2 at 30 s"],
    ["Maps that fail", "–", "task 1, attempt 0, at 50%"],
  ]);
});
