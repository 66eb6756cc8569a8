// A streaming job's file that has no command needs no flag, so it must stay in its own folder.

import { deepEqual, equal, match } from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { project } from "./project.mjs";

/** The job is in `job/`, and `in/` is outside it. */
function copying(t, input, output) {
  const outer = project(t);
  const { folder, write } = outer;
  write("job/own/a.txt", "own\n");
  write("large/a.txt", "line\n".repeat(20_000));
  write("job/linked/own.txt", "own\n");
  symlinkSync(join(folder, "in"), join(folder, "job/link"), "junction");
  symlinkSync(join(folder, "large/a.txt"), join(folder, "job/linked/large.txt"));
  const step = ["-input", input, "-output", output].map((word) => word.replace("ROOT", folder));
  write("job/job.json", JSON.stringify({ version: 1, streaming: [step] }));
  return { ...outer, run: (...args) => outer.command("run", "job/job.json", ...args) };
}

test("inside its folder, it runs", (t) => {
  const { run, read } = copying(t, "./own/*.txt", "own/../out");
  equal(run().status, 0);
  equal(read("job/out/part-00000"), "0\town\n");
});

for (const [input, output] of [
  ["../in", "out"],
  ["ROOT/in", "out"],
  ["file://ROOT/in", "out"],
  ["own,../in", "out"],
  ["link", "out"],
  ["lin?/a.txt", "out"],
  ["linked", "out"],
  ["own", "../out"],
  ["own", "link/out"],
]) {
  test(`-input ${input} -output ${output} needs --allow-commands`, (t) => {
    const { run, list } = copying(t, input, output);
    const listed = () => [".", "in", "job"].map((folder) => list(folder));
    const before = listed();
    const { status, stderr } = run();
    equal(status, 1);
    match(stderr, /folder.*add --allow-commands/s);
    deepEqual(listed(), before);
    equal(run("--allow-commands").status, 0);
  });
}
