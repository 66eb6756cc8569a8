// A copy of the work is put aside when something would be lost, and at no other time.

import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { page } from "./load.mjs";

function draftOf(job, files = {}) {
  const draft = new page.Draft();
  const entries = Object.entries(files).map(([path, text]) => [path, new TextEncoder().encode(text)]);
  draft.open(page.workOf({ job: { version: 1, ...job }, files: new Map(entries) }));
  return draft;
}

const PICKS = { inputs: ["in"], output: "out", mapper: { kind: "words" } };
const copies = (draft) => draft.workList.earlier.value.length;
const choose = (draft, files) =>
  page.addChosenFiles(
    draft,
    Object.entries(files).map(([name, text]) => new File([text], name)),
  );

function copiesAfter(text, edited) {
  const draft = draftOf({ sources: ["A.java"] }, { "A.java": text });
  page.setSource(draft, 0, { text: edited });
  return copies(draft);
}

test("an edit that touches every line of a source makes a copy only if it loses the code", () => {
  const text = "class A {\r\n  int one = 1;\r\n  int two = 2;\r\n}\r\n";
  const lines = text.replaceAll("\r", "");
  equal(copiesAfter(text, lines.replace("one", "ones")), 0);
  equal(copiesAfter(text, lines.replace(/^/gm, "    ")), 0);
  equal(copiesAfter(text, lines.replace(/^/gm, "// ")), 0);
  equal(copiesAfter(text, `/* ${lines} */`), 0);
  equal(copiesAfter(text, "class B {\n  int one = 1;\n  int six = 6;\n}\n"), 1);
});

test("a completion with its import makes no copy, and nor does its undo", () => {
  const typed =
    "class A {\n  void map(Object offset, Text line, Context out) { out.write(line, new longwrit); }\n}\n";
  const completed = `import org.apache.hadoop.io.LongWritable;\n${typed.replace("longwrit", "LongWritable")}`;
  equal(copiesAfter(typed, completed), 0);
  equal(copiesAfter(completed, typed), 0);
  equal(copiesAfter(typed, typed.replace(/void.*/, "int other;")), 1);
});

test("another program that is pasted over one keeps it, though most of their lines are the same", () => {
  const lines = (name, count) => Array.from({ length: count }, (_, at) => `  int ${name}${at} = ${at};\n`);
  const around = (own) => ["class A {\n", ...lines("head", 40), ...own, ...lines("tail", 40), "}"].join("");
  const first = lines("first", 8);
  equal(copiesAfter(around(first), around(lines("second", 8))), 1);
  equal(copiesAfter(around(first), around(first.toReversed())), 0);
  equal(copiesAfter(around(first), around([])), 0);
});

test("a source in GBK that is dropped again unchanged makes no copy", async () => {
  const draft = draftOf({ sources: ["A.java"] }, { "A.java": "class A {}" });
  const drop = () =>
    page.addFiles(draft, [new File([Buffer.from("class B {} // \xb4\xca", "latin1")], "B.java")]);
  await drop();
  await drop();
  deepEqual([copies(draft), draft.openSource.value], [0, 1]);
});

test("sources that are dropped together never replace each other", async () => {
  const draft = draftOf({ sources: ["A.java"] }, { "A.java": "class A {}" });
  const versions = ["class A { int two; }", "class A { int three; }", "class B {}", "class B { int two; }"];
  await page.addFiles(
    draft,
    versions.map((text, at) => new File([text], `v${at}.java`)),
  );
  deepEqual(
    draft.program.value.sources.map(({ text }) => text),
    versions,
  );
});

test("a file that is opened again makes a copy only if it has changed", async () => {
  for (const text of ["small\n", "large\n".repeat(400_000)]) {
    const draft = draftOf(PICKS, { "in/other.txt": "other\n" });
    await choose(draft, { "a.txt": `${text}1` });
    await choose(draft, { "a.txt": `${text}1` });
    equal(copies(draft), 0);
    await choose(draft, { "a.txt": `${text}2` });
    equal(copies(draft), 1);
  }
});

test("a folder that is dropped again replaces each of its files, even those that share a name", async () => {
  const draft = draftOf(PICKS, { "in/other.txt": "other" });
  await choose(draft, { "d/2019/data.txt": "a", "d/2020/data.txt": "b" });
  await choose(draft, { "d/2019/data.txt": "a", "d/2020/data.txt": "c" });
  deepEqual(
    draft.files.value.map(({ text }) => text),
    ["other", "a", "c"],
  );
});
