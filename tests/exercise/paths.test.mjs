// Which of a teacher's files become the example that students get.

import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { runnerImport } from "vite";

const { namedFiles, withPathsOf } = (await runnerImport("./web/exercise/paths.ts", { configFile: false }))
  .module;

const PATHS = [
  "a.txt",
  "in/2026.txt",
  "in/exam.txt",
  "in2/b.txt",
  "stop.txt",
  "test/big.txt",
  "Main.java.bak",
];
const FILES = new Map(PATHS.map((path) => [path, new Uint8Array()]));
const java = (...args) => ({ version: 1, sources: ["Main.java"], args });

for (const [job, code, expected] of [
  [java("in", "out"), "", ["in/2026.txt", "in/exam.txt"]],
  [java("hdfs://master:9000/in/20*.txt,./in2/", "out"), "", ["in/2026.txt", "in2/b.txt"]],
  [java("*.txt", "out"), "", ["a.txt", "stop.txt"]],
  [java("{a,stop}.txt", "in[", "out"), "", ["a.txt", "stop.txt"]],
  [java("in2"), 'job.addCacheFile(new URI("/stop.txt#words"));', ["in2/b.txt", "stop.txt"]],
  [java("in2"), 'Job.getInstance(conf, "test"); // read("test/big.txt");\n/* "a.txt" */', ["in2/b.txt"]],
  [{ version: 1, inputs: ["in?/"], output: "out" }, "", ["in2/b.txt"]],
  [
    { sources: [], streaming: [["-files", "m.py,stop.txt#s", "-input", "in2"]] },
    "",
    ["in2/b.txt", "stop.txt"],
  ],
  [{ sources: [], mrjob: ["job.py", "--stop=stop.txt", "a.txt"] }, "", ["a.txt", "stop.txt"]],
])
  test(`${JSON.stringify(job)} ${code}`, () => {
    deepEqual([...namedFiles(job, new Map([["code", Buffer.from(code)]]), FILES).keys()], expected);
  });

test("the output is found among arguments that are not paths, and the teacher's choice stays", () => {
  const usual = { arguments: ["in", "out"], output: "out" };
  const outputOf = (args, rules = usual) => withPathsOf(java(...args), FILES, rules).output;
  deepEqual(
    [
      ["in", "out", "rain"],
      ["in", "counts", "3"],
      ["in", "tmp", "ranks"],
    ].map((args) => outputOf(args)),
    ["out", "counts", "ranks"],
  );
  deepEqual(outputOf(["in", "hits", "rain"], { arguments: ["in", "hits", "rain"], output: "hits" }), "hits");
});
