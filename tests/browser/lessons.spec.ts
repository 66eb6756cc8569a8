import {
  clusterLessons,
  type Lesson,
  lessons,
  partsOf,
  patternLessons,
  streamingLessons,
  wordCountsOfListing,
} from "./hadoop.ts";
import { expect, type Playground, test } from "./playground.ts";

const withoutMarks = (prose: string) => prose.replaceAll("`", "");

/** What a missing value or an unset code mark leaves on screen. */
const SLIP = /undefined|NaN|\[object|\uFDD0/;

async function expectParts(app: Playground, { job, hadoop }: Lesson): Promise<void> {
  if (job.outputFormat?.kind !== "sequence-file")
    return expect(await app.shownPartFiles()).toEqual(partsOf(hadoop));
  for (const [name, listing] of Object.entries(partsOf(hadoop))) {
    const rows = await app.rows(app.panel.getByRole("region", { name }).getByRole("listbox"));
    expect(rows.map((row) => row.slice(-2))).toEqual(wordCountsOfListing(listing));
  }
}

async function expectLesson(app: Playground, lesson: Lesson, language: "en" | "zh"): Promise<void> {
  const { title, text, try: toTry } = lesson[language];
  const card = await app.page.locator(".lesson").textContent();
  for (const prose of [title, text, toTry]) expect(card).toContain(withoutMarks(prose));
  await expect(app.tab(lesson.opens)).toHaveAttribute("aria-selected", "true");

  for await (const stage of app.eachStage()) {
    const { drawn, all } = await app.page.evaluate(() => ({
      drawn: document.querySelector("[role=tabpanel]:not(:has(.list-placeholder))")?.textContent ?? "",
      all: document.querySelector("main")?.textContent ?? "",
    }));
    expect(drawn, stage).toMatch(language === "zh" ? /\p{Script=Han}/u : /^\P{Script=Han}*[a-z]/u);
    expect(all, stage).not.toMatch(SLIP);
    if (stage === "parts" && lesson.hadoop.failure === undefined) await expectParts(app, lesson);
  }
  if (lesson.hadoop.failure !== undefined) await expect(app.alert).toContainText(lesson.hadoop.failure);
  else await expect(app.alert).toBeHidden();
}

// A page for each chapter: loading one for each lesson would double the time.
for (const [language, locale] of [
  ["en", "en-GB"],
  ["zh", "zh-CN"],
] as const) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });
    for (const chapter of new Set(lessons.map(({ en }) => en.chapter))) {
      test(`the lessons of "${chapter}" open on their views, with Hadoop's results`, async ({ app }) => {
        for (const lesson of lessons.filter(({ en }) => en.chapter === chapter)) {
          await test.step(lesson.name, async () => {
            await app.openLesson(lesson.name);
            await expectLesson(app, lesson, language);
          });
        }
      });
    }
  });
}

test("the menu and its arrows keep the teaching order", async ({ app, page }) => {
  const titles = [...lessons, ...streamingLessons, ...clusterLessons, ...patternLessons]
    .sort((a, b) => a.order - b.order)
    .map(({ en }) => withoutMarks(en.title));
  const heading = page.getByRole("region", { name: "Lesson" }).getByRole("heading");
  await expect(page.getByRole("combobox", { name: "Lessons" }).getByRole("option")).toHaveText(
    titles.map((title, at) => `${at + 1}. ${title}`),
  );
  await app.openLesson(String(lessons[0]?.name));
  await expect(app.button("Previous lesson")).toBeHidden();
  await app.button("Next lesson").click();
  await expect(heading).toHaveText(String(titles[1]));

  await app.openLesson(String(lessons.at(-1)?.name));
  await expect(app.button("Next lesson")).toBeDisabled();
  await app.button("Previous lesson").click();
  await expect(heading).toHaveText(String(titles.at(-2)));
  await heading.getByRole("button").click();
  await expect(page.getByRole("region", { name: "Lesson" }).getByRole("paragraph")).toHaveCount(0);
});

test("the language and the theme switch without losing the text, and are remembered", async ({
  app,
  page,
}) => {
  const html = page.locator("html");
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await app.pick("Help", "Dark theme");
  await page.keyboard.press("Escape");
  await expect.poll(background).not.toBe(light);
  await app.button("中文").click();
  await page.reload();
  await expect(html).toHaveAttribute("lang", "zh-Hans");
  await expect(app.tab("ring")).toHaveText("环形缓冲区");
  expect(await background()).not.toBe(light);

  await app.input.fill("my own text");
  await app.button("English").click();
  await expect(html).toHaveAttribute("lang", "en");
  await expect(app.input).toHaveValue("my own text");
});
