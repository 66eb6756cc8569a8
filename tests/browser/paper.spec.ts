// Sizes on paper. The expected figures are Hadoop's, as in `crate/estimate/tests/paper`.

import type { Locator, Page } from "@playwright/test";
import { zipfText } from "../../web/generate/words.ts";
import { expectAccessible } from "./axe.ts";
import { faultsOnEachScreen } from "./clipping.ts";
import { test } from "./host.ts";
import { expect, type Playground, watch } from "./playground.ts";

const dialog = (page: Page) => page.getByRole("dialog");
const box = (page: Page, name: string) => dialog(page).getByRole("textbox", { name, exact: true });

function row(page: Page, name: string): Locator {
  return dialog(page).locator("dl > div", { has: page.getByRole("term").getByText(name, { exact: true }) });
}

const value = (page: Page, name: string) => row(page, name).getByRole("strong");

async function open(app: Playground): Promise<void> {
  await app.show("splits");
  await app.button(/^(Sizes on paper|纸上估算)…$/).click();
  await expect(dialog(app.page).getByRole("term").first()).toBeVisible();
}

test("sizes on paper gives the tutorials' splits, and names a mistake", async ({ app, page }) => {
  await open(app);
  await expect(value(page, "Blocks")).toHaveText("2");
  await expect(row(page, "Their sizes")).toContainText("1 × 128.1 MBexact");

  await app.button("Four small files").click();
  await expect(value(page, "Their sizes")).toHaveText("1 × 6.8 MB, 1 × 5.95 MB, 1 × 4.25 MB");
  await dialog(page).getByRole("combobox").selectOption("text");
  await expect(value(page, "Splits, one for each map")).toHaveText("4");

  await app.button("This run at 1 TB on 1,000 nodes").click();
  await expect(value(page, "Their sizes")).toHaveText("8,192 × 128 MB");
  await expect(dialog(page)).toContainText("This job has a combiner");
  await expect(row(page, "Shuffled bytes")).toContainText(/B to .*Bestimate/);
  await expectAccessible(app, "sizes on paper", "dialog");

  await box(page, "File sizes").fill("１２８．１");
  await expect(dialog(page).getByRole("alert")).toHaveText(/File sizes: 128.1 has no unit/);
  await page.setViewportSize({ width: 375, height: 667 });
  await box(page, "File sizes").fill("1 PB");
  await expect(dialog(page).getByRole("alert")).toHaveText(/limit of 1,000,000 splits/);
  await expect(dialog(page).getByRole("alert")).toBeInViewport();
});

test("sizes on paper scales a word count of 10 KB to Hadoop's figures for 300 MB", async ({ app, page }) => {
  await app.controls.state({ mapper: { kind: "words" }, reducer: { kind: "sum" } });
  await app.pickFiles({ "words.txt": new TextDecoder().decode(zipfText(10 * 2 ** 10)) });
  await open(app);
  await box(page, "Reducers").fill("3");
  await box(page, "File sizes").fill("300 MB");
  await expect(value(page, "Their sizes")).toHaveText("2 × 128 MB, 1 × 44 MB");
  await expect(value(page, "Spills of the largest map")).toHaveText("7");
  const megabytes = Number.parseFloat(await value(page, "Shuffled bytes").innerText());
  expect(Math.abs((megabytes * 2 ** 20) / 596_956_155 - 1)).toBeLessThan(0.1);

  await box(page, "io.sort.mb").fill(await value(page, "io.sort.mb for one spill").innerText());
  await expect(value(page, "Spills of the largest map")).toHaveText("1");
});

test("sizes on paper works by keyboard, and fits each screen in both languages", async ({ app, page }) => {
  await open(app);
  await app.button("Why? Splits, one for each map").press("Enter");
  await expect(page.getByRole("note")).toContainText("1.1 × 128 MB = 140.8 MB");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("note")).toBeHidden();
  await expect(dialog(page)).toBeVisible();
  expect(await faultsOnEachScreen(app, "English")).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(app.button("Sizes on paper…")).toBeFocused();

  await app.button("中文").click();
  await open(app);
  await app.button("四个小文件").click();
  await expect(value(page, "切片数（即 map 数）")).toHaveText("3");
  expect(await faultsOnEachScreen(app, "Chinese")).toEqual([]);
});

test("sizes on paper opens in an embed from another origin", async ({ page, site, blog }) => {
  site.headers["access-control-allow-origin"] = "*";
  blog.files["index.html"] = `<!doctype html><html lang="en"><meta charset="utf-8"><title>A post</title>
    <script type="module" src="${site.url}shuffle-scope.js"></script>
    <shuffle-scope lesson="word-count" stage="splits"></shuffle-scope>`;
  const app = await watch(page, site.origin, blog.origin);
  await page.goto(blog.url);
  await app.button("Sizes on paper…").click();
  await expect(value(page, "Their sizes")).toHaveText("1 × 128.1 MB");
  await expect(dialog(page)).toHaveCSS("border-radius", "12px");
  expect(app.problems).toEqual([]);
});
