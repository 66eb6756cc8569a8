import { deepEqual, doesNotMatch, equal, match, ok } from "node:assert/strict";
import { test } from "node:test";
import { project, SCORES, WORD_COUNT } from "./project.mjs";

function succeeds({ status, stdout, stderr }) {
  equal(status, 0, stderr);
  equal(stdout, "");
  return stderr;
}

function fails({ status, stdout, stderr }, message, expectedStatus = 1) {
  match(stderr, message);
  doesNotMatch(stderr, /^\s+at |\bE[A-Z]{4,}:/m, "no stack trace or raw system error");
  equal(status, expectedStatus);
  equal(stdout, "");
}

test("a job writes its output folder, and reports on standard error", (t) => {
  const { run, list, read } = project(t);
  const report = succeeds(run());
  match(report, /Map output records=3\n/);
  match(report, /Done: 1 split, 1 spill, 1 reducer\. The output is in out\n$/);
  deepEqual(list(), ["in", "job.json", "out"]);
  deepEqual(list("out"), ["_SUCCESS", "part-r-00000"]);
  equal(read("out/part-r-00000"), "a\t1\nb\t2\n");
});

test("a job's paths are relative to its file, and --output to the working folder", (t) => {
  const { command, write, read } = project(t);
  write("我的 作业/JOB.JSON", `\ufeff${JSON.stringify(WORD_COUNT)}`);
  write("我的 作业/in/词.txt", "词");
  succeeds(command("run", "我的 作业/JOB.JSON"));
  succeeds(command("run", "--output", "new/place", "我的 作业/JOB.JSON"));
  equal(read("我的 作业/out/part-r-00000"), "词\t1\n");
  equal(read("new/place/part-r-00000"), "词\t1\n");
});

test("-D overrides the job file under either name, and the last one wins", (t) => {
  const { run, list, read } = project(t, { ...WORD_COUNT, conf: { "mapred.reduce.tasks": 5 } });
  succeeds(run("--output", "a", "-D", "mapreduce.job.reduces=2"));
  succeeds(run("--output", "b", "-Dmapreduce.job.reduces=3", "-D", "mapred.reduce.tasks=0"));
  succeeds(run("--output", "c", "-Dmapred.reduce.tasks=1", "-D", "mapred.textoutputformat.separator=="));
  deepEqual(list("a"), ["_SUCCESS", "part-r-00000", "part-r-00001"]);
  deepEqual(list("b"), ["_SUCCESS", "part-m-00000"]);
  equal(read("c/part-r-00000"), "a=1\nb=2\n");
});

test("--trace keeps the run's files, and replaces only an earlier trace", (t) => {
  const { run, list, read, write } = project(t);
  succeeds(run("--trace", "trace"));
  match(read("trace/job_0001/counters.json"), /Spilled Records/);
  const withReducer = list("trace/job_0001");
  succeeds(run("--trace", "trace", "--output", "again", "-D", "mapreduce.job.reduces=0"));
  ok(list("trace/job_0001").length < withReducer.length);

  write("mine/job_0001/notes.txt", "keep");
  fails(run("--trace", "mine", "--output", "third"), /job_0001 exists and is not a trace/);
  deepEqual(list("mine/job_0001"), ["notes.txt"]);
});

test("a trace cannot share the output's folder", (t) => {
  const { run, list } = project(t);
  fails(run("--trace", "out"), /must be apart/);
  fails(run("--trace", "t", "--output", "t/job_0001/out"), /must be apart/);
  deepEqual(list(), ["in", "job.json"]);
  succeeds(run("--trace", "t", "--output", "t/out"));
});

test("an output folder that exists is left alone", (t) => {
  const { run, list, write } = project(t);
  write("out/mine.txt", "keep");
  fails(run(), /"out" already exists[\s\S]*FileAlreadyExistsException/);
  deepEqual(list("out"), ["mine.txt"]);
});

test("a folder that cannot be made is named", (t) => {
  const { run, list } = project(t);
  fails(run("--output", "job.json/out"), /cannot write .*out: \w/);
  fails(run("--trace", "job.json"), /cannot write .*job_0001.*: \w/);
  deepEqual(list(), ["in", "job.json"]);
});

test("a failed job names the file, line and cause, and leaves no folder", (t) => {
  const { run, list } = project(t, SCORES, "ada,1\nbo,x\n");
  const result = run();
  fails(result, /^job\.json, Mapper, map 0: in\/a\.txt, line 2: "x" in column 1 is not an int/);
  match(result.stderr, /2 \| "bo,x"\n.*NumberFormatException: For input string: "x"/);
  deepEqual(list(), ["in", "job.json"]);
});

test("a mistyped command gets the usage and status 2", (t) => {
  const { command, list } = project(t);
  for (const [args, message] of [
    [[], /name a command/],
    [["rnu"], /no command "rnu"\. Use run, streaming, check, export or serve/],
    [["run"], /takes a job file/],
    [["run", "in/a.txt"], /job file, or \.java files and folders, not "in\/a\.txt"/],
    [["run", "job.json", "a=1"], /"a=1" is left over/],
    [
      ["run", "job.json", "--ouput", "x"],
      /run has no option "--ouput"\. It takes --output, --main, --encoding, --trace, --timeout, --cluster, --allow-commands, -D\n/,
    ],
    [["run", "job.json", "-output", "x"], /run has no option "-output"/],
    [["export", "job.json", "x", "--force"], /export has no option "--force"\. It takes --encoding/],
    [["serve", "-p", "80"], /serve has no option "-p"\. It takes --port/],
    [["run", "job.json", "--output"], /--output.*missing/],
    [["run", "job.json", "--output", ""], /--output needs the name of a folder/],
    [["run", "job.json", "-D", "reduces"], /-D takes name=value, not "reduces"/],
    [["serve", "--port", "http"], /--port must be a number/],
  ]) {
    const result = command(...args);
    fails(result, message, 2);
    match(result.stderr, /shufflescope run JOB\.json/);
  }
  deepEqual(list(), ["in", "job.json"]);
});

test("--help and --version answer on standard output", (t) => {
  const { command } = project(t);
  match(command("run", "--help").stdout, /shufflescope serve/);
  match(command("--version").stdout, /^\d+\.\d+\.\d+\n$/);
});

test("a mistyped job file gets its place and its fault", (t) => {
  const { run, write } = project(t);
  const json = (changes) => JSON.stringify({ ...WORD_COUNT, ...changes }, null, 2);
  for (const [source, message] of [
    [json().replace('"output"', "“output”"), /job\.json: .*line 6.*\n {2}6 \| “output”: "out",/],
    [json({ mapper: { kind: "word" } }), /"mapper\.kind".*`word`.*`words`/],
    [json({ reduce: {} }), /unknown field `reduce`/],
    [json({ version: 2 }), /reads version 1, not 2/],
    [json({ mapper: { kind: "lines" } }), /job\.json, Reducer: This needs a number/],
    [json({ inputs: ["inn"] }), /"inn" does not exist/],
    [json({ inputs: ["in/a.txt/b"] }), /"in\/a\.txt\/b" does not exist/],
    [json({ conf: { "mapreduce.job.reduces": "two" } }), /"mapreduce\.job\.reduces" must be a whole number/],
    [Buffer.from(`\ufeff${json()}`, "utf16le"), /job\.json is not UTF-8/],
  ]) {
    write("job.json", source);
    fails(run(), message);
  }
});

test("a job file that cannot be read is named", (t) => {
  const { command, write } = project(t);
  write("folder.json/file", "");
  fails(command("run", "jbo.json"), /the job file jbo\.json does not exist/);
  fails(command("run", "folder.json"), /cannot read folder\.json: .*directory/);
});
