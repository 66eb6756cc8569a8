// Whatever the user typed or opened stays until they delete it. sequences.spec.ts tries the same at random.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { Locator } from "@playwright/test";
import { unzipSync } from "fflate";
import { partsOf } from "./hadoop.ts";
import { editAsJava, editor, run, TALLY, TOTALS, twoReducers, type } from "./java-tab.ts";
import { expect, type Playground, test, watch } from "./playground.ts";
import { openZip, saveZip } from "./zips.ts";

const showPicks = (app: Playground) => app.click(app.page.getByRole("radio", { name: "Picks" }));
const earlierWork = (app: Playground): Locator => app.page.getByRole("dialog").getByRole("listitem");

async function pasteOwn(app: Playground, text: string): Promise<void> {
  await app.click(app.button("Paste your own"));
  await type(app, text);
}

test("undo stays within one program, through a change of work, language and tab", async ({ app }) => {
  await editAsJava(app);
  await pasteOwn(app, "class One {}");
  await pasteOwn(app, "class Two {}");
  await app.click(app.button("Bring it back"));
  await app.click(app.button("中文"));
  await app.click(app.button("English"));
  await showPicks(app);
  await editAsJava(app);
  await editor(app).press("Control+z");
  await expect(editor(app)).not.toContainText("class One");
  await expect(editor(app)).not.toContainText("class Two");
  await editor(app).press("Control+y");
  await expect(editor(app)).toHaveText("class One {}");
  await app.pick("Share", "Save / open");
  await app.click(earlierWork(app).filter({ hasText: "Two.java" }).getByRole("button", { name: "Open" }));
  await expect(editor(app)).toHaveText("class Two {}");
});

test("each input file has an undo of its own", async ({ app, page }) => {
  await app.input.fill("first");
  await app.input.fill("first, changed");
  await app.pick("File", "New file");
  await app.input.fill("second");
  await app.openLesson("combiner");
  await app.click(app.button("Bring it back"));
  await app.input.press("Control+z");
  await expect(app.input).toHaveValue("first");
  await app.input.press("Control+Shift+z");
  await expect(app.input).toHaveValue("first, changed");
  await page.getByRole("radio", { name: "input.txt" }).click();
  for (const _ of [1, 2, 3]) await app.input.press("Control+z");
  await expect(app.input).toHaveValue("");
});

test("an embed's edits, in both its tabs, are saved once they are in the playground", async ({
  app,
  page,
}) => {
  await page.goto("/embed.html#lesson=word-count");
  await app.input.fill("from the embed");
  await page.getByRole("radio", { name: "Edit as Java" }).click();
  await type(app, "class Mine {}");
  await page.getByRole("radio", { name: "Picks" }).click();
  await expect(page.getByText("This page does not save your changes.")).toBeVisible();
  await expect(editor(app)).toHaveCount(0);
  const link = await page.getByRole("link", { name: "Open in the playground" }).getAttribute("href");

  await app.visit(link ?? "");
  // The address is opened again, and that makes no second copy.
  await app.reload();
  await app.openLesson("combiner");
  await app.reload();
  await app.pick("Share", "Save / open");
  await expect(earlierWork(app)).toHaveCount(1);
  await app.click(earlierWork(app).getByRole("button", { name: "Open" }));
  await expect(app.input).toHaveValue("from the embed");
  await editAsJava(app);
  await expect(editor(app)).toHaveText("class Mine {}");
});

test("a link, and a lesson, are still there after a change of tab and a reload", async ({ app }) => {
  await app.input.fill("from a link");
  await app.settle();
  const link = await app.copyFrom("Share", /Link/);
  await app.input.fill("other");
  for (const address of [link, "/#lesson=combiner"]) {
    await app.visit(address);
    const text = await app.input.inputValue();
    await editAsJava(app);
    await app.reload();
    await expect(editor(app)).toBeVisible();
    await expect(app.input).toHaveValue(text);
  }
});

test("work that a tab has put aside outlives an edit in another tab", async ({ app, context, baseURL }) => {
  await app.input.fill("typed in A");
  await app.settle();
  const other = await watch(await context.newPage(), baseURL);
  await other.visit("/");
  await app.openLesson("combiner");
  await other.input.fill("typed in B");
  await other.settle();
  await app.click(app.button("Bring it back"));
  await app.reload();
  await expect(app.input).toHaveValue("typed in A");
  await app.click(app.button("Bring it back"));
  await expect(app.input).toHaveValue("typed in B");
});

test("work that is deleted while another tab has it open stays deleted", async ({
  app,
  context,
  baseURL,
}) => {
  await app.input.fill("unwanted");
  await app.settle();
  const other = await watch(await context.newPage(), baseURL);
  await other.visit("/");
  await app.openLesson("combiner");
  await app.pick("Share", "Save / open");
  await app.button("Delete").click();
  await app.button("Delete permanently?").click();
  await expect(other.alert).toContainText("deleted in another tab");
  await expect(other.input).toHaveValue("unwanted");
  for (const tab of [other, app]) {
    await tab.reload();
    await expect(tab.input).not.toHaveValue("unwanted");
    await expect(tab.button("Bring it back")).toHaveCount(0);
  }
});

test("an error's link selects its range once, and never again", async ({ app, page }) => {
  await run(app, ["new IntWritable(1)", "1"]);
  await app.button("Words.java:11").click();
  await page.keyboard.insertText("new IntWritable(1)");
  await editor(app).getByText("extends").click();
  await page.keyboard.press("Home");
  for (const _ of "public class Words") await page.keyboard.press("ArrowRight");
  await app.press("x");
  await expect(page.getByRole("radio", { name: "Wordsx.java" })).toBeVisible();
  await app.press("Backspace");
  await page.keyboard.type("  ");
  expect(await app.partFiles()).toEqual({ "part-r-00000": TOTALS });
});

test("a zip holds both tabs, whichever is open", async ({ app, page }) => {
  await run(app);
  await showPicks(app);
  const zip = await saveZip(app);
  expect(Buffer.from(unzipSync(zip)["src/Words.java"] ?? []).toString()).toBe(TALLY);
  await app.input.fill("other");
  await app.openLesson("map-only");
  await openZip(app, zip);
  expect(await app.partFiles()).toEqual(partsOf(twoReducers.hadoop));
  await app.controls.select("Combiner", "sum");
  await editAsJava(app);
  await expect(app.button("Write new Java from the picks")).toBeVisible();
  expect(await app.partFiles()).toEqual({ "part-r-00000": TOTALS });

  const fromJava = await saveZip(app);
  await app.input.fill("another");
  await app.openLesson("map-only");
  await openZip(app, fromJava);
  await showPicks(app);
  await expect(page.getByRole("textbox", { name: "Reducers", exact: true })).toHaveValue("2");
});

test("Java follows the picks after a reload, unless it is the user's own, which says so", async ({
  app,
  page,
}) => {
  const reducers = page.getByRole("textbox", { name: "Reducers", exact: true });
  await app.openLesson("word-count");
  await app.input.fill(Object.values(twoReducers.files).join(""));
  await editAsJava(app);
  await app.reload();
  await showPicks(app);
  await reducers.fill("2");
  await editAsJava(app);
  expect(await app.partFiles()).toEqual(partsOf(twoReducers.hadoop));

  await editor(app).pressSequentially("/* mine */");
  await showPicks(app);
  await reducers.fill("1");
  await editAsJava(app);
  await app.button("Write new Java from the picks").click();
  await expect(editor(app)).not.toContainText("mine");
  expect(await app.partFiles()).toEqual({ "part-r-00000": TOTALS });
  await app.click(app.button("Bring it back"));
  await expect(editor(app)).toContainText("mine");
});

test("a pattern is still there after another kind of mapper and a reload", async ({ app, page }) => {
  const pattern = page.getByRole("textbox", { name: "Pattern" });
  await app.controls.select("Mapper", "regex");
  await pattern.fill("(mine)");
  await app.controls.select("Mapper", "lines");
  await app.settle();
  await app.reload();
  await app.controls.select("Mapper", "regex");
  await expect(pattern).toHaveValue("(mine)");
});

test("where nothing can be saved, the zip that is offered holds the user's work, even once that is put aside", async ({
  app,
  page,
}) => {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await app.input.fill("mine");
  await app.openLesson("combiner");
  const files = unzipSync((await app.download(app.alert.getByRole("button"))).bytes);
  expect(Object.values(files).map((bytes) => Buffer.from(bytes).toString())).toContain("mine");
});

test("the page asks for lasting storage once there is work, and says what that cannot promise", async ({
  app,
  page,
}) => {
  await page.evaluate(() => {
    navigator.storage.persist = async () => Boolean(Object.assign(document.body.dataset, { asked: "yes" }));
  });
  await app.input.fill("mine");
  await expect(page.locator("body")).toHaveAttribute("data-asked", "yes");
  await app.pick("Share", "Save / open");
  await expect(page.getByRole("dialog")).toContainText("Safari can do so after 7 days");
});

test("saved work of version 2 opens whole, and its overrides hold in every job", async ({ app, page }) => {
  const json = readFileSync(new URL("../released/saved-work-2/records.json", import.meta.url), "utf8");
  const records = JSON.parse(json, (_, value) =>
    value?.gzippedBlob ? { blob: gunzipSync(Buffer.from(value.gzippedBlob, "base64")).toString() } : value,
  );
  await app.storeRecords(records);
  await app.reload();
  const expected = partsOf(twoReducers.hadoop);
  expect(await app.partFiles()).toEqual(expected);
  await editAsJava(app);
  await app.unfoldSettings();
  for (const job of [/^Job 1/, /^Job 2/]) {
    await app.click(page.getByRole("radio", { name: job }));
    expect(await app.partFiles()).toEqual(expected);
    await expect(page.getByRole("combobox", { name: "Combiner" })).toHaveAttribute("data-overridden", "true");
  }

  await app.click(app.button("Bring it back"));
  await app.showFileBar();
  await expect(page.getByRole("textbox", { name: "File name" })).toHaveValue("单词.txt");
  await expect(app.button("CRLF")).toBeVisible();
  await expect(page.getByRole("combobox", { name: "Property name" }).last()).toHaveValue("half.typed");
  await app.input.press("Enter");
  await app.settle();
  await app.reload();
  expect(await app.partFiles()).toEqual(expected);
});
