// A user's own text, in a cluster lesson whose blocks are tiny.

import { expect, test } from "./playground.ts";

const TEXT = `${"one two ".repeat(20)}\n`.repeat(560);
const GAVE_WAY = "given way to Hadoop's own";
const DROP = "Run at Hadoop's own sizes";
const ANSWER = { "part-r-00000": expect.stringMatching(/^one.*11200.*two.*11200/s) };

test.beforeEach(({ app }) => app.chooseLesson("cluster-blocks"));

test("the lesson's blocks give way to an opened file", async ({ app }) => {
  await app.pickFiles({ "mine.txt": TEXT });
  await expect(app.controls.root).toContainText(GAVE_WAY);
  expect(await app.partFiles()).toEqual(ANSWER);
});

test("the lesson's blocks give way to a large paste, and not to a small one", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const paste = async (text: string) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await app.input.press("ControlOrMeta+a");
    await app.press("ControlOrMeta+v");
  };
  await paste(TEXT.slice(0, 1280));
  await expect(app.tab("splits")).toContainText("10");
  await paste(TEXT);
  await expect(app.controls.root).toContainText(GAVE_WAY);
  expect(await app.partFiles()).toEqual(ANSWER);
});

test("a job that tiny blocks take past a limit offers to drop them", async ({ app }) => {
  await app.input.fill(TEXT);
  await expect(app.alert).toContainText("at most 500 tasks");
  await expect(app.results).toContainText("too many pieces for the model cluster: dfs.blocksize = 128");
  await app.click(app.button(DROP));
  expect(await app.partFiles()).toEqual(ANSWER);
});

test("so does a Java job, at a block size that the user set", async ({ app, page }) => {
  await app.chooseLesson("cluster-statics");
  await page.getByRole("textbox", { name: "HDFS block size" }).fill("128");
  await app.input.fill(TEXT);
  await expect(app.alert).toContainText("at most 500 tasks");
  await app.click(app.button(DROP));
  await expect(app.alert).toBeHidden();
});

test("the blocks are not blamed for too many reducers", async ({ app, page }) => {
  await page.getByRole("textbox", { name: "Reducers" }).fill("600");
  await expect(app.alert).toContainText("at most 500 tasks");
  await app.settle();
  await expect(app.button(DROP)).toBeHidden();
});
