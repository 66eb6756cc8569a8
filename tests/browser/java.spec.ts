// The Java tab.

import { cpSync } from "node:fs";
import type { Request } from "@playwright/test";
import { unzipSync, zipSync } from "fflate";
import { expectAccessible } from "./axe.ts";
import { lessons, partsOf, tour } from "./hadoop.ts";
import { test } from "./host.ts";
import {
  codeAdvice,
  editAsJava,
  editor,
  printed,
  released,
  run,
  TALLY,
  TOTALS,
  twoReducers,
  type,
} from "./java-tab.ts";
import { expect, watch } from "./playground.ts";

test("every lesson gives Hadoop's result in its Java form", async ({ app }) => {
  test.slow();
  for (const { name, hadoop } of lessons.filter(({ job }) => job.outputFormat?.kind !== "sequence-file")) {
    await app.openLesson(name);
    await editAsJava(app);
    if (hadoop.failure) await expect(app.alert, name).toContainText(hadoop.failure);
    else if (!Object.keys(hadoop.output).some((file) => file.includes(".gz")))
      expect(await app.partFiles(), name).toEqual(partsOf(hadoop));
  }
});

test("a pasted program has every view, and its spills are Hadoop's", async ({ app, page }) => {
  const picked = await app.show("spills").then(() => app.fileBytes());
  await editAsJava(app);
  await app.show("spills");
  expect(await app.fileBytes()).toEqual(picked);
  for await (const stage of app.eachStage()) await expect(app.panel, stage).not.toBeEmpty();
  await app.seek(0);
  await app.stepTo(/sorts \d+ descriptors/);

  await page.getByRole("radio", { name: "Picks" }).click();
  await expect(app.controls.kind("mapper")).toBeVisible();
  expect(await app.partFiles()).toEqual(partsOf(tour.hadoop));
});

test("a blog's classes run in one go, and the pickers override the driver", async ({ app, page }) => {
  await run(app);
  expect(await app.partFiles()).toEqual({ "part-r-00000": TOTALS });
  await expect(printed(app)).toHaveText("<b>完成</b> true");
  await expect(page.getByRole("status", { name: "Mapper" })).toHaveText("Words");
  await expect(codeAdvice(app)).toHaveCount(0);

  await page.getByRole("textbox", { name: "Reducers" }).fill("2");
  await page.getByRole("combobox", { name: "Combiner" }).selectOption("none");
  expect(await app.partFiles()).toEqual(partsOf(twoReducers.hadoop));
  await app.show("counters");
  for (const [name, value] of Object.entries(twoReducers.hadoop.counters))
    await expect(app.panel.getByRole("row", { name }).getByRole("cell").first()).toHaveText(String(value));
});

test("errors are underlined and linked, and what is unsupported is kept apart", async ({ app, page }) => {
  await run(app, ["new IntWritable(1)", "1"], ["Job job =", "new java.net.Socket(); Job job ="]);
  await expect(app.alert.first()).toContainText("does not compile");
  await expect(app.alert.last()).toContainText("Shufflescope does not support java.net.Socket");
  await expect(page.locator(".cm-lintRange-error")).not.toHaveCount(0);
  await app.button("Words.java:11").click();
  await page.keyboard.insertText("new IntWritable(1)");
  await app.settle();
  await expect(app.alert).toHaveCount(1);
});

test("a stack trace names the user's line and the input record", async ({ app }) => {
  await run(app, ["new IntWritable(1)", "new IntWritable(Integer.parseInt(word))"]);
  await expect(app.alert).toContainText('NumberFormatException: For input string: "hello"');
  await expect(app.alert).toContainText("at blog.Words.map(Words.java:11)");
  await expect(app.alert).toContainText(/in\/\w+\.txt:1 │ hello world/);
});

test("advice names its line, and its fix edits the code", async ({ app }) => {
  await run(app, ["    @Override\n    protected void map", "    protected void Map"]);
  await expect(codeAdvice(app)).toContainText("never runs");
  await expect(codeAdvice(app)).toContainText("Words.java:8");
  await app.click(codeAdvice(app).getByRole("button", { name: "Rename it map" }));
  expect(await app.partFiles()).toEqual({ "part-r-00000": TOTALS });
  await expect(codeAdvice(app)).toHaveCount(0);
});

for (const [written, path] of [
  ['"hdfs://node1:9000/user/me/words"', "user/me/words"],
  ['"E:\\\\data\\\\hello.txt"', "data/hello.txt"],
] as const) {
  test(`input is offered a move to ${written}`, async ({ app }) => {
    await run(app, ["args[0]", written]);
    await expect(app.results).toContainText(`The program looks for ${path}`);
    await app.click(app.button(/^Put .* there$/));
    expect(await app.partFiles()).toEqual({ "part-r-00000": TOTALS });
  });
}

test("drivers, arguments and the jobs of a chain can be chosen", async ({ app, page }) => {
  const chain = `public class Twice { public static void main(String[] args) throws Exception {
    Tally.main(new String[] {args[0], "first"}); Tally.main(new String[] {"first", args[1]}); } }`;
  await run(app, ["public class Tally", `${chain}\nclass Tally`]);
  await page.getByRole("combobox", { name: "Main class" }).selectOption("blog.Twice");
  expect(await app.partFiles()).toEqual({ "part-r-00000": TOTALS.replaceAll("\n", "\t1\n") });
  await app.click(page.getByRole("radio", { name: /^Job 1/ }));
  expect(await app.shownPartFiles()).toEqual({ "part-r-00000": TOTALS });

  await page.getByRole("textbox", { name: "Arguments" }).fill('"my files" out');
  await expect(app.results).toContainText("The program looks for my files");
});

test("a program that uses a rare class fetches the rest of the library", async ({ app }) => {
  await run(app, [
    '"<b>完成</b> "',
    'new java.math.BigDecimal("2.345").setScale(2, java.math.RoundingMode.HALF_UP) + " "',
  ]);
  await expect(printed(app)).toHaveText("2.35 true");
});

test("a bean shows its fields by name", async ({ app }) => {
  await app.openLesson("two-field-sort");
  await editAsJava(app);
  await app.show("map");
  await expect(app.panel.getByRole("option").first().locator(".field-name")).not.toHaveCount(0);
});

test("Java files, and a zip of a project, can be opened", async ({ app, page }) => {
  const open = async (name: string, buffer: Buffer) => {
    await page.locator(".input-files input[type=file]").setInputFiles({ name, mimeType: "", buffer });
    await expect(page.getByRole("radio", { name: "Tally.java" })).toBeVisible();
    expect(await app.partFiles()).toEqual({ "part-r-00000": TOTALS });
    await app.openLesson(tour.name);
  };
  await app.openLesson(twoReducers.name);
  await open("Tally.java", Buffer.from(TALLY));
  const project = {
    "p/pom.xml": new Uint8Array(1),
    "p/src/main/java/Tally.java": Buffer.from(TALLY),
    "p/input/a.txt": released("java/in/words.txt"),
  };
  await open("project.zip", Buffer.from(zipSync(project)));
});

test("no edit is lost to a change of file or tab, or to another file", async ({ app, page }) => {
  await editAsJava(app);
  const args = page.getByRole("textbox", { name: "Arguments" });
  await args.fill("in elsewhere");
  await app.click(page.getByRole("radio", { name: "Picks" }));
  await editAsJava(app);
  await expect(args).toHaveValue("in elsewhere");

  await type(app, "class Gone {}");
  await page.getByRole("radio", { name: /Driver.java/ }).click();
  await page.getByRole("radio", { name: /Gone.java/ }).click();
  await editor(app).press("Control+z");
  await expect(editor(app)).toContainText("class WordMapper");

  await page.getByRole("textbox", { name: "Reducers" }).fill("3");
  await app.click(page.getByRole("radio", { name: "Picks" }));
  const helper = { name: "Helper.java", mimeType: "", buffer: Buffer.from("class Helper {}") };
  await page.locator(".input-files input[type=file]").setInputFiles(helper);
  await expect(page.getByRole("radio", { name: "Helper.java" })).toBeVisible();
  expect(Object.keys(await app.partFiles())).toHaveLength(3);
});

test("a dropped folder opens as a program", async ({ app, page, context }, { outputDir }) => {
  cpSync(new URL("../released/version-1/java", import.meta.url), outputDir, { recursive: true });
  const data = { items: [], files: [outputDir], dragOperationsMask: 1 };
  const session = await context.newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await session.send("Input.dispatchDragEvent", { type, x: 700, y: 400, data });
  await expect(editor(app)).toContainText("package blog;");
  expect(await app.partFiles()).toEqual(partsOf(twoReducers.hadoop));
});

test("a program is saved, shared, embedded and exported", async ({ app, page, site, blog }) => {
  await app.visit(site.url);
  await run(app, ["<b>完成</b>", "</pre><script>完成"]);
  await app.reload();
  await expect(printed(app)).toHaveText("</pre><script>完成 true");

  await app.pick("Share", "Export for Hadoop");
  const files = unzipSync((await app.download(app.button("Download the project"))).bytes);
  const text = (path: string) => Buffer.from(files[`mapreduce-job/${path}`] ?? []).toString();
  expect(text("src/main/java/blog/Tally.java")).toMatch(/^package blog;\n\nimport .*\n\npublic class Tally/s);
  expect(text("src/main/java/blog/Words.java")).toContain("public class Words");
  expect(text("pom.xml")).toContain("<mainClass>blog.Tally</mainClass>");
  expect(Object.keys(files).filter((path) => path.includes("/in/"))).toHaveLength(1);
  await page.keyboard.press("Escape");

  const [link, snippet] = [await app.copyFrom("Share", /link/i), await app.copyFrom("Embed", /script tag/)];
  await page.evaluate(() => indexedDB.deleteDatabase("shufflescope"));
  await app.visit(link);
  await expect(printed(app)).toHaveText("</pre><script>完成 true");

  site.headers["access-control-allow-origin"] = "*";
  blog.headers["content-security-policy"] =
    `default-src 'none'; script-src ${site.origin} 'wasm-unsafe-eval'; connect-src ${site.origin}; worker-src ${site.origin} blob:`;
  blog.files["index.html"] = `<!doctype html><meta charset="utf-8">${snippet}`;
  await page.goto(blog.url);
  await expect(printed(app)).toHaveText("</pre><script>完成 true");
  await expect(editor(app)).toContainText("package blog;");
  await expect(page.locator(".cm-scroller")).toHaveCSS("display", "flex");
  await app.excuse(/foreign request/);
});

test("the programs that the first release stored still open", async ({ page, baseURL, blog }) => {
  const app = await watch(page, baseURL, blog.origin);
  const expected = partsOf(twoReducers.hadoop);
  const paths = ["job.json", "src/Tally.java", "in/words.txt"];
  blog.headers["access-control-allow-origin"] = "*";
  blog.files = Object.fromEntries(paths.map((path) => [path, released(`java/${path}`)]));
  blog.files["a.zip"] = zipSync(blog.files as Record<string, Uint8Array>);
  blog.files["bad.json"] = '{ "version": 1, "sources": ["src/Tally.java"], "args": "in out" }';
  for (const fragment of [
    released("java-link.txt").toString().trim(),
    `#src=${blog.url}job.json`,
    `#src=${blog.url}a.zip`,
  ]) {
    await app.visit(`/${fragment}`);
    expect(await app.partFiles(), fragment).toEqual(expected);
  }
  await app.visit(`/#src=${blog.url}bad.json`);
  await expect(app.alert).toContainText("args must be");

  await app.store(JSON.parse(released("java-saved-work.json").toString()));
  await app.visit("/");
  await expect(editor(app)).toContainText("package blog;");
  expect(await app.partFiles()).toEqual(expected);
  expect(app.problems).toEqual([]);
});

test("the Java tab adds less than 2.45 MB, and none of it to the first result", async ({ page, site }) => {
  const app = await watch(page, site.origin);
  const unfinished = new Set<Request>();
  page.on("request", (request) => unfinished.add(request));
  page.on("requestfinished", (request) => unfinished.delete(request));
  // After its first result the page preloads more of itself, and registers its service worker last.
  const preloading = page.waitForEvent("console", (message) =>
    message.text().includes("Service Worker registration blocked"),
  );
  await app.visit(site.url);
  await preloading;
  await expect.poll(() => unfinished.size).toBe(0);
  const before = new Set(site.served.splice(0).map(({ path }) => path));
  expect([...before].filter((path) => /program|java/i.test(path))).toEqual([]);
  await editAsJava(app);
  const added = new Map(
    site.served.filter(({ path }) => !before.has(path)).map(({ path, bytes }) => [path, bytes]),
  );
  const total = [...added.values()].reduce((sum, bytes) => sum + bytes, 0);
  console.log(`The Java tab adds ${Math.round(total / 1000)} KB gzipped`);
  expect(total).toBeLessThan(2_450_000);
});

for (const colorScheme of ["light", "dark"] as const) {
  test.describe(() => {
    test.use({ colorScheme });
    test(`axe finds nothing serious in the ${colorScheme} theme`, async ({ app }) => {
      await run(app, ["new IntWritable(1)", "new IntWritable(Integer.parseInt(word))"]);
      await expect(codeAdvice(app)).toBeVisible();
      await expectAccessible(app, "a failed program");
    });
  });
}
