// Jobs that no seed would give: text that is hard to put into Java, corners of the exported classes, and
// every job that once differed. After a change here, run `node tests/hadoop/record.mjs chosen`.

import { bzip2Jobs } from "./chosen-bzip2.mjs";
import { traps } from "./chosen-traps.mjs";
import { BZIP2, CODECS } from "./codecs.mjs";
import { int, sized } from "./data.mjs";
import { classOf, writeSequenceFile } from "./sequence-files.mjs";

const REDUCES = "mapreduce.job.reduces";
const HARD = "\"\\u000a */ \\ ' 中，😀 <&]]> {} %s \u202e\u00a0";
const WORDS = { files: { "a.txt": "b a c\nb 中 d\ne b a\n" }, mapper: { kind: "words" } };

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const columns = (...types) => types.map((type, column) => ({ column, type }));

/** A table with decimal commas, and every kind of line that a mapper cannot read. */
const UNTIDY = [
  "\ufeffReport",
  "name;price;count",
  "ada;1,5;2",
  "",
  ' bo ; "-0,25" ; 3 ',
  "cy;,5e1;4",
  "ada;7;1",
  "di;;1",
  "di;2,5",
  '"di"x;1,5;2',
  "di;1.200;1",
  "di;1,2,3;1",
  "di;1,5;2,0",
  ";;",
].join("\r\n");

function untidy(options, text = UNTIDY) {
  const [name, ...value] = columns("text", "double", "int");
  return {
    files: { "a.csv": text },
    mapper: { kind: "fields", separator: ";", key: [name], value, ...options },
    reducer: { kind: "sum" },
  };
}

const variable = (name) => `\${${name}}`;

/** The output is the records themselves, each after its offset. */
function delimited(text, delimiter, splitSize, kind = "text") {
  return {
    files: { "a.txt": text },
    conf: {
      "textinputformat.record.delimiter": delimiter,
      "mapreduce.input.fileinputformat.split.maxsize": splitSize,
    },
    inputFormat: { kind },
    mapper: { kind: "identity" },
    reducer: { kind: "identity" },
  };
}

/** Long enough for three splits, whose least size is 100 KiB. */
function longSequenceFile(type, codec) {
  const record = (index) => [sized(Buffer.from(`key ${index % 7}`.padEnd(300))), int(index)];
  const classes = { keyClass: classOf(["text"]), valueClass: classOf(["int"]) };
  return {
    files: { data: writeSequenceFile({ ...classes, type, codec, records: many(900, record) }, 40) },
    conf: { "mapreduce.input.fileinputformat.split.maxsize": 1000 },
    inputFormat: { kind: "sequence-file", key: ["text"], value: ["int"] },
    mapper: { kind: "identity" },
    combiner: { kind: "sum-and-count" },
    reducer: { kind: "mean" },
  };
}

/** Long enough for several of the codec's blocks, and for sync marks. */
function longOutput({ name }, outputFormat) {
  return {
    files: { "a.txt": many(3000, (index) => `${index} `.repeat(25)).join("\n") },
    conf: {
      "mapreduce.map.output.compress": true,
      "mapreduce.map.output.compress.codec": name,
      "mapreduce.output.fileoutputformat.compress": true,
      "mapreduce.output.fileoutputformat.compress.codec": name,
      "mapreduce.output.fileoutputformat.compress.type": "BLOCK",
    },
    mapper: { kind: "lines" },
    outputFormat,
  };
}

export const chosenJobs = {
  "hard text in every option": {
    files: { "a.txt": `k1${HARD}x\n"q" ${HARD}y\n` },
    conf: { [REDUCES]: 2, [`my.${HARD}name`]: HARD },
    mapper: {
      kind: "fields",
      separator: HARD,
      key: [{ column: 0 }, { constant: HARD }],
      value: [{ column: 1 }],
      filter: { kind: "drop", pattern: '\\\\u0022"|\\u0041\n' },
    },
    partitioner: { kind: "table", field: 1, rows: [{ text: HARD, partition: 1 }], default: 0 },
    reducer: { kind: "concat", separator: `${HARD}\r\n\0` },
    outputFormat: { kind: "text", separator: HARD },
  },
  "hard text in named files": {
    ...WORDS,
    conf: { [REDUCES]: 2 },
    partitioner: { kind: "ranges", boundaries: [`b${HARD}`] },
    outputFormat: {
      kind: "named-files",
      rules: ["a", "中", "e"].map((contains) => ({
        contains,
        file: contains === "中" ? "中 文%.txt" : "a'{b}.c",
      })),
      default: "rest.",
      separator: "\u0001",
      terminator: HARD,
    },
  },
  "a control character between key and value": {
    ...WORDS,
    outputFormat: { kind: "text", separator: "\u0001" },
  },
  "a control character before the value of a line": {
    files: { "a.txt": "b\u00011\na\u00012\n" },
    conf: { "mapreduce.input.keyvaluelinerecordreader.key.value.separator": "\u0001" },
    inputFormat: { kind: "key-value" },
    mapper: { kind: "identity" },
  },
  "blanks between key and value": { ...WORDS, outputFormat: { kind: "text", separator: " \r\n " } },
  "constants with no literal, in a bean of many fields": {
    ...WORDS,
    mapper: {
      kind: "fields",
      key: ["NaN", "-Infinity", "-0.0", "0x1p-1074", "2e23", "1d"].map((constant) => ({
        constant,
        type: "double",
      })),
      value: [
        { constant: "-2147483648", type: "int" },
        { constant: "-9223372036854775808", type: "long" },
        { constant: "０１０", type: "int" },
      ],
    },
    reducer: { kind: "max" },
    outputFormat: { kind: "sequence-file" },
  },
  "sampled keys of no bytes": {
    ...WORDS,
    conf: { [REDUCES]: 3 },
    mapper: { kind: "fields", key: [], value: columns("text") },
    partitioner: { kind: "sampled-ranges" },
    sort: { kind: "descending" },
  },
  "an empty sample": {
    ...WORDS,
    conf: { [REDUCES]: 3 },
    mapper: { kind: "words", filter: { kind: "drop", pattern: "c" } },
    partitioner: { kind: "sampled-ranges", records: 1 },
  },
  "a partitioner that does not fit, and is never called": {
    ...WORDS,
    partitioner: { kind: "hash-fields", fields: [7] },
  },
  "picks that do not fit, and no reducers": {
    ...WORDS,
    conf: { "mapred.reduce.tasks": 0 },
    sort: { kind: "fields", by: [{ field: 7 }] },
    combiner: { kind: "sum-and-count" },
    reducer: { kind: "join", left: "a" },
  },
  "a combiner that swaps": {
    ...WORDS,
    mapper: { kind: "fields", key: [{ column: 0 }], value: [{ column: 1 }] },
    combiner: { kind: "identity", swap: true },
    reducer: { kind: "identity", swap: true },
  },
  "subfolders and braces": {
    ...WORDS,
    files: { "x/a.txt": "a b\n", "x/deep/a.txt": "c d\n", "y.txt": "e f\n", "z.txt": "g h\n" },
    inputs: ["in/{y.txt,x}"],
    conf: { "mapreduce.input.fileinputformat.input.dir.recursive": true, "mapreduce.output.basename": "词" },
  },
  "no input files": { ...WORDS, files: {}, conf: { [REDUCES]: 2 }, partitioner: { kind: "sampled-ranges" } },
  "a SequenceFile in several splits": longSequenceFile("NONE"),
  "a SequenceFile of blocks in several splits": longSequenceFile("BLOCK", CODECS[2]),
  ...Object.fromEntries(CODECS.map((codec) => [`a long ${codec.extension} file`, longOutput(codec)])),
  "a long SequenceFile of Snappy blocks": longOutput(CODECS[2], { kind: "sequence-file" }),
  "bad lines skipped, with decimal commas, in several maps": {
    ...untidy({ skipBadLines: true, decimalComma: true, filter: { kind: "drop", pattern: "^name" } }),
    conf: { [REDUCES]: 2, "mapreduce.input.fileinputformat.split.maxsize": 50 },
    partitioner: { kind: "sampled-ranges" },
  },
  "bad lines skipped, with no reducers": { ...untidy({ skipBadLines: true }), conf: { [REDUCES]: 0 } },
  "bad lines skipped by a mapper of no columns": {
    files: { "a.txt": "1.5\nx\n2,5\n3\n" },
    inputFormat: { kind: "combine-text" },
    mapper: {
      kind: "fields",
      key: [{ from: "file-name" }],
      value: [{ from: "line", type: "double" }],
      skipBadLines: true,
      decimalComma: true,
    },
    combiner: { kind: "sum-and-count" },
    reducer: { kind: "mean" },
  },
  "no bad line to skip, and no key": untidy({ skipBadLines: true, key: [] }, "ada;1.5;2\n"),
  "a point among decimal commas": untidy({ decimalComma: true }, "ada;1,5;2\nbo;1.200;3\n"),
  "a word with a decimal comma": untidy({ decimalComma: true }, "ada;about 1,5;2\n"),
  "a delimiter that cuts run through": delimited("a b<>c\nd<<>><><>e f<>g<", "<>", 3),
  "paragraphs, whose delimiter overlaps itself": delimited("a\nb\n\n\nc\n\n\n\nd\n\ne\n\n\n", "\n\n", 2),
  "a delimiter that a cut hides": delimited("xaaabyaabzaaaab", "aab", 3),
  "a delimiter of CRLF in combined splits": delimited("a\nb\r\nc\rd\r\n\r\ne", "\r\n", 4, "combine-text"),
  "a delimiter that XML forbids": delimited("a\u0001b\nc\u0001d", "\u0001", 3),
  "a delimiter that XML forbids, in combined splits": delimited("a\u0001b\nc", "\u0001", 3, "combine-text"),
  "a delimiter that n-line ignores": delimited("a;b\nc;d\n", ";", 3, "n-line"),
  "a delimiter that csv ignores": delimited("a;b\nc;d\n", ";", 3, "csv"),
  "variables in properties": {
    ...WORDS,
    conf: {
      n: 2,
      "my.part2": variable("mapred.reduce.tasks"),
      [REDUCES]: variable("n"),
      "mapreduce.output.basename": `p${variable(`my.part${variable("n")}`)}x${variable("io.sort.factor")}`,
    },
    outputFormat: {
      kind: "text",
      separator: ["env.NO_SUCH_VARIABLE:-=", "none", "n"].map(variable).join(""),
    },
  },
  "a variable that XML forbids": {
    ...WORDS,
    conf: { mark: "\u0001" },
    outputFormat: { kind: "text", separator: `<${variable("mark")}>` },
  },
  // The order of the values shows where each pass's file was ranked.
  "compressed merge passes of nearly the same size": {
    files: {
      "a.txt": many(65, (at) => `k${at % 3} ${at % 7 ? "x".repeat(at % 5) : "y".repeat(150)}${at}\n`).join(
        "",
      ),
    },
    conf: {
      "shufflescope.sort.buffer.bytes": 320,
      "mapreduce.task.io.sort.factor": 2,
      "mapreduce.map.output.compress": true,
    },
    mapper: { kind: "fields", key: [{ column: 0 }], value: [{ column: 1 }] },
  },
  ...traps,
  ...bzip2Jobs,
  "a long .bz2 file": longOutput(BZIP2),
  "a long SequenceFile of bzip2 blocks": longOutput(BZIP2, { kind: "sequence-file" }),
};
