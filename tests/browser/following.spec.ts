import { expect, type Playground, test } from "./playground.ts";

const litRows = (app: Playground) => app.panel.locator("[role=option][data-lit=true]");
const stops = (app: Playground) => app.trail.getByRole("toolbar", { name: "Its path" }).getByRole("button");

// "bird" occurs once, on line 6, which map 1 reads. Hadoop puts it in part-r-00000.
test("a pair is followed from its line to its part file, and each stop opens its view", async ({ app }) => {
  await app.showDiagram();
  await app.show("map");
  await app.choose("map 1");
  await app.click(app.panel.getByRole("option", { name: "bird" }));
  await expect(stops(app).first()).toContainText("river.txt:6");
  await expect(stops(app).last()).toContainText(/part-r-00000\s*\(bird, 1\)/);
  await expect(app.flow.locator("[data-lit=true]")).toContainText([
    "river.txt",
    "split 1",
    "map 1",
    "spill",
    "file.out",
    "reducer 0",
    "part-r-00000",
  ]);
  await expect(app.flow.locator("[data-lit=true]")).toHaveCount(7);

  const visited = new Set<string | null>();
  for (const stop of await stops(app).all()) {
    await app.click(stop);
    const row = litRows(app).filter({ hasText: "bird" }).first();
    await expect(row).toBeVisible();
    visited.add(await app.page.getByRole("tab", { selected: true }).getAttribute("id"));
  }
  expect([...visited]).toEqual(
    ["splits", "map", "spills", "merge", "shuffle", "reduce", "parts"].map((stage) => `tab-${stage}`),
  );

  await app.show("ring");
  await expect(app.panel.locator("button[data-lit=true]", { hasText: "bird" })).toBeVisible();
  await app.click(app.button("Stop following"));
  await expect(app.trail).toBeHidden();
  await expect(app.results.locator("[data-lit=true]")).toHaveCount(0);
});

test("an output line is followed back, through the combiner, to every line that it counts", async ({
  app,
}) => {
  await app.show("parts");
  await app.click(app.panel.getByRole("option", { name: "moon" }));
  await app.show("splits");
  await expect(app.list("Lines of river.txt").locator("[data-lit=true]")).toContainText([
    "the moon comes up",
    "and the moon goes down",
  ]);
  await expect(app.list("Lines of river.txt").locator("[data-lit=true]")).toHaveCount(2);
});

test("an input line is followed forwards to the output of each of its words", async ({ app }) => {
  await app.show("splits");
  await app.click(app.panel.getByRole("option", { name: "the boat comes home" }));
  await app.show("parts");
  await expect(litRows(app)).toHaveText([/^comes/, /^home/, /^the/, /^boat/]);
});

test("a record is followed from the ring, and an edit ends the following", async ({ app }) => {
  await app.click(
    app.panel.getByRole("toolbar", { name: "Descriptors" }).getByRole("button", { name: "river" }),
  );
  await expect(stops(app).last()).toContainText(/part-r-00001\s*\(river, 2\)/);
  await app.input.fill("another text");
  await expect(app.trail).toBeHidden();
});
