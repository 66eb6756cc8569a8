import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { unzipSync, zipSync } from "fflate";
import { lesson, partsOf } from "./hadoop.ts";
import { ROOT } from "./host.ts";
import { expect, test, watch } from "./playground.ts";
import { openZip, saveZip } from "./zips.ts";

const released = (file: string) => readFileSync(new URL(`../released/version-1/${file}`, import.meta.url));
const twoReducers = lesson("hash-partitioner");
const words = Object.values(twoReducers.files).join("");

test("work survives a reload: text just typed, picks, a half-typed property and a large file", async ({
  app,
  page,
}) => {
  await app.openLesson("word-count");
  await app.pickFiles({ "large.txt": "word ".repeat(200_000) });
  await app.controls.select("Sort comparator", "descending");
  await app.button("Add a property").click();
  await page.getByRole("combobox", { name: "Property name" }).fill("half.typed");
  await app.pick("File", "New file");
  await app.input.fill("typed last");
  // Until it has saved, the page asks the user to stay, and Playwright would answer for them.
  await page.waitForFunction(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await app.reload();

  await page.getByRole("radio", { name: "input.txt" }).click();
  await expect(app.input).toHaveValue("typed last");
  await expect(page.getByRole("combobox", { name: "Property name" })).toHaveValue("half.typed");
  expect(await app.partFiles()).toEqual({ "part-r-00000": "word\t200000\ntyped\t1\nlast\t1\n" });
});

test("two tabs that edit the same work each keep theirs", async ({ app, context, baseURL }) => {
  await app.input.fill("both");
  await app.settle();
  const other = await watch(await context.newPage(), baseURL);
  await other.visit("/");
  await expect(other.input).toHaveValue("both");
  await app.input.fill("first tab");
  await other.input.fill("second tab");
  await Promise.all([app.settle(), other.settle()]);
  await app.reload();
  await expect(app.input).toHaveValue("first tab");
  await app.button("Bring it back").click();
  await expect(app.input).toHaveValue("second tab");
});

test("earlier work is listed, and is deleted only when asked twice", async ({ app, page }) => {
  for (const text of ["older", "newer"]) {
    await app.input.fill(text);
    await app.openLesson(text === "older" ? "combiner" : "word-count");
  }
  await app.reload();
  await app.pick("Share", "Save / open");
  const items = page.getByRole("dialog").getByRole("listitem");
  await expect(items).toContainText(["newer", "older"]);
  await items.first().getByRole("button", { name: "Delete" }).click();
  await expect(items).toHaveCount(2);
  await items.first().getByRole("button", { name: "Delete permanently?" }).click();
  await items.getByRole("button", { name: "Open" }).click();
  await app.settle();
  await app.reload();
  await expect(app.input).toHaveValue("older");
  await expect(app.button("Bring it back")).toHaveCount(0);
});

test("a full quota is reported, and the last good copy stays", async ({ page, context, baseURL }) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: baseURL ?? "", quotaSize: 100_000 });
  const app = await watch(page, baseURL);
  await app.visit("/#lesson=word-count");
  await app.input.fill("small enough");
  await app.settle();
  await app.pickFiles({ "noise.txt": randomBytes(200_000).toString("hex") });
  await expect(app.alert).toContainText("storage is full");
  expect(Object.keys(unzipSync((await app.download(app.alert.getByRole("button"))).bytes))).toContain(
    "in/noise.txt",
  );

  const asked = page.waitForEvent("dialog").then((dialog) => dialog.accept().then(() => dialog.type()));
  await app.reload();
  expect(await asked).toBe("beforeunload");
  await expect(app.input).toHaveValue("small enough");
  expect(app.problems).toEqual([]);
});

test("a workspace zip keeps every byte, opens again, and runs on the command line", async ({ app }, {
  outputDir,
}) => {
  const half = words.length / 2;
  const files = {
    "单词.txt": Buffer.from(words.slice(0, half).replaceAll("\n", "\r\n")),
    "rest.gz": gzipSync(words.slice(half)),
  };
  await app.openLesson("hash-partitioner");
  await app.pickFiles(files);
  const zip = await saveZip(app);
  const entries = unzipSync(zip);
  for (const [name, bytes] of Object.entries(files))
    expect(Buffer.from(entries[`in/${name}`] ?? []), name).toEqual(bytes);

  await app.openLesson("map-only");
  await openZip(app, zip);
  expect(unzipSync(await saveZip(app))).toEqual(entries);
  expect(await app.partFiles()).toEqual(partsOf(twoReducers.hadoop));

  for (const [path, bytes] of Object.entries(entries)) {
    mkdirSync(dirname(join(outputDir, path)), { recursive: true });
    writeFileSync(join(outputDir, path), bytes);
  }
  execFileSync(process.execPath, [join(ROOT, "dist/cli/shufflescope.js"), "run", "job.json"], {
    cwd: outputDir,
    stdio: "pipe",
  });
  for (const [name, text] of Object.entries(twoReducers.hadoop.output))
    expect(readFileSync(join(outputDir, "out", name), "utf8")).toBe(text);
});

test("a zip and saved work of the first version open whole", async ({ app, page }) => {
  await openZip(app, released("workspace.zip"));
  await app.showFileBar();
  await expect(app.button("CRLF")).toBeVisible();
  expect(await app.partFiles()).toEqual(partsOf(twoReducers.hadoop));

  await app.openLesson("map-only");
  await app.store(JSON.parse(released("saved-work.json").toString()));
  await app.reload();
  await app.showFileBar();
  await expect(page.getByRole("textbox", { name: "File name" })).toHaveValue("saved.txt");
  await expect(page.getByRole("combobox", { name: "Property name" }).last()).toHaveValue("half.typed");
  expect(await app.partFiles()).toEqual(partsOf(twoReducers.hadoop));
});

test("work that is open in one tab outlives whatever another tab does with it", async ({
  app,
  context,
  baseURL,
}) => {
  await app.input.fill("my homework");
  await app.settle();
  const other = await watch(await context.newPage(), baseURL);
  await other.visit("/");
  await other.input.fill("something else");
  await other.settle();
  await other.page.close();
  await app.reload();
  await expect(app.input).toHaveValue("my homework");
});

test("a zip with a changed byte, or with its input in the wrong place, is refused", async ({ app, page }) => {
  const job = Buffer.from(
    '{ "version": 1, "inputs": ["in"], "output": "out", "mapper": { "kind": "lines" } }',
  );
  const zipWith = (path: string) =>
    Buffer.from(zipSync({ "job.json": job, [path]: Buffer.from("score 100") }, { level: 0 }));
  const changed = zipWith("in/a.txt");
  changed.write("9", changed.indexOf("100"));
  const open = async (buffer: Buffer) => {
    await app.pick("Share", "Save / open");
    await page.locator("dialog input[type=file]").setInputFiles({ name: "a.zip", mimeType: "", buffer });
  };
  await open(changed);
  await expect(app.alert).toContainText("damaged");
  await open(zipWith("a.txt"));
  await expect(app.alert).toContainText("a.txt would have to be in/a.txt");
  await open(zipWith("in\\a.txt"));
  await expect(app.input).toHaveValue("score 100");
});
