// The checks themselves are tested in crate/advice. These are about the words, and about real folders.

import { doesNotMatch, match } from "node:assert/strict";
import { test } from "node:test";
import { job, program } from "./programs.mjs";
import { project, WORD_COUNT } from "./project.mjs";

const mapper = (body) => `static class Rows extends Mapper<Object, Text, Text, IntWritable> {
  protected void map(Object at, Text line, Context c) throws IOException, InterruptedException { ${body} } }`;
const withMapper = (body, before = "", members = "") =>
  program(before + job('"in"', '"out"', "job.setMapperClass(Rows.class);"), "Main", mapper(body) + members);

function adviceOn(t, source, input, files = {}) {
  const { write, command } = project(t, WORD_COUNT, input);
  for (const [path, text] of Object.entries({ "Main.java": source, ...files })) write(path, text);
  return command("run", "Main.java").stderr;
}

test("a split is shown with its pieces", (t) => {
  const second = withMapper('c.write(new Text(line.toString().split(",")[2]), new IntWritable(1));');
  const said = adviceOn(t, second, "a,b,c\n,b,\n");
  match(said, /warning: "split" drops the empty pieces at the end\n.* gives 2 pieces: \(empty\), "b"\./);
  match(said, /\n {2}Fix: Keep them, with -1\n/);
});

test("a static field is named with the two sides", (t) => {
  const source = withMapper("c.write(line, new IntWritable(step));", "step = 2;", "static int step;");
  match(
    adviceOn(t, source, "a\n"),
    /warning: On a cluster, a map task would not see what the driver puts in "step"/,
  );
});

test("files on the disk that Hadoop skips", (t) => {
  const source = program(job('"in"', '"out"'));
  match(adviceOn(t, source, "a\n", { "in/_b.txt": "b\n" }), /note: Hadoop skips "in\/_b\.txt"/);
  match(
    adviceOn(t, source, "a\n", { "in/old/b.txt": "b\n" }),
    /"old" is a folder .*\n.*\n {2}Fix: Read subfolders/,
  );
  doesNotMatch(adviceOn(t, source, "a\n", { "in/.a.txt.crc": "crc" }), /warning|note/i);
});
