// `shufflescope streaming`, with real processes. Hadoop's bytes are compared in tests/hadoop.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { CLI, project } from "./project.mjs";
import { MAPPER, REDUCER, streamingProject } from "./scripts.mjs";

const NUMBERS = Array.from({ length: 100_000 }, (_, at) => `${at + 1}\n`).join("");

/** Starts a process that would outlive it, and notes both ids. */
const LINGERING = "#!/bin/sh\nsleep 600 &\necho $$ $! > ids.new; mv ids.new ids\n";

async function assertGone({ read }) {
  for (const id of read("ids").trim().split(" ")) {
    // A process that has been killed may wait a while for its new parent to collect it.
    const isAlive = () =>
      /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", id], { encoding: "utf8" }).stdout);
    for (let tries = 0; isAlive() && tries < 200; tries++) await setTimeout(50);
    assert.equal(isAlive(), false, `process ${id} is left`);
  }
}

test("runs a tutorial's command, and leaves the scripts as they are", (t) => {
  const job = streamingProject(t, { "code/mapper.py": MAPPER, "code/reducer.py": REDUCER });
  const mode = () => statSync(join(job.folder, "code/mapper.py")).mode;
  const before = mode();
  const { status, stderr } = job.streaming(
    ...[
      "-file",
      "code/mapper.py",
      "-mapper",
      "code/mapper.py",
      "-file",
      "code/reducer.py",
      "-reducer",
      "reducer.py",
    ],
  );
  assert.equal(status, 0, stderr);
  assert.equal(job.read("out/part-00000"), "a\t1\nb\t2\n");
  assert.equal(mode(), before);
  assert.deepEqual(job.list(), ["code", "in", "job.json", "out"]);
});

test("gives a command real pipes, and reads its counters", (t) => {
  const script =
    "cat /dev/stdin > /dev/stdout; echo hello > /dev/stderr; echo reporter:counter:G,n,2 > /dev/stderr";
  const job = streamingProject(t, { "m.sh": script });
  const { status, stderr } = job.streaming("-file", "m.sh", "-mapper", "m.sh");
  assert.equal(status, 0, stderr);
  assert.equal(job.read("out/part-00000"), "b\t\nb a\t\n");
  assert.match(stderr, /^hello\n.*G \/ n=2\n/s);
  assert.doesNotMatch(stderr, /reporter:/);
});

test("a traceback names the script's line and the record, though the script has read ahead", (t) => {
  const script = "import sys\nfor line in sys.stdin:\n    1 / (int(line) - 70000)\n";
  const job = streamingProject(t, { "m.py": script }, NUMBERS);
  const { status, stderr } = job.streaming("-file", "m.py", "-mapper", "python3 m.py");
  assert.equal(status, 1);
  assert.match(
    stderr,
    /in\/a.txt, line 70000: The mapper "python3 m.py" failed at line 3 of "m.py".*ZeroDivisionError/,
  );
  assert.match(stderr, /subprocess failed with code 1/);
  assert.equal(existsSync(join(job.folder, "out")), false);
});

test("a reducer's failure quotes its line, and one after the last line quotes none", (t) => {
  const job = streamingProject(t, {
    "line.py": "import sys\nfor line in sys.stdin:\n    assert line.strip() != 'b a'\n",
    "end.py": "import sys\nif len(list(sys.stdin)) > 1:\n    1 / 0\n",
  });
  const stderrOf = (script) =>
    job.streaming("-file", script, "-mapper", "cat", "-reducer", `python3 ${script}`).stderr;
  assert.match(stderrOf("line.py"), /It had just read "b a\\t"/);
  assert.match(stderrOf("end.py"), /failed at line 3 of "end.py"[^\n]*zero"\.\n/);
});

test("says so when a reducer fails without any records", (t) => {
  const job = streamingProject(t, { "r.py": "import sys\nprint(list(sys.stdin)[0])\n" }, "a\n");
  const { stderr } = job.streaming("-mapper", "cat", "-reducer", "python3 r.py", "-numReduceTasks", "2");
  assert.match(stderr, /IndexError.*It got no lines at all/);
});

test("never runs a script twice that may change something", (t) => {
  const noting = (name) => `open("${name}.log", "a").write("ran\\n")\n`;
  const job = streamingProject(t, {
    "m.py": `import sys\n${noting("m")}for line in sys.stdin: int(line)\n`,
    "r.py": `${REDUCER}${noting("r")}`,
    "c.py": REDUCER,
    "words.py": MAPPER,
  });
  assert.equal(job.streaming("-mapper", "python3 m.py").status, 1);
  assert.equal(job.streaming("-mapper", "words.py", "-combiner", "c.py", "-reducer", "r.py").status, 0);
  assert.deepEqual([job.read("m.log"), job.read("r.log")], ["ran\n", "ran\n"]);
});

for (const [name, files, mapper, message] of [
  ["Python 2", { "m.py": 'print "a"\n' }, "python3 m.py", /line 1 of "m.py".*This is Python 2/],
  ["no shebang", { "m.py": "print(1)\n" }, "m.py", /has no shebang/],
  ["CRLF", { "m.py": "#!/usr/bin/env python3\r\nprint(1)\r\n" }, "m.py", /Windows line ends/],
  ["CRLF after a path", { "m.py": "#!/bin/sh\r\ncat\r\n" }, "m.py", /could not start.*Windows line ends/],
  ["a missing program", {}, "no-such-program", /could not start: there is no such program/],
  ["a pipeline", {}, "cat | sort", /does not give the command to a shell/],
  ["a missing module", { "m.py": "import no_such_module\n" }, "python3 m.py", /name it in "-files"/],
  ["a line without end", {}, "cat /dev/zero", /more than 64 MiB without a line end/],
  ["errors without end", {}, "sh -c 'yes >&2'", /lines to standard error, which is Shufflescope's limit/],
]) {
  test(`explains ${name}`, (t) => {
    const { status, stderr } = streamingProject(t, files).streaming("-mapper", mapper);
    assert.equal(status, 1);
    assert.match(stderr.slice(-1000), message);
  });
}

test("a script with CRLF and no shebang runs after the name of its interpreter", (t) => {
  const job = streamingProject(t, { "m.py": "import sys\r\nprint(len(list(sys.stdin)))\r\n" });
  const { status, stderr } = job.streaming("-file", "m.py", "-mapper", "python3 m.py");
  assert.equal(status, 0);
  assert.doesNotMatch(stderr, /shebang|line ends|Warning/);
});

test("a command that ends early fails only on as much input as fails it on Hadoop", (t) => {
  assert.equal(streamingProject(t, {}, NUMBERS.slice(0, 120_000)).streaming("-mapper", "head -1").status, 0);
  const { status, stderr } = streamingProject(t, {}, NUMBERS).streaming("-mapper", "head -1");
  assert.equal(status, 1);
  assert.match(stderr, /ended before it had read all its input/);
});

test("a command that hangs is stopped at the task's time limit, with all that it started", async (t) => {
  const job = streamingProject(t, { "m.sh": `${LINGERING}wait\n`, "in/b.txt": "c\n" });
  const { status, stderr } = job.streaming("-mapper", "m.sh", "-jobconf", "mapreduce.task.timeout=2000");
  assert.equal(status, 1);
  assert.match(stderr, /read and wrote nothing for 2 s/);
  await assertGone(job);
});

test("a command that floods is stopped, with all that it started", async (t) => {
  const job = streamingProject(t, { "m.sh": `${LINGERING}yes\n` });
  const { status, stderr } = job.streaming("-mapper", "m.sh", "-reducer", "NONE");
  assert.equal(status, 1);
  assert.match(stderr, /lines to standard output/);
  await assertGone(job);
});

test("a process that a command leaves behind neither holds up the job nor outlives it", async (t) => {
  const job = streamingProject(t, { "m.sh": `${LINGERING}cat\n` });
  assert.equal(job.streaming("-mapper", "m.sh").status, 0);
  assert.equal(job.read("out/part-00000"), "b\t\nb a\t\n");
  await assertGone(job);
});

test("--timeout stops a job", async (t) => {
  const job = streamingProject(t, { "m.sh": `${LINGERING}wait\n` });
  assert.equal(job.streaming("-mapper", "m.sh", "--timeout", "3").status, 124);
  await assertGone(job);
});

for (const signal of ["SIGINT", "SIGKILL"]) {
  test(`${signal} leaves no process and no output`, async (t) => {
    const job = streamingProject(t, { "m.sh": `${LINGERING}echo started >&2; wait\n` });
    const words = [CLI, "streaming", "-input", "in", "-output", "out", "-mapper", "m.sh"];
    const child = spawn(process.execPath, words, { cwd: job.folder });
    await once(child.stderr, "data");
    child.kill(signal);
    await once(child, "exit");
    await assertGone(job);
    assert.deepEqual(job.list(), ["ids", "in", "job.json", "m.sh"]);
  });
}

for (const [words, message] of [
  [["-D", "a=b"], /"-D" comes after the other options/],
  [["-files", "m.py"], /"-files" comes after the other options/],
  [["-mapper", "python3", "m.py"], /"m.py" belongs to no option/],
  [["-Mapper", "cat"], /has no option "-Mapper"/],
  [["-mapper"], /"-mapper" needs a value/],
  [["-input", "hdfs://host/in"], /is on a real cluster/],
  [["-archives", "a.zip"], /"-archives" comes after/],
  [["-inputreader", "StreamXmlRecord"], /cannot run a streaming job with "-inputreader"/],
]) {
  test(`refuses ${words.join(" ")}`, (t) => {
    const { status, stderr } = streamingProject(t).streaming(...words);
    assert.equal(status, 2);
    assert.match(stderr, message);
  });
}

const CHAIN = {
  version: 1,
  sources: ["mapper.py", "reducer.py"],
  streaming: [
    [
      "-files",
      "mapper.py,reducer.py",
      "-input",
      "in",
      "-output",
      "mid",
      "-mapper",
      "mapper.py",
      "-reducer",
      "reducer.py",
    ],
    ["-input", "mid", "-output", "out", "-mapper", "sh -c 'touch ran; cut -f2'", "-cmdenv", "A=\u001b[2K"],
  ],
};

function chainProject(t) {
  const job = project(t, CHAIN);
  job.write("mapper.py", MAPPER);
  job.write("reducer.py", REDUCER);
  return job;
}

test("a job file's commands are listed, and run only with --allow-commands", (t) => {
  const job = chainProject(t);
  const before = job.list();
  const refused = job.run();
  assert.equal(refused.status, 1);
  for (const line of [
    '-mapper "mapper.py"',
    '-reducer "reducer.py"',
    `-mapper "sh -c 'touch ran; cut -f2'"`,
    '-cmdenv "A=\\u001b[2K"',
    "--allow-commands",
  ])
    assert.ok(refused.stderr.includes(line), line);
  assert.deepEqual(job.list(), before);

  const { status, stderr } = job.run(
    "--allow-commands",
    "--trace",
    "trace",
    "-D",
    "mapreduce.output.textoutputformat.separator=\t!",
  );
  assert.equal(status, 0, stderr);
  assert.equal(job.read("out/part-00000"), "!1\t!\n!2\t!\n");
  assert.deepEqual(job.list("trace"), ["job_0001", "job_0002"]);
});

test("exports a streaming job without running it", (t) => {
  const job = chainProject(t);
  assert.equal(job.command("export", "job.json", "exported").status, 0);
  assert.deepEqual(job.list("exported"), ["README.md", "README.zh-CN.md", "in", "mapper.py", "reducer.py"]);
  assert.equal(job.read("exported/mapper.py"), MAPPER);
  assert.match(job.read("exported/README.md"), /mapred streaming/);
  assert.equal(existsSync(join(job.folder, "ran")), false);
});

test("the command shown for a job of mrjob is safe to print and to paste", (t) => {
  const job = project(t, { version: CHAIN.version, mrjob: ["$HOME.py", "in\u001b[2K"] });
  const { status, stderr } = job.run();
  assert.equal(status, 1);
  assert.match(stderr, /run: python3 '\$HOME\.py' /);
  assert.equal(stderr.includes("\u001b[2K"), false);
});
