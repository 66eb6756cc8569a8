// A cluster that is set from outside the page: by a link, a job at a URL, an attribute or the API.

import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import type { RunJob } from "../../web/apps/api/types.ts";
import { job, program } from "../cli/programs.mjs";
import { test } from "./host.ts";
import { expect, type Playground, watch } from "./playground.ts";
import { linkOf, switchTo } from "./python-tab.ts";

const FAULTY = { seed: 7, failedMaps: [{ task: 0, attempt: 0, percent: 50 }] };
const INPUT = { "in/a.txt": "b a\nb\n" };
const PICKS = {
  version: 1,
  inputs: ["in"],
  output: "out",
  mapper: { kind: "words" },
  reducer: { kind: "sum" },
};
const JAVA = { version: 1, sources: ["Main.java"], inputs: ["in/a.txt"] };
const SOURCE = { "Main.java": program(job('"in"', '"out"')) };

const link = (job: object, files: Record<string, string> = {}) =>
  linkOf({ job: job as never, files: { ...INPUT, ...files } });

async function expectRetry(app: Playground): Promise<void> {
  await app.page.getByRole("tab", { name: /^Cluster/ }).click();
  await expect(app.panel).toContainText("_m_000000_0, Status : FAILED");
}

/** What an element's events have said: the runner and the input records, or an error's message and log. */
async function eventsOf(page: Page): Promise<string[]> {
  const events: string[] = [];
  await page.exposeFunction("report", (event: string) => events.push(event));
  await page.addInitScript(() => {
    const report = Reflect.get(globalThis, "report");
    addEventListener("failure", (event) => {
      const { message, log } = (event as CustomEvent).detail;
      report([message, ...log].join("\n"));
    });
    addEventListener("result", (event) => {
      const { log, counters } = (event as CustomEvent).detail;
      const runner = log.length > 0 ? `cluster, ${counters["Failed map tasks"] ?? 0} failed` : "local";
      report(`${runner}, ${counters["Map input records"]} lines`);
    });
  });
  return events;
}

test("a link's cluster runs in every tab, and outlasts a reload and a new link", async ({ app }) => {
  await app.visit(`/#share=${link({ ...PICKS, cluster: FAULTY })}`);
  for (const tab of ["java", "python", "picks", "java"] as const) {
    await switchTo(app, tab);
    await expectRetry(app);
  }
  await app.input.fill("my own words\n");
  await app.settle();
  await app.reload();
  await expectRetry(app);
  const address = await app.copyFrom("Share", /link/i);
  expect(address).toContain("#share=3.");
  await app.visit(address);
  await expectRetry(app);
});

test("a program at a URL brings its cluster, and a wrong one is named", async ({ page, site }) => {
  Object.assign(site.files, INPUT, SOURCE, {
    "good.json": JSON.stringify({ ...JAVA, cluster: FAULTY }),
    "bad.json": JSON.stringify({ ...JAVA, cluster: { node: 2 } }),
    "large.json": JSON.stringify({ ...JAVA, cluster: { nodes: 1000 } }),
  });
  const app = await watch(page, site.origin);
  await app.visit(`${site.url}#src=good.json`);
  await expectRetry(app);
  await page.goto(`${site.url}#src=bad.json`);
  await expect(app.alert).toContainText("did you mean");

  // The page saves such a value too, so the work must open.
  await page.goto(`${site.url}#src=large.json`);
  await expect(page.getByLabel("Nodes", { exact: true })).toHaveValue("1000");
  await expect(page.getByText("from 1 to 40").first()).toBeVisible();
});

test("the attribute chooses the runner at once, and a change keeps the reader's edits", async ({
  page,
  site,
}) => {
  const events = await eventsOf(page);
  const app = await watch(page, site.origin);
  const source = `${site.url}embed.html#share=${link({ ...PICKS, cluster: FAULTY })}`;
  const last = () => expect.poll(() => events.at(-1));
  await page.goto(`${source}&cluster=false`);
  await expect.poll(() => events).toEqual(["local, 2 lines"]);
  await app.input.fill("one line\n");
  await last().toBe("local, 1 lines");

  for (const [attribute, event] of [
    ["&cluster", /^cluster, 1 failed, 1 lines/],
    ["&cluster=maybe", /The attribute "cluster" must be/],
    ['&cluster={"failedMaps":[]}', /^cluster, 0 failed, 1 lines/],
    ['&cluster={"nodes":0}', /"cluster\.nodes" must be/],
    ["", /^cluster, 1 failed, 1 lines/],
  ] as const) {
    await page.goto(source + attribute);
    await last().toMatch(event);
  }
  await expect(app.alert).toHaveCount(0);

  const conf = { "mapreduce.map.maxattempts": 1 };
  await page.goto(
    `${site.url}embed.html#share=${link({ ...PICKS, conf })}&cluster=${JSON.stringify(FAULTY)}`,
  );
  await last().toMatch(/used up its attempts.*failed with state FAILED/s);
});

test("a lesson on the cluster is embedded by its name and the attribute", async ({ app, page }) => {
  const payload = { lesson: "combiner", job: { cluster: { seed: 2 } } };
  await app.visit(`/#share=3.${deflateSync(JSON.stringify(payload)).toString("base64url")}`);
  expect(await app.copyFrom("Embed", /script tag/)).toContain(
    'lesson="combiner" cluster="{&quot;seed&quot;:2}"',
  );
  const [, address = ""] = /src="(.*?)"/.exec(await app.copyFrom("Embed", /iframe/)) ?? [];
  const events = await eventsOf(page);
  await page.goto(address.replaceAll("&amp;", "&"));
  await expect.poll(() => events).toEqual([expect.stringMatching(/^cluster/)]);
});

test("runJob downloads the full engine only for a job on the cluster", async ({ page, site }) => {
  site.files["blank.html"] = "<!doctype html><title>Blank</title>";
  await page.goto(`${site.url}blank.html`);
  const logOf = (job: object) =>
    page.evaluate(
      async ([address, job, files]) => {
        const { runJob }: { runJob: RunJob } = await import(address);
        return (await runJob(JSON.parse(job), files)).log.join("\n");
      },
      [`${site.url}api.js`, JSON.stringify(job), INPUT] as const,
    );
  const engines = () => site.served.filter(({ path }) => path.endsWith(".wasm")).length;
  expect([await logOf(PICKS), engines()]).toEqual(["", 1]);
  expect(await logOf({ ...PICKS, cluster: {} })).toContain("completed successfully");
  expect(engines()).toBe(2);
});
