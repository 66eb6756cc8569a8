// Chosen jobs that split bzip2 files. A map's output is its records, each after its key.

import { storeBzip2 } from "./bzip2.mjs";

/** A bar ends a block, and two end a stream. Blocks start at any bit of a byte. */
const packed = (text) =>
  Buffer.concat(text.split("||").map((stream) => storeBzip2(stream.split("|").filter(Boolean))));

/** Blocks end inside a line, after one, inside a CRLF and after a lone CR. One has no line end. */
const LINES = packed(
  "\ufeffa\t1\nb|b\t2\nc\t3\n|d\t4\r|\ne\t5\r|f\t6\nggggggg|gg|g\t7\n中\t8||\nh\t9\n||||i\nj",
);

function cut(files, splitSize, kind = "text", conf = {}) {
  return {
    files,
    conf: { "mapreduce.input.fileinputformat.split.maxsize": splitSize, ...conf },
    inputFormat: { kind },
    mapper: { kind: "identity" },
    reducer: { kind: "identity" },
  };
}

const FILES = { "a.bz2": LINES, "empty.bz2": "", "no-blocks.bz2": storeBzip2([]), "z.txt": "z\t0\n" };

export const bzip2Jobs = {
  "bzip2 in splits of 3 bytes": cut({ "a.bz2": packed("a\nb|b\nc\n|d\ne\n") }, 3),
  ...Object.fromEntries(
    [17, 50, 120, 10_000].map((size) => [`bzip2 in splits of ${size} bytes`, cut(FILES, size)]),
  ),
  "bzip2 in combined splits": cut(FILES, 70, "combine-text"),
  "bzip2 as keys and values": cut(FILES, 70, "key-value"),
  "bzip2 as CSV": cut({ "a.bz2": packed('a,"b\n|c"\nd,|e\n') }, 20, "csv"),
  "bzip2 blocks that end inside a delimiter": cut(
    { "a.bz2": packed("a<>b<|>c<>d<|e<>|f<>g<|>|h<") },
    30,
    "text",
    {
      "textinputformat.record.delimiter": "<>",
    },
  ),
  "bzip2 with sampled ranges": {
    ...cut({ "a.bz2": LINES }, 120, "key-value", { "mapreduce.job.reduces": 2 }),
    partitioner: { kind: "sampled-ranges" },
  },
};
