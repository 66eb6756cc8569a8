// The end of memory, in a browser that gives wasm 64 MiB.

import { headlessChromium } from "../../scripts/setup/browsers.mjs";
import { partsOf, tour } from "./hadoop.ts";
import { expect, test } from "./playground.ts";

test.use({
  launchOptions: { executablePath: headlessChromium(), args: ["--js-flags=--wasm-max-mem-pages=1024"] },
});

test("running out of memory is named, the work stays, and a smaller job runs", async ({ app, page }) => {
  await app.controls.select("Combiner", "none");
  await page.getByRole("textbox", { name: "Split size" }).fill(String(2 ** 20));
  await page.getByRole("textbox", { name: "Buffer size" }).fill(String(2 ** 20));
  await app.pick("File", "Generate…");
  await page.getByRole("textbox", { name: "Size in MiB" }).fill("30");
  await app.button("Add it to this job").click();
  await expect(app.alert).toContainText("ran out of memory", { timeout: 0 });
  await expect.poll(() => page.workers()).toEqual([]);
  await expect(page.getByRole("textbox", { name: "File name" })).toHaveValue("words.txt");
  await expect(app.controls.kind("combiner")).toHaveValue("none");

  await app.openLesson("shuffle-tour");
  expect(await app.partFiles()).toEqual(partsOf(tour.hadoop));
});
