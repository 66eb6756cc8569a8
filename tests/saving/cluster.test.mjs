// A job's cluster in the tabs, in links and zips, and in saved work.

import { deepEqual, equal, match, ok, throws } from "node:assert/strict";
import { test } from "node:test";
import { page } from "./load.mjs";

const CLUSTER = { nodes: 6, seed: 7, killedNodes: [{ node: 2, second: 30 }] };
const JOBS = {
  picks: { version: 1, inputs: ["in"], output: "out", mapper: { kind: "lines" } },
  java: { version: 1, sources: ["A.java"], args: ["in", "out"] },
  python: { version: 1, sources: ["m.py"], streaming: [["-input", "in", "-mapper", "python3 m.py"]] },
};
const files = new Map(["in/a.txt", "A.java", "m.py"].map((path) => [path, new TextEncoder().encode(path)]));

function allTabs(tab, cluster) {
  const { [tab]: job, ...others } = JOBS;
  return page.workOfAllTabs({ job: { ...job, cluster }, otherJobs: Object.values(others), files });
}

async function lessonWork(name, change = {}) {
  const loaded = await page.loadLesson(name);
  const lesson = { ...loaded, job: { ...loaded.job, ...change } };
  return { ...page.workOf(page.workspaceOfLesson(lesson)), lesson, hasLessonFiles: true };
}

for (const tab of Object.keys(JOBS)) {
  test(`the cluster of the ${tab} tab is that of all three, and a zip and a link keep it`, async () => {
    const work = allTabs(tab, CLUSTER);
    ok(page.isAdvanced(work));
    for (const inTab of [page.inPicksTab, page.inJavaTab, page.inPythonTab])
      deepEqual(page.workspaceOfWork(inTab(work)).job.cluster, CLUSTER);

    const zip = await page.unzipWorkspace(await page.zipWorkspace(page.wholeWorkspace(work)));
    deepEqual(
      [zip.json, ...zip.otherJsons].map((json) => JSON.parse(json).cluster),
      [CLUSTER, CLUSTER, CLUSTER],
    );
    const link = await page.encodeLink(page.workspaceOfWork(work), undefined, {});
    match(link, /^3\./);
    deepEqual((await page.decodeLink(link)).job.cluster, CLUSTER);
  });

  test(`on the local runner, the ${tab} tab stores what older pages read`, async () => {
    const draft = new page.Draft();
    draft.open(allTabs(tab, CLUSTER));
    const stored = () => page.toStored(draft.workList.open.value);
    equal(stored().version, 5);
    ok(page.isReadable(stored()));
    deepEqual((await page.fromStored(stored())).work.cluster, CLUSTER);

    draft.runOnCluster(false);
    equal(stored().version, 4);
    deepEqual((await page.fromStored(stored())).work.idleCluster, CLUSTER);
    const workspace = page.workspaceOfWork(draft.work.value);
    ok(!("cluster" in workspace.job));
    match(await page.encodeLink(workspace, undefined, {}), tab === "python" ? /^2\./ : /^1\./);
  });
}

test("a cluster alone does not put the picks into a streaming job's zip", () => {
  const work = page.workOf({ job: { ...JOBS.python, cluster: CLUSTER }, files });
  equal(page.wholeWorkspace(work).otherJobs, undefined);
});

for (const name of ["combiner", "streaming-word-count"]) {
  test(`another runner is a change to the lesson ${name}, and a link has it`, async () => {
    const [local, onCluster] = [await lessonWork(name), await lessonWork(name, { cluster: CLUSTER })];
    const moved = { ...onCluster, cluster: undefined };
    deepEqual([local, onCluster, { ...local, cluster: {} }, moved].map(page.differsFromLesson), [
      false,
      false,
      true,
      true,
    ]);
    const base = page.workspaceOfLesson(moved.lesson);
    const payload = await page.decodeLink(await page.encodeLink(page.workspaceOfWork(moved), base, {}));
    equal(JSON.parse(page.workspaceOf(payload, base).json).cluster, undefined);
  });
}

test("a cluster that is no object is refused by its name", () => {
  for (const [parse, job] of [
    [page.parseProgram, JOBS.java],
    [page.parseStreaming, JOBS.python],
  ]) {
    equal(parse(JSON.stringify({ ...job, cluster: null })).cluster, null);
    for (const cluster of [true, "yes", []])
      throws(
        () => parse(JSON.stringify({ ...job, cluster })),
        ({ problem }) => problem.field === "cluster",
      );
  }
});

test("an attribute that is written for a runner gives that runner", () => {
  for (const own of [undefined, { seed: 2 }])
    for (const wanted of [undefined, { seed: 3 }, CLUSTER])
      deepEqual(page.chosenCluster(own, page.parseRunnerChoice(page.writeRunnerChoice(own, wanted))), wanted);
  equal(page.writeRunnerChoice({ seed: 2 }, {}), undefined);
});
