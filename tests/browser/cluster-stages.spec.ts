// What the cluster changes in the views that the local runner has too.

import { unreadableText } from "./clipping.ts";
import { expect, test } from "./playground.ts";

test("a file that a failed attempt left in the output folder is shown and counted", async ({ app, page }) => {
  await app.chooseLesson("cluster-side-file");
  const files = await app.shownPartFiles();
  expect(Object.keys(files)).toEqual(["part-m-00000", "receipts-0", "receipts-1"]);
  expect(files["receipts-0"]?.match(/paid/g)).toHaveLength(2);
  await expect(app.panel.getByRole("region", { name: "receipts-0" })).toContainText("No attempt that counts");
  await expect(app.tab("parts")).toContainText("3");
  await expect(app.fact("Files")).toHaveText("3 + _SUCCESS");

  await page.locator(".cm-content").getByText("getOutputPath").dblclick();
  await page.keyboard.insertText("getWorkOutputPath");
  await expect(app.fact("Files")).toHaveText("2 + _SUCCESS");
  await expect(app.panel.getByRole("heading")).toHaveText(["part-m-00000", "receipts-1"]);
});

test("the ring keeps its figures, its equator and the spill's colour when the sort begins", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 900 });
  await app.chooseLesson("cluster-ring");
  const expectBothSets = async () => {
    await expect(app.fact("In use")).toHaveText(/^1,468\sB$/);
    await expect(app.panel.locator(".percent")).toHaveText("92%");
    await expect(app.panel.locator("[data-held=true] .record")).toHaveCount(52);
    await expect(app.panel.locator(".pointers dd").first()).toHaveText("597");
  };
  await expectBothSets();
  await app.button("Play on from here").click();
  await app.click(app.button("Pause"));
  await app.seek(Math.max(0, Number(await app.timeline.inputValue()) - 10));
  await app.stepTo(/sort/i);
  await expect(app.caption).toContainText("The spill started with 1,290");
  await expect(app.panel).toContainText("Sorted, and spilling 52 records");
  await expect(app.panel).toContainText("one side of the new equator has no room");
  await expectBothSets();
  await expect(app.panel).toContainText("Playback has not come this far yet");
  expect((await unreadableText(page)).filter((fault) => fault.includes("Playback"))).toEqual([]);
});
