// The lessons that open on Compare, and the drawing of the distributed cache.

import { faultsOnEachScreen } from "./clipping.ts";
import { patternLessons } from "./hadoop.ts";
import { codeAdvice, editor, run } from "./java-tab.ts";
import { expect, type Playground, test } from "./playground.ts";

const cells = ({ page, panel }: Playground, name: string) =>
  panel
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name, exact: true }) })
    .getByRole("cell");
const expectPinned = (app: Playground, pinned: string, now: string) =>
  expect(cells(app, "Main class")).toHaveText([pinned, now, ""]);

test("each pattern opens beside the run before it, with its own figures first and no advice", async ({
  app,
}) => {
  const faults: string[] = [];
  for (const { name, figures, hadoop } of patternLessons) {
    await app.chooseLesson(name);
    const totals = [hadoop.before, hadoop.after].map(({ jobs }) =>
      jobs.reduce((total, job) => total + Number(job["Map-Reduce Framework"]?.["Map output records"]), 0),
    );
    await expect(cells(app, "Map output records"), name).toHaveText([...totals.map(String), /.*/]);
    await expect(app.panel.locator(".leading"), name).toHaveCount(figures.length);
    await expect(app.panel.getByRole("status"), name).toContainText(/is the same|has the same records/);
    await expect(app.advice.or(codeAdvice(app)), name).toHaveCount(0);
    faults.push(...(await faultsOnEachScreen(app, name)));
  }
  expect(faults).toEqual([]);
});

test("a lesson's pin comes with its link and a reload, and its code can be read and opened", async ({
  app,
  page,
}) => {
  await app.visit("/#lesson=patterns-skew-and-salting");
  const loads = (side: string) =>
    page.getByRole("region", { name: `${side}: Records that each` }).getByRole("listitem");
  await expect(loads("Pinned")).toHaveText(["P0 20", "P1 2", "P2 2"]);
  await expect(loads("Now").filter({ hasText: / 9$/ })).toHaveText("P2 9");

  await app.visit(await app.copyFrom("Share", /Link/));
  await expectPinned(app, "Visitors", "SaltedVisitors");
  await expect(app.button("Bring it back")).toBeHidden();
  await app.button("Pinned code").click();
  await expect(app.panel.getByRole("region", { name: "Visitors.java" })).toContainText("class VisitMapper");

  await app.button("Open the pinned job").click();
  await expectPinned(app, "SaltedVisitors", "Visitors");
  await expect(editor(app)).toContainText("public class Visitors");
  await app.button("Back to the lesson").click();
  await expectPinned(app, "Visitors", "SaltedVisitors");

  await app.input.fill("home ada\n");
  await app.settle();
  await app.click(app.button("Unpin"));
  await app.click(app.button("Reset the lesson"));
  await expectPinned(app, "Visitors", "SaltedVisitors");
  await app.reload();
  await expectPinned(app, "Visitors", "SaltedVisitors");
});

test("a lesson's pin goes with the lesson, and the user's own comes back", async ({ app }) => {
  await app.chooseLesson("patterns-in-mapper-combining");
  await app.chooseLesson("word-count");
  await app.pin();
  await app.chooseLesson("patterns-in-mapper-combining");
  await app.button("Next lesson").click();
  await expectPinned(app, "Pairs", "Stripes");
  await expect(app.panel).toContainText("The run that you pinned comes back");
  await app.chooseLesson("word-count");
  await app.show("compare");
  await expect(app.panel).toContainText("Pinned. Now change something");
});

test("a cache file is drawn going to every task, and only in a job that has one", async ({ app, page }) => {
  const cache = page.getByRole("region", { name: "Distributed cache" });
  await app.chooseLesson("patterns-map-side-join");
  await app.click(app.tab("overview"));
  await expect(app.tab("compare")).toBeVisible();
  await app.showDiagram();
  await expect(cache).toContainText("products.txt");
  await expect(cache.getByRole("listitem")).toHaveText(["map 0", "map 1"]);
  await expect(app.flow.getByRole("button", { name: "Distributed cache: products.txt" })).toBeVisible();
  await expect(app.flow.locator(".wire-end")).toHaveCount(2);
  expect(await faultsOnEachScreen(app, "cache")).toEqual([]);

  await app.unfoldSettings();
  await page.getByRole("textbox", { name: "Split size" }).fill("12");
  await expect(cache.getByRole("listitem")).toHaveCount(4);
  await app.click(app.tab("compare"));
  await expect(cells(app, "Join / Products loaded")).toHaveText(["0", "12", "+12"]);

  const chain = `job.setNumReduceTasks(2);
    job.addCacheFile(new java.net.URI("in/words.txt#link"));
    job.waitForCompletion(true);
    job = Job.getInstance();
    FileInputFormat.addInputPath(job, new Path(args[1]));
    FileOutputFormat.setOutputPath(job, new Path("second"));
    System.out.println(`;
  await run(app, ["System.out.println(", chain]);
  await app.show("overview");
  await expect(cache).toBeHidden();
  await expect(app.flow.locator(".wire")).toHaveCount(0);
  await app.click(page.getByRole("radio", { name: /^(Job )?1\b/ }));
  await expect(cache).toContainText("words.txt");
  await expect(cache.getByRole("listitem")).toHaveText(["map 0", "reducer 0", "reducer 1"]);
  await expect(app.flow.locator(".wire-end")).toHaveCount(3);
});

test("Compare says when the inputs differ, and only a lesson's pin can be run again", async ({ app }) => {
  const warning = app.panel.getByText("The two runs have different input");
  const runAgain = app.button("Run the pinned job on this input");
  await app.chooseLesson("patterns-pairs-and-stripes");
  await expectPinned(app, "Pairs", "Stripes");
  await expect(warning).toBeHidden();
  await app.input.fill("a b c d e f g h i j\n");
  await expect(warning).toBeVisible();
  expect(await faultsOnEachScreen(app, "other input")).toEqual([]);
  await runAgain.click();
  await expect(app.page.getByRole("main")).toBeFocused();
  await expect(cells(app, "Map output records")).toHaveText(["90", "10", "−80"]);
  await expect(app.panel.getByRole("status")).toContainText("is the same");
  await expect(warning).toBeHidden();

  await app.button("Open the pinned job").click();
  await expectPinned(app, "Stripes", "Pairs");
  await expect(app.input).toHaveValue("a b c d e f g h i j\n");

  await app.chooseLesson("word-count");
  await app.pin();
  await app.input.fill("other words");
  await expect(warning).toBeVisible();
  await expect(runAgain).toBeHidden();
});
