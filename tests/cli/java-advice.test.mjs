// Advice on a Java program: the same on the command line as in the page, at any size, and without side effects.

import { deepEqual, doesNotMatch, equal, match, ok } from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { initSync, readLibraryWith, runJava, runJavaOnDisk, Workspace } from "../../web/wasm/engine.js";
import { job, program } from "./programs.mjs";
import { CLI, project } from "./project.mjs";

const built = (name) => readFileSync(new URL(`../../web/wasm/${name}`, import.meta.url));
const library = { ...JSON.parse(built("library.json")), ...JSON.parse(built("library-rest.json")) };
initSync({ module: built("engine_bg.wasm") });
readLibraryWith((path) => library[path]);

const THROWS = "throws IOException, InterruptedException";
const reducer = (
  name,
  body,
  more = "",
) => `static class ${name} extends Reducer<Text, IntWritable, Text, IntWritable> {
  protected void reduce(Text key, Iterable<IntWritable> values, Context c) ${THROWS} {
    int sum = 0, count = 0; for (IntWritable value : values) { sum += value.get(); ${more} } ${body} } }`;
const CLASSES = `
  static class Rows extends Mapper<Object, Text, Text, IntWritable> { protected void map(Object at, Text line, Context c) ${THROWS} {
    String[] cells = line.toString().split(","); c.write(new Text(cells[0]), new IntWritable(Integer.parseInt(cells[1]))); } }
  ${reducer("Sum", "c.write(key, new IntWritable(sum));")}
  ${reducer("Mean", "c.write(key, new IntWritable(sum / count));", "count++;")}
  ${reducer("Marks", 'c.write(new Text(key + "!"), new IntWritable(sum));')}
  ${reducer("Marked", 'if (key.toString().endsWith("!")) c.write(key, new IntWritable(sum));')}
  static class ByInitial extends WritableComparator { ByInitial() { super(Text.class, true); }
    public int compare(WritableComparable a, WritableComparable b) { return ((Text) a).charAt(0) - ((Text) b).charAt(0); } }`;

const uses = (combiner, reducer) =>
  `job.setMapperClass(Rows.class); job.setCombinerClass(${combiner}.class); job.setReducerClass(${reducer}.class);`;
const source = (settings, before = "") => program(before + job('"in"', '"out"', settings), "Main", CLASSES);
const GROUPED = `${uses("Sum", "Sum")} job.setGroupingComparatorClass(ByInitial.class); job.setNumReduceTasks(2);`;

const FEW = { "in/a": "a1,2\na2,4\na1,2\nb1,6\n", "in/b": "a1,20\n" };
const MANY = { "in/a": "a1,2\na2,2\n".repeat(8000), "in/b": "a1,20\n".repeat(5000) };

/** Files in the one folder `in`. */
function diskOf(files) {
  const open = [];
  return {
    length: (path) => (path === "" || path === "in" ? -1 : files[path]?.length),
    names: (folder) => (folder === "in" ? Object.keys(files).map((path) => path.slice(3)) : ["in"]),
    isReadOnly: () => false,
    open: (path) => open.push(Buffer.from(files[path])) - 1,
    read(handle, into) {
      const count = open[handle].copy(into);
      open[handle] = open[handle].subarray(count);
      return count;
    },
    close() {},
  };
}

const adviceOf = (run) => ({
  pitfalls: run.pitfalls(),
  findings: run
    .takeInspection(0)
    .advice()
    .map(({ finding, level, line }) => ({ finding, level, line })),
});

for (const [name, settings, files, expected] of [
  ["a mean as its own combiner", uses("Mean", "Mean"), FEW, ["combinerChangesAnswer"]],
  ["a mean as its own combiner, on many records", uses("Mean", "Mean"), MANY, ["combinerChangesAnswer"]],
  ["a sum, on many records", uses("Sum", "Sum"), MANY, []],
  ["a broken group", GROUPED, FEW, ["brokenGroup"]],
  ["a broken group, on many records", GROUPED, MANY, ["brokenGroup"]],
  ["a combiner that changes the key", uses("Marks", "Marked"), FEW, ["combinerChangesKey"]],
  ["numbers as text", uses("Sum", "Sum"), { "in/a": "9,1\n10,1\n" }, ["numbersAsText"]],
  ["an overflow", uses("Sum", "Sum"), { "in/a": "a,2000000000\n".repeat(2) }, ["intOverflow"]],
]) {
  test(`the page and the command line agree on ${name}`, () => {
    const [sources, launch] = [[{ name: "Main.java", text: source(settings) }], { main: "Main" }];
    const workspace = new Workspace();
    for (const [path, text] of Object.entries(files)) workspace.write(path, Buffer.from(text));
    const page = adviceOf(runJava(sources, launch, workspace, "records", { print() {} }));

    const [paths, terminal] = [
      { workingFolder: "/home", real: [] },
      { print() {}, read: () => 0 },
    ];
    deepEqual(adviceOf(runJavaOnDisk(sources, launch, diskOf(files), paths, "nothing", terminal)), page);
    deepEqual(
      page.pitfalls.map(({ mistake, isSampled }) => [mistake.code, isSampled]),
      expected.map((code) => [code, files === MANY]),
    );
  });
}

function java(t, text, files = FEW) {
  const folder = project(t, undefined, "");
  for (const [path, content] of Object.entries({ ...files, "Main.java": text })) folder.write(path, content);
  return folder;
}

test("copies see the first run's files and input, and leave no trace", (t) => {
  // A copy gets as far as its job only if it reads and finds what the first run did.
  const before = `if (!new BufferedReader(new InputStreamReader(System.in)).readLine().equals("go")) return;
    if (new File("log").length() != 4 || new File("mark").exists()) return;
    new File("mark").createNewFile(); try (Writer log = new FileWriter("log", true)) { log.write("new"); }
    System.out.print("once"); System.err.println("said");`;
  const { folder, read, list } = java(t, source(uses("Mean", "Mean"), before), { ...FEW, log: "old " });
  const options = { cwd: folder, input: "go\n", encoding: "utf8", env: { ...process.env, LC_ALL: "C" } };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [CLI, "run", "Main.java", "--", "log"],
    options,
  );
  match(
    stderr,
    /warning: The combiner changes the answer\n.*"a1\\t11".*"a1\\t8".*\n {2}Fix: Take the combiner out\n$/,
  );
  deepEqual([status, stdout, stderr.match(/said/g).length], [0, "once", 1]);
  deepEqual([read("log"), read("out/part-r-00000")], ["old new", "a1\t11\na2\t4\nb1\t6\n"]);
  deepEqual(list(), ["Main.java", "in", "job.json", "log", "mark", "out"]);
});

test("an old-API job is sampled too", (t) => {
  const old = `import java.io.*; import org.apache.hadoop.fs.Path; import org.apache.hadoop.io.*; import org.apache.hadoop.mapred.*;
    public class Main extends MapReduceBase implements Reducer<Text, LongWritable, Text, LongWritable> {
      public void reduce(Text key, java.util.Iterator<LongWritable> values, OutputCollector<Text, LongWritable> out, Reporter r)
          throws IOException { long count = 0; for (; values.hasNext(); values.next()) count++; out.collect(key, new LongWritable(count)); }
      public static void main(String[] args) throws Exception { JobConf conf = new JobConf();
        conf.setMapperClass(org.apache.hadoop.mapred.lib.TokenCountMapper.class); conf.setCombinerClass(Main.class); conf.setReducerClass(Main.class);
        conf.setOutputKeyClass(Text.class); conf.setOutputValueClass(LongWritable.class);
        FileInputFormat.setInputPaths(conf, "in"); FileOutputFormat.setOutputPath(conf, new Path("out")); JobClient.runJob(conf); } }`;
  const { stderr } = java(t, old, { "in/a": "w w w\n".repeat(10_000) }).command("run", "Main.java");
  const [, without] = /changes the answer\n.*without it "w\\t(\d+)".*found on a sample/.exec(stderr) ?? [];
  ok(without < 30_000, stderr);
});

test("a fix that would empty the output is not offered, and the advice says why", (t) => {
  const { stderr } = java(t, source(uses("Marks", "Marked"))).command("run", "Main.java");
  match(stderr, /“Take the combiner out”, is not offered: .* writes nothing\. The reducer depends on/);
  doesNotMatch(stderr, /Fix:/);
});

test("a check that cannot run says so in one line", (t) => {
  const slow = source(uses("Sum", "Sum"), "for (int i = 0; i < 30; i++) Thread.sleep(1);");
  const { status, stderr } = java(t, slow).command("run", "Main.java");
  match(stderr, /\n\nMain.java:4: note: The combiner, .* were not all checked: .* too much time .*\n$/);
  equal(status, 0);
});
