// The lessons in examples/patterns give Hadoop's results, and their texts quote those results.

import { deepEqual, doesNotMatch, equal, match, ok } from "node:assert/strict";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { partFilesIn, RUNS, writeRun } from "../hadoop/patterns.mjs";
import { patternExamples } from "../hadoop/recordings.mjs";
import { project } from "./project.mjs";

const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

function runOnCommandLine(context, lesson, run) {
  const scratch = project(context);
  rmSync(join(scratch.folder, "in"), { recursive: true });
  const { properties } = writeRun(lesson, run, scratch.folder);
  const settings = Object.entries(properties).flatMap((pair) => ["-D", pair.join("=")]);
  const { status, stderr } = scratch.run("--trace", "trace", ...settings);
  equal(status, 0, stderr);
  if (run !== "tried") doesNotMatch(stderr, /\b(warning|note): /);
  const trace = join(scratch.folder, "trace");
  const jobs = readdirSync(trace)
    .sort()
    .map((job) => readJson(trace, job, "counters.json"));
  return { output: partFilesIn(scratch.folder), jobs };
}

/** For a job with no reducers, Hadoop lists two of the shuffle's counters as 0, and we leave them out. */
const withoutZeros = (run) =>
  JSON.parse(JSON.stringify(run, (_, value) => (value === 0 ? undefined : value)));

const framework = ({ jobs }, name) => jobs[0]["Map-Reduce Framework"][name] ?? 0;
const pairs = (run) => framework(run, "Map output records");
const linesOf = (text) => text.split("\n").filter(Boolean);

/** The lines of the last job's files, in any order. */
function answerOf({ output, jobs }) {
  const folder = `out/${jobs.length}/part-r-00000` in output ? `out/${jobs.length}/` : "out/";
  return Object.entries(output)
    .flatMap(([path, text]) => (path.startsWith(folder) ? linesOf(text) : []))
    .sort();
}

/** Hadoop counts no records by reducer, but a part file names the keys that its reducer got. */
function busiestReducer({ output }, folder, keys) {
  const parts = Object.entries(output).filter(([path]) => path.startsWith(folder));
  return Math.max(
    ...parts.map(([, text]) => keys.filter((key) => `\n${text}`.includes(`\n${key}\t`)).length),
  );
}

const javaHash = (text) => [...text].reduce((hash, char) => (31 * hash + char.charCodeAt(0)) | 0, 0);

/** Each checks its lesson's claims on Hadoop's runs, and returns the numbers that `text` and `try` must quote. */
const CLAIMS = {
  "patterns-in-mapper-combining"({ before, after, tried }) {
    equal(framework(before, "Reduce input records"), pairs(after));
    deepEqual(tried.output, after.output);
    return { text: [pairs(before), pairs(after)], try: [pairs(tried)] };
  },
  "patterns-pairs-and-stripes"({ before, after, tried }) {
    const bytes = framework(after, "Map output bytes") / framework(before, "Map output bytes");
    ok(bytes > 0.9 && bytes < 1);
    const newPairs = answerOf(tried).length - answerOf(after).length;
    return { text: [pairs(before), pairs(after)], try: [pairs(tried) - pairs(after), newPairs] };
  },
  "patterns-order-inversion"({ before, after, tried }) {
    match(tried.output["out/part-r-00001"], /^(cairo .*\n)+wuhan milk\t.*\n$/);
    const milk = (run) =>
      answerOf(run)
        .find((line) => line.startsWith("wuhan milk"))
        .split("\t")[1];
    const held = before.jobs[0].Shares["Counts held in memory"];
    return { text: [held, pairs(after), pairs(before)], try: [milk(tried), milk(after)] };
  },
  "patterns-map-side-join"({ before, after, tried }) {
    equal(framework(after, "Reduce shuffle bytes"), 0);
    deepEqual(answerOf(tried), answerOf(after));
    const maps = ({ output }) => Object.keys(output).length;
    const loaded = ({ jobs }) => jobs[0].Join["Products loaded"];
    return {
      text: [
        pairs(before),
        framework(before, "Reduce shuffle bytes"),
        maps(after),
        loaded(after) / maps(after),
      ],
      try: [maps(tried), loaded(after), loaded(tried)],
    };
  },
  "patterns-skew-and-salting"({ before, after, tried }, folder) {
    const visits = linesOf(readFileSync(join(folder, "in/visits.txt"), "utf8")).map((line) =>
      line.split(" "),
    );
    const salted = (salts) => visits.map(([page, user]) => `${page}#${javaHash(user) % salts}`);
    for (const salt of [0, 1, 2]) match(after.output[`out-salted/part-r-0000${salt}`], /^home#/m);
    const pages = visits.map(([page]) => page);
    return {
      text: [
        busiestReducer(before, "out/", pages),
        pairs(before),
        busiestReducer(after, "out-salted/", salted(3)),
      ],
      try: [busiestReducer(tried, "out-salted/", salted(1))],
    };
  },
  "patterns-iteration"({ before, after, tried }) {
    equal(
      after.jobs.findIndex((job) => !job.Search?.["Nodes reached"]),
      after.jobs.length - 1,
    );
    const distanceOfG = answerOf(tried).at(-1).split(" ")[1];
    return { text: [before.jobs.length, after.jobs.length], try: [distanceOfG, tried.jobs.length] };
  },
};

for (const lesson of patternExamples()) {
  const { name, folder } = lesson;
  const hadoop = readJson(folder, "expected.json");

  for (const run of RUNS)
    test(`${name}, ${run}, gives Hadoop's output and counters`, (context) => {
      deepEqual(withoutZeros(runOnCommandLine(context, lesson, run)), withoutZeros(hadoop[run]));
    });

  test(`${name} keeps the answer, and says what Hadoop did`, () => {
    deepEqual(answerOf(hadoop.after), answerOf(hadoop.before));
    const prose = readJson(folder, "lesson.json");
    for (const [field, numbers] of Object.entries(CLAIMS[name](hadoop, folder))) {
      for (const text of [prose.en[field], prose.zh[field]]) {
        const quoted = text.match(/\d+(\.\d+)?/g);
        for (const number of numbers) ok(quoted.includes(String(number)), `No ${number} in: ${text}`);
      }
    }
  });
}
