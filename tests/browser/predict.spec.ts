// Predict, then look. The answers are Hadoop's recordings, or are worked out here from the input on show.

import type { Locator, Page } from "@playwright/test";
import { expectAccessible } from "./axe.ts";
import { firstJob, partsOf, type StreamingCase, streamingLessons } from "./hadoop.ts";
import { editAsJava } from "./java-tab.ts";
import { expect, type Playground, test } from "./playground.ts";

const PAIRS = "The pairs that each map writes";
const PARTITIONS = "The partition of each key";
const GROUPS = "The groups that each reducer gets";
const OUTPUT = "The output";

const question = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const material = (page: Page) => question(page, "The input and the job");

async function choose(app: Playground, ...titles: string[]): Promise<void> {
  await app.pick("Practice", "Predict, then look");
  const boxes = app.page.getByRole("group", { name: /^Questions/ }).getByRole("checkbox");
  await expect(boxes.first()).toBeVisible();
  for (const box of await boxes.all()) await box.uncheck();
  for (const name of titles) await app.page.getByRole("checkbox", { name, exact: true }).check();
}

async function start(app: Playground, ...titles: string[]): Promise<void> {
  await choose(app, ...titles);
  await app.button("Hide the run and start").click();
  await expect(material(app.page)).toBeVisible();
}

async function answer(card: Locator, texts: Record<string, string>): Promise<void> {
  for (const [name, text] of Object.entries(texts))
    await card.getByRole("textbox", { name, exact: true }).fill(text);
  await card.getByRole("button", { name: "Check" }).click();
}

async function giveSeed(page: Page, seed: string): Promise<void> {
  await page.getByRole("textbox", { name: /^Seed/ }).fill(seed);
  await page.keyboard.press("Enter");
  await expect(material(page)).toContainText(`This input is for ${seed}.`);
}

const linesIn = (place: Locator) => place.locator("tbody td:last-child").allTextContents();

function wordCounts(lines: string[]): string {
  const words = lines.join(" ").trim().split(/\s+/).sort();
  return [...new Set(words)].map((word) => `${word}\t${words.filter((it) => it === word).length}`).join("\n");
}

test("the run stays hidden until each question is answered or given up", async ({ app, page }) => {
  await app.chooseLesson("first-job");
  await start(app, PAIRS, PARTITIONS, GROUPS, OUTPUT);
  for (const hidden of [
    page.getByRole("tab"),
    app.timeline,
    app.advice,
    question(page, "Lesson"),
    question(page, PARTITIONS),
  ])
    await expect(hidden).toHaveCount(0);

  const pairs = question(page, PAIRS);
  await answer(pairs, { "map 0": "the 1\nsea 1\nthe 1\nsun 1\nthe 1\nsea 1" });
  await expect(pairs).toContainText("A pair with the key blue is missing.");
  await expectAccessible(app, "a wrong answer");
  await answer(pairs, { "map 0": "（the，1）（sea，1）\n\n<the,1>\nsun\t1\nthe -> 1\nblue 1\nsea 1" });
  await expect(pairs.getByRole("status")).toHaveText("Right, at try 2.");
  await expect(pairs.getByRole("status")).toBeFocused();

  // Text's hash of "sea" is ((31 + 115) × 31 + 101) × 31 + 97.
  await expect(question(page, PARTITIONS)).toContainText("sea: 143534");
  await answer(question(page, PARTITIONS), { the: "0", sea: "0", sun: "1", blue: "1" });
  await question(page, GROUPS).getByRole("button", { name: "Show the answer" }).click();
  await expect(question(page, GROUPS)).toContainText("sea → [1, 1] the → [1, 1, 1]");
  await expect(app.button(/^Look/)).toHaveCount(0);
  await answer(question(page, OUTPUT), partsOf(firstJob.hadoop));
  await expect(app.results).toContainText("You got 3 of 4 right.");

  await app.button(`Look: ${OUTPUT}`).click();
  await expect(app.tab("parts")).toHaveAttribute("aria-selected", "true");
  await app.button("Back to the questions").click();
  await app.button("Stop predicting").click();
  await expect(app.timeline).toBeVisible();
  await app.reload();
  await expect(app.timeline).toBeVisible();
});

test("what was typed outlives an edit, a reload and a change of language, and a refusal says why", async ({
  app,
  page,
}) => {
  await app.chooseLesson("first-job");
  await start(app, PAIRS);
  const box = page.getByRole("textbox", { name: "map 0" });
  await box.fill("the 1");
  await app.input.fill("a ".repeat(121));
  await expect(app.results).toContainText("It has 121 pairs from its maps, and the limit is 120.");
  await app.input.fill("the end");
  await expect(material(page)).toContainText("the end");
  await expect(box).toHaveValue("the 1");
  await app.reload();
  await expect(box).toHaveValue("the 1");
  await app.button("中文").click();
  await box.press("Control+Enter");
  await expect(app.results).toContainText("缺少一个键为 end 的键值对。");

  await app.input.fill("one");
  await page.getByRole("textbox", { name: /^种子/ }).fill("mei");
  await page.keyboard.press("Enter");
  await expect(app.results).toContainText("种子无法改变这份输入。");
});

test("a seed gives other numbers, the same in the page and on paper, and leaves the input alone", async ({
  app,
  page,
}) => {
  const { files, hadoop } = await app.openLesson("combiner");
  await start(app, OUTPUT);
  await giveSeed(page, "李雷");
  const lines = await linesIn(material(page));
  await expect(app.input).toHaveValue(Object.values(files).join());
  await answer(question(page, OUTPUT), partsOf(hadoop));
  await expect(question(page, OUTPUT)).toContainText("not right yet");
  await answer(question(page, OUTPUT), { "part-r-00000": wordCounts(lines) });
  await app.button(`Look: ${OUTPUT}`).click();
  await expect(app.panel).toContainText(wordCounts(lines).split("\n")[0] as string);

  await choose(app, OUTPUT);
  await page.getByText("Print as a sheet").click();
  await page.getByRole("textbox", { name: /one name/ }).fill("李雷\n\nHan Meimei\n");
  await page.evaluate(() => Object.assign(window, { print: () => document.body.classList.add("printed") }));
  await app.button("Print").click();
  await expect(page.locator("body.printed")).toBeAttached();
  await page.emulateMedia({ media: "print" });
  const sheets = page.getByRole("article");
  await expect(sheets.getByRole("heading", { level: 2 })).toHaveText([
    /predict/,
    /predict/,
    "Answer key",
    "Answer key",
  ]);
  await expect(page.locator("#app")).toBeHidden();
  expect(await linesIn(sheets.nth(0))).toEqual(lines);
  const others = await linesIn(sheets.nth(1));
  expect(others).not.toEqual(lines);
  await expect(sheets.nth(3).locator("pre")).toHaveText(wordCounts(others));
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(4);
});

test("a link and an embed open with the run hidden, and never draw it", async ({ app, page }) => {
  await app.chooseLesson("first-job");
  await start(app, GROUPS);
  await giveSeed(page, "mei");
  const lines = await linesIn(material(page));
  const link = await app.copyFrom("Share", /Link/);
  const frame = /src="([^"]*)"/.exec(await app.copyFrom("Embed", /iframe/))?.[1]?.replaceAll("&amp;", "&");
  await page.addInitScript(() => {
    const watch = (root: Document | ShadowRoot) =>
      new MutationObserver(
        () => root.querySelector(".stages, .lesson, .dock") && console.error("The run was drawn"),
      ).observe(root, { childList: true, subtree: true });
    const { attachShadow } = Element.prototype;
    Element.prototype.attachShadow = function (init) {
      const root = attachShadow.call(this, init);
      watch(root);
      return root;
    };
    watch(document);
  });
  await page.setViewportSize({ width: 375, height: 700 });
  for (const address of [link, frame as string]) {
    await page.goto("about:blank");
    await page.goto(address);
    await expect(material(page)).toContainText("This input is for mei.");
    expect(await linesIn(material(page))).toEqual(lines);
    await expect(page.locator(".predict-boxes")).toHaveCSS("display", "grid");
    expect(await page.locator(".predict").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  }
});

test("a Java job on the cluster has questions, and its debugger stays shut", async ({ app, page }) => {
  await app.chooseLesson("first-job");
  await editAsJava(app);
  await app.unfoldSettings();
  await app.click(page.getByRole("radio", { name: "Cluster" }));
  await start(app, GROUPS, OUTPUT);
  await app.button(/^Debug/).click();
  await expect(app.results).toContainText("The debugger would show the answers.");
  await answer(question(page, GROUPS), {
    "reducer 0": "sea [1,1]\nthe [1,1,1]",
    "reducer 1": "blue [1]\nsun [1]",
  });
  await answer(question(page, OUTPUT), partsOf(firstJob.hadoop));
  await expect(app.results).toContainText("You got 2 of 2 right.");
});

test("the questions are about the job of a chain that was shown", async ({ app, page }) => {
  await app.pick("New", "Two chained jobs");
  await app.click(page.getByRole("radio", { name: /^Job 1/ }));
  await start(app, OUTPUT);
  await app.reload();
  await expect(material(page)).toContainText("Job 1 of 2");
  // The second job reads this very answer.
  await expect(page.getByRole("radio", { name: /^Job 2/ })).toHaveCount(0);
  await answer(question(page, OUTPUT), { "part-r-00000": "apples 8\nmilk 6\nrice 25\ntea 12" });
  await expect(app.results).toContainText("You got 1 of 1 right.");

  await giveSeed(page, "mei");
  const sales = (await linesIn(material(page))).map((line) => line.split(","));
  const total = (item: string) =>
    sales.reduce((sum, [name, amount]) => sum + (name === item ? Number(amount) : 0), 0);
  const totals = ["apples", "milk", "rice", "tea"].map((item) => `${item} ${total(item)}`);
  await answer(question(page, OUTPUT), { "part-r-00000": totals.join("\n") });
  await expect(question(page, OUTPUT)).toContainText("Right, at the first try.");
});

test("a Python job has questions, and a seed", async ({ app, page }) => {
  const { name, hadoop } = streamingLessons.find(
    ({ name }) => name === "streaming-word-count",
  ) as StreamingCase;
  await app.chooseLesson(name);
  await start(app, OUTPUT);
  await expect(material(page)).toContainText(/-mapper ["']python3 mapper.py["']/);
  await answer(question(page, OUTPUT), partsOf(hadoop));
  await expect(app.results).toContainText("You got 1 of 1 right.");
  await giveSeed(page, "mei");
  await answer(question(page, OUTPUT), { "part-00000": wordCounts(await linesIn(material(page))) });
  await expect(app.results).toContainText("You got 1 of 1 right.");
});

test("pairs that come out of a HashMap may be in any order, but the output may not", async ({
  app,
  page,
}) => {
  await app.chooseLesson("patterns-in-mapper-combining");
  await start(app, PAIRS, OUTPUT);
  await answer(question(page, PAIRS), {
    "map 0": "rain 6; on 3; the 3; roof 1; road 1; river 1",
    "map 1": "wind 4; on 2; the 2; road 1; river 1; and 2; rain 2",
  });
  await expect(question(page, PAIRS)).toContainText("Right, at the first try.");
  await answer(question(page, OUTPUT), {
    "part-r-00000": "on 5; and 2; rain 8; river 2; road 2; roof 1; the 5; wind 4",
  });
  await expect(question(page, OUTPUT)).toContainText("and 2 must come before on 5");
});

test("a seed keeps an iteration as long, and a shorter one says that the job is gone", async ({
  app,
  page,
}) => {
  await app.chooseLesson("patterns-iteration");
  await start(app, OUTPUT);
  await giveSeed(page, "李雷");
  await expect(material(page)).toContainText("Job 4 of 4");
  await app.input.fill("A 0 B\nB ?\n");
  await expect(app.results).toContainText("The questions are about job 4, but this run ends after job 2.");
});

test("two students with one name each get a sheet", async ({ app, page }) => {
  await app.chooseLesson("first-job");
  await choose(app, OUTPUT);
  await page.getByText("Print as a sheet").click();
  await page.getByRole("textbox", { name: /one name/ }).fill("王伟\n王伟\n李娜");
  await page.evaluate(() => Object.assign(window, { print: () => {} }));
  await app.button("Print").click();
  await expect(page.locator(".predict-name")).toHaveText([/王伟/, /王伟/, /李娜/]);
});
