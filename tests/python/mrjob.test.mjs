// Our mrjob on the real engine, against the sorted lines of mrjob's own runners.

import { deepEqual, equal, match } from "node:assert/strict";
import { test } from "node:test";
import { MRJOB_FILES, MRJOBS } from "./cases.mjs";
import { recorded, runJob } from "./load.mjs";

const runMrjob = (mrjob, files) => runJob({ version: 1, sources: [], mrjob }, { ...MRJOB_FILES, ...files });
const runClass = (body, ...args) =>
  runMrjob(["my job.py", ...args], {
    "my job.py": `from mrjob.job import MRJob\nfrom mrjob.step import *\nclass Job(MRJob):\n  def reducer(self, key, values): yield key, len(list(values))\n  ${body}\nJob.run()`,
  });

for (const [name, args] of Object.entries(MRJOBS)) {
  test(`as mrjob: ${name}`, async () => {
    const { problem, lines, stdout } = await runMrjob(args);
    equal(problem, undefined);
    deepEqual(stdout ? stdout.split("\n").slice(0, -1).sort() : lines, recorded.mrjob[name]);
  });
}

test("each step is a streaming job, with its counters and status", async () => {
  const { steps, jobs } = await runMrjob(["word_count.py", "in/words.txt", "-o", "counts"]);
  const task = (role) => [`-${role}`, `python3 word_count.py --step-num=0 --${role}`];
  const paths = ["-files", "word_count.py", "-input", "in/words.txt", "-output", "counts"];
  deepEqual(steps, [[...paths, ...["mapper", "combiner", "reducer"].flatMap(task)]]);
  const { userCounters, streaming } = jobs[0].started.summary;
  deepEqual(
    userCounters.map(({ group, name, value }) => `${group}/${name}=${value}`),
    ["lines; read/empty=1", "lines; read/full=3"],
  );
  match(JSON.stringify(streaming.statuses), /adding/);
});

test("a failure names the script's line, in a task or before any", async () => {
  const inTask = await runClass("def mapper(self, _, line): yield int(line), 1", "in/stop.txt");
  deepEqual(
    [inTask.jobs.length, inTask.problem.at, inTask.problem.record],
    [1, { file: "my job.py", line: 5 }, "the"],
  );
  const before = await runClass("def mapper(self, _, line): print line", "in/stop.txt");
  deepEqual(
    [before.steps, before.problem.at, before.problem.hint],
    [[], { file: "my job.py", line: 5 }, "python2"],
  );
});

test("what we lack is refused by name", async () => {
  const refusals = [
    ["mapper_raw", "def mapper_raw(self, path, uri): pass", "in"],
    ["reducer_pre_filter", "def reducer_pre_filter(self): return 'grep a'", "in"],
    ["spark", "def spark(self, source, target): pass", "in"],
    ["JarStep", "def steps(self): return [JarStep('a.jar')]", "in"],
    ["LIBJARS", "LIBJARS = ['a.jar']", "in"],
    ["DIRS", "DIRS = ['in']", "in"],
    ["mrjob.emr", "import mrjob.emr", "in"],
    ["'emr'", "pass", "-r", "emr", "in"],
    ["--setup", "pass", "in", "--setup", "ls"],
    ["standard input", "pass"],
    ["in/stop.txt, which the script has written", "open('in/stop.txt', 'w').close()", "in"],
  ];
  for (const [named, ...job] of refusals) {
    const { steps, problem } = await runClass(...job);
    deepEqual(steps, [], named);
    match(problem.stderr.trimEnd().split("\n").at(-1), new RegExp(named));
  }
});

test("each step of an mrjob job runs on the job's cluster", async () => {
  const script = `from mrjob.job import MRJob
from mrjob.step import MRStep
class Twice(MRJob):
    def words(self, _, line):
        for word in line.split(): yield word, 1
    def add(self, word, counts): yield word, sum(counts)
    def steps(self): return [MRStep(mapper=self.words, reducer=self.add), MRStep(reducer=self.add)]
Twice.run()
`;
  const cluster = { failedMaps: [{ task: 0, attempt: 0, percent: 50 }] };
  const file = { version: 1, sources: [], mrjob: ["twice.py", "a.txt"], cluster };
  const { jobs, lines } = await runJob(file, { "twice.py": script, "a.txt": "b a\nb\n" });
  deepEqual(lines, ['"a"\t1', '"b"\t2']);
  deepEqual(
    jobs.map(({ started }) => new Map(started.summary.cluster.counters).get("Failed map tasks")),
    [1, 1],
  );
});
