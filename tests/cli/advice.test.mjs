// The checks themselves are tested in crate/advice. These are about what reaches the reader.

import { deepEqual, doesNotMatch, equal, match } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runJob } from "shufflescope";
import { program } from "./programs.mjs";
import { project, SCORES, WORD_COUNT } from "./project.mjs";

const COUNTING = { ...WORD_COUNT, combiner: { kind: "count" }, reducer: { kind: "count" } };

test("a warning names the record and the fix, and changes neither the result nor the status", (t) => {
  const { run, read, list } = project(t, COUNTING);
  const { status, stdout, stderr } = run();
  deepEqual([status, stdout], [0, ""]);
  match(stderr, /\nWarning: The Combiner changes "b" from "2" to "1"\n {2}in\/a\.txt:1 \| "b a"\n/);
  match(stderr, /\n {2}Fix: Sum in both Combiner and Reducer\n$/);
  equal(read("out/part-r-00000"), "a\t1\nb\t1\n");
  deepEqual(list(), ["in", "job.json", "out"]);
});

test("advice follows the locale", (t) => {
  match(project(t, COUNTING).runInChinese().stderr, /警告：Combiner 把 "b" 的结果从 "2" 变成了 "1"/);
});

test("a failed job gets advice after its failure", (t) => {
  const { status, stderr } = project(t, SCORES, "name,score\nada,1\n").run();
  equal(status, 1);
  match(stderr, /NumberFormatException[\s\S]*Warning: Line 1 looks like a header/);
  equal(stderr.match(/"name,score"/g).length, 1);
});

test("warnings come before notes", (t) => {
  const { stderr } = project(t).run(
    "-D",
    "dfs.blocksize=128",
    "-D",
    "mapreduce.map.io.sort.spill.percent=0.5",
  );
  match(
    stderr,
    /Warning: .*\n {2}Did you mean "mapreduce\.map\.sort\.spill\.percent"[\s\S]*Note: "dfs\.blocksize"/,
  );
});

test("an invisible character is spelt out", (t) => {
  match(project(t, WORD_COUNT, "a\n\ufeffa\n").run().stderr, /in\/a\.txt:2 \| "\\ufeffa"/);
});

test("a correct job over a file from Windows gets none", (t) => {
  const { status, stderr } = project(t, SCORES, "\ufeffada,1\r\nbo,2\r\n").run();
  equal(status, 0);
  doesNotMatch(stderr, /Warning|Note/);
});

test("a bad line is named with its fix, and once skipped is counted everywhere", async (t) => {
  const rows = "ada,1\nbo,\nada,2\n";
  const failed = project(t, SCORES, rows).run();
  match(failed.stderr, /Warning: Line 2 has an empty cell.*\n.*\n {2}Fix: Skip and count bad lines/);
  match(failed.stderr, /"mapper": \{"kind":"fields",.*"skipBadLines":true/);

  const job = { ...SCORES, mapper: { ...SCORES.mapper, skipBadLines: true } };
  const { run, read } = project(t, job, rows);
  const { stderr } = run("--trace", "trace");
  match(stderr, /Mapper \/ Bad lines skipped=1\n[\s\S]*Note: The Mapper skipped 1 line.*\n {2}in\/a\.txt:2 /);
  equal(read("out/part-r-00000"), "ada\t3\n");
  deepEqual(JSON.parse(read("trace/job_0001/counters.json")).Mapper, { "Bad lines skipped": 1 });
  equal((await runJob(job, { "in/a.txt": rows })).counters["Bad lines skipped"], 1);
});

const GBK = Buffer.from("d5c5c8fd0a", "hex");

test("text that is not UTF-8 is told how to be converted", (t) => {
  match(project(t, WORD_COUNT, GBK).run().stderr, /is not UTF-8[\s\S]*Fix: Run "iconv -f GBK -t UTF-8 /);
  const excel = Buffer.from("\ufeffada,1\r\n", "utf16le");
  match(project(t, SCORES, excel).run().stderr, /looks like UTF-16.*\n {2}Fix: Run "iconv -f UTF-16 /);
});

test("a Java program gets the bytes as they are, with the same advice", (t) => {
  const { write, command, folder } = project(t, WORD_COUNT, GBK);
  const copy = `Job job = Job.getInstance();
    FileInputFormat.addInputPath(job, new Path("in"));
    FileOutputFormat.setOutputPath(job, new Path("out"));
    job.waitForCompletion(true);`;
  write("Main.java", program(copy));
  match(command("run", "Main.java").stderr, /"in\/a\.txt" is not UTF-8[\s\S]*iconv -f GBK/);
  deepEqual(readFileSync(join(folder, "out/part-r-00000")), Buffer.concat([Buffer.from("0\t"), GBK]));
});

test("a program's job file with a mistyped field is told its fields", (t) => {
  const { stderr } = project(t, { version: 1, sources: ["A.java"], arguments: [] }).run();
  match(stderr, /no field "arguments"\. Its fields are "version", "sources", .*"args"/);
});
