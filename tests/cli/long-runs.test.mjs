// Progress, and what is left after a signal or a failure. Each test rigs the moment, so none depends on timing.

import { deepEqual, doesNotMatch, equal, match, ok } from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { job, program } from "./programs.mjs";
import { before, project, WORD_COUNT } from "./project.mjs";

const TEXT = Array.from({ length: 20_000 }, (_, line) => `w${line}\n`).join("");
const DELETE_OUT = `FileSystem.get(new Configuration()).delete(new Path("old"), true);`;
const RUNS = {
  picks: ["run", "job.json", "--trace", "trace"],
  Java: ["run", "Main.java", "--trace", "trace"],
};

/** Each look at the clock takes a second. */
const SLOW_CLOCK = "let now = 0; performance.now = () => (now += 1000);";
const TERMINAL = `process.stderr.isTTY = true; process.env.TERM = "xterm";`;

/** Both jobs write `new/out` and replace a trace. The program deletes earlier output too. */
function both(t) {
  const folder = project(t, { ...WORD_COUNT, output: "new/out" }, TEXT);
  folder.write("Main.java", program(DELETE_OUT + job('"in"', '"new/out"')));
  folder.write("old/part-r-00000", "earlier");
  folder.write("trace/job_0001/counters.json", "earlier");
  const snapshot = () =>
    readdirSync(folder.folder, { recursive: true })
      .sort()
      .map((path) => [path, statSync(join(folder.folder, path)).isFile() && folder.read(path)]);
  return { ...folder, snapshot };
}

for (const [name, words] of Object.entries(RUNS)) {
  test(`${name}: a long run shows its progress now and then, and a short one never`, (t) => {
    const lines = both(t)
      .rigged(SLOW_CLOCK)(...words)
      .stderr.match(/^map \d+% reduce \d+%$/gm);
    ok(lines.length > 4 && lines.length < 12, lines.join());
    match(lines[0], /^map \d\d?% reduce 0%/);
    match(lines.at(-1), /^map 100% reduce [1-9]/);
    const { stderr } = both(t).rigged(`performance.now = () => 0; ${TERMINAL}`)(...words);
    doesNotMatch(stderr, /%|\r/);
  });

  test(`${name}: on a terminal, progress is one line that is erased at the end`, (t) => {
    const drawn = both(t)
      .rigged(SLOW_CLOCK + TERMINAL)(...words)
      .stderr.split("\r\x1b[K");
    match(drawn.pop(), /^\s+(Job 1|Map input)/);
    ok(drawn.length > 30 && drawn.slice(1).every((text) => /^map \d+% reduce \d+%$/.test(text)));
  });

  test(`${name}: a signal, during the run or the writing, leaves the disk as it was`, {
    skip: process.platform === "win32",
  }, (t) => {
    const { rigged, snapshot } = both(t);
    const earlier = snapshot();
    for (const [signal, script] of [
      ["SIGINT", (kill) => `performance.now = () => { ${kill} };`],
      ["SIGINT", (kill) => before("writeFileSync", 2, kill)],
      ["SIGTERM", (kill) => before("writeFileSync", 4, kill)],
    ]) {
      equal(rigged(script(`process.kill(process.pid, "${signal}");`))(...words).signal, signal);
      deepEqual(snapshot(), earlier);
    }
  });

  test(`${name}: a write or a rename that fails leaves the disk as it was`, (t) => {
    const { rigged, snapshot } = both(t);
    const earlier = snapshot();
    for (const call of ["writeFileSync", "renameSync"]) {
      const { status, stderr } = rigged(before(call, 3, 'throw new Error("the disk is full");'))(...words);
      match(stderr, /cannot write .*: the disk is full\n$/);
      equal(status, 1);
      deepEqual(snapshot(), earlier);
    }
  });

  test(`${name}: a folder above the output may appear during the writing`, (t) => {
    const { rigged, list } = both(t);
    equal(
      rigged(before("writeFileSync", 1, 'fs.mkdirSync("new/other", { recursive: true });'))(...words).status,
      0,
    );
    deepEqual(
      [list("new"), list("new/out")],
      [
        ["other", "out"],
        ["_SUCCESS", "part-r-00000"],
      ],
    );
    ok(!list().some((name) => name.startsWith(".")));
  });
}

test("a program's failed job leaves no folder, but its finished job does", (t) => {
  const failing = (action) =>
    `public static class Late extends Reducer<Text, IntWritable, Text, IntWritable> { static int tasks;
       protected void cleanup(Context c) { if (++tasks == 2) { ${action} } } }`;
  const second = job('"in"', '"new/second"', "job.setNumReduceTasks(2); job.setReducerClass(Late.class);");
  for (const action of ["throw new IllegalStateException();", "System.exit(3);"]) {
    const { command, write, list } = project(t);
    write("Main.java", program(job('"in"', '"first"') + second, "Main", failing(action)));
    match(command("run", "Main.java").stderr, /Failed in reduce/);
    deepEqual(list(), ["Main.java", "first", "in", "job.json"]);
  }
});

test("a program's own files are kept, unless it is stopped", (t) => {
  const { command, write, list, read } = project(t);
  const append =
    'Writer log = new FileWriter("in/a.txt", true); log.write("c"); log.close(); new FileWriter("log").close();';
  write("Main.java", program(`${append} new PrintWriter("job.json");`));
  match(command("run", "Main.java", "--", "in").stderr, /stopped: .*job.json/);
  deepEqual([list(), read("in/a.txt")], [["Main.java", "in", "job.json"], "b a\nb\n"]);
  write("Main.java", program(append));
  equal(command("run", "Main.java", "--", "in").status, 0);
  deepEqual(
    [list(), list("in"), read("in/a.txt")],
    [["Main.java", "in", "job.json", "log"], ["a.txt"], "b a\nb\nc"],
  );
});

test("files longer than a piece are read, written and exported whole", (t) => {
  const text = TEXT.repeat(20)
    .slice(0, 2 * 2 ** 20 - 1)
    .concat("\n");
  const conf = { "mapreduce.job.reduces": 0, "mapreduce.output.textoutputformat.separator": " " };
  const { run, command, read } = project(t, { ...WORD_COUNT, conf }, text);
  equal(run().status, 0);
  ok(read("out/part-m-00000") === text.replaceAll("\n", " 1\n"));
  equal(command("export", "job.json", "java").status, 0);
  ok(read("java/input/a.txt") === text);
});
