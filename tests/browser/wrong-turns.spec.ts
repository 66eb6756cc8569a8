// Slips that are easy to make, and must cost nothing.

import { editor, run, TALLY, TOTALS, type } from "./java-tab.ts";
import { expect, test } from "./playground.ts";

test("a program that is undone or pasted over is still there after a reload", async ({ app }) => {
  await run(app);
  for (const key of ["Control+z", "Control+y", "Control+z"]) await editor(app).press(key);
  await type(app, "class Second { int pastedOver; }");
  await type(app, "class Third {}");
  await app.settle();
  await app.reload();
  await app.pick("Share", "Save / open");
  const earlier = app.page.getByRole("dialog").getByRole("listitem");
  await expect(earlier).toContainText(["Second.java", "Words.java"]);
  await expect(earlier).toHaveCount(2);

  await earlier.last().getByRole("button", { name: "Delete" }).dblclick();
  await earlier.last().getByRole("button", { name: "Open" }).click();
  expect(await app.partFiles()).toEqual({ "part-r-00000": TOTALS });
});

test("a file that is opened again takes the place of the old one, which is kept as earlier work", async ({
  app,
  page,
}) => {
  await app.openLesson("word-count");
  await app.pickFiles({ "a.txt": "old\n", "b.txt": "other\n" });
  await app.pickFiles({ "a.txt": "new\n" });
  await expect(page.getByText("Replaced by a file of the same name")).toContainText("a.txt");
  expect(await app.partFiles()).toEqual({ "part-r-00000": "new\t1\nother\t1\n" });
  await app.click(app.button("Bring it back"));
  await expect(app.input).toHaveValue("old\n");
});

test("undo takes back pinyin and its characters together, however slowly they are typed", async ({
  app,
  page,
  context,
}) => {
  await app.input.fill("start ");
  const session = await context.newCDPSession(page);
  for (const text of ["zh", "zhong"]) {
    await session.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
    await page.evaluate(() => {
      const { now } = Date;
      Date.now = () => now() + 1000;
    });
  }
  await session.send("Input.insertText", { text: "中" });
  await expect(app.input).toHaveValue("start 中");
  await app.input.press("Control+z");
  await expect(app.input).toHaveValue("start ");
});

test("an override whose class is renamed, and a missing argument, are named as the cause", async ({
  app,
  page,
}) => {
  const withClass = (name: string) => `${TALLY}\nclass ${name} extends IntSumReducer<Text> {}`;
  await run(app, [TALLY, withClass("Sum")]);
  await page.getByRole("combobox", { name: "Combiner" }).selectOption("blog.Sum");
  await type(app, withClass("Total"));
  await expect(app.results).toContainText(
    "Combiner is overridden with Sum, but the program has no such class",
  );
  await app.click(app.button("Use the driver's choice"));
  expect(await app.partFiles()).toEqual({ "part-r-00000": TOTALS });

  await type(app, TALLY.replace("args[1]", "args[2]"));
  await expect(app.results).toContainText("The program was given the arguments in out");
});
