// Chosen jobs on which a careless mapper or reducer gives a wrong answer: large sums, quotes, charsets and headers.

import { CODECS } from "./codecs.mjs";
import { int, sized } from "./data.mjs";
import { classOf, writeSequenceFile } from "./sequence-files.mjs";

const SPLIT_SIZE = "mapreduce.input.fileinputformat.split.maxsize";
const CSV = { inputFormat: { kind: "csv" } };

/** Each character of the text is one byte. */
const bytes = (text) => Buffer.from(text, "latin1");
const rows = (...values) => values.map((value) => `ada,${value}\n`).join("");
const kinds = (combiner, reducer) => ({ combiner: { kind: combiner }, reducer: { kind: reducer } });

/** Sums the columns from 1, which have these types, by column 0. */
function table(text, types = ["int"], options = {}) {
  const value = types.map((type, at) => ({ column: at + 1, type }));
  return {
    files: { "a.csv": text },
    mapper: { kind: "fields", separator: ",", key: [{ column: 0 }], value, ...options },
    reducer: { kind: "sum" },
  };
}

function captures(text, pattern, key) {
  return { files: { "a.txt": text }, mapper: { kind: "regex", pattern, key }, reducer: { kind: "count" } };
}

const LARGE = "2000000000,9000000000000000000,1e308";
const NEGATIVE = "-2000000000,-9000000000000000000,-1e308";

const sums = {
  "an int sum that is too large": table(rows(2000000000, 2000000000)),
  "a long sum that is too small": table(rows("-9223372036854775808", -1), ["long"]),
  "a double sum that is too large": table(rows(1e308, 1e308), ["double"]),
  "a combiner's sum that is too large": { ...table(rows(2000000000, 2000000000)), ...kinds("sum", "max") },
  "a sum and count that is too large": {
    ...table(rows(1e308, 1e308), ["double"]),
    ...kinds("sum-and-count", "mean"),
  },
  "running totals that are too large, and sums at the limit": table(
    `${rows(LARGE, LARGE, NEGATIVE)}${rows(NEGATIVE, LARGE, LARGE).replaceAll("ada", "bo")}` +
      "cy,-2147483648,-9223372036854775808,Infinity\ndi,2147483647,9223372036854775807,NaN\n",
    ["int", "long", "double"],
  ),
  "means whose sums are too large": {
    ...table(rows(1e308, 1.5e308, 1.7e308), ["double"]),
    conf: { [SPLIT_SIZE]: 20 },
    ...kinds("mean", "min-max-mean"),
  },
};

const BROKEN_CELL = 'ada,1\nada,1,"first\nbob,7,second"\n';
const BREAKS = '\ufeff"name","sum\nof all"\n"New\n\n""York""" ,1,"a\nb","c\nd"\n\n5" disk,2,"Hi" she said';
const INNER_QUOTES = String.raw`ada,1,"say "hi", "yo" ok"
ada,2,"a 5\" disk in C:\\"
ada,4,"say "hi" ok
bo,5,y"
cy,1,"a 5\" disk
bo,6,y"
`;

const quotes = {
  "a quote left open in a column that is not read": table(BROKEN_CELL, ["int"], { skipBadLines: true }),
  "a quote left open in the header": table('name,"sum\nin,2020"\n', ["int"], { header: true }),
  "text after a closing quote": table('ada,"1"0\n'),
  "a quote left open after inner quotes": table(INNER_QUOTES),
  "CSV with inner quotes before a line break": { ...table(INNER_QUOTES), ...CSV },
  "CSV with line breaks, in files that are not split": {
    ...table("", ["int"], { header: true }),
    files: { a: BREAKS, b: BREAKS.replaceAll("\n", "\r\n"), c: BREAKS.replaceAll("\n", "\r"), d: "" },
    conf: { [SPLIT_SIZE]: 10, "mapreduce.job.reduces": 2 },
    partitioner: { kind: "sampled-ranges" },
    ...CSV,
  },
  "CSV with a separator of its own": {
    files: { "a.csv": bytes('a|"x\xff\nb|2"\nc|3,"\n') },
    inputFormat: { kind: "csv", separator: "|" },
    mapper: { kind: "identity" },
  },
  "CSV with a quote that never closes": { ...table('a,1\nb,1,"oops\nc,1\n'), ...CSV },
  "CSV with a quote that another cell's would close": { ...table('a,1,"oops\nb,1,"fine"\n'), ...CSV },
};

const GBK = bytes("ada,1\n\xb1\xb1\xbe\xa9,1\n\xc9\xcf\xba\xa3,2\n");
const HARMLESS = bytes("\xef\xbf\xbd,1\n\xef\xbf\xbd,1,\xb1\xed\xa0\x80\xef=\xef\xbf\xbd\n");

const charsets = {
  "GBK in a column": table(GBK, ["int"], { skipBadLines: true }),
  "GBK in a group": captures(GBK, "^([^,]*)", [{ group: 1 }]),
  "GBK in the input's key": {
    ...captures(GBK, "^", [{ from: "input-key" }]),
    inputFormat: { kind: "key-value" },
  },
  "a real U+FFFD in a column, beside bad bytes": table(HARMLESS),
  "a real U+FFFD in a group, beside bad bytes": captures(HARMLESS, "^(.)|=(.)", [{ group: 1 }, { group: 2 }]),
};

function withHeaders(inputFormat, files) {
  return { ...table("", ["int"], { header: true }), files, conf: { [SPLIT_SIZE]: 12 }, inputFormat };
}

const HEADED = "\tname,2020\n\tada,1\n\tname,5\n\tada,2\n";

/** Long enough for two splits. */
function headedSequenceFile(type) {
  const records = Array.from({ length: 600 }, (_, at) => [
    int(at),
    sized(Buffer.from(`ada,${at + 1}`.padEnd(300))),
  ]);
  const classes = { keyClass: classOf(["int"]), valueClass: classOf(["text"]) };
  return writeSequenceFile({ ...classes, type, codec: CODECS[2], records }, 40);
}

const headers = {
  "headers in combined files": withHeaders(
    { kind: "combine-text" },
    { a: HEADED, b: "", c: "name,1", "d.gz": CODECS[1].store(Buffer.from(HEADED)) },
  ),
  "headers in split files of keys and values": withHeaders({ kind: "key-value" }, { a: HEADED, b: HEADED }),
  "headers in split SequenceFiles": withHeaders(
    { kind: "sequence-file", key: ["int"], value: ["text"] },
    { a: headedSequenceFile("NONE"), b: headedSequenceFile("BLOCK") },
  ),
};

export const traps = { ...sums, ...quotes, ...charsets, ...headers };
