// A program runs until it ends, or until `--timeout`. The clock is rigged, so no test waits for a limit.

import { deepEqual, equal, match } from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { job, program } from "./programs.mjs";
import { CLI, project } from "./project.mjs";

/** Each look at the clock takes a second. */
const SLOW_CLOCK = "let now = 0; performance.now = () => (now += 1000);";
const TIMED_OUT = 124;

function run(t, source, ...options) {
  const { rigged, write, list } = project(t);
  write("Main.java", source);
  return { ...rigged(SLOW_CLOCK)("run", "Main.java", ...options), list };
}

test("without --timeout, a program may compute, sleep and write for as long as it likes", (t) => {
  const { status, stdout } = run(
    t,
    program(`long sum = 0; for (int i = 0; i < 2000000; i++) sum += i;
      for (int i = 0; i < 1000; i++) Thread.sleep(1000);
      try (OutputStream out = new FileOutputStream("big")) { for (int i = 0; i < 17; i++) out.write(new byte[1 << 24]); }
      new File("big").delete(); System.out.print(sum);`),
  );
  deepEqual([status, stdout], [0, "1999999000000"]);
});

for (const [what, endless] of Object.entries({
  "a loop": "while (args != null) try { Thread.yield(); } catch (Throwable caught) {}",
  "a loop that reads": 'while (args != null) new FileInputStream("in/a.txt").read();',
  "a loop that makes large arrays": "while (args != null) new int[1 << 24].clone();",
  "a loop that compares long strings":
    'String a = "a".repeat(1 << 24), b = a + "b"; while (args != null) a.compareTo(b);',
  "a regex": '"a".repeat(60).matches("(a+)+\\\\1b");',
})) {
  test(`--timeout stops ${what} at its line`, (t) => {
    const { status, stderr } = run(t, program(endless), "--timeout", "5");
    match(stderr, /^Main.java:4: stopped: It was still running after 5 s, .*--timeout.*\n$/);
    equal(status, TIMED_OUT);
  });
}

test("an endless loop that writes is named as a cause when the output reaches its limit", (t) => {
  const endless = `public static class Endless extends Reducer<Text, IntWritable, Text, IntWritable> {
    protected void cleanup(Context context) throws IOException, InterruptedException {
      Text key = new Text(new byte[1 << 24]);
      while (context != null) context.write(key, new IntWritable()); } }`;
  const { status, stderr } = run(
    t,
    program(job('"in"', '"out"', "job.setReducerClass(Endless.class);"), "Main", endless),
  );
  match(stderr, /Main.java:8: stopped: The output is larger than 1 GiB.* an endless loop that writes\./);
  equal(status, 1);
});

test("after --timeout, only the jobs that had finished leave their output", (t) => {
  const endless = `public static class Endless extends Reducer<Text, IntWritable, Text, IntWritable> {
    protected void cleanup(Context context) { while (context != null) {} } }`;
  const jobs = job('"in"', '"first"') + job('"in"', '"second"', "job.setReducerClass(Endless.class);");
  const { status, stderr, list } = run(t, program(jobs, "Main", endless), "--timeout", "90");
  match(stderr, /Failed in reduce.*\nMain.java:6: stopped/s);
  deepEqual([status, list()], [TIMED_OUT, ["Main.java", "first", "in", "job.json"]]);
});

test("--timeout ends a wait for standard input", { skip: process.platform === "win32" }, async (t) => {
  const { folder, write } = project(t);
  write("Main.java", program("System.out.print(System.in.read());"));
  const child = spawn(process.execPath, [CLI, "run", "Main.java", "--timeout", "0.2"], { cwd: folder });
  const [[status], printed] = await Promise.all([once(child, "exit"), child.stdout.toArray()]);
  deepEqual([status, printed], [TIMED_OUT, []]);
});

test("--timeout stops a job of picks, which then writes nothing", (t) => {
  const { rigged, run, list } = project(t);
  const { status, stderr } = rigged(SLOW_CLOCK)("run", "job.json", "--timeout", "1.5");
  match(stderr, /^job.json: stopped: It was still running after 1.5 s/);
  deepEqual([status, list()], [TIMED_OUT, ["in", "job.json"]]);
  equal(run("--timeout", "3600").status, 0);
});

test("--timeout takes only a number of seconds above 0", (t) => {
  const { run } = project(t);
  for (const value of ["0", "-1", "", "30s", "1e3", "Infinity"]) {
    const { status, stderr } = run(`--timeout=${value}`);
    match(stderr, /^shufflescope: --timeout takes a number of seconds above 0/);
    equal(status, 2);
  }
});
