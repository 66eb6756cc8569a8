// What a newcomer sees, and the panes and menus around it.

import type { Locator } from "@playwright/test";
import { firstJob, partsOf } from "./hadoop.ts";
import { test as base, expect, type Playground, watch } from "./playground.ts";

const ANSWER = Object.values(partsOf(firstJob.hadoop)).join("").split("\n").slice(0, -1);

const test = base.extend({
  app: async ({ page, baseURL }, use) => {
    const app = await watch(page, baseURL);
    await app.visit("/");
    await use(app);
    expect(app.problems).toEqual([]);
  },
});

const rowsOf = ({ page }: Playground, column: string, which = "") =>
  page.locator(`[data-column=${column}] [role=option]:not([data-kind=heading])${which}`);
const litIn = (app: Playground, column: string) => rowsOf(app, column, "[data-lit=true]");

async function expectInView(rows: Locator): Promise<void> {
  for (const row of await rows.all()) await expect(row.locator("> *").first()).toBeInViewport({ ratio: 1 });
}

for (const [name, viewport] of Object.entries({
  laptop: { width: 1366, height: 768 },
  phone: { width: 375, height: 667 },
  "projector at 150%": { width: 853, height: 480 },
})) {
  test.describe(`on a ${name}`, () => {
    test.use({ viewport });

    test("the input and the answer are in view, and stay there as the user types", async ({ app, page }) => {
      await expect(rowsOf(app, "output")).toHaveText(ANSWER);
      await expect(rowsOf(app, "shuffle").nth(1)).toHaveText("the → [1, 1, 1]");
      await expect(app.input).toBeInViewport({ ratio: 1 });
      await expectInView(rowsOf(app, "output"));
      await app.input.click();
      await page.keyboard.press("Control+End");
      await page.keyboard.type("sun");
      await expect(rowsOf(app, "output").last()).toHaveText("sun\t2");
      await expectInView(rowsOf(app, "output"));
    });
  });
}

test("with a phone's keyboard up, the answer is still in view", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await app.input.click();
  await page.setViewportSize({ width: 375, height: 360 });
  await expect(app.button("Help")).toBeHidden();
  await expect(app.input).toBeInViewport({ ratio: 1 });
  await expectInView(rowsOf(app, "output"));
});

test("a low window with no keyboard keeps its menus, and scrolls to the answer", async ({ app, page }) => {
  await page.setViewportSize({ width: 683, height: 330 });
  await app.reload();
  await app.input.click();
  await expect(app.button("Help")).toBeInViewport();
  await page.evaluate(() => scrollTo(0, 1000));
  await expect(rowsOf(app, "output").first()).toBeInViewport({ ratio: 1 });
});

test("a phone's buttons and menus are large enough for a finger", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await app.click(app.button("Play"));
  const heights = await page
    .locator("main :is(.button, select, [role=tab]), :is(header, aside) :is(.button, select)")
    .evaluateAll((all) => all.map((control) => control.getBoundingClientRect().height).filter(Boolean));
  expect(heights.length).toBeGreaterThan(20);
  expect(Math.min(...heights)).toBeGreaterThanOrEqual(40);
});

test("at most 37 controls are shown, and the main ones are in view", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  const controls = page.locator("button, select, input, textarea, summary, [role=separator]");
  expect(await controls.filter({ visible: true }).count()).toBeLessThanOrEqual(37);
  for (const name of ["Partitioner", "Sort comparator", "Combiner"])
    await expect(app.controls.menu(name)).toBeInViewport({ ratio: 1 });
  await app.click(app.tab("spills"));
  await expect(app.list("Records of spill0.out")).toBeInViewport();
  await app.click(app.tab("splits"));
  await expect(app.list("Lines of words.txt")).toBeInViewport();
});

test("a word is followed from any column", async ({ app }) => {
  await app.click(rowsOf(app, "input").nth(2).getByText("sea"));
  await expect(litIn(app, "map")).toHaveText(["sea1"]);
  await expect(rowsOf(app, "map").last()).toHaveAttribute("data-lit", "true");
  await expect(litIn(app, "output")).toHaveText(["sea\t2"]);
  for (const column of ["shuffle", "output"]) {
    await app.click(rowsOf(app, column).filter({ hasText: "the" }));
    await expect(litIn(app, "input")).toHaveCount(3);
    await expect(litIn(app, "map")).toHaveText(["the1", "the1", "the1"]);
  }
  await expect(app.trail.getByRole("button", { name: /part-r-00000/ })).toBeInViewport({ ratio: 1 });
});

test("the player skips a phase, and says why the answer is not there yet", async ({ app }) => {
  await app.seek(0);
  await expect(app.panel.locator("[data-column=output]")).toContainText("Playback has not come this far");
  const captions: string[] = [];
  for (let phase = 0; phase < 3; phase++) {
    await app.click(app.button("Skip to the next phase"));
    captions.push(await app.caption.innerText());
  }
  expect(captions).toEqual(
    [/sort/i, /reducer 0 copies/i, /reduce/].map((text) => expect.stringMatching(text)),
  );
  await expect(app.tab("overview")).toHaveAttribute("aria-selected", "true");
});

test("the lesson's text goes once the job is the user's own, and undo brings it back", async ({
  app,
  page,
}) => {
  const card = page.getByRole("region", { name: "Lesson" });
  await app.controls.select("Combiner", "sum");
  await expect(card).toContainText("before it was changed");
  await app.input.fill("my own text");
  await expect(card).toBeHidden();
  await expect(page.getByRole("combobox", { name: "Lessons" })).toHaveValue("");
  await app.press("Control+z");
  await expect(card).toBeVisible();
});

test("the panes resize by pointer and by keyboard, fold, and keep their size", async ({ app, page }) => {
  const edge = page.getByRole("separator");
  const width = async () => (await page.getByRole("complementary").boundingBox())?.width ?? 0;
  await edge.hover();
  await page.mouse.down();
  await page.mouse.move(640, 300);
  await page.mouse.up();
  expect(await width()).toBeCloseTo(640, -1);
  await edge.press("ArrowLeft");
  const chosen = await width();
  expect(chosen).toBeLessThan(620);
  await app.reload();
  expect(await width()).toBe(chosen);
  await app.click(app.button("Fold the editor"));
  await expect(app.input).toBeHidden();
  await app.click(app.button("Show the editor"));
  expect(await width()).toBe(chosen);
});

test("a half-typed setting leaves the last result on show, dimmed", async ({ app, page }) => {
  await app.controls.type("Reducers", "x");
  await expect(app.alert).toBeInViewport();
  await expect(page.locator(".run")).toHaveAttribute("inert");
  await expect(rowsOf(app, "output")).toHaveText(ANSWER);
  await app.openLesson("illegal-partition");
  await app.controls.type("Reducers", "x");
  await app.settle();
  await expect(page.locator(".run")).toHaveCount(0);
});

test("Tab types a tab in the input, but does not trap someone who tabs through", async ({ app, page }) => {
  await app.button("File").focus();
  await page.keyboard.press("Tab");
  await expect(app.input).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(app.input).not.toBeFocused();
  await app.input.fill("a");
  await page.keyboard.press("Tab");
  await page.keyboard.type("b");
  await expect(app.input).toHaveValue("a\tb");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(app.input).not.toBeFocused();
});

test("the columns of a table are chosen on its first rows", async ({ app, page }) => {
  await app.input.fill('007,"Li, Mei",90\n008,Bo,7\n007,Ada,5\n');
  await app.controls.select("Mapper", "fields");
  const table = page.getByRole("region", { name: "The first rows, in columns" });
  await expect(table.getByRole("row").nth(1).getByRole("cell")).toHaveText(["007", "Li, Mei", "90"]);
  await app.button("Value: column 2").click();
  await app.controls.type("Reducers", 1);
  await expect(rowsOf(app, "output")).toHaveText(["007\t95", "008\t7"]);
});

test("a size takes a unit, and the properties take a site file's XML", async ({ app, page }) => {
  await app.unfoldSettings();
  await app.controls.type("Split size", "128MB");
  await expect(app.controls.box("Property value").last()).toHaveValue(String(128 * 2 ** 20));
  const paste = (text: string) =>
    app.controls
      .menu("Property name")
      .first()
      .evaluate((box, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
      }, text);
  await paste("<property><name>mapreduce.job.reduces</name><value>3</value>");
  await expect(page.getByText("Nothing was pasted")).toBeVisible();
  // Chromium styles its own report of the XML's error, which the site's policy does not allow.
  await app.excuse(/inline style/);
  await paste(`<?xml version="1.0"?>
    <?xml-stylesheet type="text/xsl" href="configuration.xsl"?>
    <configuration>
      <!-- <property><name>mapreduce.task.io.sort.mb</name><value>x</value></property> -->
      <property><name>mapreduce.framework.name</name><value>yarn</value></property>
      <property>
        <name> mapreduce.job.reduces </name>
        <value>1</value>
      </property>
      <property><name>mapreduce.output.textoutputformat.separator</name><value>&amp;</value></property>
    </configuration>`);
  await expect(rowsOf(app, "output")).toHaveText(ANSWER.map((line) => line.replace("\t", "&")).sort());
  await expect(app.controls.menu("Property name")).toHaveCount(4);
});

test("Help has the glossary, and the Chinese page is Chinese", async ({ app, page }) => {
  await app.click(app.button("中文"));
  await expect(page).toHaveTitle(/浏览器/);
  await page.getByRole("combobox", { name: "Mapper", exact: true }).selectOption("regex");
  await app.unfoldSettings();
  const options = await page.locator(".slot > select option").allTextContents();
  expect(options.filter((name) => !/^\p{Script=Han}|Codec$/u.test(name))).toEqual([]);
  await page.getByRole("textbox", { name: "正则", exact: true }).fill("(a");
  await expect(app.alert).toContainText("正则表达式有误：有一个 ( 没有闭合");

  await app.button("帮助").click();
  await page.getByRole("searchbox", { name: "查找术语" }).fill("equator");
  await expect(page.getByRole("dialog").getByRole("term")).toHaveText(["赤道 equator"]);
  await expect(page.getByRole("dialog").getByRole("definition").first()).toContainText("缓冲区中的一个点");
});
