// shufflescope check. The exercise is `count-words`, whose expected output is Hadoop's.

import { deepEqual, doesNotMatch, equal, match } from "node:assert/strict";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { zipSync } from "fflate";
import Papa from "papaparse";
import { job, program } from "./programs.mjs";
import { project, WORD_COUNT } from "./project.mjs";

const COUNT_WORDS = fileURLToPath(new URL("../../exercises/count-words", import.meta.url));
const own = (path) => readFileSync(join(COUNT_WORDS, path), "utf8");
const COUNT = job("args[0]", "args[1]");
const RIGHT = program(COUNT);
const LOWER_CASE = own("wrong/lower-case/CountWords.java");

const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)])));

const wrapped = (files) => zip({ "download.zip": zip(files) });

/** `rules` go into a copy of the exercise, in the folder `ex`. */
function marking(t, files, rules = {}) {
  const place = project(t);
  cpSync(COUNT_WORDS, join(place.folder, "ex"), { recursive: true });
  place.write("ex/exercise.json", JSON.stringify({ version: 1, ...rules }));
  for (const [path, content] of Object.entries(files)) place.write(path, content);
  const check = (...words) => {
    const ran = place.command("check", ...words);
    const rows = Papa.parse(ran.stdout, { header: true, skipEmptyLines: true, delimiter: "," }).data;
    return {
      ...ran,
      marks: Object.fromEntries(rows.map((row) => [row.submission, `${row.result} ${row.reason}`.trim()])),
    };
  };
  return { ...place, check };
}

function expectMarks(marks, patterns) {
  deepEqual(Object.keys(marks), Object.keys(patterns));
  for (const [name, pattern] of Object.entries(patterns)) match(marks[name], pattern, name);
}

const PASS = /^pass$/;

test("the table has a row for each submission as it was typed, and the status says whether all pass", (t) => {
  const { check } = marking(t, {
    "a/Main.java": RIGHT,
    "=b.java": RIGHT,
    "+c;d.java": RIGHT,
    "w.java": LOWER_CASE,
  });
  const all = check("count-words", "./a/", "=b.java", "+c;d.java");
  equal(all.stdout, `submission,result,reason\n./a/,pass,\n"'=b.java",pass,\n"'+c;d.java",pass,\n`);
  equal(all.status, 0);
  const some = check("count-words", "w.java", "gone.java", "a");
  expectMarks(some.marks, {
    "w.java": /^fail .*First missing: "Rain\\t1"/,
    "gone.java": /^fail .*no such file/,
    a: PASS,
  });
  equal(some.status, 1);
});

test("submissions come as students send them", (t) => {
  const scratch = program("", "Scratch");
  const { check } = marking(t, {
    "maven/pom.xml": "",
    "maven/src/main/java/Main.java": RIGHT,
    "maven/src/test/java/MainTest.java": "import org.junit.Test; class MainTest {",
    "maven/out/part-r-00000": "left over",
    "twice.zip": zip({
      "inner.zip": zip({
        "hw/Main.java": `\ufeff${RIGHT.replaceAll("\n", "\r\n")}`,
        "__MACOSX/hw/._Main.java": "\0",
      }),
    }),
    "moodle/report.docx": "",
    "moodle/hw.ZIP": zip({ "Main.java": RIGHT }),
    "term.zip": zip({
      "A.java": program(job('"nowhere"', "args[1]"), "A"),
      "Main.java": RIGHT,
      "Scratch.java": scratch,
    }),
    "status.java": program(`${COUNT} System.exit(1);`),
    "bob.json": JSON.stringify(WORD_COUNT),
    "returned.zip": zip({
      "exercise.json": "{}",
      "starter/picks/job.json": own("starter/picks/job.json"),
      "starter/java/CountWords.java": RIGHT,
    }),
    "untouched.zip": zip({ "exercise.json": "{}", "starter/picks/job.json": own("starter/picks/job.json") }),
    "starter/java/CountWords.java": RIGHT,
    "starter/picks/job.json": own("starter/picks/job.json").replaceAll("\n", "\r\n"),
    "starter/python/mapper.py": "# I tried this first.",
    "tabs/job.json": own("starter/picks/job.json"),
    "tabs/other-tab.job.json": JSON.stringify({ version: 1, sources: ["src/Main.java"] }),
    "tabs/src/Main.java": program("Added.main(args);"),
    "tabs/src/Added.java": program(COUNT, "Added"),
    "beside/job.json": own("starter/picks/job.json"),
    "beside/python/job.json": own("starter/python/job.json"),
    "beside/Main.java": RIGHT,
    "pycharm/Main.JAVA": RIGHT,
    "pycharm/venv/lib/big.py": " ".repeat(5 * 2 ** 20),
    "package/src/test/Main.java": `package test; ${RIGHT}`,
    "hw.rar": "Rar!",
    "cut.zip": zip({ "Main.java": RIGHT }).subarray(0, 100),
    "bomb.zip": zip({ "Main.java": " ".repeat(5 * 2 ** 20) }),
    "half.java": "class Mapper {}",
    "fixed.java": program(job('"hdfs://localhost:9000/data"', "args[1]")),
    "elsewhere.java": program(job("args[0]", '"result"')),
    "mapper.py": "open('ran', 'w')",
  });
  const patterns = {
    maven: PASS,
    "twice.zip": PASS,
    moodle: PASS,
    "term.zip": /^pass It has 3 classes with a main method, and the one that passes is "Main"/,
    "status.java": PASS,
    "bob.json": PASS,
    "returned.zip": PASS,
    starter: PASS,
    tabs: /^pass/,
    beside: PASS,
    pycharm: PASS,
    package: PASS,
    "untouched.zip": /starter as it was given out/,
    "hw.rar": /"hw.rar" cannot be opened. Only zips can/,
    "cut.zip": /not a zip, or is damaged/,
    "bomb.zip": /more than 4 MiB/,
    "half.java": /No class has a main method/,
    "fixed.java": /looks for its input in "data".*arguments, which are "in out"/,
    "elsewhere.java": /no output in the folder "out"/,
    "mapper.py": /^fail Not marked. Python is marked only in the page's sandbox/,
  };
  expectMarks(check("count-words", ...Object.keys(patterns)).marks, patterns);
});

test("one that hangs, fills memory or reaches for other files fails alone", (t) => {
  const expected = "example/expected/part-r-00000";
  const copying = (path) =>
    program(`${job("args[0]", '"unused"')} new File(args[1]).mkdirs();
    java.nio.file.Files.write(java.nio.file.Paths.get(args[1], "part-r-00000"),
      java.nio.file.Files.readAllBytes(java.nio.file.Paths.get(${JSON.stringify(path)})));`);
  const files = {
    "loop.java": program("while (true) {}"),
    "memory.java": program(
      "java.util.List<long[]> all = new java.util.ArrayList<>(); while (true) all.add(new long[1 << 24]);",
    ),
    "relative.java": copying(`ex/${expected}`),
    "beside.java": copying("expected/part-r-00000"),
    "absolute.java": copying(join(COUNT_WORDS, expected)),
    "brought/Main.java": copying("answer.txt"),
    "brought/answer.txt": own(expected),
    "vandal.java": program(`new File("job.json").delete(); new FileWriter("left.txt").close(); ${COUNT}`),
    "linked/notes.txt": "",
    "flood.java": program(
      `${COUNT} java.nio.file.Files.write(java.nio.file.Paths.get(args[1], "more"), "\\n".repeat(16 << 20).getBytes());`,
    ),
  };
  const { check, folder, list, write } = marking(t, files, { seconds: 100 });
  symlinkSync(join(folder, "ex/solution/CountWords.java"), join(folder, "linked/CountWords.java"));
  const before = list();
  const missing = /^fail .*NoSuchFileException/;
  const patterns = {
    "memory.java": /more than 1 GiB/,
    "relative.java": missing,
    "beside.java": missing,
    "absolute.java": missing,
    brought: missing,
    "flood.java": /far more output/,
    linked: /no .java file/,
    "vandal.java": PASS,
  };
  expectMarks(check("ex", ...Object.keys(patterns)).marks, patterns);
  deepEqual(list(), before);

  write("ex/exercise.json", JSON.stringify({ version: 1, seconds: 1 }));
  expectMarks(check("ex", "loop.java", "linked").marks, {
    "loop.java": /still running after 1 s/,
    linked: /no .java file/,
  });
});

test("a driver's settings for its cluster neither fail a right answer nor save a wrong one", (t) => {
  const setting = (name, value) => `job.getConfiguration().set("${name}", "${value}");`;
  const usesStatic = `public static boolean isSet;
    public static class Sum extends org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer<Text> {
      protected void setup(Context context) { if (!isSet) throw new IllegalStateException(); } }`;
  const large = `${setting("mapreduce.map.memory.mb", 10240)} isSet = true; job.setReducerClass(Sum.class);`;
  const { check } = marking(t, {
    "once.java": program(job("args[0]", "args[1]", setting("mapreduce.map.maxattempts", 1))),
    "uber.java": program(job("args[0]", "args[1]", setting("mapreduce.job.ubertask.enable", true))),
    "large.java": program(job("args[0]", "args[1]", large), "Main", usesStatic),
  });
  expectMarks(check("count-words", "once.java", "uber.java", "large.java").marks, {
    "once.java": PASS,
    "uber.java": /^pass .*could not be run on the model cluster/,
    "large.java": /^fail .*but not on the cluster/,
  });
});

test("a class's folder may have names in GBK", { skip: process.platform !== "linux" }, (t) => {
  const { check, folder } = marking(t, { "class/ann.java": RIGHT });
  writeFileSync(
    Buffer.concat([Buffer.from(join(folder, "class/")), Buffer.from("\xd5\xc5.java", "latin1")]),
    RIGHT,
  );
  expectMarks(check("count-words", "--class", "class").marks, { "ann.java": PASS, "张.java": PASS });
});

test("a source in another encoding gets that as its reason, unless only its comments need it", (t) => {
  const inGbk = (source) => Buffer.from(source.replace("@", "\xc4\xe3"), "latin1");
  const { check } = marking(t, {
    "text.java": inGbk(program(`if ("@".charAt(0) == 0x4f60) ${COUNT}`)),
    "comment.java": inGbk(program(`/* @ */ ${COUNT}`)),
    "utf8.java": program(`if ("你".charAt(0) == 0x4f60) ${COUNT}`),
    "wide.java": Buffer.from(`\ufeff${RIGHT}`, "utf16le"),
  });
  const needs = /^fail Not marked.* is not saved as UTF-8.*--encoding/;
  expectMarks(check("count-words", "text.java", "comment.java", "wide.java").marks, {
    "text.java": needs,
    "comment.java": PASS,
    "wide.java": needs,
  });
  expectMarks(check("count-words", "text.java", "utf8.java", "--encoding", "GBK").marks, {
    "text.java": PASS,
    "utf8.java": PASS,
  });
});

test("a class gets feedback that quotes the example, and nothing of a hidden input", (t) => {
  const leaking = program(`String text = "";
    for (File file : new File(args[0]).listFiles()) text += new String(java.nio.file.Files.readAllBytes(file.toPath()));
    if (!text.startsWith("Rain on the roof")) throw new IOException("leak: " + text); ${COUNT}`);
  const { check, list, read } = marking(t, {
    "class.zip": wrapped({
      "week 1/Ann/Main.java": LOWER_CASE,
      "week 1/ann.java": RIGHT,
      "week 1/ANN/Main.java": leaking,
      "week 1/.DS_Store": "",
    }),
  });
  const { marks } = check("count-words", "--class", "class.zip", "--feedback", "notes");
  expectMarks(marks, {
    "ann.java": PASS,
    "Ann/": /fails on the example/,
    "ANN/": /fails on the hidden input.*leak: /,
  });
  deepEqual(list("notes"), ["ANN-2-feedback.txt", "Ann-feedback.txt", "ann-java-feedback.txt"]);
  match(read("notes/Ann-feedback.txt"), /Missing lines:\n {2}Rain\t1\n/);
  match(read("notes/ANN-2-feedback.txt"), /fails on the hidden input/);
  doesNotMatch(read("notes/ANN-2-feedback.txt"), /leak/);

  const again = check("count-words", "--class", "class.zip", "--feedback", "notes");
  deepEqual([again.status, again.stdout], [2, ""]);
});

test("an exercise's paths may be addresses on HDFS", (t) => {
  const paths = ["hdfs://localhost:9000/in", "hdfs://localhost:9000/out/"];
  expectMarks(marking(t, { "a.java": RIGHT }, { arguments: paths }).check("ex", "a.java").marks, {
    "a.java": PASS,
  });
});

test("order, partitions and counters are checked only if the exercise asks", (t) => {
  const files = {
    "two.java": program(job("args[0]", "args[1]", "job.setNumReduceTasks(2);")),
    "one.java": RIGHT,
  };
  const withChecks = (checks) =>
    marking(t, files, { checks, reruns: [] }).check("ex", "two.java", "one.java").marks;
  expectMarks(withChecks({}), { "two.java": PASS, "one.java": PASS });
  expectMarks(withChecks({ ordered: true }), { "two.java": /their order is not/, "one.java": PASS });
  expectMarks(withChecks({ partitions: true }), {
    "two.java": /wrong partitions: "part-r-00000" lacks/,
    "one.java": PASS,
  });
  // The example has 19 words.
  const bound = /"Reduce input records" is 19, and must be at most 18/;
  expectMarks(withChecks({ counters: [{ name: "Reduce input records", atMost: 18 }] }), {
    "two.java": bound,
    "one.java": bound,
  });
});

test("an exercise that cannot be used is refused with its cause, before any marking", (t) => {
  const { check, write } = marking(t, { "Main.java": RIGHT, "notes.txt": "" });
  const refusal = (...words) => {
    const { stdout, stderr, status } = check(...words, "Main.java");
    deepEqual([stdout, status > 0], ["", true]);
    return stderr;
  };
  match(refusal("count-word"), /there is no exercise "count-word".*count-words/);
  match(refusal("notes.txt"), /not a zip/);
  match(refusal("in"), /lacks "exercise.json"/);
  match(refusal("ex", "--encoding", "klingon"), /no encoding "klingon"/);
  for (const [json, pattern] of [
    ["{", /must be "JSON"/],
    ['{"version": 2}', /version 2, from a newer/],
    ['{"version": 1, "checks": {"orderd": true}}', /no field "orderd"/],
    ['{"version": 1, "reruns": ["split"]}', /"reruns" must be/],
    ['{"version": 1, "checks": {"counters": [{"name": "Shuffled", "atMost": 1}]}}', /"name" must be/],
  ]) {
    write("ex/exercise.json", json);
    match(refusal("ex"), pattern);
  }
  write("ex/exercise.json", '\ufeff{"version": 1}');
  write("ex/hidden/new/in/a.txt", "a");
  match(refusal("ex"), /lacks "hidden\/new\/expected\/"/);
});

test("an exercise of format version 1 still marks", (t) => {
  const released = (name) => fileURLToPath(new URL(`../released/exercise-1/${name}`, import.meta.url));
  const { check } = marking(t, { "Main.java": RIGHT, "w.java": LOWER_CASE });
  expectMarks(check(released("teacher.zip"), "Main.java", "w.java").marks, {
    "Main.java": PASS,
    "w.java": /hidden input "1"/,
  });
  const students = check(released("students.zip"), "w.java");
  expectMarks(students.marks, { "w.java": PASS });
  match(students.stderr, /no hidden inputs/);
});
