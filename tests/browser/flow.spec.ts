import type { Locator } from "@playwright/test";
import { partsOf, recorded, tour } from "./hadoop.ts";
import { expect, test } from "./playground.ts";

const heightOf = (box: Locator) => box.evaluate((element) => element.getBoundingClientRect().height);

test.beforeEach(({ app }) => app.showDiagram());

test("each box of the flow diagram opens what it stands for", async ({ app }) => {
  const boxes = [
    ["river.txt", "splits", "Lines of river.txt"],
    ["map 1:", "map", "Output of map 1"],
    ["map 0 · spill2", "spills", "Records of spill2.out"],
    ["map 1 · file.out", "merge", "Records of file.out"],
    ["reducer 1", "reduce", "Calls of reducer 1"],
    ["part-r-00001", "parts", "Lines of part-r-00001"],
  ] as const;
  for (const [name, stage, list] of boxes) {
    const box = app.flow.getByRole("button", { name });
    await box.click();
    await expect(app.tab(stage)).toHaveAttribute("aria-selected", "true");
    await expect(app.list(list)).toBeVisible();
    await expect(box).toHaveAttribute("aria-current", "true");
  }
});

test("the boxes add up to Hadoop's counters, in records and in bytes", async ({ app }) => {
  const total = async (name: RegExp) => {
    const figures = await app.flow
      .getByRole("button", { name })
      .locator("small")
      .evaluateAll((labels) => labels.map((label) => label.dataset.figure ?? ""));
    return figures.reduce((sum, figure) => sum + Number.parseInt(figure, 10), 0);
  };
  const { counters } = tour.hadoop;
  expect(await total(/^split/)).toBe(counters["Map input records"]);
  expect(await total(/^map \d:/)).toBe(counters["Map output records"]);
  expect(await total(/^reducer/)).toBe(counters["Reduce input records"]);
  expect(await total(/^part/)).toBe(counters["Reduce output records"]);

  await app.flow.getByRole("radio", { name: "bytes" }).click();
  expect(await total(/^map \d:/)).toBe(counters["Map output bytes"]);
  expect(await total(/^reducer/)).toBe(counters["Reduce shuffle bytes"]);
});

test("skew shows at a glance, and the advice names the key", async ({ app }) => {
  await app.run(recorded("skewed"));
  const [idle, busy] = ["reducer 0: 20 records", "reducer 1: 180 records"].map((name) =>
    heightOf(app.flow.getByRole("button", { name })),
  );
  // The idle one keeps room for its label.
  expect(await busy).toBeGreaterThan(2 * Number(await idle));
  await expect(app.advice).toContainText("180 of the 200 records");
  await expect(app.advice).toContainText("hot");
});

test("200 maps and 12 reducers stay readable, and each can be reached", async ({ app, page }) => {
  const manyMaps = recorded("manyMaps");
  await app.run(manyMaps);
  await expect(app.tab("splits")).toHaveText("Splits 200");
  await expect(app.flow.getByRole("button", { name: /^map \d+–199:/ })).toBeVisible();
  expect(await heightOf(app.flow)).toBeLessThan(Number(page.viewportSize()?.height));

  const frames = await app.flow
    .getByRole("button")
    .evaluateAll((boxes) => boxes.map((box) => box.getBoundingClientRect().toJSON() as DOMRect));
  expect(Math.min(...frames.map(({ height }) => height))).toBeGreaterThanOrEqual(14);
  const overlap = (a: DOMRect, b: DOMRect) =>
    a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  expect(frames.filter((a) => frames.some((b) => overlap(a, b)))).toEqual([]);

  await app.show("map");
  await page.getByRole("slider", { name: "Choose a map" }).press("End");
  await expect(app.list("Output of map 199").getByRole("option")).toHaveCount(1);

  await app.show("parts");
  await page.getByRole("slider", { name: "Choose a part file" }).press("End");
  expect(await app.partFiles()).toEqual({ "part-r-00011": partsOf(manyMaps.hadoop)["part-r-00011"] });
});
