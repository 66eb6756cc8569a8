// Whatever goes wrong, the user is told, keeps their text, and can go on.

import { partsOf, recorded, tour } from "./hadoop.ts";
import { MARKUP } from "./jobs.mjs";
import { expect, type Playground, test } from "./playground.ts";

const pasted = recorded("pasted");
const text = String(pasted.files["river.txt"]);

function engine({ page }: Playground) {
  const worker = page.workers().at(-1);
  if (!worker) throw new Error("The page has no worker");
  return worker;
}

async function expectNextEditToRun(app: Playground): Promise<void> {
  await expect(app.input).toHaveValue(text.trimEnd());
  await app.input.press("ControlOrMeta+End");
  await app.input.press("Enter");
  expect(await app.partFiles()).toEqual(partsOf(pasted.hadoop));
  await expect(app.alert).toBeHidden();
}

test("a bad line is reported with its file, its number and its cause, and can be mended", async ({
  app,
  page,
}) => {
  const [bad, mended] = [recorded("badNumber"), recorded("mendedNumber")];
  await app.run(bad);
  await expect(app.alert).toContainText(/b\.txt.*line 2\b.*7A.*is not .*int/);
  await expect(app.alert).toContainText("Red bo 7A");
  await expect(app.alert).toContainText(String(bad.hadoop.failure));
  expect(await app.partFiles()).toEqual({});

  await page.getByRole("radiogroup", { name: "File to edit" }).getByText("b.txt").click();
  await expect(app.input).toHaveValue(String(bad.files["b.txt"]));
  await app.input.fill("green jun 99\nRed bo 74\ngreen\n");
  await expect(app.alert).toContainText(/b\.txt.*line 3\b.*no column 2/);
  await app.input.fill('"green jun 99\n');
  await expect(app.alert).toContainText(/b\.txt.*line 1\b.*quote/);
  await app.input.fill(String(mended.files["b.txt"]));
  expect(await app.partFiles()).toEqual(partsOf(mended.hadoop));
  await expect(app.alert).toBeHidden();
});

test("a file that only claims to be gzip is named", async ({ app }) => {
  await app.pickFiles({ "plain.gz": "not packed at all\n" });
  await expect(app.alert).toContainText(/plain\.gz\s+cannot be read/);
});

test("empty input draws every stage, and the next edit runs", async ({ app }) => {
  await app.input.fill("");
  for await (const stage of app.eachStage()) await expect(app.panel, stage).toContainText(/\w/);
  await app.input.fill(text.trimEnd());
  await expectNextEditToRun(app);
});

test("opening lessons keeps the user's text and picks", async ({ app }) => {
  await app.input.fill(text);
  await app.controls.select("Combiner", "none");
  await app.openLesson("word-count");
  const { files } = await app.openLesson("cut-lines");
  await expect(app.input).toHaveValue(files["lines.txt"] ?? "");

  await app.button("Bring it back").click();
  await expect(app.input).toHaveValue(text);
  await expect(app.controls.kind("combiner")).toHaveValue("none");
  expect(await app.partFiles()).toEqual(partsOf(pasted.hadoop));
});

test("two pieces of work that were put aside can both be reached", async ({ app }) => {
  await app.input.fill("first");
  await app.openLesson(tour.name);
  await expect(app.input).toHaveValue(tour.files["river.txt"] ?? "");
  await app.input.fill("second");
  await app.openLesson("word-count");
  for (const kept of ["second", "first", "second"]) {
    await app.button("Bring it back").click();
    await expect(app.input).toHaveValue(kept);
  }
});

test("a removed file can be restored, and opened files do not replace typed text", async ({ app, page }) => {
  await app.input.fill(text);
  await app.showFileBar();
  await app.button("Remove this file").click();
  await expect(app.input).toHaveValue("");
  await app.button("Bring it back").click();
  await expect(app.input).toHaveValue(text);

  await app.pickFiles({ "more.txt": "more\n" });
  await page.getByRole("radiogroup", { name: "File to edit" }).getByText("river.txt").click();
  await expect(app.input).toHaveValue(text);
});

test("closing the tab on text that is not saved asks first", async ({ app, page }) => {
  // Otherwise the save would race the closing.
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await app.input.pressSequentially("mine");
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  const dialog = await asked;
  expect(dialog.type()).toBe("beforeunload");
  await dialog.dismiss();
  await expect(app.input).toHaveValue(/mine/);
});

test("a run that does not end can be stopped", async ({ app, page }) => {
  // A job that is slow on every machine would make the test slow too.
  await engine(app).evaluate(() => {
    setTimeout(() => {
      for (;;);
    });
  });
  await app.input.fill(text.trimEnd());
  await app.button("Stop").click();
  await expect(page.getByRole("status")).toContainText("Stopped");
  await expectNextEditToRun(app);
});

test("a crashed worker is reported, and replaced at the next edit", async ({ app }) => {
  await app.input.fill(text.trimEnd());
  await app.settle();
  await engine(app).evaluate(() => reportError(new Error("a crash made by the test")));
  await expect(app.alert).toContainText("a crash made by the test");

  await expectNextEditToRun(app);
});

test("a panic is reported as a bug of ours, with its message", async ({ app }) => {
  // The engine takes it for granted that the browser can make an object.
  await engine(app).evaluate(() => {
    Object.fromEntries = () => {
      throw new Error("broken by the test");
    };
  });
  await app.input.fill(text.trimEnd());
  await expect(app.alert).toContainText(/bug in Shufflescope.*panicked at.*views are plain data/s);
  // The console has the panic too, with its stack.
  await app.excuse(/panicked at.*Stack:/s);
  await expectNextEditToRun(app);
});

test("an engine that fails to download is reported, and can be tried again", async ({ app, page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.reload();
  await expect(app.alert).toContainText("503");
  await app.excuse(/503/);
  await app.button("Run again").click();
  expect(await app.partFiles()).toEqual(partsOf(tour.hadoop));
});

test("markup in the input, file names, options and properties stays text", async ({ app, page }) => {
  const injected = page.locator("#app").locator("img[src=x], script, b");
  const markup = recorded("markup");
  await app.run(markup);
  expect(await app.partFiles()).toEqual(partsOf(markup.hadoop));
  await expect(app.advice).toContainText(MARKUP);

  await app.click(app.panel.getByRole("option").first());
  await expect(app.trail).toContainText(MARKUP);
  await expect(await app.why("Partition")).toContainText(MARKUP);
  await expect(injected).toHaveCount(0);
  await app.pin();
  for await (const stage of app.eachStage()) await expect(injected, stage).toHaveCount(0);

  await app.controls.select("Value 0 type", "int");
  await expect(app.alert).toContainText("<script>injected()</script>");
  await expect(injected).toHaveCount(0);
});
