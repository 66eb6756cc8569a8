import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { lesson, partsOf } from "./hadoop.ts";
import { test as siteTest } from "./host.ts";
import { expect, type Playground, test } from "./playground.ts";

const CODECS = "org.apache.hadoop.io.compress.";
const counts = partsOf(lesson("word-count").hadoop)["part-r-00000"] ?? "";
const countRows = counts
  .trimEnd()
  .split("\n")
  .map((line) => line.split("\t"));

const byHadoop = (name: string) =>
  readFileSync(new URL(`../../crate/picks/tests/formats/recorded/${name}`, import.meta.url));
const BZIP2_FILE = readFileSync(
  new URL("../../examples/splittable-compression/in/a.txt.bz2", import.meta.url),
);
/** What `Formats.java` put in those files. */
const words = Array.from({ length: 24 }, (_, i) => [`词${(i * i) % 97}${"-".repeat(i % 7)}`, String(i)]);

async function openFile(app: Playground, name: string, buffer: Buffer): Promise<void> {
  await app.page.locator(".input-files [type=file]").setInputFiles({ name, mimeType: "", buffer });
  await expect(app.page.getByRole("textbox", { name: "File name" })).toHaveValue(name);
  await app.settle();
}

async function select(app: Playground, menu: string, value: string): Promise<void> {
  await app.controls.select(menu, value);
  await app.settle();
}

async function pairsOf(app: Playground, file: string): Promise<string[][]> {
  return (await app.rows(app.list(`Records of ${file}`))).map((row) => row.slice(-2));
}

test("each codec shrinks the shuffle, says by how much, and changes no result", async ({ app }) => {
  const { hadoop } = await app.openLesson("compress-map-output");
  const menu = app.controls.menu("Map compression");
  for (const codec of ["GzipCodec", "SnappyCodec", "DefaultCodec"]) {
    await select(app, "Map compression", CODECS + codec);
    await expect(menu).toHaveAccessibleDescription(/^The reducers copy \d\d B in place of 420 B, \d\d% less/);
    await app.show("spills");
    await expect(app.panel).toContainText(new RegExp(`${codec}: \\d\\d B in place of 420 B`));
    expect(await app.fileRecords()).toHaveLength(36);
    expect(await app.partFiles()).toEqual(partsOf(hadoop));
  }
  await select(app, "Map compression", "");
  await app.show("shuffle");
  await expect(app.fact("Copied")).toHaveText("420 B");
});

test("a compressed part file shows its lines, downloads packed, and feeds the next job", async ({ app }) => {
  await app.openLesson("word-count");
  await select(app, "Compression", `${CODECS}GzipCodec`);
  expect(await app.partFiles()).toEqual({ "part-r-00000.gz": counts });
  await expect(app.panel).toContainText(`in place of ${Buffer.byteLength(counts)} B`);
  const { bytes } = await app.download(app.button("Download part-r-00000.gz"));
  expect(gunzipSync(bytes).toString()).toBe(counts);

  await app.controls.type("After the key", ";");
  await app.settle();
  await app.click(app.button("Use as the next job's input"));
  await expect(app.controls.menu("Input format")).toHaveValue("key-value");
  expect(await app.partFiles()).toEqual({ "part-r-00000": counts });

  await app.click(app.button("Bring it back"));
  await expect(app.controls.menu("Compression")).toHaveValue(`${CODECS}GzipCodec`);
});

test("chaining from an unchanged lesson leaves a way back to it", async ({ app, page }) => {
  await app.openLesson("word-count");
  await app.show("parts");
  await app.click(app.button("Use as the next job's input"));
  await expect(app.input).toHaveValue(counts);
  await app.click(app.button("Bring it back"));
  await expect(page.getByRole("combobox", { name: "Lessons" })).toHaveValue("word-count");
});

test("a SequenceFile carries its types to the next job, where a record can be followed", async ({ app }) => {
  await app.openLesson("word-count");
  await select(app, "Output format", "sequence-file");
  await select(app, "Compression", `${CODECS}SnappyCodec`);
  await select(app, "Compress by", "BLOCK");
  await app.show("parts");
  expect(await pairsOf(app, "part-r-00000")).toEqual(countRows);
  await expect(app.panel).toContainText("SnappyCodec, BLOCK");

  await app.click(app.button("Use as the next job's input"));
  await expect(app.controls.menu("Value type 0")).toHaveValue("int");
  expect(await pairsOf(app, "part-r-00000")).toEqual(countRows);
  await select(app, "Reducer", "sum");
  await app.click(app.list("Records of part-r-00000").getByRole("option").nth(2));
  await expect(app.trail).toContainText("part-r-00000:3");
  expect(await app.partFiles()).toEqual({ "part-r-00000": counts });
  await expect(app.panel.locator("[data-lit=true]")).toHaveText([countRows[2]?.join("\t") ?? ""]);
});

test("Hadoop's own file is recognised, and one click puts wrong types right", async ({ app }) => {
  await app.openLesson("word-count");
  await openFile(app, "words", byHadoop("BLOCK-GzipCodec.seq"));
  await expect(app.advice).toContainText("in/words is a SequenceFile of (Text, IntWritable)");
  await app.click(app.button("Read it as (Text, IntWritable)"));
  await app.show("splits");
  expect(await pairsOf(app, "words")).toEqual(words);

  await select(app, "Value type 0", "long");
  await expect(app.alert).toContainText(
    "holds (Text, IntWritable), but the input format expects (Text, LongWritable)",
  );
  await app.click(app.button("Read it as (Text, IntWritable)"));
  await expect(app.alert).toBeHidden();
  await expect(app.fact("Records read")).toHaveText("24");
});

test("a file that is cut, or is no SequenceFile, is named with the reason", async ({ app }) => {
  await app.openLesson("word-count");
  await select(app, "Input format", "sequence-file");
  await expect(app.alert).toContainText("is not a SequenceFile");
  // Hadoop's first sync mark in this file is at 160, after three records.
  await openFile(app, "cut", byHadoop("NONE.seq").subarray(0, 170));
  await expect(app.alert).toContainText("in/cut cannot be read from offset 160: the file ends too soon");
  await app.show("splits");
  expect(await pairsOf(app, "cut")).toEqual(words.slice(0, 3));
});

test("Snappy input is shown as its lines", async ({ app }) => {
  await app.openLesson("word-count");
  await openFile(app, "lines.snappy", byHadoop("lines.snappy"));
  await app.show("splits");
  const rows = await app.rows(app.list("Lines of lines.snappy"));
  expect(rows.map((row) => row.at(-1))).toEqual(words.map((pair) => `${pair.join("\t")}\n`));
  await expect(app.panel).toContainText("SnappyCodec: 284 B in place of");
});

test("a bzip2 file shows its blocks, and why a map reads nothing", async ({ app }) => {
  const { hadoop } = await app.openLesson("splittable-compression");
  const blocks = await app.rows(app.list("The file's bzip2 blocks"));
  expect(blocks.map(([, owner]) => owner)).toEqual(["map 2", "map 3", "map 4"]);
  await app.panel.getByRole("button", { name: /Maps that read nothing/ }).click();
  await expect(app.page.getByText("map 1: no block starts in bytes")).toBeVisible();
  await app.page.keyboard.press("Escape");
  expect(await app.partFiles()).toEqual(partsOf(hadoop));
});

test("a bzip2 block that is too narrow for a label is as tall as the others", async ({ app }) => {
  await app.openLesson("splittable-compression");
  await openFile(app, "long.bz2", Buffer.concat([BZIP2_FILE, BZIP2_FILE, BZIP2_FILE]));
  const block = app.panel.getByTitle(/^bzip2 block 8/);
  await expect(block).toBeEmpty();
  expect((await block.boundingBox())?.height).toBeGreaterThan(20);
});

test("a bzip2 file can be opened, and a truncated one is explained", async ({ app }) => {
  await app.openLesson("word-count");
  await openFile(app, "a.txt.bz2", BZIP2_FILE);
  await app.show("splits");
  expect(await app.rows(app.list("Lines of a.txt.bz2"))).toHaveLength(9);
  await openFile(app, "cut.bz2", BZIP2_FILE.subarray(0, 150));
  await expect(app.alert).toContainText("it ends inside the bzip2 block that starts at byte 101");
});

siteTest("runJob loads the full engine for bzip2", async ({ page, site }) => {
  const { job, hadoop } = lesson("word-count");
  const conf = {
    ...job.conf,
    "mapreduce.map.output.compress": true,
    "mapreduce.map.output.compress.codec": `${CODECS}BZip2Codec`,
  };
  const files = Object.entries(lesson("word-count").files).map(([name, text]) => [`in/${name}`, text]);
  site.files["post.html"] = "<!doctype html><title>A post</title>";
  await page.goto(`${site.url}post.html`);
  const part = await page.evaluate(
    async ([address, job, files]) => {
      const { runJob } = await import(address);
      return new TextDecoder().decode((await runJob(job, files)).parts["part-r-00000"]);
    },
    [`${site.url}api.js`, { ...job, conf } as object, Object.fromEntries(files)] as const,
  );
  expect(part).toEqual(partsOf(hadoop)["part-r-00000"]);
});

test("binary input survives a reload, a link and a zip", async ({ app, page }) => {
  const expectWords = async () => {
    await app.show("splits");
    expect(await pairsOf(app, "words")).toEqual(words);
  };
  await app.openLesson("word-count");
  await openFile(app, "words", byHadoop("RECORD-SnappyCodec.seq"));
  await select(app, "Input format", "sequence-file");
  await app.reload();
  await expectWords();

  await app.visit(await app.copyFrom("Share", /Link/));
  await expectWords();

  await app.pick("Share", "Save / open");
  const zip = await app.download(page.getByRole("dialog").getByRole("button", { name: "Save as a zip" }));
  await page.keyboard.press("Escape");
  await app.openLesson("word-count");
  await page
    .locator(".input-files [type=file]")
    .setInputFiles({ name: zip.name, mimeType: "", buffer: zip.bytes });
  await expect(app.controls.menu("Input format")).toHaveValue("sequence-file");
  await expectWords();
});

test("the lesson on compressed output keeps its promise: one split, however small the split size", async ({
  app,
}) => {
  const { hadoop } = await app.openLesson("compress-output");
  await app.click(app.button("Use as the next job's input"));
  await app.controls.type("Split size", 20);
  await app.show("splits");
  await expect(app.fact("Splits")).toHaveText("1");
  await expect(app.fact("Lines read")).toHaveText(String(hadoop.counters["Reduce output records"]));
});
