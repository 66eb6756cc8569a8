// Large input, many files, and maps that run side by side.

import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { zipfText } from "../../web/generate/words.ts";
import { expectAccessible } from "./axe.ts";
import { holdJobs } from "./holding.ts";
import { expect, type Playground, test, watch } from "./playground.ts";

const MIB = 2 ** 20;
const words = Buffer.from(zipfText(9 * MIB));

async function withCores(app: Playground, cores: number): Promise<void> {
  await app.page.evaluate((value) => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true });
  }, cores);
}

const size = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
const lanes = (page: Page) => page.getByRole("group", { name: /^worker \d$/ });

async function generate(app: Playground, mebibytes: number, action: string): Promise<void> {
  await app.pick("File", "Generate…");
  await size(app.page, "Size in MiB").fill(String(mebibytes));
  await app.button(action).click();
  await expect(app.page.getByRole("dialog")).toBeHidden();
}

/** Opens files without waiting for their run. */
async function open(page: Page, files: Record<string, Buffer>): Promise<void> {
  const chosen = Object.entries(files).map(([name, buffer]) => ({ name, mimeType: "", buffer }));
  await page.locator(".input-files input[type=file]").setInputFiles(chosen);
  await expect(size(page, "File name")).toHaveValue(chosen[0]?.name ?? "");
}

/** By a plain count, in name order. */
function counted(text: string): string[] {
  const counts = new Map<string, number>();
  for (const word of text.split(/\s+/)) if (word) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].map(([word, count]) => `${word}\t${count}`).sort();
}

async function outputLines(app: Playground): Promise<string[]> {
  return Object.values(await app.unzippedOutput())
    .flatMap((file) => String(file).split("\n").slice(0, -1))
    .sort();
}

/** What every view but the timeline says. */
async function allShown(app: Playground): Promise<string[]> {
  const shown = [await app.alert.allInnerTexts(), await app.advice.allInnerTexts()].flat();
  // The overview is left out: it draws as many rows as fit, and the lanes above it take room.
  for await (const stage of app.eachStage())
    if (stage !== "overview") shown.push(await app.panel.innerText());
  return [...shown, await app.caption.innerText()];
}

async function runAgainOn(app: Playground, cores: number): Promise<void> {
  await withCores(app, cores);
  const value = await size(app.page, "Reducers").inputValue();
  await size(app.page, "Reducers").fill("");
  await size(app.page, "Reducers").fill(value);
  await app.settle();
  await expect(lanes(app.page)).toHaveCount(cores);
}

function savedFiles(page: Page): Promise<IDBValidKey[]> {
  return page.evaluate(async () => {
    const opening = indexedDB.open("shufflescope");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const keys = opening.result.transaction("work").objectStore("work").getAllKeys();
    await new Promise((resolve) => keys.addEventListener("success", resolve));
    return keys.result.filter((key) => String(key).startsWith("file"));
  });
}

test("generated text is counted at Hadoop's sizes, and is saved once, reloaded, zipped and deleted", async ({
  app,
  page,
}) => {
  await generate(app, 9, "Count its words");
  await app.settle();
  await expect(app.input).not.toBeEditable();
  await app.unfoldSettings();
  await expect(size(page, "Split size")).toHaveAttribute("placeholder", "32 MiB");
  await expect(size(page, "Buffer size")).toHaveAttribute("placeholder", "100 MiB");
  const expected = counted(String(words));
  await expect(app.list("Records of spill0.out").getByRole("option").first()).toHaveText(
    `P0${expected[0]?.replace("\t", "")}`,
  );
  expect(await outputLines(app)).toEqual(expected);

  const saved = await savedFiles(page);
  expect(saved).toHaveLength(1);
  const release = await holdJobs(page);
  await size(page, "Reducers").fill("2");
  await app.button("Stop").click();
  // It is the first run of the page now, and can still be stopped.
  await page.reload();
  await app.button("Stop").click();
  await release();
  await expect(size(page, "Reducers")).toHaveValue("2");
  expect(await savedFiles(page)).toEqual(saved);

  await app.pick("Share", "Share a link");
  await expect(app.alert).toContainText("too large for a link");
  const zip = await app.download(app.button("Save as a zip"));
  expect(words.equals(unzipSync(zip.bytes)["in/words.txt"] as Uint8Array)).toBe(true);
  await page.keyboard.press("Escape");

  await deleteWork(app);
  await expect(lanes(page)).toHaveCount(0);
});

async function deleteWork(app: Playground): Promise<void> {
  await app.openLesson("map-only");
  await app.pick("Share", "Save / open");
  await app.button("Delete").click();
  await app.button("Delete permanently?").click();
  await expect.poll(() => savedFiles(app.page)).toEqual([]);
}

test("a large file of the first version of saved work gets one record, from its first edit", async ({
  app,
  page,
}) => {
  const work = JSON.parse(readFileSync("tests/released/version-1/saved-work.json", "utf8"));
  await app.store({ ...work, files: [{ name: "two.txt", content: "one two\n".repeat(80_000) }] });
  for (const reducers of ["1", "3", "2"]) {
    await app.reload();
    await size(page, "Reducers").fill(reducers);
    await app.settle();
    await expect.poll(() => savedFiles(page)).toHaveLength(1);
  }
  expect(await outputLines(app)).toEqual(["one\t80000", "two\t80000"]);
  await deleteWork(app);
});

test("a large file that another tab deleted is saved again with the next edit", async ({
  app,
  page,
  context,
  baseURL,
}) => {
  await app.openLesson("word-count");
  await app.pickFiles({ "two.txt": "one two\n".repeat(80_000) });
  await expect.poll(() => savedFiles(page)).toHaveLength(1);
  const other = await watch(await context.newPage(), baseURL);
  await other.visit("/");
  await deleteWork(other);
  await other.page.close();

  await size(page, "Reducers").fill("2");
  await expect.poll(() => savedFiles(page)).toHaveLength(1);
  await app.reload();
  expect(await outputLines(app)).toEqual(["one\t80000", "two\t80000"]);
});

test("three workers give the command line's output, and all that one worker shows", async ({
  app,
  page,
}, info) => {
  await withCores(app, 3);
  await size(page, "Split size").fill(String(MIB));
  await size(page, "Buffer size").fill(String(MIB));
  const release = await holdJobs(page);
  await open(page, { "words.txt": words });
  await expect(page.getByRole("progressbar", { name: "map" })).toBeVisible();
  await expect(lanes(page)).toHaveCount(3);
  await release();
  await app.settle();
  await expect(lanes(page)).toHaveCount(3);
  await expect(lanes(page).getByRole("button")).toHaveCount(9 + 2);
  await expect.poll(() => page.workers().length).toBe(1);
  await expectAccessible(app, "a large run");
  const shown = await allShown(app);
  const output = await app.unzippedOutput();

  const folder = info.outputPath();
  mkdirSync(join(folder, "in"), { recursive: true });
  writeFileSync(join(folder, "in/words.txt"), words);
  writeFileSync(join(folder, "job.json"), (await page.locator(".job-file pre").textContent()) ?? "");
  const out = join(folder, "out");
  execFileSync("node", ["dist/cli/shufflescope.js", "run", join(folder, "job.json"), "--output", out], {
    stdio: "pipe",
  });
  expect(Object.keys(output)).toEqual(readdirSync(out));
  for (const [name, bytes] of Object.entries(output))
    expect(bytes.equals(readFileSync(join(out, name))), name).toBe(true);

  // A bar opens its map's spills, which another worker wrote.
  const bar = lanes(page).nth(1).getByRole("button").first();
  const map = (await bar.getAttribute("aria-label"))?.split(":")[0] ?? "";
  await app.click(bar);
  await expect(app.panel.getByRole("radio", { name: map })).toBeChecked();
  const spill = await app.panel.innerText();

  await runAgainOn(app, 1);
  expect(await app.panel.innerText()).toBe(spill);
  await app.choose("map 0");
  expect(await allShown(app)).toEqual(shown);
});

test("a map that fails on another worker is reported as on one", async ({ app, page }) => {
  await withCores(app, 3);
  await app.controls.state({
    version: 1,
    inputs: ["in"],
    output: "out",
    conf: { "mapreduce.job.reduces": 1, "mapreduce.input.fileinputformat.split.maxsize": MIB },
    mapper: { kind: "fields", key: [{ column: 0 }], value: [{ column: 1, type: "int" }] },
    reducer: { kind: "sum" },
  });
  // Map 0 fills the recording, and only the next two have a bad line.
  const lines = Array.from({ length: MIB }, (_, at): string => `k${at % 10}\t${10_000 + (at % 7)}\n`);
  for (const at of [200_000, 300_000]) lines[at] = "k0\tbad!!\n";
  const release = await holdJobs(page);
  await open(page, { "numbers.txt": Buffer.from(lines.join("")) });
  await expect(lanes(page)).toHaveCount(3);
  await release();
  await app.settle();
  await expect(app.alert).toContainText(/map 1.*numbers\.txt.*line 200,?001\b.*bad!!/s);
  await expect(lanes(page).getByRole("button", { name: /^map 2:.*failed/ })).toHaveCount(1);
  await expect(lanes(page)).toHaveCount(3);
  await expect(app.advice).toContainText("Line 200001");
  const shown = await allShown(app);
  await runAgainOn(app, 1);
  expect(await allShown(app)).toEqual(shown);
});

test("Stop ends every worker, and a tab that died does not start its job again", async ({ app, page }) => {
  await withCores(app, 3);
  await size(page, "Split size").fill(String(MIB));
  await holdJobs(page);
  await generate(app, 9, "Add it to this job");
  await expect(lanes(page)).toHaveCount(3);
  // The engine's own worker has started one for each core.
  await expect.poll(() => page.workers().length).toBe(1 + 3);
  // A worker is listed before it runs. Waiting for each keeps Stop from racing with its start.
  await Promise.all(page.workers().map((worker) => worker.evaluate(() => true)));
  const session = await page.evaluate(() => ({ ...sessionStorage }));
  await app.button("Stop").click();
  await expect.poll(() => page.workers().map((worker) => worker.url())).toEqual([]);

  // A tab that dies leaves its storage as it was in the middle of the run.
  await page.evaluate((session) => void Object.assign(sessionStorage, session), session);
  await page.reload();
  await expect(page.getByRole("status")).toContainText("closed in the middle of a large job");
  await app.button("Run again").click();
  await app.button("Stop").click();
});

test("nor does it start a large Java job again", async ({ app, page }) => {
  await generate(app, 9, "Count its words");
  await app.settle();
  await holdJobs(page);
  await page.getByRole("radio", { name: "Edit as Java" }).click();
  await expect(page.locator(".cm-editor")).toBeVisible();
  await page.waitForFunction(() => "shufflescope.running" in sessionStorage);
  await app.button("Stop").click();

  await page.evaluate(() => sessionStorage.setItem("shufflescope.running", ""));
  await page.reload();
  await expect(app.results).toContainText("closed in the middle of a large job");
});

test("a lesson's sizes give way to many small files", async ({ app, page }) => {
  const files = Array.from({ length: 100 }, (_, at) => [`${100 + at}.txt`, "one two\n".repeat(400)]);
  await app.pickFiles(Object.fromEntries(files));
  await expect(app.controls.root).toContainText("given way to Hadoop's own");
  await expect(app.input).toBeEditable();
  await expect(size(page, "Split size")).toHaveValue("");
  expect(await outputLines(app)).toEqual(["one\t40000", "two\t40000"]);
});

test("a lesson's sizes give way to a large file, and the user's own draw a warning", async ({
  app,
  page,
}) => {
  await open(page, { "words.txt": words });
  await expect(size(page, "Split size")).toHaveValue("");
  await expect(size(page, "Buffer size")).toHaveValue("");
  await expect(app.controls.root).toContainText("given way to Hadoop's own");

  await withCores(app, 2);
  await size(page, "Split size").fill(String(MIB));
  await size(page, "Buffer size").fill("160");
  await expect(app.results).toContainText(/Lesson-sized settings.*buffer\.bytes = 160/);
  await app.settle();
  // The limit on spills is the whole job's, whichever workers ran its maps.
  await expect(app.alert).toContainText("100,000");
  await expect(lanes(page)).toHaveCount(2);
  await app.click(app.button("Run at Hadoop's own sizes"));
  await expect(app.alert).toBeHidden();
  await expect(size(page, "Buffer size")).toHaveValue("");
});

test("2,000 small files and 100 reducers show in every stage", async ({ app, page }) => {
  const lines = String(words.subarray(0, 200_000)).split("\n").slice(0, 2000);
  await app.button("Use Hadoop's own sizes").click();
  await size(page, "Reducers").fill("100");
  await open(
    page,
    Object.fromEntries(lines.map((line, at) => [`${1000 + at}.txt`, Buffer.from(`${line}\n`)])),
  );
  await app.settle();
  await expect(app.controls.root).toContainText("of 2,000");
  await expect(app.tab("splits")).toContainText("2,000");
  expect(await app.flow.getByRole("button").count()).toBeLessThan(100);
  for await (const stage of app.eachStage())
    expect(await app.panel.locator("*").count(), stage).toBeLessThan(2000);
  expect(Object.keys(await app.unzippedOutput())).toHaveLength(101);
  expect(await outputLines(app)).toEqual(counted(lines.join("\n")));
});

test("a previewed file outlives its change on disk, and goes to Java and into a link", async ({
  app,
  page,
}, info) => {
  const [path, output] = [info.outputPath("two.txt"), { "part-r-00000": "one\t80000\ntwo\t80000\n" }];
  writeFileSync(path, "one two\n".repeat(80_000));
  await app.openLesson("word-count");
  await page.locator(".input-files input[type=file]").setInputFiles(path);
  await expect(app.input).not.toBeEditable();
  writeFileSync(path, "changed");
  const link = await app.copyFrom("Share", /Link/);

  await page.getByRole("radio", { name: "Edit as Java" }).click();
  await expect(page.locator(".cm-editor")).toBeVisible();
  expect(await app.partFiles()).toEqual(output);
  await app.visit(link);
  expect(await app.partFiles()).toEqual(output);
});

test("a file past the limit on input is refused unread", async ({ app, page }, info) => {
  const [path, text] = [info.outputPath("huge.txt"), await app.input.inputValue()];
  writeFileSync(path, "");
  truncateSync(path, 1025 * MIB);
  await page.locator(".input-files input[type=file]").setInputFiles(path);
  await expect(app.alert).toContainText("1,025 MiB of input, and the limit is 1,024 MiB");
  await expect(app.input).toHaveValue(text);
  truncateSync(path);
});
