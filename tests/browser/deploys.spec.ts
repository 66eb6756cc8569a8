// The site is deployed again, or its host fails, while people are using it.

import { readdirSync, readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { firstJob, partsOf } from "./hadoop.ts";
import { handOver } from "./handover.ts";
import { type Host, SITE, test } from "./host.ts";
import { expect, type Playground, watch } from "./playground.ts";

/** Puts the site on the host with a new digest in each asset's name, so that no earlier asset is left. */
function deploy(site: Host, number: number): void {
  const assets = readdirSync(join(SITE, "assets"));
  const anyAsset = new RegExp(assets.join("|"), "g");
  const renamed = (text: string) =>
    text.replace(anyAsset, (name) => name.replace(/.(?=\.\w+$)/, `${number}`));
  const pages = readdirSync(SITE).filter((name) => name !== "assets");
  const files = [...pages, ...assets.map((name) => `assets/${name}`)].map((path) => {
    const bytes = readFileSync(join(SITE, path));
    if (!/\.(js|html)$/.test(path)) return [renamed(path), bytes];
    return [renamed(path), renamed(String(bytes)).replace(/^(self\.SITE = \{"version":")\w+/, `$1${number}`)];
  });
  site.folder = undefined;
  site.files = Object.fromEntries(files);
}

const copies = (page: Page) =>
  expect.poll(() => page.evaluate(async () => (await caches.keys()).map((name) => name.at(-1))));

async function openTab(page: Page, site: Host): Promise<Playground> {
  const app = await watch(page, site.origin);
  await app.visit(site.url);
  await handOver(page);
  return app;
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a tab keeps its own files through two deploys, and they go once it is closed", async ({
    page,
    context,
    site,
  }) => {
    deploy(site, 1);
    const first = await openTab(page, site);
    deploy(site, 2);
    const later = await openTab(await context.newPage(), site);
    deploy(site, 3);
    await openTab(later.page, site);
    await copies(later.page).toEqual(["1", "3"]);

    await page.bringToFront();
    expect(await first.copyFrom("Share", /Link/)).toContain("#share=");
    await first.pick("Share", "Export for Hadoop");
    await expect(page.getByRole("dialog")).toContainText("class WordMapper");
    await page.keyboard.press("Escape");
    await first.click(page.getByRole("radio", { name: "Edit as Java" }));
    await expect(page.getByRole("textbox", { name: "Java source" })).toBeVisible();
    expect(await first.partFiles()).toEqual(partsOf(firstJob.hadoop));
    expect(first.problems).toEqual([]);

    await page.close();
    await later.reload();
    await copies(later.page).toEqual(["3"]);
  });

  test("a tab that makes requests all through a handover keeps its own files", async ({ page, site }) => {
    deploy(site, 1);
    const app = await openTab(page, site);
    deploy(site, 2);
    await page.evaluate(async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      const script = document.querySelector("script[src]")?.getAttribute("src") ?? "";
      const request = async () => (await fetch(script)).text();
      while (registration.installing) await request();
      for (let count = 0; count < 30; count++) await request();
    });

    await handOver(page);
    await copies(page).toEqual(["1", "2"]);
    expect(await app.copyFrom("Share", /Link/)).toContain("#share=");
    expect(app.problems).toEqual([]);
  });

  test("the copy is shown when the host answers with an error, or hangs", async ({ page, site }) => {
    const app = await openTab(page, site);
    const outages: Record<string, (response: ServerResponse) => void> = {
      503: (response) => response.writeHead(503).end("Down"),
      "no answer": () => {},
      "half an answer": (response) =>
        response.writeHead(200, { "content-type": "text/html" }).write("<!doctype html>"),
    };
    for (const [name, outage] of Object.entries(outages)) {
      site.outage = outage;
      await page.reload();
      await expect(app.input, name).toHaveValue(firstJob.files["words.txt"] ?? "");
    }
    expect(await app.partFiles()).toEqual(partsOf(firstJob.hadoop));
  });
});

test("with no service worker, the page says that it was updated, and a reload keeps the work", async ({
  page,
  site,
}) => {
  deploy(site, 1);
  const app = await watch(page, site.origin);
  await app.visit(site.url);
  await app.input.fill("mine");
  await app.settle();

  site.outage = (response) => response.writeHead(503).end();
  await app.pick("Share", "Share a link");
  await expect(app.alert).toContainText("Check the connection");
  site.outage = undefined;
  deploy(site, 2);
  await app.pick("Share", "Export for Hadoop");
  await expect(app.alert).toContainText("Shufflescope was updated");

  await Promise.all([page.waitForEvent("load"), app.button("Reload").click()]);
  await expect(app.input).toHaveValue("mine");
  expect(await app.copyFrom("Share", /Link/)).toContain("#share=");
});

test("an embed in another site says that it was updated, and its link carries the edits", async ({
  page,
  site,
  blog,
}) => {
  deploy(site, 1);
  site.headers["access-control-allow-origin"] = "*";
  blog.files["index.html"] = `<!doctype html><script type="module" src="${site.url}shuffle-scope.js"></script>
    <shuffle-scope lesson="word-count" panes="parts counters" controls="input"></shuffle-scope>`;
  const app = await watch(page, site.origin, blog.origin);
  await page.goto(blog.url);
  const link = page.getByRole("link", { name: "Open in the playground" });
  const unedited = (await link.getAttribute("href")) ?? "";

  deploy(site, 2);
  await app.input.fill("mine");
  await app.tab("counters").click();
  await expect(app.alert).toContainText(/Shufflescope was updated.*edits here are not saved/);
  await expect(link).not.toHaveAttribute("href", unedited);
  await app.visit((await link.getAttribute("href")) ?? "");
  await expect(app.input).toHaveValue("mine");
});
