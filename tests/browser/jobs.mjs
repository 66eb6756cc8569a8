// The jobs that the browser tests state through the page, beside those in examples/.
// After changing one, record Hadoop's results again: `node tests/browser/record.mjs`.

import { gzipSync } from "node:zlib";
import { digest } from "../hadoop/results.mjs";

export const REDUCERS = "mapreduce.job.reduces";
export const SPLIT_SIZE = "mapreduce.input.fileinputformat.split.maxsize";
export const BUFFER_SIZE = "shufflescope.sort.buffer.bytes";
export const LINES_PER_MAP = "mapreduce.input.lineinputformat.linespermap";
export const KEY_END = "mapreduce.input.keyvaluelinerecordreader.key.value.separator";

/** Would make an element, and throw, if the page ever took it for HTML. It is legal in a file's name. */
export const MARKUP = "<img src=x onerror=injected()>";

const lines = (count, line) => Array.from({ length: count }, (_, at) => `${line(at)}\n`).join("");
const column = (column, type = "text") => ({ column, type });
const fields = (key, value, rest) => ({ kind: "fields", key, value, ...rest });
const wordCount = { mapper: { kind: "words" }, reducer: { kind: "sum" } };

// Each step changes one control of the job that the page opens on.
const pasted = {
  files: {
    "river.txt": `pear fig apple pear Plum fig pear
lime apple pear fig kiwi pear lime
apple tangerine fig pear Plum pear
kiwi kiwi tangerine apple fig pear
pear lime fig fig apple tangerine
`,
  },
  conf: { [REDUCERS]: 2, [SPLIT_SIZE]: 120, [BUFFER_SIZE]: 320 },
  ...wordCount,
  combiner: { kind: "sum" },
};
const partitioned = {
  ...pasted,
  partitioner: { kind: "table", rows: [{ text: "p", partition: 0 }], default: 1 },
};
const sorted = { ...partitioned, sort: { kind: "descending" } };
const uncombined = { ...sorted, combiner: { kind: "none" } };

const scores = {
  "a.txt": "red mei 88\nBlue omar 9\nred lena 100\ngreen yun 72\nred mei 88\nBlue ada 61\nred tao 35\n",
  "b.txt": "green jun 99\nRed bo 74\ngreen kim 7\nred zoe 81\ngreenish ivan 50\n",
};
const [team, player, score] = [column(0), column(1), column(2, "int")];
const on = (mapper, rest) => ({ files: scores, mapper, ...rest });
const byTeam = (rest) => on(fields([team], [score]), rest);
const withPlayer = (rest) => on(fields([team], [player, score]), rest);
const beanKey = (rest) => on(fields([team, score], [player]), rest);
const three = { [REDUCERS]: 3 };
/** The concatenated values show what a combiner wrote. */
const seen = { reducer: { kind: "concat" } };

const reducing = [
  [byTeam, { kind: "sum" }],
  [byTeam, { kind: "count" }],
  [byTeam, { kind: "mean" }],
  [byTeam, { kind: "distinct" }],
  [withPlayer, { kind: "min", field: 0 }],
  [withPlayer, { kind: "max", field: 0 }],
  [withPlayer, { kind: "first", count: 2 }],
  [withPlayer, { kind: "top", count: 2, field: 1, ascending: true }],
];
const combinedText = (combiner) => on(fields([team], [player]), { combiner, ...seen });

/** For each slot, a job for each kind that can work there, with options that are not the ones it starts with. */
export const kinds = {
  inputFormat: [
    on({ kind: "identity" }, { inputFormat: { kind: "text" }, conf: { [REDUCERS]: 0, [SPLIT_SIZE]: 40 } }),
    on({ kind: "identity" }, { inputFormat: { kind: "combine-text" }, conf: { [REDUCERS]: 0 } }),
    on(
      { kind: "identity" },
      { inputFormat: { kind: "n-line" }, conf: { [REDUCERS]: 0, [LINES_PER_MAP]: 3 } },
    ),
    on({ kind: "identity" }, { inputFormat: { kind: "key-value" }, conf: { [KEY_END]: " " } }),
    on(fields([team], [score], { header: true }), {
      inputFormat: { kind: "csv" },
      conf: { [REDUCERS]: 0, [SPLIT_SIZE]: 40 },
    }),
  ],
  mapper: [
    on({ kind: "words", filter: { kind: "keep", pattern: "^red" } }),
    on({ kind: "lines", filter: { kind: "drop", pattern: "\\d\\d$" } }),
    on({ kind: "identity" }),
    on(
      fields(
        [column(1), { from: "input-key", type: "long" }],
        [{ from: "file-name" }, { constant: "7", type: "double" }, { from: "line" }],
        { separator: "e" },
      ),
    ),
    on({ kind: "regex", pattern: "(\\w+) (\\d+)", key: [{ group: 2, type: "long" }], value: [{ group: 1 }] }),
  ],
  partitioner: [
    beanKey({ conf: three, partitioner: { kind: "hash" } }),
    beanKey({ conf: three, partitioner: { kind: "hash-fields", fields: [1, 0] } }),
    beanKey({
      conf: three,
      partitioner: {
        kind: "table",
        field: 0,
        match: "whole",
        rows: [
          { text: "green", partition: 2 },
          { text: "red", partition: 1 },
        ],
        default: 0,
      },
    }),
    beanKey({ conf: three, partitioner: { kind: "ranges", boundaries: ["green\t80", "red\t88"] } }),
    beanKey({ conf: three, partitioner: { kind: "sampled-ranges", records: 4 } }),
  ],
  sort: [
    on(fields([column(2)], [player]), { sort: { kind: "natural" } }),
    on(fields([column(2)], [player]), { sort: { kind: "descending" } }),
    on(fields([column(2)], [player]), { sort: { kind: "numeric", descending: true } }),
    byTeam({ sort: { kind: "ignore-case", descending: true } }),
    beanKey({ sort: { kind: "fields", by: [{ field: 1, descending: true }, { field: 0 }] } }),
  ],
  grouping: [{ kind: "same-as-sort" }, { kind: "first-fields", count: 2 }].map((grouping) =>
    on(fields([{ from: "file-name" }, team, score], []), { grouping, reducer: { kind: "count" } }),
  ),
  combiner: [
    byTeam({ combiner: { kind: "none" }, ...seen }),
    byTeam({ combiner: { kind: "sum-and-count" }, reducer: { kind: "mean" } }),
    ...reducing.map(([job, combiner]) => job({ combiner, ...seen })),
    combinedText({ kind: "identity", swap: true }),
    combinedText({ kind: "concat", separator: "+" }),
  ],
  reducer: [
    byTeam({ reducer: { kind: "identity", swap: true } }),
    byTeam({ reducer: { kind: "concat", separator: "\t|" } }),
    ...reducing.map(([job, reducer]) => job({ reducer })),
    withPlayer({ reducer: { kind: "min-max-mean", field: 1 } }),
    on(fields([team], [{ from: "file-name" }, player]), { reducer: { kind: "join", left: "b." } }),
  ],
  outputFormat: [
    byTeam({ outputFormat: { kind: "text", separator: " = " } }),
    byTeam({
      outputFormat: {
        kind: "named-files",
        rules: [
          { contains: "ish", file: "nearly.log" },
          { contains: "re", file: "re.log" },
        ],
        default: "rest.log",
        separator: ":",
        terminator: ";\r\n",
      },
    }),
  ],
};

export const jobs = {
  pasted,
  partitioned,
  sorted,
  uncombined,
  sales: {
    files: {
      "river.txt": `# shop,item,units,price
north,"tea, green",3,2.5
south,buns,12,0.75
north,"tea, green",4,2.25
north,jam,1,4
south,buns,6,0.5
`,
    },
    conf: { [REDUCERS]: 2, [SPLIT_SIZE]: 120, [BUFFER_SIZE]: 320 },
    mapper: fields([column(0), column(1)], [column(2, "int"), column(3, "double")], {
      separator: ",",
      filter: { kind: "drop", pattern: "^#" },
    }),
    combiner: { kind: "sum" },
    reducer: { kind: "sum" },
  },
  // The offsets in the output move if a byte is added or lost.
  oddBytes: {
    files: {
      "dos.txt": "one\r\ntwo\r\n",
      "latin1.txt": Buffer.from("caf\xe9\nna\xefve \xff\n", "latin1"),
      "marked.txt": "\uFEFFfirst\nzero\u200Bwidth\ttab\n",
      "mixed.txt": "cr\rlf\ncrlf\r\nend",
      "packed.txt.gz": { gzip: "packed\n切片\n" },
    },
    mapper: { kind: "identity" },
  },
  editedDos: { files: { "dos.txt": "one\r\ntwo\r\nthree\r\nfour" }, mapper: { kind: "identity" } },
  markup: {
    files: { [`${MARKUP}.txt`]: `${MARKUP},<script>injected()</script>\n&lt;b&gt;,<b>bold</b>\n` },
    conf: { [REDUCERS]: 2, [MARKUP]: MARKUP },
    mapper: fields([column(0)], [column(1), { from: "file-name" }, { constant: MARKUP }], { separator: "," }),
    partitioner: { kind: "table", rows: [{ text: MARKUP, partition: 0 }], default: 1 },
    reducer: { kind: "concat", separator: MARKUP },
    outputFormat: { kind: "named-files", rules: [{ contains: MARKUP, file: MARKUP }], default: "rest" },
  },
  badNumber: on(fields([team], [score]), { files: { ...scores, "b.txt": "green jun 99\nRed bo 7A\n" } }),
  mendedNumber: on(fields([team], [score]), { files: { ...scores, "b.txt": "green jun 99\nRed bo 74\n" } }),
  skewed: {
    files: { "words.txt": lines(20, (at) => `hot hot hot hot hot hot hot hot hot w${at}`) },
    conf: { [REDUCERS]: 2 },
    ...wordCount,
    partitioner: { kind: "table", rows: [{ text: "hot", partition: 1 }], default: 0 },
  },
  manyMaps: {
    files: { "words.txt": lines(200, (at) => `w${at % 7} line${100 + at}`) },
    conf: { [REDUCERS]: 12, [LINES_PER_MAP]: 1 },
    inputFormat: { kind: "n-line" },
    mapper: fields([column(0)], [{ constant: "1", type: "int" }]),
    reducer: { kind: "sum" },
  },
  million: {
    // Only the first key and the last are unique.
    files: { "words.txt": `z a b c d e f g h i\n${"b c d e f g h i j k\n".repeat(99_999)}` },
    ...wordCount,
  },
  ...Object.fromEntries(
    Object.entries(kinds).flatMap(([slot, all]) => all.map((job) => [`${slot} ${job[slot].kind}`, job])),
  ),
};

export function bytesOf(content) {
  return content.gzip ? gzipSync(content.gzip) : Buffer.from(content);
}

/** Tells a recording of this job from one of an earlier version. */
export function fingerprint(job) {
  return digest(JSON.stringify(job));
}
