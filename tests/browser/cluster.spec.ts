// The model cluster in the page: the switch, the Cluster view, faults, and its lessons.

import { expectAccessible } from "./axe.ts";
import { faultsOnEachScreen } from "./clipping.ts";
import { clusterLessons, firstJob, partsOf } from "./hadoop.ts";
import { expect, type Playground, test } from "./playground.ts";

const runOn = (app: Playground, name: string) =>
  app.click(app.page.getByRole("radio", { name, exact: true }));
const attempt = (app: Playground, name: string) =>
  app.panel.getByRole("button", { name: new RegExp(`^${name},`) });
const node = (app: Playground, name: string) => app.panel.getByRole("group", { name, exact: true });
const log = (app: Playground) => app.panel.getByRole("group", { name: /^The job's log/ });

async function why(app: Playground, about: string): Promise<string> {
  await app.panel.getByRole("button", { name: `Why? ${about}`, exact: true }).click();
  const text = await app.page.getByRole("note").innerText();
  await app.page.keyboard.press("Escape");
  return text;
}

test("the switch runs the same job on the cluster, and keeps the cluster when it is turned off", async ({
  app,
  page,
}) => {
  await app.chooseLesson(firstJob.name);
  await expect(app.tab("cluster")).toBeHidden();
  await runOn(app, "Cluster");
  await expect(log(app)).toContainText("number of splits:1");
  await app.click(app.button(/^For more maps/));
  await expect(log(app)).toContainText("number of splits:6");
  await expect(log(app)).toContainText("completed successfully");
  await app.show("parts");
  expect(await app.shownPartFiles()).toEqual(partsOf(firstJob.hadoop));

  const nodes = page.getByRole("textbox", { name: "Nodes" });
  await nodes.fill("41");
  await expect(app.alert).toContainText("cluster.nodes must be a whole number from 1 to 40");
  await nodes.fill("7");
  await runOn(app, "Local runner");
  await expect(app.tab("cluster")).toBeHidden();
  await runOn(app, "Cluster");
  await expect(node(app, "node7")).toBeVisible();
});

test("an attempt can be failed until the job fails, and each fault can be taken back", async ({ app }) => {
  await app.chooseLesson("cluster-retries");
  await expect(log(app)).toContainText("m_000001_0, Status : FAILED");
  for (const number of [1, 2, 3]) {
    await attempt(app, `map 1, attempt ${number}`).click();
    expect(await why(app, "Made")).toContain(`Attempt ${number - 1} failed`);
    await app.click(app.button("Fail this attempt"));
  }
  await expect(log(app)).toContainText("failed with state FAILED due to: Task failed");
  await expect(app.alert).toContainText("has used up its attempts");
  await app.click(app.button("Remove: Fail map 1 attempt 3 at % 50"));
  await expect(log(app)).toContainText("Failed map tasks=3");
  await expect(app.alert).toBeHidden();
});

test("a node is killed at the clock's time, and its finished maps run again", async ({ app }) => {
  await app.chooseLesson("cluster-lost-node");
  await attempt(app, "map 5, attempt 1").click();
  expect(await why(app, "Made")).toContain("its output was on the disk of node3");
  await app.click(node(app, "node3").getByRole("button", { name: "Do not kill" }));
  await expect(attempt(app, "map 5, attempt 1")).toBeHidden();

  await app.panel.getByRole("slider", { name: "The model's clock" }).fill("50");
  const master = app.panel.getByRole("group").filter({ has: app.page.getByText("AM", { exact: true }) });
  await app.click(master.getByRole("button", { name: /^Kill at/ }));
  await expect(attempt(app, "reducer 0, attempt 1000")).toHaveAccessibleName(/succeeded$/);
});

test("each decision has its reason", async ({ app }) => {
  await app.chooseLesson("cluster-locality");
  await attempt(app, "map 2, attempt 0").click();
  expect(await why(app, "Node")).toContain("No room on node1.");
  await attempt(app, "reducer 0, attempt 0").click();
  expect(await why(app, "Waited")).toContain("1 of 6 maps had to finish first");

  await app.chooseLesson("cluster-straggler");
  const winner = app.panel.getByRole("button", { name: /^map \d, attempt 1,.*succeeded$/ }).first();
  await winner.click();
  expect(await why(app, "Made")).toContain("the first to finish counts");
});

test("the player moves the clock, and an attempt leads to its steps and its records", async ({ app }) => {
  await app.chooseLesson("cluster-blocks");
  await attempt(app, "reducer 0, attempt 0").click();
  await app.button("Play its steps").click();
  await app.button("Pause").click();
  await expect(app.caption).toContainText("reducer 0");
  await expect(app.tab("cluster")).toHaveAttribute("aria-selected", "true");
  await expect(app.panel.getByRole("button", { name: /^r0: / })).toHaveAttribute("aria-pressed", "true");

  await attempt(app, "map 2, attempt 0").click();
  await app.click(app.button("See its records"));
  await expect(app.panel.getByRole("radio", { name: "map 2" })).toBeChecked();
});

test("the ring shows the mapper writing beside a spill, and then blocked", async ({ app }) => {
  await app.chooseLesson("cluster-ring");
  await expect(app.panel).toContainText("Holding 7 records");
  await expect(app.panel).toContainText("A spill of 52 records is running");
  await app.button("Play on from here").click();
  await expect(app.panel).toContainText("the mapper is blocked until the spill ends");
});

for (const [language, locale] of [
  ["en", "en-GB"],
  ["zh", "zh-CN"],
] as const) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test("every cluster lesson opens on its view, and is readable", async ({ app, page }) => {
      const faults: string[] = [];
      for (const lesson of clusterLessons) {
        await app.chooseLesson(lesson.name);
        await expect(page.locator(".lesson")).toContainText(lesson[language].title);
        await expect(app.tab(lesson.opens)).toHaveAttribute("aria-selected", "true");
        await expect(app.alert).toBeHidden();
        await app.show("cluster");
        await app.panel.locator("button.attempt-row").last().click();
        await expect(app.results).not.toContainText(/undefined|NaN|\[object|\uFDD0/);
        faults.push(...(await faultsOnEachScreen(app, lesson.name)));
      }
      expect(faults).toEqual([]);
    });
  });
}

test("the Cluster view is accessible", async ({ app }) => {
  await app.chooseLesson("cluster-lost-node");
  await attempt(app, "map 5, attempt 0").click();
  await expectAccessible(app, "a lost node");
});
