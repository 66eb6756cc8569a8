// Searching the lists, and tracing one key through a run of any size.

import { expect, type Playground, test } from "./playground.ts";

const box = ({ page }: Playground) => page.getByRole("searchbox", { name: "Find a key or any text" });
const rowsOf = ({ page }: Playground, column: string) =>
  page.locator(`[data-column=${column}] [role=option]:not([data-kind=heading])`);

/** More pairs than a recording holds. The key `zebra` is in the last line alone. */
const LARGE = `${"the sea and the hill\n".repeat(24_000)}a zebra and a zebra\n`;

async function countLargeInJava(app: Playground): Promise<void> {
  await app.pick("New", "Word count");
  await expect(rowsOf(app, "output").first()).toHaveText("a\t2");
  await app.pickFiles({ "words.txt": LARGE });
}

test("Ctrl+F narrows the lists of every view", async ({ app, page }) => {
  await app.show("overview");
  await page.keyboard.press("Control+f");
  await expect(box(app)).toBeFocused();
  await page.keyboard.type("BOAT");
  await expect(rowsOf(app, "input")).toHaveText(["a boat goes out on the river", "the boat comes home"]);
  await expect(rowsOf(app, "output")).toHaveText(["boat\t2"]);
  await app.show("splits");
  expect((await app.rows(app.list("Lines of river.txt"))).map(([line]) => line)).toEqual(["5", "7"]);
  await app.show("parts");
  await expect(app.panel.getByRole("option")).toHaveText(["boat\t2\n"]);
  await expect(app.panel).toContainText("No row matches");

  await box(app).press("Enter");
  await expect(app.results.getByRole("status")).toContainText("No pair has the key BOAT");
  await box(app).fill("boat");
  await app.click(app.button("Trace this key"));
  await expect(app.trail).toContainText("(boat, 2)");
});

test("a key is traced in a run that is too large to record, and through an edit", async ({ app }) => {
  await app.openLesson("first-job");
  await app.pickFiles({ "large.txt": LARGE });
  await expect(app.panel.locator("[data-column=shuffle]")).toContainText("The recording ended before this");
  await box(app).fill("zebra");
  await expect(rowsOf(app, "input")).toHaveText(["a zebra and a zebra"]);
  await box(app).press("Enter");
  await expect(rowsOf(app, "shuffle")).toHaveText(["zebra → [1, 1]"]);
  await expect(app.trail).toContainText("large.txt:24001");

  await app.controls.select("Combiner", "sum");
  await expect(rowsOf(app, "shuffle")).toHaveText(["zebra → [2]"]);
  await expect(app.trail).toContainText("(zebra, 2)");
  await app.click(app.button("Show all keys"));
  await expect(app.trail).toBeHidden();
  await expect(rowsOf(app, "output")).toHaveCount(6);
});

test("a traced key shows its lines, goes into a link, and is dropped when an edit removes it", async ({
  app,
}) => {
  await app.openLesson("first-job");
  await app.pickFiles({ "large.txt": LARGE });
  await app.settle();
  await box(app).fill("zebra");
  await expect(app.panel.locator("[data-column=map]")).toContainText("Only the recorded part");
  await box(app).press("Enter");
  await expect(box(app)).toHaveValue("");
  await expect(rowsOf(app, "input").last()).toHaveText("a zebra and a zebra");

  await app.click(rowsOf(app, "shuffle"));
  const trail = await app.trail.innerText();
  await app.visit(await app.copyFrom("Share", /link/i));
  await expect(app.trail).toHaveText(trail, { useInnerText: true });

  await app.input.fill("one line");
  await expect(rowsOf(app, "map")).toHaveText(["one1", "line1"]);
  await expect(app.results).not.toContainText("No pair has the key");
});

test("a click on the answer of a large Java job traces it to the reducer's call", async ({ app }) => {
  await countLargeInJava(app);
  await rowsOf(app, "output").filter({ hasText: "zebra" }).click();
  await expect(rowsOf(app, "shuffle")).toHaveText([/^zebra → \[/]);
  await app.show("reduce");
  await expect(app.panel.locator(".written").last()).toHaveText("→zebra2");
  await app.button("Go to the line that wrote it").click();
  await expect(app.page.getByRole("region", { name: "Local variables" })).toContainText('"zebra"');
});

test("a traced key is stepped from the start of the call that the open view is about", async ({
  app,
  page,
}) => {
  await countLargeInJava(app);
  await app.show("reduce");
  await box(app).fill("zebra");
  await box(app).press("Enter");
  await expect(app.trail).toContainText("words.txt:24001");
  for (const stage of ["reduce", "map"] as const) {
    await app.show(stage);
    await app.button("Step through this call").click();
    const panel = page.getByRole("region", { name: "Debugger" });
    await expect(panel.getByRole("heading").first()).toContainText(`.${stage}`);
    await expect(panel).toContainText("Starts at");
    await app.click(app.button("Close the debugger"));
  }
});
