// The model cluster in the page: the switch, the Cluster view, faults, and its lessons.

import { expectAccessible } from "./axe.ts";
import { faultsOnEachScreen } from "./clipping.ts";
import { clusterLessons, firstJob, partsOf } from "./hadoop.ts";
import { expect, type Playground, test } from "./playground.ts";

const runOn = (app: Playground, name: string) =>
  app.click(app.page.getByRole("radio", { name, exact: true }));
/** The row for `map 3, attempt 1` reads "map 3_1 (attempt 1)". */
function attempt(app: Playground, name: string) {
  const [task, which] = name.split(", ");
  return app.panel.getByRole("button", { name: new RegExp(`^${task}(_\\d+)? \\(${which}\\)`) });
}
const box = (app: Playground, name: string) => app.page.getByRole("textbox", { name, exact: true });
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
  await expect(app.button(/^For more maps/)).toBeHidden();
  await expect(log(app)).toContainText("completed successfully");
  await app.show("parts");
  expect(await app.shownPartFiles()).toEqual(partsOf(firstJob.hadoop));

  const nodes = page.getByRole("textbox", { name: "Nodes" });
  await nodes.fill("41");
  await expect(app.alert).toContainText("Nodes must be from 1 to 40, not 41.");
  await nodes.fill("7");
  await runOn(app, "Local runner");
  await expect(app.tab("cluster")).toBeHidden();
  await runOn(app, "Cluster");
  await expect(node(app, "node7")).toBeVisible();
});

test("smaller blocks are offered for enough lines, and each has lines to read", async ({ app }) => {
  await app.chooseLesson("cluster-blocks");
  await box(app, "HDFS block size").fill("");
  await app.click(app.button("For more maps, use blocks of 61 B"));
  await expect(log(app)).toContainText("number of splits:6");
  await expect(app.page.getByText(/reads? no line/)).toBeHidden();
});

// A job of picks, and one in Java.
for (const lesson of ["cluster-blocks", "cluster-statics"]) {
  test(`in ${lesson}, a wrong field or fault is marked, and named as the page names it`, async ({
    app,
    page,
  }) => {
    const beside = page.locator(".cluster-controls .error-text");
    await app.chooseLesson(lesson);
    await app.show("cluster");
    await app.click(node(app, "node4").getByRole("button", { name: /^Kill at/ }));
    await box(app, "Nodes").fill("3");
    for (const message of [app.alert, beside])
      await expect(message).toContainText("node4 is set to die, but there are only 3 nodes.");
    await expect(box(app, "Kill node")).toHaveAttribute("aria-invalid", "true");
    await app.click(app.button(/^Remove: Kill node 4/));

    for (const name of ["Nodes", "Racks", "MB per node", "Clock scale"]) {
      await box(app, name).fill("0");
      for (const message of [app.alert, beside]) await expect(message).toContainText(`${name} must be from`);
      await expect(box(app, name)).toHaveAttribute("aria-invalid", "true");
      await box(app, name).fill("");
    }
    await expect(app.alert).toBeHidden();
  });

  test(`in ${lesson}, no task is blamed when the whole cluster gives up`, async ({ app }) => {
    await app.chooseLesson(lesson);
    await box(app, "MB per node").fill("2048");
    await box(app, "Nodes").fill("1");
    await expect(app.alert).toContainText("leaves no room");
    await expect(app.alert.getByRole("heading")).toContainText("The job failed");
    await expect(app.alert.getByRole("heading")).not.toContainText(/map \d/);
  });
}

test("the seed takes any number of 32 bits, and no larger one", async ({ app }) => {
  await app.chooseLesson("cluster-blocks");
  const seed = box(app, "Seed");
  await seed.fill("4294967295");
  await expect(seed).toHaveAttribute("aria-invalid", "false");
  await seed.fill("4294967296");
  await expect(seed).toHaveAttribute("aria-invalid", "true");
  await seed.blur();
  await expect(seed).toHaveValue("4294967295");
  await app.settle();
  expect(await why(app, "Modelled time")).toContain("The seed, 4294967295,");
});

for (const viewport of [
  { width: 1366, height: 657 },
  { width: 390, height: 700 },
])
  test(`a chosen attempt comes into view above the player, at a width of ${viewport.width}`, async ({
    app,
    page,
  }) => {
    await app.chooseLesson("cluster-locality");
    await page.setViewportSize(viewport);
    await attempt(app, "map 0, attempt 0").click();
    const detail = app.panel.locator(".attempt-detail");
    await expect(detail).toBeInViewport({ ratio: 1 });
    const [shown, dock] = [await detail.boundingBox(), await page.locator(".dock").boundingBox()];
    expect((shown?.y ?? 0) + (shown?.height ?? 0)).toBeLessThanOrEqual(dock?.y ?? 0);
    await expect(app.panel).toContainText("the replica that it read");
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
  await expect(app.alert.getByRole("heading")).toContainText("map 1");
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
  const winner = app.panel.getByRole("button", { name: /^map \d_1 .*succeeded$/ }).first();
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
