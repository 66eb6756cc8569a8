// A long chain releases its early jobs, and nothing that the command line prints or writes shows it.

import { deepEqual, equal, match } from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { job, program } from "./programs.mjs";
import { project } from "./project.mjs";

/** It prints as `Main$Plain@1b6d3586`, which the advice finds in the job's output. */
const MEMBERS = `public static class Plain implements Writable { int count;
    public void write(DataOutput out) {} public void readFields(DataInput in) {} }
  public static class Printing extends Reducer<Text, IntWritable, Text, Plain> {
    protected void reduce(Text word, Iterable<IntWritable> counts, Context context) throws IOException, InterruptedException {
      context.write(word, new Plain()); } }`;

/** While the file `ballast` is over 256 MiB, each job is released as the next one starts. */
const CHAIN = program(
  `try (OutputStream out = new FileOutputStream("ballast")) {
     for (int i = 0; i < 17; i++) out.write(new byte[1 << 24]); }
   if (args[0].equals("without")) new File("ballast").delete();
   ${job('"in"', '"first"', 'job.setReducerClass(Printing.class); job.getConfiguration().setInt("shufflescope.sort.buffer.bytes", 320);')}
   ${job('"first"', '"second"', "job.setNumReduceTasks(2);")}
   FileSystem.get(new Configuration()).delete(new Path("first"), true);
   ${job('"second"', '"third"')}
   new File("ballast").delete();`,
  "Main",
  MEMBERS,
);

function results(t, ballast) {
  const { folder, write, rigged } = project(t);
  write("Main.java", CHAIN);
  const stillClock = "performance.now = () => 0;";
  const { status, stderr } = rigged(stillClock)("run", "Main.java", "--trace", "trace", "--", ballast);
  equal(status, 0, stderr);
  const paths = readdirSync(folder, { recursive: true }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  return { stderr, files: new Map(paths.map((path) => [path, readFileSync(join(folder, path))])) };
}

test("released jobs have their counters, advice, traces and output", (t) => {
  const released = results(t, "with");
  match(released.stderr, /warning: .*toString/);
  equal(released.files.has(join("trace", "job_0001", "m_000000", "ring.tsv")), true);
  deepEqual(released, results(t, "without"));
});
