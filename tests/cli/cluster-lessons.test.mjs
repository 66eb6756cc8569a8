// What each cluster lesson says must stay true when the model changes.

import { deepEqual, equal, match, ok } from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { initSync, Job, Workspace } from "../../web/wasm/engine.js";
import { project } from "./project.mjs";

initSync({ module: readFileSync(new URL("../../web/wasm/engine_bg.wasm", import.meta.url)) });
const LESSONS = join(import.meta.dirname, "../../examples/cluster");
const SLOW_START = "mapreduce.job.reduce.slowstart.completedmaps";
const fileOf = (lesson) => JSON.parse(readFileSync(join(LESSONS, lesson, "job.json"), "utf8"));

/** Runs a lesson's picks, with changes to its job file. */
function run(lesson, { conf, cluster, ...picks } = {}) {
  const file = fileOf(lesson);
  const workspace = new Workspace();
  for (const name of readdirSync(join(LESSONS, lesson, "in")))
    workspace.write(`in/${name}`, readFileSync(join(LESSONS, lesson, "in", name)));
  const changed = {
    conf: { ...file.conf, ...conf },
    cluster: cluster === null ? null : { ...file.cluster, ...cluster },
  };
  const inspection = new Job(JSON.stringify({ ...file, ...picks, ...changed })).run(workspace, "records");
  const { cluster: history, failure } = inspection.summary();
  const attempts = (kind) => history.attempts.filter(({ task }) => task.kind === kind);
  return {
    ...history,
    failure,
    inspection,
    maps: history && attempts("map"),
    reduces: history && attempts("reduce"),
    output: new Map([...inspection.outputs()].map(([name, bytes]) => [name, Buffer.from(bytes).toString()])),
  };
}

const phaseOf = (attempt, name) => attempt.phases.find(({ phase }) => phase === name);
const logOf = ({ log }) => log.map(({ text }) => text).join("\n");

for (const lesson of readdirSync(LESSONS).filter((it) => fileOf(it).mapper && it !== "copiers"))
  test(`${lesson} gives the local runner's answer`, () => {
    const { output, failure } = run(lesson);
    equal(failure ?? undefined, undefined);
    deepEqual(output, run(lesson, { cluster: null }).output);
  });

test("blocks", () => {
  const { files, nodes, maps } = run("blocks");
  const [{ length, blocks }] = files;
  deepEqual([length, blocks.length, maps.length], [361, 3, 3]);
  for (const replicas of blocks) {
    const isInRack = (id, rack) => nodes[id - 1].rack === rack;
    deepEqual([1, 2].map((rack) => replicas.filter((id) => isInRack(id, rack)).length).sort(), [1, 2]);
  }
  deepEqual(
    maps[1].reads.map(({ block }) => block),
    [1, 2],
  );

  const smaller = run("blocks", { conf: { "mapreduce.input.fileinputformat.split.maxsize": 100 } });
  deepEqual(
    smaller.maps[1].reads.map(({ block }) => block),
    [0, 1],
  );
});

test("locality", () => {
  const { files, maps } = run("locality");
  equal(files.filter(({ blocks }) => `${blocks}` === "1").length, 4);
  equal(maps.filter(({ container }) => container.node === 1).length, 2);
  deepEqual([maps[2].choice.kind, maps[2].choice.full, maps[2].reads[0].from], ["gaveUp", [1], 1]);

  const roomy = run("locality", { cluster: { nodeMemoryMb: 8192 } });
  equal(roomy.maps.filter(({ container }) => container.node === 1).length, 4);
});

test("phases", () => {
  const history = run("phases");
  const lateness = (line, { end }) => history.log.find(({ text }) => text.includes(line)).at - end;
  const late = [
    lateness("map 67% reduce 0%", phaseOf(history.maps[0], "map")),
    lateness("map 100% reduce 67%", phaseOf(history.reduces[0], "sort")),
  ];
  ok(
    late.every((millis) => millis >= 0 && millis <= 1000),
    `${late}`,
  );
  equal(phaseOf(run("phases", { conf: { "mapreduce.job.reduces": 0 } }).maps[0], "sort"), undefined);
});

test("ring", () => {
  const firstSpill = (conf) => run("ring", { conf }).inspection.task({ kind: "map", number: 0 }).spills[0];
  const { records, overlap } = firstSpill();
  deepEqual([records, overlap.pairs, overlap.wait > 0], [52, 7, true]);
  equal(firstSpill({ "mapreduce.map.sort.spill.percent": 0.5 }).overlap.wait, 0);
});

test("slow-start", () => {
  const lastMapEnd = ({ maps }) => Math.max(...maps.map(({ ended }) => ended));
  const early = run("slow-start");
  const [reducer] = early.reduces;
  equal(reducer.holds[0][1].kind, "slowStart");
  ok(reducer.fetches[0].end < lastMapEnd(early) && phaseOf(reducer, "sort").start > lastMapEnd(early));

  const late = run("slow-start", { conf: { [SLOW_START]: 1 } });
  ok(late.reduces[0].requested >= lastMapEnd(late) && late.ended > early.ended);
});

test("copiers", () => {
  const orderWith = (cluster) => run("copiers", { cluster }).output.get("part-r-00000");
  const orders = [1, 2, 3].map((seed) => orderWith({ seed }));
  equal(new Set(orders).size, 3);
  for (const order of orders) deepEqual(order.trim().split(/\t|,/).sort(), [..."abcdef", "key"]);
});

test("small-files", () => {
  const [apart, combined] = [
    run("small-files"),
    run("small-files", { inputFormat: { kind: "combine-text" } }),
  ];
  deepEqual([apart.maps.length, combined.maps.length], [12, 1]);
  equal(Math.round(apart.ended / combined.ended), 3);
});

test("retries", () => {
  const history = run("retries");
  const endings = history.maps.filter(({ task }) => task.number === 1).map(({ ending }) => ending.kind);
  deepEqual(endings, ["failed", "succeeded"]);
  match(logOf(history), /_m_000001_0, Status : FAILED.*completed successfully.*Map input records=12\n/s);

  const failedMaps = [0, 1, 2, 3].map((attempt) => ({ task: 1, attempt, percent: 60 }));
  equal(run("retries", { cluster: { failedMaps: failedMaps.slice(0, 3) } }).verdict.failureInfo, "");
  match(run("retries", { cluster: { failedMaps } }).verdict.failureInfo, /^Task failed/);
});

test("straggler", () => {
  const { maps, ended } = run("straggler");
  const slow = maps.filter(({ container }) => container.node === 3);
  deepEqual(
    slow.map(({ ending }) => ending.kind),
    ["beaten", "beaten"],
  );
  ok(run("straggler", { conf: { "mapreduce.map.speculative": false } }).ended > 2 * ended);
});

test("lost-node", () => {
  const { maps, masters, output } = run("lost-node");
  const lost = maps.filter(({ container }) => container.node === 3);
  deepEqual(
    lost.map(({ ended, outputLost }) => [ended < 64_000, outputLost]),
    [
      [true, 664_000],
      [true, 664_000],
    ],
  );

  const killedNodes = [{ node: masters[0].container.node, second: 64 }];
  const headless = run("lost-node", { cluster: { killedNodes } });
  deepEqual([headless.masters.length, headless.output], [2, output]);
});

/** Runs a lesson's Java from the command line, and gives the output folder's texts. */
function runJava(t, lesson, { edit = (text) => text, options = [] } = {}) {
  const { folder, read, write, list, run } = project(t);
  rmSync(join(folder, "in"), { recursive: true });
  cpSync(join(LESSONS, lesson), folder, { recursive: true });
  for (const source of fileOf(lesson).sources) write(source, edit(read(source)));
  const { status, stderr } = run(...options);
  equal(status, 0, stderr);
  return Object.fromEntries(list("out").map((name) => [name, read(`out/${name}`)]));
}

test("side-file", (t) => {
  const lines = (count, start = "") =>
    [1, 2, 3, 4]
      .slice(0, count)
      .map((n) => `${start}order ${n}\n`)
      .join("");
  const committed = { _SUCCESS: "", "part-m-00000": lines(4), "receipts-1": lines(4, "paid: ") };
  deepEqual(runJava(t, "side-file"), { ...committed, "receipts-0": lines(2, "paid: ") });
  deepEqual(
    runJava(t, "side-file", { edit: (text) => text.replace("getOutputPath", "getWorkOutputPath") }),
    committed,
  );
});

test("statics", (t) => {
  const wordsWith = (options) =>
    runJava(t, "statics", { options })
      ["part-r-00000"].match(/[a-z]+/g)
      .join(" ");
  equal(wordsWith([]), "in river rolls runs sea stone the to");
  equal(wordsWith(["--cluster=false"]), "river rolls stone");
});
