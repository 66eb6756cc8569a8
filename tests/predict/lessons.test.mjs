// The questions about the lessons, marked against what Hadoop recorded and what can be worked out by hand.

import { deepEqual, equal, match, notDeepEqual, ok, rejects } from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { initSync, Job, Workspace } from "../../web/wasm/engine.js";
import { examples } from "../hadoop/recordings.mjs";
import { page } from "./load.mjs";

const { explainMistake, factsOf, givensOf, mistakesIn, questionsOf, translators, variedTexts } = page;

initSync({ module: readFileSync(new URL("../../web/wasm/engine_bg.wasm", import.meta.url)) });

const lessons = examples()
  .map(({ name, folder, recording }) => ({
    name,
    job: readFileSync(join(folder, "job.json"), "utf8"),
    files: readdirSync(join(folder, "in")).map((file) => [file, readFileSync(join(folder, "in", file))]),
    hadoop: JSON.parse(readFileSync(recording, "utf8")),
  }))
  .filter(({ hadoop }) => !hadoop.failure);
const lesson = (name) => lessons.find((other) => other.name === name);

async function quizOf({ job, files }) {
  const workspace = new Workspace();
  for (const [name, content] of files) workspace.write(`in/${name}`, Buffer.from(content));
  const run = new Job(job).run(workspace, "records");
  const facts = await factsOf({
    summary: run.summary(),
    ask: async (question, ...args) => run[question](...args),
  });
  const questions = Object.fromEntries(questionsOf(facts).map((question) => [question.kind, question]));
  const told = (kind, ...typed) =>
    mistakesIn(questions[kind], typed)
      .flat()
      .map((mistake) =>
        explainMistake(translators.en, mistake, questions[kind], facts).replaceAll("\uFDD0", "`"),
      );
  return { facts, questions, told };
}

for (const { name, hadoop, ...work } of lessons) {
  test(`${name}: Hadoop's splits and output are right, and so is the answer key`, async () => {
    const { questions, told } = await quizOf(work);
    const splits = hadoop.splits.map((split) =>
      split.map((chunk) => `${chunk.file} ${chunk.start} ${chunk.length}`).join(", "),
    );
    deepEqual(told("splits", splits.join("\n")), []);
    notDeepEqual(told("splits", splits.slice(1).join("\n")), []);
    if (!["compress-output", "sequence-file"].includes(name))
      deepEqual(told("output", ...questions.output.boxes.map((box) => hadoop.output[box.name])), []);
    equal(
      questions.pairs.boxes.flatMap(({ entries }) => entries).length,
      hadoop.counters["Map output records"],
    );
    equal(
      questions.groups?.boxes.flatMap(({ entries }) => entries).length,
      hadoop.counters["Reduce input groups"],
    );
    for (const { kind, boxes } of Object.values(questions))
      deepEqual(
        told(kind, ...boxes.map(({ entries }) => entries.map(({ text }) => text).join("\n"))),
        [],
        kind,
      );
  });
}

test("every lesson of plain text still runs on a seed's input, and seeds differ in their answers", async () => {
  for (const { name, job, files } of lessons.filter(({ name }) => name !== "splittable-compression")) {
    const answers = new Set();
    for (const seed of ["mei", "omar", "李雷", "20240001"]) {
      const texts = variedTexts(
        files.map(([, bytes]) => String(bytes)),
        seed,
      );
      const { facts, questions } = await quizOf({ job, files: files.map(([file], at) => [file, texts[at]]) });
      equal(facts.summary.failure, null, name);
      answers.add(JSON.stringify(questions.groups ?? questions.output));
    }
    ok(answers.size >= 3, name);
  }
});

test("only the questions that apply are offered", async () => {
  const offered = async (name) => Object.keys((await quizOf(lesson(name))).questions).join(" ");
  equal(await offered("map-only"), "splits pairs output");
  equal(await offered("first-job"), "splits pairs partitions sort groups output");
  equal(await offered("combiner"), "splits pairs sort combine groups output");
  equal(await offered("shuffle-tour"), "splits pairs partitions sort combine merge groups output");
});

test("a combiner's spill is asked before and after it, and holds only its own pairs", async () => {
  const { told, facts } = await quizOf({ ...lesson("combiner"), files: [["a.txt", "b a b\n"]] });
  deepEqual(told("sort", "a 1\nb 1\nb 1"), []);
  deepEqual(told("combine", "a 1\nb 2"), []);
  match(
    told("groups", "a [1]\nb [1,1]")[0],
    /not the right list of values. The reducer gets what the combiner wrote/,
  );
  deepEqual(givensOf(translators.en, "sort", ["sort"], facts).filter(Boolean), []);
  // docs/architecture.md follows this spill: it takes ten records.
  const tour = await quizOf(lesson("shuffle-tour"));
  match(
    givensOf(translators.en, "sort", ["sort"], tour.facts).join(),
    /map 0 starts a new spill at pair 11,/,
  );
  equal(
    tour.questions.sort.boxes.filter(({ map }) => map === 0).flatMap(({ entries }) => entries).length,
    10,
  );
});

test("a group in the wrong partition is told where it belongs, and why", async () => {
  const { told } = await quizOf(lesson("first-job"));
  const [mistake] = told("groups", "sea [1,1]\nsun [1]\nthe [1,1,1]", "blue [1]");
  match(mistake, /^`sun \[1\]` belongs in `reducer 1`\. .* % 2 = 1`$/);
});

test("keys that the comparator finds equal may be in either order, and no others", async () => {
  const { told } = await quizOf({
    ...lesson("custom-key-ties"),
    files: [["a.txt", "ada 88\nbo 97\nmei 97\n"]],
  });
  deepEqual(told("sort", "bo 97\nmei 97\nada 88"), []);
  deepEqual(told("sort", "mei 97\nbo 97\nada 88"), []);
  match(told("sort", "bo 97\nada 88\nmei 97")[0], /^`mei 97` must come before `ada 88`/);
});

test("a secondary sort fixes the order of a group's values", async () => {
  const job = JSON.stringify({ ...JSON.parse(lesson("top-n").job), conf: {} });
  const { told } = await quizOf({ job, files: [["a.txt", "c1 ada 70\nc1 bo 90\nc1 mei 80\n"]] });
  deepEqual(told("groups", "(c1, 90) -> [bo, mei, ada]"), []);
  deepEqual(told("groups", "c1 -> [bo, mei, ada]"), []);
  notDeepEqual(told("groups", "c1 -> [ada, bo, mei]"), []);
});

for (const kind of ["identity", "distinct"])
  test(`the ${kind} reducer may write a key's values in any order`, async () => {
    const job = JSON.stringify({ ...JSON.parse(lesson("value-order").job), reducer: { kind } });
    const { told } = await quizOf({ job, files: [["a.txt", "b x\na y\na z\n"]] });
    deepEqual(told("output", "a y\na z\nb x"), []);
    deepEqual(told("output", "a z\na y\nb x"), []);
    notDeepEqual(told("output", "a y\nb x\na z"), []);
  });

test("a job with more than 120 pairs is refused", async () => {
  const words = (count) => quizOf({ ...lesson("combiner"), files: [["a.txt", "a\n".repeat(count)]] });
  await words(120);
  await rejects(words(121), { problem: { code: "tooLarge", limit: "pairs", found: 121 } });
});

test("a question gives what it cannot be answered without", async () => {
  const given = async (name, kind) =>
    givensOf(translators.en, kind, [kind], (await quizOf(lesson(name))).facts)
      .join()
      .replaceAll("\uFDD0", "");
  match(await given("total-order", "partitions"), /boundaries: 67, 84\./);
  match(await given("cut-lines", "output"), /The split of map 1 .* is in\/lines.txt:40\+35/);
  const { facts } = await quizOf(lesson("sound-mean"));
  match(
    page.jobLines(translators.en, { work: { properties: [] }, job: 0, facts }).join(),
    /as \(number, 1\)/,
  );
});

test("a pair in the wrong partition of a spill is sent to its own map's", async () => {
  const { told } = await quizOf(lesson("shuffle-tour"));
  // Both maps have (the, 1) in their first spills, and only map 0 has (sea, 1).
  const mistakes = told("sort", "", "", "sea 1", "the 1").join("\n");
  match(mistakes, /`the 1` belongs in `map 1, partition 0`/);
  match(mistakes, /`sea 1` does not belong here/);
});

test("the rule for splits comes before the files that it is applied to", async () => {
  const { questions, facts } = await quizOf(lesson("reduce-join"));
  match(
    page.reasonsFor(translators.en, questions.splits, facts).join("\n"),
    /^Each file is cut alone.*\n.* has 57 bytes.*\n.* has 59 bytes.*\nEach split is one map.*$/,
  );
});
