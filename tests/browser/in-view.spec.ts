// Embeds and errors are where a reader can see them.

import type { Locator, Page } from "@playwright/test";
import { type Host, test } from "./host.ts";
import { expect } from "./playground.ts";

const PHONE = { width: 375, height: 667 };
const ELEMENT = '<shuffle-scope lesson="word-count" panes="parts" controls="input"></shuffle-scope>';
const SPACE = '<div style="height: 2000px"></div>';

async function post(page: Page, site: Host, blog: Host, body: string, fragment = ""): Promise<void> {
  site.headers["access-control-allow-origin"] = "*";
  blog.files["index.html"] = `<!doctype html><meta charset="utf-8">
    <script type="module" src="${site.url}shuffle-scope.js"></script><body style="margin: 0">${body}`;
  await page.goto(blog.url + fragment);
}

async function dropDamagedZip(target: Locator): Promise<void> {
  await target.evaluate((element) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["not a zip"], "job.zip"));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, composed: true }));
  });
}

test("an embed has room in any layout, and never more than there is", async ({ page, site, blog }) => {
  await post(page, site, blog, `<div id="outer"><div id="inner">${ELEMENT}</div></div>`);
  const embed = page.locator(".embed");
  await embed.waitFor({ state: "attached" });
  const layouts = [
    "display: flex; justify-content: center",
    "display: flex; flex-direction: column; align-items: center",
    "display: grid; place-items: center",
    "display: grid; justify-content: center",
    "display: inline-block",
    "display: table; margin: auto",
    "float: left",
    "position: absolute",
  ];
  for (const [window, expected] of [
    [1280, 960],
    [375, 375],
  ] as const) {
    await page.setViewportSize({ width: window, height: 700 });
    for (const id of ["#inner", "#outer"]) {
      for (const layout of layouts) {
        await page.locator(id).evaluate((box, layout) => box.setAttribute("style", layout), layout);
        expect((await embed.boundingBox())?.width, `${id} { ${layout} }`).toBe(expected);
      }
      await page.locator(id).evaluate((box) => box.removeAttribute("style"));
    }
    expect((await embed.boundingBox())?.width).toBe(window);
  }
});

test("an iframe starts when only its lower part is in view", async ({ page, site, blog }) => {
  const frame = `<iframe src="${site.url}embed.html#lesson=word-count" width="100%" height="900"></iframe>`;
  await post(page, site, blog, `${SPACE}${frame}${SPACE}<script>scrollTo(0, 2500)</script>`);
  await expect(page.frameLocator("iframe").getByRole("option").first()).toBeAttached();
});

for (const [name, viewport] of Object.entries({ phone: PHONE, laptop: { width: 1280, height: 500 } })) {
  test(`on a scrolled ${name}, the error from a zip or a link is in view`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    const scrollAway = async () => {
      await app.panel.evaluate((panel) => panel.scrollIntoView({ block: "end" }));
      await page.getByText("This job as job.json").scrollIntoViewIfNeeded();
    };
    await scrollAway();
    await dropDamagedZip(app.input);
    await expect(app.alert).toContainText("not a zip");
    await expect(app.alert).toBeInViewport({ ratio: 1 });

    await scrollAway();
    await app.pick("Share", "Share a link");
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.evaluate(() => location.assign("#share=1.damaged"));
    await expect(app.alert).toContainText("cut short");
    await expect(app.alert).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("dialog")).toBeHidden();
  });
}

test("an embed shows the error from its reader's zip, in an element and in an iframe", async ({
  page,
  site,
  blog,
}) => {
  await page.setViewportSize(PHONE);
  const frame = `<iframe src="${site.url}embed.html#lesson=word-count" width="100%" height="4000"></iframe>`;
  for (const [html, root] of [
    ['<shuffle-scope lesson="word-count"></shuffle-scope>', page],
    [frame, page.frameLocator("iframe")],
  ] as const) {
    await post(page, site, blog, html + SPACE);
    const link = root.getByRole("link", { name: "Open in the playground" });
    await link.evaluate((link) => link.scrollIntoView({ block: "end" }));
    await dropDamagedZip(link);
    await expect(root.getByRole("alert")).toBeInViewport({ ratio: 1 });
  }
});

test("an embed that fails by itself leaves its host's scroll alone", async ({ page, site, blog }) => {
  await page.setViewportSize(PHONE);
  const below = `<div style="height: ${PHONE.height + 50}px"></div>`;
  await post(page, site, blog, `${below}<shuffle-scope lesson="nothing"></shuffle-scope>${SPACE}`);
  const [element, alert] = [page.locator("shuffle-scope"), page.getByRole("alert")];
  await expect(alert).toContainText("no lesson");
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await element.evaluate((element) => element.setAttribute("lesson", "word-count"));
  await page.getByRole("tab", { name: /^Counters/ }).click();
  await page.evaluate(() => scrollTo(0, 0));
  await element.evaluate((element) => element.setAttribute("lesson", "nothing"));
  await expect(alert).toContainText("no lesson");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  // Whichever part of the embed the reader comes to, the error is there.
  await page.evaluate(() => scrollTo(0, 1200));
  await expect(alert).toBeInViewport({ ratio: 1 });
});
