import type { Locator, Page } from "@playwright/test";
import { expectAccessible } from "./axe.ts";
import { partsOf, recorded } from "./hadoop.ts";
import { expect, test } from "./playground.ts";

const STAGE = "[role=tabpanel]";

for (const colorScheme of ["light", "dark"] as const) {
  test.describe(`axe finds nothing serious in the ${colorScheme} theme`, () => {
    test.use({ colorScheme });

    test("on any stage", async ({ app, page }) => {
      await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
      await expectAccessible(app, "as it opens");
      await app.pin();
      await app.controls.select("Sort comparator", "descending");
      await app.controls.select("Reducer", "count");
      for await (const stage of app.eachStage()) await expectAccessible(app, stage, STAGE);

      await app.show("spills");
      for (const mode of ["Before and after the combiner", "Bytes", "Index"]) {
        await app.choose(mode);
        await expectAccessible(app, mode, STAGE);
      }
      await expect(await app.why("Tripped by")).toBeVisible();
      await expectAccessible(app, "a reason", STAGE);
    });

    test("with a followed record in mid-playback, in Chinese", async ({ app }) => {
      await app.show("parts");
      await app.click(app.panel.getByRole("option", { name: "the" }));
      await app.button("中文").click();
      await app.seek(0);
      await app.stepTo(/Combiner 把/);
      await expect(app.trail).toBeVisible();
      await expectAccessible(app, "while spilling");
      for await (const stage of app.eachStage()) await expectAccessible(app, stage, STAGE);
    });

    test("in a pick's Java, the export and an imported spill", async ({ app, page }) => {
      await app.button("Java of the reducer").click();
      await expect(page.getByRole("region", { name: "SumReducer" })).toBeVisible();
      await expectAccessible(app, "a pick's Java", "aside");
      await app.pick("Share", "Export for Hadoop");
      await expect(app.button("Download the project")).toBeVisible();
      await expectAccessible(app, "the export", "dialog");
      await page.keyboard.press("Escape");

      await app.pick("Share", "Save / open");
      await app.button("Inspect a real spill file…").click();
      const dialog = page.getByRole("dialog", { name: "Your own spill file" });
      await dialog
        .locator("[type=file]")
        .setInputFiles("crate/inspect/tests/imported_spill/recorded/plain.out");
      await expect(app.list("Records of plain.out")).toBeVisible();
      await expectAccessible(app, "an imported spill", "dialog");
    });

    test("with a warning, an error and open options", async ({ app }) => {
      await app.openLesson("counting-combiner");
      await expect(app.advice).toContainText("Warning");
      await expectAccessible(app, "a warning", "main");
      await app.openLesson("illegal-partition");
      await app.show("splits");
      await expect(app.alert).toBeVisible();
      await expectAccessible(app, "an error");
      await app.openLesson("top-n");
      await app.controls.select("Output format", "named-files");
      await app.controls.type("Reducers", "x");
      await app.settle();
      await expectAccessible(app, "a job that cannot start");
    });
  });
}

/** Presses Tab until the target has the focus, and checks that the focus can be seen there. */
async function tabTo(page: Page, target: Locator, key = "Tab"): Promise<void> {
  const element = await target.elementHandle();
  for (let presses = 0; !(await element?.evaluate((it) => it === document.activeElement)); presses++) {
    expect(presses, `${target} is out of the keyboard's reach`).toBeLessThan(80);
    await page.keyboard.press(key);
  }
  await expect(target).toBeInViewport();
  await expect(target).not.toHaveCSS("outline-style", "none");
}

test("a job is edited, inspected, followed, played and downloaded by keyboard alone", async ({
  app,
  page,
}) => {
  const { files, hadoop } = recorded("uncombined");
  const { controls } = app;
  await app.showDiagram();
  await page.getByRole("link", { name: "Skip to the results" }).focus();
  await tabTo(page, app.input);
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(String(files["river.txt"]));
  await page.keyboard.press("Escape");
  await tabTo(page, controls.kind("partitioner"));
  await page.keyboard.type("table");
  await tabTo(page, controls.box("Row 0 text"));
  await page.keyboard.type("p");
  await tabTo(page, controls.kind("sort"));
  await page.keyboard.press("ArrowDown");
  await tabTo(page, controls.kind("combiner"));
  await app.press("Home");

  await tabTo(page, app.flow.locator("[aria-current=true]"));
  await page.keyboard.press("Home");
  await app.press("Enter");
  await tabTo(page, app.tab("splits"));
  await app.press("ArrowRight");
  await tabTo(page, app.panel.getByRole("radio", { name: "map 0" }));
  await tabTo(page, app.button("Why? Pairs out"));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("note")).toBeVisible();
  await page.keyboard.press("Escape");

  await tabTo(page, app.list("Output of map 0"));
  await page.keyboard.press("ArrowDown");
  await app.press("Enter");
  await tabTo(page, app.trail.getByRole("toolbar").getByRole("button").first());
  await page.keyboard.press("End");
  await app.press("Enter");
  await expect(app.panel.locator("[role=option][data-lit=true]")).toHaveText(/^fig/);
  expect(await app.shownPartFiles()).toEqual(partsOf(hadoop));

  await tabTo(page, app.button("Download all as a zip"), "Shift+Tab");
  const download = page.waitForEvent("download");
  await page.keyboard.press("Enter");
  expect((await download).suggestedFilename()).toBe("output.zip");

  await tabTo(page, app.timeline);
  await app.press("Home");
  await app.press("ArrowRight");
  await expect(app.caption).toContainText("emits (pear, 1)");
  await page.keyboard.press("Space");
  await expect(app.button("Pause")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(app.button("Play")).toBeVisible();
});

test("the skip link leads to the results, where the arrows and Space work the player", async ({
  app,
  page,
}) => {
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to the results" })).toBeInViewport();
  await page.keyboard.press("Enter");
  await expect(app.results).toBeFocused();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) await app.press(key);
  await expect(app.timeline).toHaveValue("1");
  await page.keyboard.press("Space");
  await expect(app.button("Pause")).toBeVisible();
});

test("the arrows move through the ring's descriptors in the order that they are drawn", async ({
  app,
  page,
}) => {
  const descriptors = page.getByRole("toolbar", { name: "Descriptors" });
  await app.tab("ring").focus();
  await tabTo(page, descriptors.locator("[data-rank='0']"));
  await page.keyboard.press("ArrowDown");
  await expect(descriptors.locator(":focus")).toHaveAttribute("data-rank", "1");
});

for (const locale of ["en-GB", "zh-CN"]) {
  test.describe(`at 375 px in ${locale}`, () => {
    test.use({ locale, viewport: { width: 375, height: 667 }, hasTouch: true });

    test("nothing overflows sideways", async ({ app, page }) => {
      const expectToFit = async (state: string) => {
        const overflow = await page.evaluate(() => {
          const { scrollWidth, clientWidth } = document.documentElement;
          return scrollWidth - clientWidth;
        });
        expect.soft(overflow, state).toBe(0);
      };
      await app.click(app.panel.getByRole("toolbar").getByRole("button").first());
      await expect(app.trail).toBeVisible();
      await app.pin();
      for await (const stage of app.eachStage()) await expectToFit(stage);

      // Between them, these have the widest options, a deep merge tree, a warning and an error.
      for (const name of [
        "top-n",
        "multi-pass-merge",
        "reduce-memory",
        "mean-combiner",
        "illegal-partition",
      ]) {
        await app.openLesson(name);
        await expectToFit(name);
      }
      await app.show("compare");
      await expectToFit("two runs compared");
      await app.show("splits");
      await app.panel
        .getByRole("button", { name: /^(Why\?|为什么)/ })
        .last()
        .click();
      await expect(page.getByRole("note")).toBeInViewport({ ratio: 1 });
    });
  });
}

test("reduced motion stops the ring's animations", async ({ app, page }) => {
  async function animationsAtAStep(step: number): Promise<number> {
    const started = await page.evaluateHandle(() => {
      const events: Event[] = [];
      for (const type of ["animationstart", "transitionrun"])
        addEventListener(type, (event) => events.push(event));
      return events;
    });
    await app.seek(step);
    return started.evaluate(async (events) => {
      // The events come with the frame after the one that changed the styles.
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      return events.length;
    });
  }
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await animationsAtAStep(1)).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animationsAtAStep(4)).toBe(0);
});
