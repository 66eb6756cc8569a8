import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import { lesson, partsOf, recorded } from "./hadoop.ts";
import { test } from "./host.ts";
import { expect, watch } from "./playground.ts";

const released = (file: string) => readFileSync(new URL(`../released/version-1/${file}`, import.meta.url));
const links = JSON.parse(released("links.json").toString());
const twoReducers = lesson("hash-partitioner");

const linkOf = (json: string | Buffer) => `1.${deflateSync(json).toString("base64url")}`;
const payloadOf = (link: string) =>
  JSON.parse(inflateSync(Buffer.from(link.split("#share=1.")[1] ?? "", "base64url")).toString());

test("a link carries the job, its input, the view and the step to another browser", async ({
  app,
  browser,
  baseURL,
}) => {
  const markup = recorded("markup");
  await app.run(markup);
  await app.seek(2);
  await app.show("spills");
  await app.choose("Bytes");
  const link = await app.copyFrom("Share", /Link/);

  const other = await watch(await browser.newPage({ serviceWorkers: "block" }), baseURL);
  await other.visit(link);
  await expect(other.timeline).toHaveValue("2");
  await expect(other.tab("spills")).toHaveAttribute("aria-selected", "true");
  await expect(other.panel.getByRole("radio", { name: "Bytes", exact: true })).toBeChecked();
  await expect(other.input).toHaveValue(await app.input.inputValue());
  expect(await other.partFiles()).toEqual(partsOf(markup.hadoop));
  expect(other.problems).toEqual([]);
  await other.page.close();
});

test("a changed lesson is linked as its name and the change", async ({ app }) => {
  await app.openLesson("word-count");
  await app.page.getByRole("textbox", { name: "Reducers", exact: true }).fill("2");
  await app.settle();
  const link = await app.copyFrom("Share", /Link/);
  const { view, ...rest } = payloadOf(link);
  expect(rest).toEqual({ lesson: "word-count", job: { conf: { "mapreduce.job.reduces": "2" } } });
  await app.visit(link);
  expect(await app.partFiles()).toEqual(partsOf(twoReducers.hadoop));
});

test("links of the first version open whole", async ({ app, page }) => {
  await app.visit(`/#share=${links.whole}`);
  await expect(app.timeline).toHaveValue("5");
  await expect(app.panel.getByRole("radio", { name: "Bytes", exact: true })).toBeChecked();
  await expect(page.getByRole("radiogroup", { name: "File to edit" }).getByRole("radio")).toHaveText([
    "单词.txt.gz",
    "empty.txt",
  ]);
  expect(await app.partFiles()).toEqual(partsOf(twoReducers.hadoop));

  await app.visit(`/#share=${links.changedLesson}`);
  await expect(page.getByRole("combobox", { name: "Combiner" })).toHaveValue("none");
  expect(await app.partFiles()).toEqual(partsOf(twoReducers.hadoop));
});

test("input that is too large for a link is offered as a zip", async ({ app, page }) => {
  await app.openLesson("word-count");
  await app.pickFiles({ "noise.txt": randomBytes(40_000).toString("hex") });
  await app.pick("Share", "Share a link");
  await expect(page.getByRole("dialog")).toContainText("too large for a link");
  expect(
    (await app.download(page.getByRole("dialog").getByRole("button", { name: "Save as a zip" }))).name,
  ).toMatch(/\.zip$/);
});

test("a bad address gets a message that names the cause, and the user's work stays", async ({
  app,
  page,
}) => {
  await app.input.fill("mine");
  await app.settle();
  const job = twoReducers.job;
  for (const [fragment, message] of [
    [`share=${links.whole.slice(0, -8)}`, "cut short or damaged"],
    [`share=${links.whole.slice(0, 60)}AAAA${links.whole.slice(64)}`, "cut short or damaged"],
    ["share=", "cut short or damaged"],
    [`share=${linkOf("[1]")}`, "cut short or damaged"],
    [
      `share=${linkOf(JSON.stringify({ job, files: [{ path: "in/a", base64: "*" }] }))}`,
      "cut short or damaged",
    ],
    [`share=5.${links.whole.slice(2)}`, "version 5, from a newer"],
    [`share=${linkOf(Buffer.alloc(64 * 2 ** 20, " "))}`, "unpacks to more than 8 MiB"],
    [
      `share=${linkOf(JSON.stringify({ job: { ...job, mapper: { kind: "fields", key: 5 } } }))}`,
      "mapper.key",
    ],
    [
      `share=${linkOf(JSON.stringify({ job, files: [{ path: "in/../../a", text: "" }] }))}`,
      "not inside the job's folder",
    ],
    ["lesson=constructor", "no lesson called constructor"],
  ] as const) {
    await app.visit(`/#${fragment}`);
    await expect(app.alert, message).toContainText(message);
    await expect(app.input).toHaveValue("mine");
  }
  await page.getByRole("button", { name: "Dismiss" }).click();
  await expect(app.alert).toHaveCount(0);
});

test("a link puts the user's work aside, and a reload keeps edits to the link's job", async ({
  app,
  page,
}) => {
  await app.input.fill("mine");
  await page.goto(`/#share=${links.changedLesson}`);
  await expect(app.input).toHaveValue(/^hello/);
  await app.input.fill("edited");
  await app.settle();
  await app.reload();
  await expect(app.input).toHaveValue("edited");
  await app.button("Bring it back").click();
  await expect(app.input).toHaveValue("mine");
});

test("a job opens from a URL, as a job file or a zip, and a bad one is explained", async ({
  page,
  blog,
  baseURL,
}) => {
  const job = JSON.parse(released("job.json").toString());
  blog.headers["access-control-allow-origin"] = "*";
  blog.files = {
    "a/job.json": JSON.stringify({ ...job, inputs: ["data/单词 #1.txt"] }),
    "a/data/单词 #1.txt": Object.values(twoReducers.files).join(""),
    "a/folder.json": JSON.stringify(job),
    "a/outside.json": JSON.stringify({ ...job, inputs: ["../secret"] }),
    "workspace.zip": released("workspace.zip"),
    "broken.zip": "no zip",
  };
  const app = await watch(page, baseURL, blog.origin);
  const open = (path: string) => app.visit(`/#src=${encodeURIComponent(blog.url + path)}`);
  for (const path of ["a/job.json", "workspace.zip"]) {
    await open(path);
    expect(await app.partFiles(), path).toEqual(partsOf(twoReducers.hadoop));
  }
  expect(app.problems).toEqual([]);

  for (const [path, message] of [
    ["missing.json", "status 404"],
    ["a/folder.json", "must name each of its files"],
    ["a/outside.json", "not inside the job's folder"],
    ["broken.zip", "not a zip"],
  ] as const) {
    await open(path);
    await expect(app.alert, path).toContainText(message);
  }
  expect(await app.partFiles(), "the last that opened").toEqual(partsOf(twoReducers.hadoop));
});

test("a link stays in the address through clicks that edit nothing", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await app.visit("/#lesson=combiner");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(app.results).toBeFocused();
  await app.button("Fold the editor").click();
  expect(new URL(page.url()).hash).toBe("#lesson=combiner");
});
