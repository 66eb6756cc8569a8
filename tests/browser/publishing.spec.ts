import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { firstJob, lesson, partsOf } from "./hadoop.ts";
import { handOver } from "./handover.ts";
import { type Host, SITE, test } from "./host.ts";
import { expect, watch } from "./playground.ts";

const BUDGET_BYTES = {
  "": 530_000,
  // The heaviest start: the ring, the diagram and the options of every pick are all in view.
  "embed.html#lesson=shuffle-tour": 560_000,
};

test("the site runs under a sub-path and a strict policy, and asks no other origin", async ({
  page,
  site,
}) => {
  site.headers["content-security-policy"] = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  const app = await watch(page, site.origin);
  await app.visit(site.url);
  for await (const stage of app.eachStage()) await expect(app.panel, stage).not.toBeEmpty();
  expect(await app.partFiles()).toEqual(partsOf(firstJob.hadoop));
  expect(app.problems).toEqual([]);
});

for (const [address, budget] of Object.entries(BUDGET_BYTES)) {
  test(`the first result of "${address}" is within the budget`, async ({ page, site }) => {
    // Notes what has been asked for at the moment that the first records are drawn.
    const firstResult = new Promise<string[]>((resolve) => page.exposeFunction("report", resolve));
    await page.addInitScript(() => {
      const timer = setInterval(() => {
        if (!(document.querySelector("shuffle-scope")?.shadowRoot ?? document).querySelector("[role=option]"))
          return;
        clearInterval(timer);
        Reflect.get(globalThis, "report")(performance.getEntriesByType("resource").map(({ name }) => name));
      });
    });
    await page.goto(site.url + address);
    const asked = await firstResult;
    const needed = site.served.filter(
      ({ path }) => asked.includes(site.url + path) || /\.html$|\/worker-/.test(path),
    );
    expect(needed.filter(({ path }) => path.endsWith(".wasm"))).toHaveLength(1);
    const sizes = new Map(needed.map(({ path, bytes }) => [path, bytes]));
    expect([...sizes.values()].reduce((sum, bytes) => sum + bytes)).toBeLessThanOrEqual(budget);
  });
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  const cacheNames = (page: Page) => page.evaluate(() => caches.keys());
  async function visitOnce(page: Page, site: Host) {
    const app = await watch(page, site.origin);
    await app.visit(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    return app;
  }

  test("after one visit the site works offline: lessons, views, links and zips", async ({ page, site }) => {
    const app = await visitOnce(page, site);
    site.stop();
    await app.reload();
    expect(await app.partFiles()).toEqual(partsOf(firstJob.hadoop));
    await app.visit(`${site.url}#lesson=counting-combiner`);
    await expect(app.advice).toContainText("hello");
    await app.visit(await app.copyFrom("Share", /Link/));
    expect(Object.keys(await app.unzippedOutput()).sort()).toEqual(
      Object.keys(lesson("counting-combiner").hadoop.output).sort(),
    );
    expect(app.problems).toEqual([]);
  });

  test("a new deploy shows at once, and replaces the copy that was kept", async ({ page, site }) => {
    const app = await visitOnce(page, site);
    const before = await cacheNames(page);
    const built = (file: string) => readFileSync(join(SITE, file), "utf8");
    site.files["index.html"] = built("index.html").replace("<html", '<html data-deploy="second"');
    site.files["service-worker.js"] = built("service-worker.js").replace(
      /"version":"\w+"/,
      '"version":"second"',
    );

    await app.reload();
    await expect(page.locator("html")).toHaveAttribute("data-deploy", "second");
    const after = before.map((name) => name.replace(/\w+$/, "second"));
    // The reload alone must start the new copy.
    await expect.poll(() => cacheNames(page)).toContain(after[0]);
    await handOver(page);
    await expect.poll(() => cacheNames(page)).toEqual(after);
    site.stop();
    await app.reload();
    await expect(page.locator("html")).toHaveAttribute("data-deploy", "second");
    expect(await app.partFiles()).toEqual(partsOf(firstJob.hadoop));
  });
});
