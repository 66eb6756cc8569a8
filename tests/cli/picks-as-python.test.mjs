// "Edit as Python": the scripts run under a real `python3`, and must give the records of the picks.

import { deepEqual, equal } from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join, relative } from "node:path";
import { after, describe, it } from "node:test";
import { promisify } from "node:util";
import { initSync, Job, pythonOf, Workspace } from "../../web/wasm/engine.js";
import { writeJob } from "../hadoop/job-files.mjs";
import { examples } from "../hadoop/recordings.mjs";
import { readOutput } from "../hadoop/results.mjs";
import { CLI, runShufflescope } from "../hadoop/runners.mjs";
import { unpack } from "../hadoop/unpack.mjs";

initSync({ module: readFileSync(new URL("../../web/wasm/engine_bg.wasm", import.meta.url)) });
const concurrency = availableParallelism();
const scratch = mkdtempSync(join(tmpdir(), "shufflescope-python-"));
after(() => rmSync(scratch, { recursive: true }));

function pythonIn(folder) {
  const workspace = new Workspace();
  for (const entry of readdirSync(join(folder, "in"), { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) workspace.write(relative(folder, path), readFileSync(path));
  }
  return pythonOf(new Job(readFileSync(join(folder, "job.json"), "utf8")), workspace);
}

/** The texts of the part files, which the two APIs name differently. */
const parts = (output) =>
  Object.entries(output).flatMap(([name, text]) => (/^part/.test(name) ? [text] : []));

async function runScripts(folder) {
  const { scripts, step, unsupported } = pythonIn(folder);
  equal(unsupported, undefined);
  for (const { name, text } of scripts) writeFileSync(join(folder, name), text);
  const env = { ...process.env, PYTHONWARNINGS: "error" };
  await promisify(execFile)(process.execPath, [CLI, "streaming", ...step], { cwd: folder, env });
  // There is no trace, so only the output is unpacked.
  writeFileSync(join(folder, "job.json"), "{}");
  unpack(folder, folder);
  return parts(readOutput(folder));
}

function written(job) {
  const folder = mkdtempSync(join(scratch, "job-"));
  writeJob(folder, job);
  return folder;
}

it("the scripts keep the settings of the cluster, with a block no larger than the largest split", () => {
  const conf = {
    "dfs.blocksize": 64,
    "mapreduce.map.maxattempts": 2,
    "mapreduce.input.fileinputformat.split.maxsize": 40,
  };
  const job = { version: 1, inputs: ["in"], output: "out", conf, mapper: { kind: "identity" } };
  const workspace = new Workspace();
  workspace.write("in/a.txt", new TextEncoder().encode("a b\n"));
  const { step } = pythonOf(new Job(JSON.stringify(job)), workspace);
  deepEqual(
    step.filter((word) => /block|attempts/.test(word)),
    ["fs.local.block.size=40", "dfs.blocksize=40", "mapreduce.map.maxattempts=2"],
  );
});

const UNSUPPORTED_EXAMPLES = {
  "combiner-in-merge": "combiner",
  "illegal-partition": "partitioner",
  "key-changing-combiner": "combiner",
  "named-files": "outputFormat",
  "sequence-file": "outputFormat",
  "total-order": "partitioner",
};

describe("an example's scripts write what its picks wrote on Hadoop", { concurrency }, () => {
  for (const { name, folder, recording } of examples()) {
    it(name, async () => {
      const unsupported = UNSUPPORTED_EXAMPLES[name];
      if (unsupported) return deepEqual(pythonIn(folder), { unsupported });
      const copy = join(scratch, name);
      cpSync(folder, copy, { recursive: true, filter: (path) => path !== join(folder, "out") });
      deepEqual(await runScripts(copy), parts(JSON.parse(readFileSync(recording, "utf8")).output));
    });
  }
});

const HARD = `"'\\ {0} """ #中😀\u202e`;
const text = (content) => ({ "a.txt": content });
const columns = (...types) => types.map((type, column) => ({ column, type }));

/** The first column is the key. */
function table(content, types, options, rest) {
  const [key, ...value] = columns(...types);
  return { files: text(content), mapper: { kind: "fields", key: [key], value, ...options }, ...rest };
}

const matching = (pattern, content = 'ab-1 Cd_22 é3 "x" a.b\n') => ({
  files: text(content),
  mapper: { kind: "regex", pattern, key: [{ group: 0 }], value: [{ group: 1 }] },
});

const MATCHED = {
  "spaces that only Python knows": {
    files: text("a\u3000b a\u00a0c\vd\fe\n"),
    mapper: { kind: "words" },
    reducer: { kind: "sum" },
  },
  "such spaces around cells": table("\u3000a\x01, 1\n\u3000,2\n", ["text", "int"], { separator: "," }),
  "quoted cells": table('"a,b",1\n"say ""hi""",2\n5" disk,3\n', ["text", "int"], { separator: "," }),
  "a header, bad lines and decimal commas, in several splits": table(
    "name;price\nada;1,5\nbo;x\n\nbo\nbo;-0,25\nada;7\n",
    ["text", "double"],
    { separator: ";", header: true, skipBadLines: true, decimalComma: true },
    { conf: { "mapreduce.input.fileinputformat.split.maxsize": 16 }, reducer: { kind: "sum" } },
  ),
  "doubles with exponents, and sums that round": table(
    `a 9999999.5\na 0.5\nb 0.0001\nc -1.25e20\n${"d 0.1\n".repeat(10)}`,
    ["text", "double"],
    {},
    { combiner: { kind: "sum" }, reducer: { kind: "sum" } },
  ),
  "negative numbers and fractions as keys": table(
    "10 a\n-2.5 b\n9.75 c\n0 d\n-10 e\n0.5 f\n+10.0 g\n",
    ["double", "text"],
    {},
    { sort: { kind: "descending" }, reducer: { kind: "count" } },
  ),
  "hard text in separators, constants and a table": {
    files: text(`b${HARD}1\n${HARD}2\nb${HARD}3\n`),
    conf: { "mapreduce.job.reduces": 3 },
    mapper: {
      kind: "fields",
      separator: HARD,
      key: [{ constant: HARD }, { column: 0 }],
      value: [{ column: 1 }],
    },
    partitioner: { kind: "table", rows: [{ text: `${HARD}\tb`, partition: 2 }], default: 0 },
    sort: { kind: "fields", by: [{ field: 0 }] },
    reducer: { kind: "concat", separator: HARD },
    outputFormat: { kind: "text", separator: HARD },
  },
  "a table with a combiner": {
    ...table("b 1 2\na 3 4\nc 5 6\na 7 8\n", ["text", "int", "long"]),
    conf: { "mapreduce.job.reduces": 2 },
    partitioner: { kind: "table", rows: [{ text: "a", partition: 1 }], default: 0 },
    combiner: { kind: "sum" },
    reducer: { kind: "sum" },
  },
  "whole lines with tabs": {
    files: text("b\t2\na\t1\n\nb\t2\n# remark\n"),
    mapper: { kind: "lines", filter: { kind: "drop", pattern: "^#" } },
    combiner: { kind: "distinct" },
    reducer: { kind: "distinct" },
  },
  "keys from the input format": {
    files: text("b\t1\t2\na\n"),
    inputFormat: { kind: "key-value" },
    mapper: { kind: "identity" },
  },
  "a regex of ASCII classes": matching("(?i)([a-c]\\w+?)(?=\\W)"),
  "a regex with quotes and a group that may be left out": matching('"(x)"|\'|\\d{1,2}'),
};

describe("scripts write what the picks write, with", { concurrency }, () => {
  for (const [name, job] of Object.entries(MATCHED)) {
    it(name, async () => {
      const [folder, picked] = [written(job), mkdtempSync(join(scratch, "picked-"))];
      const { status, stderr } = await runShufflescope(folder, picked);
      equal(status, 0, stderr);
      deepEqual(await runScripts(folder), parts(readOutput(picked)));
    });
  }
});

const PAIR = ["text", "int"];
const UNSUPPORTED = [
  ["a tab inside a key", "mapper", table("a\tb,1\n", PAIR, { separator: "," })],
  ["invalid UTF-8", "mapper", { files: text(Buffer.from([0xff])), mapper: { kind: "words" } }],
  ["a number that only Python reads", "mapper", table("a 1_0\n", PAIR, { skipBadLines: true })],
  ["a quoted cell between blanks", "mapper", table('"a b" 1\n', PAIR)],
  ...["(\\p{L})", "(a)++", "([a-z&&[^b]])", "(a*)", "(a|)+b", "\\b(\\w)", "([\\w-.])"].map((pattern) => [
    `the regex ${pattern}`,
    "mapper",
    matching(pattern),
  ]),
  ["a key with an exponent", "sort", table("1e10 a\n", ["double", "text"])],
  [
    "an empty key in descending order",
    "sort",
    table(",1\n", PAIR, { separator: "," }, { sort: { kind: "descending" } }),
  ],
  [
    "groups that depend on the hash code",
    "partitioner",
    table(
      "a 1\n",
      PAIR,
      { key: columns(...PAIR) },
      {
        conf: { "mapreduce.job.reduces": 2 },
        grouping: { kind: "first-fields", count: 1 },
        reducer: { kind: "sum" },
      },
    ),
  ],
  [
    "a line break between values",
    "reducer",
    table("a 1\n", PAIR, {}, { reducer: { kind: "concat", separator: "\n" } }),
  ],
  ["picks that do not fit", "reducer", table("a b\n", ["text", "text"], {}, { reducer: { kind: "sum" } })],
];

describe("no script is written for", () => {
  for (const [name, unsupported, job] of UNSUPPORTED)
    it(name, () => deepEqual(pythonIn(written(job)), { unsupported }));
});
