// Judging a Java combiner: past what a sample shows, and through the rounding of fractions.

import { deepEqual, equal, ok } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { initSync, readLibraryWith, runJava, Workspace } from "../../web/wasm/engine.js";
import { job, program } from "./programs.mjs";

const built = (name) => readFileSync(new URL(`../../web/wasm/${name}`, import.meta.url));
const library = { ...JSON.parse(built("library.json")), ...JSON.parse(built("library-rest.json")) };
initSync({ module: built("engine_bg.wasm") });
readLibraryWith((path) => library[path]);

/** For a job on rows of a key and a number, whose reducer is its combiner too and ends with this statement. */
function pitfalls(ending, files, settings = "") {
  const classes = `
    static class Rows extends Mapper<Object, Text, Text, DoubleWritable> {
      protected void map(Object at, Text line, Context c) throws IOException, InterruptedException {
        String[] cells = line.toString().split(",");
        c.write(new Text(cells[0]), new DoubleWritable(Double.parseDouble(cells[1]))); } }
    static class Fold extends Reducer<Text, DoubleWritable, Text, DoubleWritable> {
      protected void reduce(Text key, Iterable<DoubleWritable> values, Context c) throws IOException, InterruptedException {
        double sum = 0; int count = 0; for (DoubleWritable value : values) { sum += value.get(); count++; } ${ending} } }`;
  const parts = `job.setMapperClass(Rows.class); job.setCombinerClass(Fold.class); job.setReducerClass(Fold.class);
    job.setOutputValueClass(DoubleWritable.class); ${settings}`;
  const sources = [{ name: "Main.java", text: program(job('"in"', '"out"', parts), "Main", classes) }];
  const workspace = new Workspace();
  for (const [number, text] of files.entries()) workspace.write(`in/${number}`, Buffer.from(text));
  return runJava(sources, { main: "Main" }, workspace, "nothing", { print() {} }).pitfalls();
}

const codes = (...given) => pitfalls(...given).map(({ mistake }) => mistake.code);
const SUM = "c.write(key, new DoubleWritable(sum));";
const MEAN = "c.write(key, new DoubleWritable(sum / count));";
const MANY = Array(2).fill("a,1\n".repeat(10_500));

test("a threshold that only the whole input reaches is caught", () => {
  const [{ mistake, isSampled, fix }, ...others] = pitfalls(`if (sum >= 21000) ${SUM}`, MANY);
  deepEqual(mistake, { code: "combinerChangesAnswer", with: "", without: "a\t21000.0", needsSpills: false });
  deepEqual([isSampled, others], [false, []]);
  ok(fix);
});

test("a sample that shows nothing is owned up to", () => {
  deepEqual(codes(`if (sum > 0) ${SUM}`, MANY), ["combinerSampled"]);
  deepEqual(codes(`if (sum > 0) ${SUM}`, ["a,1\n", "a,1\n"]), []);
});

test("a copy runs only some of many maps", () => {
  const [{ mistake, isSampled }] = pitfalls(
    "c.write(key, new DoubleWritable(count));",
    Array(202).fill("a,1\na,1\n"),
  );
  deepEqual([mistake.with, mistake.without], ["a\t101.0", "a\t202.0"]);
  equal(isSampled, true);
});

test("a large number as the key does not hide a mean of means", () => {
  const [{ mistake }] = pitfalls(MEAN, ["20210001,60\n20210001,70\n20210001,80\n", "20210001,100\n"]);
  deepEqual([mistake.with, mistake.without], ["20210001\t85.0", "20210001\t77.5"]);
});

test("rounding is no mistake, where terms cancel out or a comma joins the cells", () => {
  deepEqual(codes(SUM, ["a,10.10\na,20.20\n", "a,-10.10\na,-20.20\n"]), []);
  const comma = 'job.getConfiguration().set("mapreduce.output.textoutputformat.separator", ",");';
  const prices = Array.from({ length: 40 }, (_, row) => `a,${((row * 7919) % 10_000) / 100}\n`).join("");
  deepEqual(codes(SUM, [prices, prices], comma), []);
});

test("another key's large value does not hide a mean of means", () => {
  const [{ mistake }] = pitfalls(MEAN, ["pen,2\npen,4\npen,6\npen house,9e12\n", "pen,20\n"]);
  deepEqual([mistake.with, mistake.without], ["pen\t12.0", "pen\t8.0"]);
});

test("rounding is no mistake beside a dash or a unit", () => {
  const prices = Array.from({ length: 40 }, (_, row) => `a1,${((row * 7919) % 10_000) / 100}\n`).join("");
  for (const separator of ["-", "E", " EUR"]) {
    const joined = `job.getConfiguration().set("mapreduce.output.textoutputformat.separator", "${separator}");`;
    deepEqual(codes(SUM, [prices, prices], joined), [], separator);
  }
});

test("a line that the combiner loses or adds is named, and not set against another key's", () => {
  const lines = (ending, rows) => {
    const [{ mistake }] = pitfalls(ending, [rows, rows]);
    return [mistake.with, mistake.without];
  };
  deepEqual(lines(`if (sum >= 3) ${SUM}`, "apple,2\npear,5\n"), ["", "apple\t4.0"]);
  deepEqual(lines(`if (count <= 2) ${SUM}`, "apple,1\napple,1\npear,5\n"), ["apple\t4.0", ""]);
  const [{ mistake }] = pitfalls(`if (sum >= 5 && sum <= 10) ${SUM}`, [
    "Li Lei,3\nLi Na,7\n",
    "Li Lei,3\nLi Na,4\n",
  ]);
  deepEqual([mistake.with, mistake.without], ["", "Li Lei\t6.0"]);
});
