// The job file of a Java program, as version 1 stored it.

import { deepEqual, equal, match } from "node:assert/strict";
import { cpSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { project } from "./project.mjs";

const PROJECT = [
  "README.md",
  "README.zh-CN.md",
  "pom.xml",
  ...["Tally", "Words"].map((name) => `src/main/java/blog/${name}.java`),
];

/** The job is in the folder `tally`. */
function tally(t, changes) {
  const folder = project(t);
  cpSync(new URL("../released/version-1/java", import.meta.url), join(folder.folder, "tally"), {
    recursive: true,
  });
  folder.write(
    "tally/job.json",
    JSON.stringify({ ...JSON.parse(folder.read("tally/job.json")), ...changes }),
  );
  const exported = () => {
    const root = join(folder.folder, "java");
    const files = readdirSync(root, { recursive: true }).filter((name) =>
      statSync(join(root, name)).isFile(),
    );
    return files
      .map((name) => name.replaceAll("\\", "/"))
      .filter((name) => !PROJECT.includes(name))
      .sort();
  };
  return { ...folder, exported, exportIt: () => folder.command("export", "tally/job.json", "java") };
}

test("run runs it in its own folder, with its overrides and then -D", (t) => {
  const { command, list, read } = tally(t);
  const { status, stderr } = command("run", "tally/job.json", "--trace", "trace");
  equal(status, 0, stderr);
  match(stderr, /Combine input records=0\n/);
  deepEqual(list("tally/out"), ["_SUCCESS", "part-r-00000", "part-r-00001"]);
  deepEqual(list("trace"), ["job_0001"]);
  const words = read("tally/in/words.txt").split(/\s+/).filter(Boolean);
  const expected = [...new Set(words)].map((word) => `${word}\t${words.filter((it) => it === word).length}`);
  const lines = (read("tally/out/part-r-00000") + read("tally/out/part-r-00001")).trim().split("\n");
  deepEqual(lines.sort(), expected.sort());

  const other = tally(t);
  equal(other.command("run", "tally/job.json", "-D", "mapreduce.job.reduces=1").status, 0);
  deepEqual(other.list("tally/out"), ["_SUCCESS", "part-r-00000"]);
});

test("export writes its Maven project, with the inputs that it names", (t) => {
  const { exportIt, exported, read, write } = tally(t);
  write("tally/notes.txt", "not named");
  const { status, stderr } = exportIt();
  equal(status, 0, stderr);
  deepEqual(exported(), ["in/words.txt"]);
  equal(read("java/in/words.txt"), read("tally/in/words.txt"));
  match(read("java/src/main/java/blog/Tally.java"), /class Tally/);
  match(read("java/pom.xml"), /blog\.Tally/);
  match(read("java/README.md"), /blog\.Tally in out/);
});

test("where it names no inputs, export takes the folder, without hidden files and earlier output", (t) => {
  const { exportIt, exported, write } = tally(t, { inputs: undefined, main: undefined });
  for (const path of ["stop/词.txt", ".git/config", "out/_SUCCESS", "out/part-r-00000", "pom.xml"]) {
    write(`tally/${path}`, "");
  }
  equal(exportIt().status, 0);
  deepEqual(exported(), ["in/words.txt", "stop/词.txt"]);
});

test("export names what is wrong with it, and writes nothing", (t) => {
  for (const [changes, message, prepare] of [
    [{ inputs: ["in/gone.txt"] }, /the input in\/gone\.txt does not exist/],
    [{ inputs: ["../in"] }, /the input \.\.\/in is outside the job's folder/],
    [{ inputs: ["pom.xml"] }, /pom\.xml has the name of one/, ({ write }) => write("tally/pom.xml", "")],
    [
      { inputs: ["link"] },
      /a link that leads out/,
      ({ folder }) => symlinkSync(join(folder, "in"), join(folder, "tally/link"), "junction"),
    ],
    [{ argz: [] }, /argz/],
    [{}, /Tally\.java:1: error/, ({ write }) => write("tally/src/Tally.java", "class Tally {")],
  ]) {
    const folder = tally(t, changes);
    prepare?.(folder);
    const { status, stderr } = folder.exportIt();
    match(stderr, message);
    equal(status, 1);
    deepEqual(folder.list(), ["in", "job.json", "tally"]);
  }
});
