// To and from real Hadoop: each pick's Java, the exported project, and a spill that Hadoop wrote.

import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { tour } from "./hadoop.ts";
import { expect, test } from "./playground.ts";

const recorded = (name: string) =>
  readFileSync(new URL(`../../crate/inspect/tests/imported_spill/recorded/${name}`, import.meta.url));

test("a pick's Java stands beside it, and follows its options as text", async ({ app, page }) => {
  await app.button("Java of the partitioner").click();
  await expect(page.getByRole("region", { name: "Partitioner in Java" })).toContainText(
    "lib.partition.HashPartitioner",
  );

  await app.button("Java of the reducer").click();
  const java = page.getByRole("region", { name: "Reducer in Java" });
  await expect(java).toContainText("extends Reducer<Text, IntWritable, Text, IntWritable>");
  await app.controls.select("Reducer", "concat");
  await page.locator("[data-slot=reducer]").getByRole("textbox").fill('"<b>');
  await expect(java).toContainText('"\\"<b>"');
  await app.controls.select("Mapper", "lines");
  await expect(java).toContainText("This needs a number");
});

test("Export downloads a Maven project with the sources that it shows, and the input", async ({
  app,
  page,
}) => {
  await app.pick("Share", "Export for Hadoop");
  const { name, bytes } = await app.download(app.button("Download the project"));
  const files = Object.entries(unzipSync(bytes)).map(([path, file]) => [path, Buffer.from(file).toString()]);
  const project = Object.fromEntries(files);
  expect(name).toBe("mapreduce-job.zip");
  expect(project["mapreduce-job/pom.xml"]).toContain("hadoop");
  expect(project["mapreduce-job/input/river.txt"]).toBe(tour.files["river.txt"]);

  const tabs = await page.getByRole("dialog").getByRole("radio").all();
  expect(tabs.length).toBe(files.filter(([path]) => path?.endsWith(".java")).length);
  for (const tab of tabs) {
    await tab.click();
    const file = String(await tab.textContent());
    const shown = await page.getByRole("region", { name: file }).textContent();
    expect(shown).toBe(project[`mapreduce-job/src/main/java/example/${file}`]);
  }
});

test("a spill that Hadoop wrote is decoded once its types and codec are named", async ({ app, page }) => {
  await app.pick("Share", "Save / open");
  await app.button("Inspect a real spill file…").click();
  const dialog = page.getByRole("dialog", { name: "Your own spill file" });
  const chooser = page.waitForEvent("filechooser");
  await app.button("Choose files…").click();
  await (await chooser).setFiles([
    { name: "file.out", mimeType: "", buffer: recorded("snappy.out") },
    { name: "file.out.index", mimeType: "", buffer: recorded("snappy.out.index") },
  ]);
  await expect(dialog.getByRole("status")).toContainText("choose its codec");
  await dialog.getByLabel("Codec").selectOption("snappy");
  await expect(dialog.getByRole("status")).toContainText("the value is not of the type named");
  await dialog.getByLabel("Value type").fill("String, VLong, float, boolean, short, BytesWritable");
  await expect(dialog.getByRole("status")).toContainText(/3 segments · 300 records.*every CRC is right/);

  const rows = (await app.rows(app.list("Records of file.out"))).filter((row) => row.length === 3);
  const lines = ["0", "2"].flatMap((part) =>
    recorded(`part-r-0000${part}`).toString().split("\n").slice(0, -1),
  );
  expect(rows.map((row) => row.slice(1).join(" "))).toEqual(lines.map((line) => line.replaceAll("\t", " ")));
});

test("a dropped spill that is cut is reported with its offset, and leaves the input alone", async ({
  app,
  page,
}) => {
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "spill0.out"));
      return transfer;
    },
    [...recorded("plain.out").subarray(0, 101)],
  );
  await app.results.dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("dialog").getByRole("status")).toContainText(
    "Partition 2, offset 98: the file is cut short",
  );
  await page.keyboard.press("Escape");
  await expect(app.input).toHaveValue(String(tour.files["river.txt"]));
});

test("a wrong CRC is reported with its offset, and the records are still shown", async ({ app, page }) => {
  // By Hadoop's index, partition 1 is the bytes from 92 to 98: an end mark and a CRC.
  const buffer = recorded("plain.out").fill(1, 97, 98);
  await app.pick("Share", "Save / open");
  await app.button("Inspect a real spill file…").click();
  const dialog = page.getByRole("dialog", { name: "Your own spill file" });
  await dialog.locator("[type=file]").setInputFiles({ name: "spill0.out", mimeType: "", buffer });
  await expect(dialog.getByRole("status")).toContainText(/300 records.*Partition 1, offset 94: the CRC is/);
});
