// Programs that run for a long time, and long chains.

import type { Page } from "@playwright/test";
import { expectAccessible } from "./axe.ts";
import { holdJobs } from "./holding.ts";
import { test } from "./host.ts";
import { editor, paste, printed, run } from "./java-tab.ts";
import { expect, type Playground } from "./playground.ts";

/** Runs a script in each worker of the full engine that starts from now on. */
async function rigWorkers(page: Page, script: string): Promise<void> {
  await page.route("**/worker-fullWorker-*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${script}\n${await response.text()}` });
  });
}

/** Each look at the clock takes a second. */
const SLOW_CLOCK = "{ let now = 0; performance.now = () => (now += 1000); }";

test("an endless loop keeps its console, and can be stopped, also as the page's first run", async ({
  app,
  page,
}) => {
  await paste(app, ["Job job =", 'System.out.println("before"); while (args != null) {}\nJob job =']);
  await expect(printed(app)).toHaveText("before");
  await app.click(app.button("Stop"));
  await expect(app.results).toContainText("Stopped.");
  await page.reload();
  await expect(printed(app)).toHaveText("before");
  await app.click(app.button("Stop"));
});

test("code that reads no record for 30 s is stopped, and has no limit until it is edited", async ({
  app,
  page,
}) => {
  await rigWorkers(page, SLOW_CLOCK);
  await run(app, [
    "for (String word",
    "for (int i = 0; i < 1000000 && offset.get() == 0; i++) {}\nfor (String word",
  ]);
  await expect(app.alert).toContainText(/Words.java:10 .*30 seconds without reading a record/);
  await expect(page.locator(".cm-lintRange-error")).toBeVisible();
  await expectAccessible(app, "a stopped program");

  await app.click(app.button("Run with no limit"));
  await expect(printed(app)).toContainText("true");
  await page.getByRole("textbox", { name: "Reducers", exact: true }).fill("3");
  await app.settle();
  expect(Object.keys(await app.partFiles())).toHaveLength(3);

  await editor(app).press("Control+End");
  await page.keyboard.type(" ");
  await expect(app.button("Run with no limit")).toBeEnabled();
});

/**
 * Four jobs, of which each writes a random number and prints it. The file `ballast` takes the place of large
 * jobs: it is over 256 MiB, so each job is released as the next one starts.
 */
const CHAIN: [string, string][] = [
  [
    "Job job = Job.getInstance();",
    `try (var out = new java.io.FileOutputStream("ballast")) {
       for (int i = 0; i < 17; i++) { out.write(new byte[1 << 24]); new java.io.FileInputStream("ballast").read(); }
     }
     for (int number = 1; number <= 4; number++) {
     Job job = Job.getInstance();
     String mark = "#" + number + ":" + new java.util.Random().nextInt(1000000) + "#";
     job.getConfiguration().set("mapreduce.output.textoutputformat.separator", mark);`,
  ],
  ["new Path(args[1])", "new Path(args[1] + number)"],
  [
    'System.out.println("<b>完成</b> " + job.waitForCompletion(true));',
    'job.waitForCompletion(true); System.out.println(mark); } new java.io.File("ballast").delete();',
  ],
];

const openJob = ({ page }: Playground, job: number) =>
  page.getByRole("radio", { name: `Job ${job}` }).click();

async function expectOwnMark(app: Playground, job: number): Promise<void> {
  await expect(app.tab("parts")).toBeVisible();
  const mark = (await printed(app).innerText()).split("\n")[job - 1] as string;
  expect(mark).toMatch(`#${job}:`);
  expect((await app.partFiles())["part-r-00000"]).toContain(mark);
}

test("a released job is replayed with the random numbers that it had, and Compare needs no replay", async ({
  app,
  page,
}) => {
  await run(app, ...CHAIN);
  await app.pin();
  await expect(app.panel).toContainText("Each earlier job's output is the same.");

  const release = await holdJobs(page);
  await openJob(app, 3);
  await expect(app.results).toContainText("the files of job 3 were not kept");
  await app.button("Stop").click();
  await openJob(app, 4);
  await expectOwnMark(app, 4);
  await release();

  for (const job of [2, 3]) {
    await openJob(app, job);
    await expectOwnMark(app, job);
  }
});

test("a job that does something else in its replay is not shown", async ({ app, page }) => {
  await run(app, ...CHAIN);
  // This shifts the recorded times, as if the tape had been too short.
  await rigWorkers(
    page,
    `addEventListener("message", ({ data }) => data.argumentList?.[0]?.value?.runnable?.replay?.clock.fill(1));`,
  );
  await openJob(app, 2);
  await expect(app.results).toContainText("did something else this time, so it is not shown");
  await expect(app.tab("parts")).toBeHidden();
  await app.click(app.button("Run again"));
  await expectOwnMark(app, 2);
});
