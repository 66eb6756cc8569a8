// The model cluster from the command line and from `runJob`. The model itself is tested in its crate.

import { deepEqual, doesNotMatch, equal, match, ok } from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runJob } from "shufflescope";
import { job, program } from "./programs.mjs";
import { project, SCORES, WORD_COUNT } from "./project.mjs";

const COUNTS = "a\t1\nb\t2\n";
const FAULTY = { seed: 7, failedMaps: [{ task: 0, attempt: 0, percent: 50 }] };
const STEP = ["-input", "in", "-output", "out", "-mapper", "cat", "-reducer", "cat"];
const JAVA = program(job('"in"', '"out"'));
const FILES = {
  picks: WORD_COUNT,
  Java: { version: 1, sources: ["Main.java"] },
  streaming: { version: 1, streaming: [STEP] },
};

function projectOf(t, file) {
  const folder = project(t, file);
  folder.write("Main.java", JAVA);
  return {
    ...folder,
    run: (...args) => folder.command("run", ...args, "job.json", "--allow-commands", "--trace", "trace"),
    history: () => JSON.parse(folder.read("trace/job_0001/cluster.json")),
  };
}

for (const [kind, file] of Object.entries(FILES)) {
  test(`a job file of ${kind} runs on its cluster, and prints Hadoop's log`, (t) => {
    const { run, history, list } = projectOf(t, { ...file, cluster: FAULTY });
    const { status, stdout, stderr } = run();
    deepEqual([status, stdout], [0, ""], stderr);
    ok(
      stderr.includes(
        history()
          .log.map(({ text }) => `${text}\n`)
          .join(""),
      ),
    );
    match(stderr, /_m_000000_0, Status : FAILED.*completed successfully.*Failed map tasks=1.*\nDone: /s);
    equal(stderr.match(/Map input records/g).length, 1);
    deepEqual(list("out"), ["_SUCCESS", kind === "streaming" ? "part-00000" : "part-r-00000"]);
  });

  test(`--cluster adds to the settings in a job file of ${kind}, and can turn them off`, (t) => {
    const settingsWith = (option, cluster) => {
      const { run, history, list } = projectOf(t, { ...file, cluster });
      equal(run(option).status, 0);
      if (!list("trace/job_0001").includes("cluster.json")) return "local";
      const { seed, nodes, failedMaps } = history().cluster;
      return [seed, nodes, failedMaps.length];
    };
    deepEqual(settingsWith("--cluster", undefined), [1, 4, 0]);
    deepEqual(settingsWith("--cluster", FAULTY), [7, 4, 1]);
    deepEqual(settingsWith('--cluster={"nodes": 6}', FAULTY), [7, 6, 1]);
    deepEqual(settingsWith("--cluster=false", FAULTY), "local");
  });

  test(`a wrong cluster in a job file of ${kind} is named, and nothing runs`, (t) => {
    for (const [cluster, message] of [
      [true, /"cluster"/],
      [{ node: 2 }, /did you mean `nodes`/],
      [{ nodes: 0 }, /"cluster\.nodes" must be a whole number from 1/],
    ]) {
      const { run, list } = projectOf(t, { ...file, cluster });
      const { status, stderr } = run();
      equal(status, 1);
      match(stderr, message);
      deepEqual(list(), ["Main.java", "in", "job.json"]);
    }
  });

  test(`a job of ${kind} that runs out of attempts prints the log, and then why`, (t) => {
    const { run, history, list } = projectOf(t, { ...file, cluster: FAULTY });
    const { status, stderr } = run("-D", "mapreduce.map.maxattempts=1");
    equal(status, kind === "Java" ? 9 : 1);
    match(
      stderr,
      /failed with state FAILED.*Failed map tasks=1.*(used up its attempts|stopped this attempt)/s,
    );
    ok(history().attempts.length > 0);
    ok(!list().includes("out"));
  });

  test(`a job of ${kind} exports the same with a cluster`, (t) => {
    const exported = (cluster) => {
      const { command, read, folder } = projectOf(t, { ...file, cluster });
      equal(command("export", "job.json", "project").status, 0);
      const entries = readdirSync(join(folder, "project"), { recursive: true }).sort();
      return entries.map((path) => [path, /\.\w+$/.test(path) && read(join("project", path))]);
    };
    // On this cluster, the job would be refused.
    deepEqual(exported({ ...FAULTY, nodeMemoryMb: 1024 }), exported(undefined));
  });
}

test("Java and Streaming take --cluster with no job file, and it never takes the next word", (t) => {
  for (const words of [
    (option) => ["run", "--trace", "trace", option, "Main.java"],
    (option) => ["streaming", "--trace", "trace", option, ...STEP],
  ]) {
    for (const [option, seed] of [
      ["--cluster", 1],
      ['--cluster={"seed":3}', 3],
    ]) {
      const { command, history } = projectOf(t);
      equal(command(...words(option)).status, 0);
      equal(history().cluster.seed, seed);
    }
    for (const [option, message] of [
      ["--cluster=yes", /--cluster stands alone/],
      ['--cluster={"racks":0}', /--cluster: "cluster\.racks" must be/],
    ]) {
      const { status, stderr } = projectOf(t).command(...words(option));
      equal(status, 2);
      match(stderr, message);
    }
  }
});

test("after --, the word belongs to the program", (t) => {
  const { write, command } = project(t);
  write("Main.java", program(`System.out.print(args[0]); ${job('"in"', '"out"')}`));
  const { stdout, stderr } = command("run", "Main.java", "--", "--cluster");
  equal(stdout, "--cluster");
  doesNotMatch(stderr, /Job Counters/);
});

test("--cluster keeps every digit of a setting", (t) => {
  const { write, run, read } = project(t);
  const conf = '"conf": { "mapreduce.input.fileinputformat.split.maxsize": 9223372036854775807 },';
  write("job.json", `{${conf}${JSON.stringify(WORD_COUNT).slice(1)}`);
  equal(run("--cluster").status, 0);
  equal(read("out/part-r-00000"), COUNTS);
});

test("a large input gives the part file that the local runner's threads give", (t) => {
  const lines = Array.from({ length: 400_000 }, (_, at) => `word${at % 977} and${at % 13} a few more\n`);
  const conf = { "fs.local.block.size": 2 ** 21 };
  const { run, read } = project(t, { ...WORD_COUNT, conf, combiner: { kind: "sum" } }, lines.join(""));
  equal(run("--output", "local").status, 0);
  const { stderr } = run(`--cluster=${JSON.stringify(FAULTY)}`);
  match(stderr, /number of splits:5/);
  doesNotMatch(stderr, /^map \d+%/m);
  equal(read("out/part-r-00000"), read("local/part-r-00000"));
});

test("a failed attempt's part file is gone, and what it wrote past the committer stays", (t) => {
  const mapper = `public static class Flaky extends Mapper<Object, Text, Text, NullWritable> {
    protected void map(Object key, Text line, Context context) throws IOException, InterruptedException {
      context.write(new Text(context.getTaskAttemptID().getId() + " " + line), NullWritable.get()); }
    protected void cleanup(Context context) throws IOException {
      int attempt = context.getTaskAttemptID().getId();
      for (String folder : new String[] { "out", "side" })
        FileSystem.get(context.getConfiguration()).create(new Path(folder, "direct-" + attempt)).close();
      if (attempt == 0) throw new IOException("first try"); } }`;
  const { write, command, list, read } = project(t);
  const settings = "job.setMapperClass(Flaky.class); job.setNumReduceTasks(0);";
  write("Main.java", program(job('"in"', '"out"', settings), "Main", mapper));
  const { status, stderr } = command("run", "Main.java", "--cluster");
  equal(status, 0, stderr);
  deepEqual(list("out"), ["_SUCCESS", "direct-0", "direct-1", "part-m-00000"]);
  deepEqual(list("side"), ["direct-0", "direct-1"]);
  equal(read("out/part-m-00000"), "1 b a\n1 b\n");
});

test("runJob gives the log and the job's counters, and a failure gives the log", async () => {
  const files = { "in/a.txt": "b a\nb\n" };
  const { parts, counters, log } = await runJob({ ...WORD_COUNT, cluster: FAULTY }, files);
  equal(new TextDecoder().decode(parts["part-r-00000"]), COUNTS);
  deepEqual([counters["Failed map tasks"], counters["Map input records"]], [1, 2]);
  match(log.join("\n"), /completed successfully/);
  deepEqual((await runJob(WORD_COUNT, files)).log, []);

  const error = await runJob({ ...SCORES, cluster: {} }, files).catch((thrown) => thrown);
  deepEqual(error.line, { file: "in/a.txt", number: 1 });
  match(error.log.join("\n"), /_m_000000_2, Status : FAILED.*failed with state FAILED/s);
});
