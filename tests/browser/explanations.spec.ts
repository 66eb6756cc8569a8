// What the page says about a run: why?, compare, advice and the notes on clusters.

import { lesson, partsOf, tour } from "./hadoop.ts";
import { expect, test } from "./playground.ts";

test("why? gives this run's numbers", async ({ app, page }) => {
  const reasons = [
    ["splits", "Split size", /max\(1, min\(120, 33554432\)\) = 120/],
    ["splits", "Splits", /1\.1 × 120 = 132.*219/],
    ["ring", "Soft limit", /\(int\) \(320 \* 0\.8f\) = 256/],
    ["spills", "Tripped by", /soft limit is 256 B/],
    ["merge", "Combiner", /3 spills.*minspills\s*= 3/],
    ["counters", "Spilled Records", new RegExp(`\\+.*= ${tour.hadoop.counters["Spilled Records"]}`)],
  ] as const;
  for (const [stage, about, reason] of reasons) {
    await app.show(stage);
    const note = await app.why(about);
    await expect(note).toContainText(reason);
    await expect(note).toBeInViewport({ ratio: 1 });
    await page.keyboard.press("Escape");
    await expect(note).toBeHidden();
  }
});

test("why? works out a key's partition from Text's hash", async ({ app }) => {
  await app.openLesson("hash-partitioner");
  await app.click(app.panel.getByRole("option", { name: "jack" }).first());
  // WritableComparator.hashBytes
  const hash = Buffer.from("jack").reduce((hash, byte) => 31 * hash + byte, 1);
  await expect(await app.why("Partition")).toContainText(`${hash} % 2 = 0`);
});

test("a pinned run stands beside the next, with their figures and the lines that differ", async ({
  app,
  page,
}) => {
  const before = await app.openLesson("counting-combiner");
  // The same input, summed and without a combiner.
  const after = lesson("word-count");
  await app.pin();
  await app.controls.select("Combiner", "none");
  await app.controls.select("Reducer", "sum");
  await app.settle();

  const cells = (name: string) =>
    app.panel
      .getByRole("row")
      .filter({ has: page.getByRole("rowheader", { name, exact: true }) })
      .getByRole("cell");
  const [few, many] = [before, after].map(({ hadoop }) => Number(hadoop.counters["Reduce shuffle bytes"]));
  await expect(cells("Combiner")).toHaveText(["count", "none", ""]);
  await expect(cells("Reduce shuffle bytes")).toHaveText([
    `${few} B`,
    `${many} B`,
    `+${Number(many) - Number(few)} B`,
  ]);
  await expect(cells("Spills")).toHaveText(["1", "1", ""]);
  for (const [side, { hadoop }] of Object.entries({ Pinned: before, Now: after })) {
    const marked = page.getByRole("region", { name: `${side}: part-r-00000` }).getByRole("mark");
    expect((await marked.allTextContents()).join("")).toBe(hadoop.output["part-r-00000"]);
  }

  await app.button("Unpin").click();
  await expect(app.panel.getByRole("table")).toBeHidden();
});

test("advice names the key that a combiner spoils, leaves the run alone, and mends it in a click", async ({
  app,
}) => {
  const { hadoop } = await app.openLesson("mean-combiner");
  const warning = app.advice.getByRole("listitem").filter({ hasText: "Warning" });
  await expect(warning).toContainText(/harbin.*8\.0.*12\.0/);
  expect(await app.partFiles()).toEqual(partsOf(hadoop));

  await app.click(warning.getByRole("button", { name: "Show the record" }));
  await expect(app.trail).toContainText("harbin");

  await app.click(warning.getByRole("button").last());
  await expect(app.controls.kind("combiner")).toHaveValue("sum-and-count");
  expect(await app.partFiles()).toEqual(partsOf(lesson("sound-mean").hadoop));
  await expect(warning).toHaveCount(0);
});

test("advice mends a failed job, and a misspelt property", async ({ app }) => {
  const mended = partsOf(lesson("phone-partitioner").hadoop);
  await app.openLesson("illegal-partition");
  await app.click(app.advice.getByRole("button", { name: /5 reducers/ }));
  expect(await app.partFiles()).toEqual(mended);

  await app.controls.type("Property value", 5);
  await app.controls.menu("Property name").fill("mapreduce.job.reducers");
  await app.settle();
  const misspelt = app.advice
    .getByRole("listitem")
    .filter({ hasText: "Did you mean mapreduce.job.reduces?" });
  await app.click(misspelt.getByRole("button"));
  await expect(app.controls.box("Reducers")).toHaveValue("5");
  expect(await app.partFiles()).toEqual(mended);
});

test("what only a cluster has is explained where it happens, with a way to run it", async ({ app }) => {
  const notes = [
    ["splits", "replicas and locality", /three machines/],
    ["ring", "writing while a spill runs", /spare 20%/],
    ["merge", "heartbeats", /ApplicationMaster/],
    ["shuffle", "copying over HTTP", /Five copier/],
  ] as const;
  for (const [stage, topic, text] of notes) {
    await app.show(stage);
    const summary = app.panel.getByText(`On a cluster: ${topic}`);
    await summary.click();
    await expect(app.panel.getByText(text)).toBeVisible();
  }
  await app.click(app.button("Run this job on the model cluster"));
  await app.click(app.button("Open the Cluster view"));
  await expect(app.panel.getByRole("group", { name: "node1" })).toBeVisible();
});
