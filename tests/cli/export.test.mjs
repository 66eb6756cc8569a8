// What the exported Java does on Hadoop is tested in tests/hadoop.

import assert from "node:assert/strict";
import { mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { project, SCORES, WORD_COUNT } from "./project.mjs";

const SOURCES = "java/src/main/java/example";

const exportIn = (folder) => folder.command("export", "job.json", "java");

/** Each input file of the exported project, with its text. */
function inputOf(folder) {
  const root = join(folder.folder, "java/input");
  const files = readdirSync(root, { recursive: true }).filter((name) => statSync(join(root, name)).isFile());
  return files
    .sort()
    .map((name) => `${name.replaceAll("\\", "/")}: ${folder.read(join("java/input", name))}`);
}

test("export writes a Maven project with only the classes that the job needs", (t) => {
  const folder = project(t, { ...WORD_COUNT, combiner: { kind: "sum" } });
  const { status, stdout, stderr } = exportIn(folder);
  assert.deepEqual([status, stdout], [0, ""]);
  assert.match(stderr, /Exported to java/);
  assert.deepEqual(folder.list("java"), ["README.md", "README.zh-CN.md", "input", "pom.xml", "src"]);
  assert.deepEqual(folder.list(SOURCES), ["Driver.java", "SumReducer.java", "WordMapper.java"]);
  assert.match(folder.read(`${SOURCES}/Driver.java`), /setCombinerClass\(SumReducer\.class\)/);
  assert.deepEqual(inputOf(folder), ["a.txt: b a\nb\n"]);
  assert.match(folder.read("java/README.md"), /hadoop jar target\/job\.jar example\.Driver input output/);
  assert.doesNotMatch(folder.read("java/README.md"), /Settings to drop/);
});

test("export copies what globs and outside paths reach, in the job's order", (t) => {
  const folder = project(t, WORD_COUNT, "inside");
  for (const name of ["x.csv", "y.csv", "z.txt", "_skipped.csv"]) folder.write(`data/${name}`, name);
  folder.write("jobs/a.txt", "beside");
  const inputs = ["../data/*.csv", join(folder.folder, "in").replaceAll("\\", "/"), "a.txt", "a.txt"];
  folder.write("jobs/job.json", JSON.stringify({ ...WORD_COUNT, inputs }));
  assert.equal(folder.command("export", "jobs/job.json", "java").status, 0);
  const expected = [
    "1/x.csv: x.csv",
    "1/y.csv: y.csv",
    "2/a.txt: inside",
    "3/a.txt: beside",
    "4/a.txt: beside",
  ];
  assert.deepEqual(inputOf(folder), expected);
  assert.match(folder.read("java/README.md"), /Driver input\/1 input\/2 input\/3 input\/4 output/);
});

test("export names the lesson-sized settings, and no others", (t) => {
  const conf = { "mapred.reduce.tasks": 2, "mapred.max.split.size": 40, "io.sort.mb": 200 };
  const folder = project(t, { ...WORD_COUNT, conf });
  exportIn(folder);
  for (const readme of ["README.md", "README.zh-CN.md"]) {
    const listed = folder.read(`java/${readme}`).match(/^- .*/gm);
    assert.deepEqual(listed, ["- `mapreduce.input.fileinputformat.split.maxsize`"]);
  }
});

test("export escapes the user's text, and leaves Chinese readable", (t) => {
  const folder = project(t, {
    ...WORD_COUNT,
    reducer: { kind: "concat", separator: '中，"\\u000a\n\u202e' },
  });
  exportIn(folder);
  assert.ok(folder.read(`${SOURCES}/ConcatReducer.java`).includes(String.raw`("中，\"\\u000a\n\u202e")`));
});

test("export works after the job has run, and on input that would fail it", (t) => {
  const folder = project(t, { ...SCORES, partitioner: { kind: "sampled-ranges" } }, "no number here\n");
  folder.write("out/_SUCCESS", "");
  assert.equal(exportIn(folder).status, 0);
  assert.ok(folder.list(SOURCES).includes("KeySampler.java"));
});

test("export fills an empty folder, and refuses any other", (t) => {
  const folder = project(t);
  mkdirSync(join(folder.folder, "java"));
  assert.equal(exportIn(folder).status, 0);
  assert.deepEqual(folder.list("java"), ["README.md", "README.zh-CN.md", "input", "pom.xml", "src"]);
  folder.write("java/pom.xml", "mine");
  for (const target of ["java", "job.json"]) {
    const { status, stderr } = folder.command("export", "job.json", target);
    assert.equal(status, 1);
    assert.match(stderr, /exists and is not an empty folder/);
  }
  assert.equal(folder.read("java/pom.xml"), "mine");
});

test("export leaves nothing behind for a job that is refused", (t) => {
  for (const [change, message] of [
    [{ inputs: ["missing"] }, /missing/],
    [{ mapper: { kind: "lines" } }, /job\.json, Reducer/],
  ]) {
    const folder = project(t, { ...WORD_COUNT, ...change });
    const { status, stderr } = exportIn(folder);
    assert.equal(status, 1);
    assert.match(stderr, message);
    assert.deepEqual(folder.list(), ["in", "job.json"]);
  }
});

test("export wants a job file and a folder", (t) => {
  const folder = project(t);
  for (const args of [["job.json"], ["java", "job.json"], ["job.json", "a", "b"], ["job.json", "a", "-D"]]) {
    assert.equal(folder.command("export", ...args).status, 2);
  }
});
