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
const copies = (draft) => draft.shelf.earlier.value.length;
const choose = (draft, files) =>
  page.addChosenFiles(
    draft,
    Object.entries(files).map(([name, text]) => new File([text], name)),
  );

test("an edit that touches every line of a source makes a copy only if it loses the code", () => {
  const text = "class A {\r\n  int one;\r\n  int two;\r\n}\r\n";
  const copiesAfter = (edited) => {
    const draft = draftOf({ sources: ["A.java"] }, { "A.java": text });
    page.setSource(draft, 0, { text: edited });
    return copies(draft);
  };
  const lines = text.replaceAll("\r", "");
  equal(copiesAfter(lines.replace("one", "ones")), 0);
  equal(copiesAfter(lines.replace(/^/gm, "    ")), 0);
  equal(copiesAfter(lines.replace(/^/gm, "// ")), 0);
  equal(copiesAfter("class B {\n  int one;\n  int six;\n}\n"), 1);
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
