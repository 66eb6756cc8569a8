// Each limit in docs/settings.md is refused by name, for picks and for Java, and leaves no output.

import { deepEqual, equal, match } from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { constants, deflateRawSync, gzipSync } from "node:zlib";
import { job, program } from "./programs.mjs";
import { CLI, project, WORD_COUNT } from "./project.mjs";

const MIB = 2 ** 20;
const REDUCERS = "mapreduce.job.reduces";
const SPLIT_SIZE = "mapreduce.input.fileinputformat.split.maxsize";
const RING = "shufflescope.sort.buffer.bytes";

/** The word count reads `files`. Picks answer in English and Java in Chinese, from the same text. */
function refuses(t, { files = {}, conf = {}, picks = {}, java = ["", ""], prepare }, english, chinese) {
  const folder = project(t, { ...WORD_COUNT, ...picks }, "");
  for (const [name, bytes] of Object.entries(files)) folder.write(`in/${name}`, bytes);
  folder.write("Main.java", program(job('"in"', '"out"', java[0]), "Main", java[1]));
  prepare?.(folder.folder);
  const settings = Object.entries(conf).map(([name, value]) => `-D${name}=${value}`);
  for (const [locale, file, message] of [
    ["C", "job.json", english],
    ["zh_CN.UTF-8", "Main.java", chinese],
  ]) {
    if (!message) continue;
    const { status, stderr } = folder.commandIn(locale)("run", file, ...settings);
    match(stderr, message);
    match(String(status), /^[19]$/);
    deepEqual(folder.list(), ["Main.java", "in", "job.json"]);
  }
}

const repeated = (bytes, times) => Buffer.concat(Array(times).fill(bytes));
const int = (number) => Buffer.from(number.toString(16).padStart(8, "0"), "hex");
const text = (string) => Buffer.from([string.length, ...Buffer.from(string)]);
const tooMuchInput = (name) => [
  new RegExp(`"in/${name}", the input is larger than 1 GiB once unpacked`),
  /输入解压后超过了上限 1 GiB/,
];

test("a large file is refused unread", (t) => {
  const prepare = (folder) => truncateSync(join(folder, "in/a.txt"), 5 * 2 ** 30);
  refuses(t, { prepare }, ...tooMuchInput("a.txt"));
});

test("a gzip bomb, also in several files that are each within the limit", (t) => {
  const bomb = repeated(gzipSync("a\n".repeat(MIB / 2)), 600);
  refuses(t, { files: { "1.gz": bomb, "2.gz": bomb } }, ...tooMuchInput("2.gz"));
});

test("a deflate bomb", (t) => {
  const blocks = deflateRawSync("a\n".repeat(MIB / 2), { finishFlush: constants.Z_FULL_FLUSH });
  const bomb = Buffer.concat([Buffer.from([0x78, 0x9c]), repeated(blocks, 10_000)]);
  refuses(t, { files: { "a.deflate": bomb } }, tooMuchInput("a.deflate")[0]);
});

test("a Snappy bomb", (t) => {
  // A length of 65,600 as a varint, 64 line feeds as a literal, and then copies of those.
  const literal = Buffer.from([0xc0, 0x80, 0x04, 0xf0, 63, ...Array(64).fill(10)]);
  const chunk = Buffer.concat([literal, repeated(Buffer.from([0xfe, 64, 0]), 1024)]);
  const bomb = repeated(Buffer.concat([int(65_600), int(chunk.length), chunk]), 17_000);
  refuses(t, { files: { "a.snappy": bomb } }, tooMuchInput("a.snappy")[0]);
});

test("a bzip2 bomb", (t) => {
  // The `bzip2` tool made this of 45,000,000 line feeds.
  const stream = Buffer.from(
    "QlpoOTFBWSZTWfJ0h08BWKtAIIAQEAAACCAAMMwFKaZSSFJsVJIUni7kinChIeTpDp4=",
    "base64",
  );
  const conf = { "mapreduce.input.fileinputformat.split.maxsize": 1000 };
  refuses(t, { files: { "a.bz2": repeated(stream, 10_000) }, conf }, tooMuchInput("a.bz2")[0]);
});

test("a SequenceFile bomb", (t) => {
  const [key, value, codec] = ["NullWritable", "Text", "compress.GzipCodec"].map((name) =>
    text(`org.apache.hadoop.io.${name}`),
  );
  const header = [
    Buffer.from("SEQ\x06"),
    key,
    value,
    Buffer.from([1, 0]),
    codec,
    int(0),
    Buffer.alloc(16, 7),
  ];
  const packed = gzipSync(Buffer.concat([Buffer.from([0x8d, 0x10, 0, 0]), Buffer.alloc(MIB, "a ")]));
  const bomb = Buffer.concat([
    ...header,
    repeated(Buffer.concat([int(packed.length), int(0), packed]), 5000),
  ]);
  const picks = { inputs: ["in/a.seq"], inputFormat: { kind: "sequence-file", key: [], value: ["text"] } };
  const java = ["job.setInputFormatClass(SequenceFileInputFormat.class);", ""];
  refuses(t, { files: { "a.seq": bomb }, picks, java }, ...tooMuchInput("a.seq"));
});

test("one endless line", (t) => {
  const prepare = (folder) => truncateSync(join(folder, "in/a.txt"), 200 * MIB);
  refuses(t, { prepare }, /"in\/a\.txt" has a line of more than 64 MiB/, /有一行超过了上限 64 MiB/);
});

test("a split size of 1 on a large file", (t) => {
  const prepare = (folder) => truncateSync(join(folder, "in/a.txt"), 300 * MIB);
  const messages = [/more than 100,000 splits/, /切片数超过了上限 100,000/];
  refuses(t, { prepare, conf: { [SPLIT_SIZE]: 1 } }, ...messages);
  const java = ["job.setInputFormatClass(CombineTextInputFormat.class);", ""];
  refuses(
    t,
    { prepare, conf: { [SPLIT_SIZE]: 1 }, picks: { inputFormat: { kind: "combine-text" } }, java },
    ...messages,
  );
});

test("a billion reducers", (t) => {
  refuses(
    t,
    { conf: { [REDUCERS]: 1e9 } },
    /must be a whole number from 0 to 10000, not "1000000000"/,
    /0 到 10000 的整数/,
  );
});

test("maps times reducers", (t) => {
  const given = { files: { "a.txt": "a\n".repeat(150) }, conf: { [REDUCERS]: 10_000, [SPLIT_SIZE]: 1 } };
  refuses(
    t,
    given,
    /Maps times reducers is more than 2,000,000/,
    /map 数乘以 reducer 数超过了上限 2,000,000/,
  );
});

test("a tiny ring on a large input, with one reducer and with many", (t) => {
  const files = { "a.txt": "word\n".repeat(4_000_000) };
  refuses(
    t,
    { files, conf: { [RING]: 128 } },
    /spilled more than 100,000 times/,
    /溢写次数超过了上限 100,000/,
  );
  const conf = { [RING]: 128, [REDUCERS]: 1000 };
  refuses(t, { files, conf }, /Spills times reducers is more than 2,000,000/, /溢写次数乘以 reducer 数/);
});

test("a join whose output explodes", (t) => {
  const rows = `k,${"x".repeat(5000)}\n`.repeat(1000);
  const picks = {
    mapper: {
      kind: "fields",
      separator: ",",
      key: [{ column: 0 }],
      value: [{ from: "file-name" }, { column: 1 }],
    },
    reducer: { kind: "join", left: "a.txt" },
  };
  const each = `public static class Each extends Reducer<Text, IntWritable, Text, IntWritable> {
    protected void reduce(Text key, Iterable<IntWritable> ones, Context c) throws IOException, InterruptedException {
      for (IntWritable one : ones) for (int i = 0; i < 1000; i++) c.write(key, one); } }`;
  const java = ["job.setReducerClass(Each.class);", each];
  refuses(
    t,
    { files: { "a.txt": rows, "b.txt": rows }, picks, java },
    /output is larger than 1 GiB/,
    /输出超过了上限 1 GiB/,
  );
});

test("a spill that would fill the memory", (t) => {
  const { command, write, list, folder } = project(t, WORD_COUNT, "word\n".repeat(1_600_000));
  // A file that has been opened stays in memory.
  const opens = [1, 2, 3].map((name) => {
    write(`side/${name}`, "");
    truncateSync(join(folder, `side/${name}`), 1020 * MIB);
    return `new FileInputStream("side/${name}");`;
  });
  write("Main.java", program(opens.join("") + job('"in"', '"out"')));
  match(
    command("run", "Main.java").stderr,
    /Failed in map 0.*stay in memory, and would take more than 3 GiB/s,
  );
  deepEqual(list(), ["Main.java", "in", "job.json", "side"]);
});

// 128 MiB, which has room for the ring and little more.
const SMALL_MEMORY = "--wasm-max-mem-pages=2048";

test("the end of wasm's memory is named on the command line", (t) => {
  const { commandIn, list } = project(t, WORD_COUNT, "word\n".repeat(4_000_000));
  for (const [locale, message] of [
    ["C", /^shufflescope: The engine ran out of memory\./],
    ["zh_CN.UTF-8", /引擎内存耗尽/],
  ]) {
    const { status, stderr } = commandIn(locale, [SMALL_MEMORY])("run", "job.json");
    match(stderr, message);
    equal(status, 1);
  }
  deepEqual(list(), ["in", "job.json"]);
});

test("the end of wasm's memory is a JobError in the API", () => {
  const script = `import { runJob } from ${JSON.stringify(new URL("api.js", pathToFileURL(CLI)))};
    for (const lines of [4e6, 1]) await runJob(${JSON.stringify(WORD_COUNT)}, { "in/a": "word\\n".repeat(lines) })
      .catch(({ name, kind, message }) => console.log(name, kind, message));`;
  const { stdout } = spawnSync(process.execPath, [SMALL_MEMORY, "--input-type=module", "-e", script], {
    encoding: "utf8",
  });
  match(stdout, /^JobError engine The engine ran out of memory.*\nJobError engine An earlier job/);
});

test("2,000 files and 100 reducers are within the limits", (t) => {
  const { write, run, list } = project(t, { ...WORD_COUNT, conf: { [REDUCERS]: 100 } }, "");
  for (let file = 1; file < 2000; file++) write(`in/${file}`, `w${file} all\n`);
  match(run().stderr, /Reduce output records=2000\n.*Done: 2,000 splits, 1,999 spills, 100 reducers/s);
  equal(list("out").length, 101);
});
