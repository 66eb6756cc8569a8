import { deepEqual, equal, match } from "node:assert/strict";
import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { job, program } from "./programs.mjs";
import { project } from "./project.mjs";

const DELETE_OUT = `FileSystem.get(new Configuration()).delete(new Path("out"), true);`;

function java(t) {
  const folder = project(t);
  const run = (source, ...words) => {
    folder.write("Main.java", source);
    return folder.command("run", "Main.java", ...words);
  };
  return { ...folder, run };
}

function ends({ status, stdout, stderr }, expected, message = /^/) {
  match(stderr, message);
  equal(status, expected, stderr);
  return stdout;
}

test("a program has standard output, its arguments and the exit status to itself", (t) => {
  const { run, read } = java(t);
  const source = program(`${job("args[0]", "args[1]")} System.out.println("字" + args[2]); System.exit(7);`);
  const result = run(source, "--", "in", "out", "--help");
  equal(ends(result, 7, /Job 1: count\n.*Map output records=3\n.*The output is in out\n$/s), "字--help\n");
  equal(read("out/part-r-00000"), "a\t1\nb\t2\n");
  ends(
    run(source, "--", "in", "out"),
    1,
    /Exception in thread "main" .*FileAlreadyExistsException.*\n\tat Main.main\(Main.java:4\)/,
  );
});

test("-D is a default that the driver's setters beat, and each job is traced", (t) => {
  const { run, list, write } = java(t);
  write("trace/job_0003/counters.json", "{}");
  const source = program(job('"in"', '"a"') + job('"a"', '"b"', "job.setNumReduceTasks(1);"));
  ends(run(source, "-D", "mapred.reduce.tasks=2", "--trace", "trace"), 0);
  deepEqual([list("a").length, list("b").length], [3, 2]);
  deepEqual(list("trace"), ["job_0001", "job_0002"]);
  deepEqual(list("trace/job_0002"), ["counters.json", "m_000000", "m_000001", "splits.json"]);
});

test("a failed job names the record and the user's line", (t) => {
  const { run } = java(t);
  const mapper = `static class Parse extends Mapper<Object, Text, Text, IntWritable> { protected void map(Object at, Text line, Context c) { Integer.parseInt("" + line); } }`;
  const source = program(job('"in"', '"out"', "job.setMapperClass(Parse.class);"), "Main", mapper);
  const report =
    /Failed in map 0\.\n {2}in\/a\.txt:1 \| "b a"\njava.lang.NumberFormatException: .*\n\tat Main\$Parse.map\(Main.java:5\)/;
  ends(run(source), 9, report);
});

test("errors, and what is unsupported, are told apart", (t) => {
  const { run, command } = java(t);
  ends(run(program("int n = args;")), 1, /^Main.java:4: error: incompatible types.*\n {2}4 \| int n = args;/);
  ends(run(program("new java.net.Socket();")), 1, /^Main.java:4: unsupported: .*java.net.Socket/);
  ends(run("class Empty {}"), 1, /no class has a main method/);
  ends(command("run", "Main.java", "in/a.txt"), 2, /arguments go after --/);
  ends(command("run", "Main.java", "--output", "out"), 2, /--output is for a job of picks/);
  ends(command("run", "in"), 1, /there is no .java file in in/);
});

test("among several mains, the one that submits a job is run, or else the one named", (t) => {
  const { command, write, list } = java(t);
  write("src/a/Hello.java", `package a; ${program('System.out.print("hello");', "Hello")}`);
  write("src/b/Count.java", `package b; ${program(job('"in"', '"out"'), "Count")}`);
  ends(command("run", "src"), 0);
  deepEqual(list("out"), ["_SUCCESS", "part-r-00000"]);
  equal(ends(command("run", "src", "--main", "Hello"), 0), "hello");
  ends(
    command("run", "src", "--main", "Other"),
    2,
    /no class called Other has a main method. Give --main one of b.Count, a.Hello/,
  );
  write("src/Again.java", program(job('"in"', '"out"'), "Again"));
  ends(command("run", "src"), 2, /several classes have a main method. Give --main one of Again, b.Count\n/);
});

test("drivers of one name are told apart by their folders", (t) => {
  const { command, write } = java(t);
  for (const week of ["week1", "week2"]) {
    write(`src/${week}/Driver.java`, program(`System.out.print("${week}");`, "Driver"));
  }
  ends(
    command("run", "src", "--main", "Driver"),
    2,
    /several classes .* one of Driver@week1, Driver@week2\n/,
  );
  equal(ends(command("run", "src", "--main", "Driver@week2"), 0), "week2");
  equal(ends(command("run", "src/week2", "--main", "Driver@week2"), 0), "week2");
  ends(command("run", "src/week2", "--main", "Driver@week1"), 2, /no class called Driver@week1/);
});

test("a path is real under an argument, and else leads into the working folder", (t) => {
  const [{ run, read, folder }, other] = [java(t), project(t, undefined, "far\n")];
  const [input, output] = ["in", "new/out"].map((name) => join(other.folder, name));
  const named = (path) => JSON.stringify(path);

  ends(run(program(job(named(input), '"out"'))), 1, /Looked for, and not found: /);
  ends(run(program(job('args[0] + "/../job.json"', '"out"')), "--", input), 1, /Input path does not exist/);
  ends(run(program(job('"hdfs://node:9000/in"', named(output)))), 0);
  equal(existsSync(output), false);
  equal(read(join(output.replace(/^\w:/, ""), "part-r-00000")), "a\t1\nb\t2\n");

  ends(run(program(job("args[0]", "args[1]")), "--", `${input}/*.txt,${join(folder, "in")}`, output), 0);
  equal(other.read("new/out/part-r-00000"), "a\t1\nb\t2\nfar\t1\n");
});

test("a link does not lead out, unless it is an argument", { skip: process.platform === "win32" }, (t) => {
  const [{ run, folder, read }, other] = [java(t), project(t, undefined, "far\n")];
  symlinkSync(other.folder, join(folder, "link"));
  symlinkSync(join(other.folder, "absent"), join(folder, "dangling"));
  ends(run(program(job('"link/in"', '"out"'))), 1, /a link leads out of the working folder/);
  ends(run(program('new FileWriter("link/new").close();')), 1);
  ends(run(program('new FileWriter("dangling", true).close();')), 1, /tried to append to "dangling"/);
  deepEqual(other.list(), ["in", "job.json"]);
  ends(run(program(job('"link/in"', '"out"')), "--", "link"), 0);
  equal(read("out/part-r-00000"), "far\t1\n");
});

test("a program deletes job output, and nothing else", (t) => {
  const { run, write, list, read } = java(t);
  write("out/part-r-00005", "stale");
  ends(run(program(DELETE_OUT + job('"in"', '"out"'))), 0);
  deepEqual(list("out"), ["_SUCCESS", "part-r-00000"]);

  write("out/notes.txt", "mine");
  ends(run(program(DELETE_OUT)), 1, /^Main.java:4: stopped: The program tried to delete or replace "out"/);
  ends(run(program('new PrintWriter("in/a.txt").close();')), 1, /delete or replace "in\/a.txt"/);
  deepEqual([read("out/notes.txt"), read("in/a.txt")], ["mine", "b a\nb\n"]);
});

test("earlier output that a program has moved is kept, even if the program is then stopped", (t) => {
  const { run, read } = java(t);
  ends(run(program(job('"in"', '"out"'))), 0);
  const counts = read("out/part-r-00000");
  const move = 'FileSystem.get(new Configuration()).rename(new Path("out"), new Path("old"));';
  ends(run(program(`${move} new PrintWriter("in/a.txt");`)), 1, /stopped/);
  equal(read("old/part-r-00000"), counts);
});

test("a copy of earlier output is kept if the program deletes the first and is then stopped", (t) => {
  const { run, read } = java(t);
  ends(run(program(job('"in"', '"out"'))), 0);
  const counts = read("out/part-r-00000");
  const copy = `Configuration conf = new Configuration(); FileSystem fs = FileSystem.get(conf);
    FileUtil.copy(fs, new Path("out"), fs, new Path("old"), true, conf);`;
  ends(run(program(`${copy} new PrintWriter("in/a.txt");`)), 1, /stopped/);
  equal(read("old/part-r-00000"), counts);
});

test("earlier output that a program puts back after a failed job is kept", (t) => {
  const { run, read } = java(t);
  ends(run(program(job('"in"', '"out"'))), 0);
  const counts = read("out/part-r-00000");
  const failing = job('"in"', '"out"', "job.setMapOutputValueClass(Text.class);").replace(
    "System.exit(9)",
    "",
  );
  const withBackup = `FileSystem fs = FileSystem.get(new Configuration()); Path out = new Path("out"), old = new Path("old");
    fs.rename(out, old); ${failing} fs.delete(out, true); fs.rename(old, out);`;
  ends(run(program(withBackup)), 0, /Type mismatch/);
  equal(read("out/part-r-00000"), counts);
});

test("a source in GBK runs if only its comments show it, and is otherwise refused", (t) => {
  const { run } = java(t);
  const source = (statements) => Buffer.from(program(statements), "latin1");
  equal(ends(run(source('System.out.print("a"); /* \xb4\xca */')), 0), "a");
  ends(run(source('System.out.print("\xb4\xca");')), 1, /Main.java:4.*not UTF-8/s);
});

test("a counter past 2^53 is printed with all its digits", (t) => {
  const mapper = `public static class Counting extends Mapper<Object, Text, Text, IntWritable> {
    protected void map(Object key, Text line, Context context) {
      context.getCounter("g", "n").setValue(Long.MAX_VALUE); } }`;
  const source = program(job('"in"', '"out"', "job.setMapperClass(Counting.class);"), "Main", mapper);
  ends(java(t).run(source), 0, /g \/ n=9223372036854775807\n/);
});
