// Programs with more than one job, driver or input, and projects that come from elsewhere.

import { strToU8, unzipSync, zipSync } from "fflate";
import { expectAccessible } from "./axe.ts";
import { partsOf } from "./hadoop.ts";
import { editor, paste, printed, run, TALLY, TOTALS, twoReducers, type } from "./java-tab.ts";
import { expect, type Playground, test } from "./playground.ts";
import { openZip, saveZip } from "./zips.ts";

const WORDS = Object.values(twoReducers.files).join("");
/** The second job passes the first one's lines on as Text, which IntSumReducer cannot combine. */
const CHAIN: [string, string] = [
  "new Path(args[1]));",
  `new Path("counts"));
   job.waitForCompletion(true);
   job = Job.getInstance();
   job.setInputFormatClass(org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat.class);
   job.setOutputKeyClass(Text.class);
   FileInputFormat.addInputPath(job, new Path("counts"));
   FileOutputFormat.setOutputPath(job, new Path(args[1]));`,
];
const SUM: [string, string] = [
  "public class Tally",
  "class Sum extends IntSumReducer<Text> {}\npublic class Tally",
];

const showJob = (app: Playground, number: number) =>
  app.click(app.page.getByRole("radio", { name: `Job ${number}` }));
const zipOf = (files: Record<string, string | Uint8Array>) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([path, data]) => [path, typeof data === "string" ? strToU8(data) : data]),
      ),
    ),
  );

test("an override changes one job of a chain, and a link keeps it, the job and the followed record", async ({
  app,
  page,
}) => {
  await run(app, CHAIN, SUM);
  await showJob(app, 1);
  await page.getByRole("combobox", { name: "Combiner" }).selectOption("blog.Sum");
  const reducers = page.getByRole("textbox", { name: "Reducers", exact: true });
  // A value that fails job 1 shortens the chain, and the box must still be job 1's after it.
  for (const value of ["x", "2"]) await reducers.fill(value).then(() => app.settle());
  expect(await app.partFiles()).toEqual(partsOf(twoReducers.hadoop));
  await expect(app.alert).toHaveCount(0);
  await expectAccessible(app, "a job's own overrides", "aside");
  await app.click(app.panel.getByRole("option").first());
  const trail = await app.trail.innerText();

  await app.visit(await app.copyFrom("Share", /Link/));
  expect(await app.shownPartFiles()).toEqual(partsOf(twoReducers.hadoop));
  await expect(app.trail).toHaveText(trail, { useInnerText: true });
  await showJob(app, 2);
  await expect(reducers).toHaveValue("");
  expect(await app.shownPartFiles()).toEqual({ "part-r-00000": TOTALS });

  await reducers.fill("2");
  await app.click(app.button("Use these overrides in every job"));
  for (const job of [2, 1]) {
    await showJob(app, job);
    expect(await app.shownPartFiles()).toEqual(partsOf(twoReducers.hadoop));
  }
});

test("the open job stays through a typing error, and gives way to one that a shared override fails", async ({
  app,
  page,
}) => {
  await run(app, CHAIN, SUM);
  await showJob(app, 1);
  await editor(app).press("Control+End");
  for (const key of ["}", "Backspace"]) await app.press(key);
  await expect(page.getByRole("radio", { name: "Job 1" })).toBeChecked();

  await showJob(app, 2);
  const reducers = page.getByRole("textbox", { name: "Reducers", exact: true });
  await reducers.fill("x");
  await app.click(app.button("Use these overrides in every job"));
  await reducers.fill("2");
  expect(await app.partFiles()).toEqual(partsOf(twoReducers.hadoop));
});

test("a link made on Compare holds the pinned run", async ({ app, page }) => {
  await app.openLesson("word-count");
  await app.pin();
  await page.getByRole("textbox", { name: "Reducers", exact: true }).fill("2");
  await app.show("compare");
  await expect(app.panel).toContainText("mapreduce.job.reduces");
  const shown = await app.panel.innerText();
  await app.visit(await app.copyFrom("Share", /Link/));
  await expect(app.panel).toHaveText(shown, { useInnerText: true });
});

test("when the chosen driver is renamed, no other runs in its place", async ({ app, page }) => {
  const withOther = (name: string) =>
    `${TALLY}\nclass ${name} { public static void main(String[] args) { System.out.println("other"); } }`;
  await paste(app);
  await type(app, withOther("Other"));
  await page.getByRole("combobox", { name: "Main class" }).selectOption("blog.Other");
  await expect(printed(app)).toHaveText("other");
  await type(app, withOther("Renamed"));
  await expect(app.results).toContainText("The main class is blog.Other, but no single class of that name");
  await expect(printed(app)).toHaveCount(0);
  await app.button("Run blog.Renamed").click();
  await expect(printed(app)).toHaveText("other");
});

test("of two inputs, the one that is in its place is not moved to the other's", async ({ app, page }) => {
  const lines = WORDS.split(/(?<=\n)/);
  const twoInputs = TALLY.replace(
    "FileInputFormat.addInputPath(job, new Path(args[0]));",
    'for (String name : "left right".split(" ")) FileInputFormat.addInputPath(job, new Path("d/" + name + ".txt"));',
  );
  await openZip(
    app,
    zipOf({
      "src/Tally.java": twoInputs,
      "src/log4j.properties": "",
      "d/left.txt": lines.slice(0, 2).join(""),
      "rest.txt": lines.slice(2).join(""),
      "spare.txt": "spare",
    }),
  );
  const choice = page.getByRole("combobox", { name: "File to move" });
  await expect(choice.getByRole("option")).toHaveText(["Choose a file", "rest.txt", "spare.txt"]);
  await choice.selectOption("rest.txt");
  await app.click(app.button("Put rest.txt there"));
  expect(await app.partFiles()).toEqual({ "part-r-00000": TOTALS });
});

test("the output of an earlier run is left out, and named", async ({ app, page }) => {
  const job = JSON.stringify({ version: 1, sources: ["Tally.java"], args: ["in", "out"] });
  await openZip(
    app,
    zipOf({
      "job.json": job,
      "Tally.java": TALLY,
      "in/a": WORDS,
      "out/_SUCCESS": "",
      "out/part-r-00000": "old",
    }),
  );
  expect(await app.partFiles()).toEqual({ "part-r-00000": TOTALS });
  await expect(page.getByText("Left out")).toContainText("out/part-r-00000");
});

test("a source in GBK keeps its bytes until it is read in the encoding that is chosen", async ({ app }) => {
  const [before = "", after = ""] = TALLY.split("完成");
  const gbk = Buffer.concat([Buffer.from(before), Buffer.from("cdeab3c9", "hex"), Buffer.from(after)]);
  await openZip(app, zipOf({ "Tally.java": gbk, "in/a": WORDS }));
  await app.reload();
  expect(gbk.equals(unzipSync(await saveZip(app))["Tally.java"] as Uint8Array)).toBe(true);
  await app.click(app.button("Convert to UTF-8"));
  await expect(editor(app)).toContainText("package blog;");
  await expect(printed(app)).toHaveText("<b>完成</b> true");
  await expect(app.button("Bring it back")).toBeVisible();
});

test("modules whose files have the same names are told apart, opened and updated", async ({ app, page }) => {
  const driver = (text: string) =>
    `public class Driver { public static void main(String[] a) { System.out.print("${text}"); throw new Error(); } }`;
  const weeks = ["week1", "week2"].map((week) => [`course/${week}/src/Driver.java`, strToU8(driver(week))]);
  await app.openLesson(twoReducers.name);
  await openZip(app, Buffer.from(zipSync(Object.fromEntries(weeks))));
  const mainClass = page.getByRole("combobox", { name: "Main class" });
  await mainClass.selectOption("Driver@week2");
  await expect(printed(app)).toHaveText("week2");
  await expect(page.getByRole("radio", { name: "week2/Driver.java" })).toBeChecked();
  await expect(app.alert).toContainText("week2/Driver.java:1");

  const chooser = page.waitForEvent("filechooser");
  await app.pick("File", "Open files…");
  await (await chooser).setFiles({
    name: "Driver.java",
    mimeType: "",
    buffer: Buffer.from(driver("updated")),
  });
  await expect(printed(app)).toHaveText("updated");
  await mainClass.selectOption("Driver@week1");
  await expect(printed(app)).toHaveText("week1");
});
