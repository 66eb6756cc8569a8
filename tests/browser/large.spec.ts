import { partsOf, recorded } from "./hadoop.ts";
import { expect, test } from "./playground.ts";

test("a spill of a million records scrolls to its end, and the page says what it leaves out", async ({
  app,
}) => {
  const million = recorded("million");
  const records = Number(million.hadoop.counters["Map output records"]);
  expect(records).toBe(1_000_000);
  await app.run(million);
  await expect(app.input).not.toBeEditable();
  await expect(app.controls.root).toContainText("too large to edit");

  await app.show("spills");
  const list = app.list("Records of spill0.out");
  const rows = list.getByRole("option");
  await expect(rows.first()).toHaveText("P0a1");
  await list.hover();
  await list.evaluate((box) => box.scrollTo(0, box.scrollHeight / 2));
  // By Hadoop's counts, the keys b to e fill rows 2 to 400,001, and f and g meet in the middle.
  await expect(rows.last()).toHaveText("P0g1");
  await app.page.mouse.wheel(0, 1e8);
  await expect(rows.last()).toContainText("1,000,000 records");
  await expect(rows.last()).toHaveAttribute("aria-posinset", String(records + 1));
  await expect(rows.last()).toBeInViewport();
  await expect(rows.nth(-2)).toHaveText("P0z1");
  expect(await rows.count()).toBeLessThan(50);

  await app.show("map");
  await expect(app.panel).toContainText(/too large to record whole.*100,000/);
  await expect(app.caption).toContainText(/first [\d,]+ steps/);
  await app.click(app.list("Output of map 0").getByRole("option").first());
  await expect(app.trail).toContainText("this path may stop early");
  expect(await app.partFiles()).toEqual(partsOf(million.hadoop));
  for await (const stage of app.eachStage())
    expect(await app.panel.locator("*").count(), stage).toBeLessThan(2000);
});
