// The Python tab's work: what the three tabs keep, and how scripts arrive.

import { deepEqual, equal, match, throws } from "node:assert/strict";
import { test } from "node:test";
import { page } from "./load.mjs";

const encode = (text) => new TextEncoder().encode(text);
const filesOf = (texts) => Object.entries(texts).map(([name, text]) => [name, encode(text)]);
const MAPPER = "\ufeff#!/usr/bin/env python3\r\nimport sys\r\n";
const picks = {
  version: 1,
  inputs: ["in"],
  output: "out",
  conf: { "mapreduce.job.reduces": "2" },
  mapper: { kind: "words" },
};

function picksDraft() {
  const draft = new page.Draft();
  draft.open(page.workOf({ job: picks, files: new Map(filesOf({ "in/a.txt": "my words" })) }));
  return draft;
}

const add = (draft, texts) =>
  page.python.addFiles(
    draft,
    Object.entries(texts).map(([name, text]) => new File([text], name)),
  );
const step = (draft) => draft.python.value.steps[0].join(" ");

for (const tab of ["picks", "java", "python"]) {
  test(`a zip that is saved from the ${tab} tab has all three, byte for byte`, async () => {
    const draft = picksDraft();
    page.replaceSources(draft, [{ name: "src/Own.java", text: "class Own {}" }]);
    await add(draft, { "mapper.py": MAPPER });
    await page.openTab(draft, tab);
    const { json, otherJsons, files } = await page.unzipWorkspace(
      await page.zipWorkspace(page.wholeWorkspace(draft.work.value)),
    );
    deepEqual(
      Object.fromEntries(files),
      Object.fromEntries(
        filesOf({ "in/a.txt": "my words", "src/Own.java": "class Own {}", "mapper.py": MAPPER }),
      ),
    );

    const work = page.workOfAllTabs({
      job: JSON.parse(json),
      otherJobs: otherJsons.map((text) => JSON.parse(text)),
      files,
    });
    equal(page.tabOf(work), tab);
    deepEqual(JSON.parse(JSON.stringify(page.jobOf(page.inPicksTab(work)))), picks);
    deepEqual(
      page.codeOf(work).map(({ text }) => text),
      ["class Own {}", MAPPER],
    );
    deepEqual(
      page.inPythonTab(work).files.map(({ name }) => name),
      ["in/a.txt"],
    );
    deepEqual(page.pythonOf(work).steps, page.pythonOf(draft.work.value).steps);
  });
}

test("only a link with a streaming job has the version that older pages refuse", async () => {
  const draft = picksDraft();
  const link = () => page.encodeLink(page.wholeWorkspace(draft.work.value), undefined, {});
  match(await link(), /^1\./);
  await add(draft, { "mapper.py": MAPPER });
  await page.openTab(draft, "picks");
  match(await link(), /^2\./);
  deepEqual((await page.decodeLink(await link())).otherJob.sources, ["mapper.py"]);
});

test("scripts that arrive one by one take their roles, and follow a new name", async () => {
  const draft = picksDraft();
  await add(draft, { "wc_reduce.py": "import sys" });
  await add(draft, { "wc_map.py": "import sys, tools", "tools.py": "LIMIT = 3" });
  equal(
    step(draft),
    "-files wc_reduce.py,wc_map.py,tools.py -input in -output out -mapper python3 wc_map.py -reducer python3 wc_reduce.py",
  );
  const kept = draft.workList.kept.value.length;
  page.python.renameScript(draft, 1, "first.py");
  page.python.setLineEnds(draft, 1, true);
  equal(draft.workList.kept.value.length, kept, "neither drops anything");
  page.python.removeScript(draft, 0);
  equal(step(draft), "-files first.py,tools.py -input in -output out -mapper python3 first.py");
  equal(draft.workList.kept.value.length, kept + 1);
});

test("typing keeps a script's CRLF", async () => {
  const draft = picksDraft();
  await add(draft, { "mapper.py": "a\r\nb\r\n" });
  page.python.typeScript(draft, 0, { text: "a\nb\nc\n" });
  equal(draft.python.value.scripts[0].text, "a\r\nb\r\nc\r\n");
});

test("an MRJob class makes the job an mrjob job, whose arguments outlast it", () => {
  const draft = picksDraft();
  page.python.replaceScripts(draft);
  const type = (text) => page.python.typeScript(draft, 0, { text });
  const job = () => page.workspaceOfWork(draft.work.value).job;
  type("class Top(MRJob):");
  deepEqual(job().mrjob, ["mapper.py", "in"]);
  draft.typePython({ mrjob: ["mapper.py", "in", "--top", "3"] });
  type("class Top(MRJo):");
  equal(job().streaming.length, 1);
  type("class Top(MRJob):");
  deepEqual(job().mrjob, ["mapper.py", "in", "--top", "3"]);
});

test("a folder of scripts needs no job file", () => {
  const { json, leftOut } = page.workspaceOfFolder(
    filesOf({
      "hw/mapper.py": 'open("stop.txt")',
      "hw/reducer.py": "",
      "hw/stop.txt": "",
      "hw/book.txt": "",
      "hw/run.sh": "",
      "hw/__pycache__/mapper.pyc": "",
    }),
  );
  equal(
    page.parseStreaming(json).streaming.join(),
    "-files,mapper.py,reducer.py,stop.txt,-input,book.txt,-output,out,-mapper,python3 mapper.py,-reducer,python3 reducer.py",
  );
  deepEqual(leftOut, ["__pycache__/"]);
});

test("a job file is refused for the field that is wrong", () => {
  const good = { version: 1, sources: [], streaming: [["-input", "in"]] };
  for (const change of [
    { version: 2 },
    { streaming: ["-input"] },
    { streaming: [] },
    { sources: null },
    { args: [] },
  ])
    throws(
      () => page.parseStreaming(JSON.stringify({ ...good, ...change })),
      ({ problem }) => problem.field in change,
    );
  throws(() => page.parseStreaming(JSON.stringify({ ...good, mrjob: ["a.py"] })), /streamingAndMrjob/);
});

test("an export keeps the user's README, and leaves out the sizes that only make a lesson spill", () => {
  const job = {
    version: 1,
    sources: [],
    streaming: [["-D", "shufflescope.sort.buffer.bytes=320", "-input", "my in", "-output", "out"]],
  };
  const files = page.streamingExport(
    job,
    new Map([
      ["README.md", "mine"],
      ["my in/a.txt", "text"],
    ]),
  );
  deepEqual([...files.keys()], ["README.md", "my in/a.txt", "_README.md", "README.zh-CN.md"]);
  match(
    new TextDecoder().decode(files.get("_README.md")),
    /hdfs dfs -put 'my in' \.\nmapred streaming \\\n {2}-input 'my in'/,
  );
});

test("a script that reads its input is idle until a step runs it or a script imports it", async () => {
  const draft = picksDraft();
  const reading = "import sys\nfor line in sys.stdin: print(line)\n";
  const idle = () => page.python.idleScripts(draft.python.value).map(({ name }) => name);
  await add(draft, { "mapper.py": `import lines\n${reading}`, "lines.py": reading, "words.py": "STOP = []" });
  deepEqual(idle(), []);
  await add(draft, { "wc_map.py": reading });
  deepEqual(idle(), ["wc_map.py"]);
  page.python.setCommand(draft, "mapper", "python3 wc_map.py");
  deepEqual(idle(), ["mapper.py"]);
});

test("a pasted reducer that counts in a dictionary becomes the reducer", () => {
  const draft = picksDraft();
  const reducer = "for line in sys.stdin:\n    word, n = line.split('\\t')\n    counts[word] += int(n)\n";
  const mapper = "for line in sys.stdin:\n    print(line.split('\\t')[0], 1)\n";
  for (const text of [reducer, mapper]) page.python.addPastedScript(draft, text);
  deepEqual(
    draft.python.value.scripts.map(({ name, text }) => [name, text]),
    [
      ["mapper.py", mapper],
      ["reducer.py", reducer],
    ],
  );
});

const pythonWork = (job, texts) =>
  page.workOf({ job: { version: 1, sources: ["m.py"], ...job }, files: new Map(filesOf(texts)) });

test("the picks and Java do not read a file that is only shipped, and it keeps its path", () => {
  for (const [job, side, script = ""] of [
    [{ streaming: [["-files", "m.py,stop.txt#words", "-input", "in"]] }, "stop.txt"],
    [{ streaming: [["-input", "in/a*", "-file", "in/stop.txt"]] }, "in/stop.txt"],
    [{ mrjob: ["m.py", "--stop", "stop.txt", "in"] }, "stop.txt"],
    [{ mrjob: ["m.py", "in"] }, "stop.txt", 'FILES = ["stop.txt"]'],
  ]) {
    const work = pythonWork(job, { "in/a.txt": "a", [side]: "the", "m.py": script });
    const inJava = page.inJavaTab(work, { sources: [], args: [], classes: {} });
    for (const picked of [page.inPicksTab(work), page.inPicksTab(inJava)]) {
      deepEqual(picked.paths.inputs, ["in/a.txt"]);
      deepEqual([...page.workspaceOfWork(picked).files.keys()], ["in/a.txt", side]);
    }
  }
  const both = { streaming: [["-files", "in/b.txt", "-input", "in"]] };
  deepEqual(page.inPicksTab(pythonWork(both, { "in/a.txt": "a", "in/b.txt": "b" })).paths.inputs, ["in"]);
});

test("empty scripts hold back only a job that runs them", () => {
  const isBlank = (mapper) => {
    const draft = new page.Draft();
    const step = ["-files", "m.py", "-mapper", mapper, "-reducer", "wc"];
    draft.open(pythonWork({ streaming: [step] }, { "m.py": "" }));
    return draft.isCodeBlank.value;
  };
  deepEqual(["python3 m.py", "./m.py", "cat"].map(isBlank), [true, true, false]);
});
