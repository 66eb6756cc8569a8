// Each "why?" of the Cluster view must be true of the run that it is about.

import { doesNotMatch, match } from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runnerImport } from "vite";
import { initSync, Job, Workspace } from "../../web/wasm/engine.js";

initSync({ module: readFileSync(new URL("../../web/wasm/engine_bg.wasm", import.meta.url)) });
const load = async (path) => (await runnerImport(path, { configFile: false })).module;
const { decisionsOf } = await load("./web/reasons/attempts.ts");
const { replicaReasons } = await load("./web/reasons/clock.ts");
const english = (text) => text;
const told = (reasons) => reasons.filter(Boolean).join(" ");

/** Runs a lesson, with changes to its cluster and its properties. */
function historyOf(lesson, cluster, conf) {
  const folder = join(import.meta.dirname, "../../examples/cluster", lesson);
  const file = JSON.parse(readFileSync(join(folder, "job.json"), "utf8"));
  const workspace = new Workspace();
  for (const name of readdirSync(join(folder, "in")))
    workspace.write(`in/${name}`, readFileSync(join(folder, "in", name)));
  const job = { ...file, cluster: { ...file.cluster, ...cluster }, conf: { ...file.conf, ...conf } };
  return new Job(JSON.stringify(job)).run(workspace, "records").summary().cluster;
}

const why = (history, attempt, name) =>
  told(decisionsOf(english, history, attempt).find(([it]) => it === name)[2]);
const isOfTask = (a, b) => a.task.kind === b.task.kind && a.task.number === b.task.number;

/** The attempt that counts at a map whose output was lost. */
function rerunOf({ attempts }) {
  const lost = attempts.find(({ outputLost }) => outputLost !== null);
  return attempts.find((it) => isOfTask(it, lost) && it.counts);
}

test("a map that runs again was not the first to finish", () => {
  const history = historyOf("lost-node");
  match(why(history, rerunOf(history), "Ended"), /^Attempt 0 had finished earlier, but its output was lost/);
  const first = history.attempts.find(({ counts, number }) => counts && number === 0);
  match(why(history, first, "Ended"), /the first attempt at this task to finish/);
});

test("a second ApplicationMaster runs both lost and unfinished tasks", () => {
  const history = historyOf("lost-node", { seed: 2, nodeMemoryMb: 4096, killedNodes: [] });
  const lastMap = Math.max(...history.attempts.map(({ task, ended }) => (task.kind === "map" ? ended : 0)));
  const killedNodes = [{ node: history.masters[0].container.node, second: Math.ceil(lastMap / 1000) }];
  const killed = historyOf("lost-node", { seed: 2, nodeMemoryMb: 4096, killedNodes });
  match(why(killed, rerunOf(killed), "Made"), /^Attempt 0 succeeded, but .* left to the second/);
  const reducer = killed.attempts.find(({ task, number }) => task.kind === "reduce" && number === 1000);
  match(why(killed, reducer, "Made"), /died before this task had finished/);
});

test("a speculative map that follows a failure is urgent, though its split names nodes", () => {
  const history = historyOf("retries");
  const retry = history.attempts.find(({ reason }) => reason.kind === "replaces");
  const reason = {
    kind: "speculative",
    slow: history.attempts.indexOf(retry),
    progress: 0,
    expectedEnd: 0,
    newEnd: 0,
  };
  match(why(history, { ...retry, number: 2, reason }, "Node"), /^Attempt 0 had failed.* asks for no node/);
});

test("reducers may have the memory that maps do not need", () => {
  const history = historyOf("blocks");
  const held = { ...history.attempts.at(-1), holds: [[0, { kind: "mapsFirst" }]] };
  match(why(history, held, "Waited"), /up to half\. They get more only if the maps do not need it/);
});

for (const [nodes, racks, replication, said, unsaid] of [
  [6, 2, 3, /second goes to another rack.*third goes to another node/, /only node|The rest/],
  [6, 1, 3, /only one rack/, /another rack/],
  [6, 2, 1, /only replica/, /second|third/],
  [6, 2, 2, /second goes/, /third/],
  [2, 2, 3, /second goes.*under-replicated/, /third/],
  [3, 3, 3, /third goes to another rack/, /another node in/],
  [6, 2, 5, /The rest/, /under-replicated/],
])
  test(`the places of ${replication} replicas on ${nodes} nodes in ${racks} racks`, () => {
    const text = told(
      replicaReasons(english, historyOf("blocks", { nodes, racks }, { "dfs.replication": replication })),
    );
    match(text, said);
    doesNotMatch(text, unsaid);
  });
