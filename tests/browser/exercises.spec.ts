import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync, inflateSync } from "node:zlib";
import { unzipSync } from "fflate";
import { expectAccessible } from "./axe.ts";
import { faultsOnEachScreen } from "./clipping.ts";
import {
  card,
  check,
  courseFiles,
  dialog,
  dropOnDialog,
  javaOf,
  marks,
  type Tree,
  verdict,
  zipOf,
} from "./exercise-page.ts";
import { test as hosted, ROOT } from "./host.ts";
import { editor, type } from "./java-tab.ts";
import { expect, type Playground, test, watch } from "./playground.ts";
import { switchTo } from "./python-tab.ts";
import { openZip, saveZip } from "./zips.ts";

const RIGHT = javaOf("count-words/solution");
/** It has only a combiner, which is enough while one map spills once. */
const LUCKY = RIGHT.replace("job.setReducerClass(SumReducer.class);", "");
const SECRET = "Okapi okapi okapi\n";
const EXAMPLE = "the sea the hill\nthe river runs to the sea\na hill a sea\n";

const linkOf = (version: number, files: Tree, job?: object) => {
  const payload = { job, files: Object.entries(files).map(([path, text]) => ({ path, text: String(text) })) };
  return `${version}.${deflateSync(JSON.stringify(payload)).toString("base64url")}`;
};
const textsIn = (zip: Uint8Array) =>
  Object.fromEntries(
    Object.entries(unzipSync(zip)).map(([path, bytes]) => [path, Buffer.from(bytes).toString()]),
  );
const field = (app: Playground, name: string | RegExp) =>
  dialog(app).getByRole("textbox", { name, exact: true });
const box = (app: Playground, name: string | RegExp) => dialog(app).getByRole("checkbox", { name });

async function startExercise(app: Playground): Promise<void> {
  const job = { version: 1, sources: ["CountWords.java"], args: ["in", "out"] };
  await app.visit(
    `/#share=${linkOf(1, { "in/a.txt": EXAMPLE, "CountWords.java": RIGHT, "CountWords.java.bak": RIGHT, "tests/1.txt": SECRET }, job)}`,
  );
  await app.pick("Practice", "Make an exercise");
  await field(app, "Title").fill("Count them");
  await field(app, "Task").fill("Write each **word** and its count.");
}

test("a teacher makes an exercise, a student answers it wrongly and then rightly, and a mixed class is marked", async ({
  app,
  browser,
  baseURL,
}) => {
  await startExercise(app);
  await box(app, "Python").check();
  await field(app, /^Seconds for one run/).fill("6");
  await app.button("Add a hidden input").click();
  await field(app, "Hidden input 1 in/a.txt").fill(SECRET);
  // Nothing that the teacher has typed is lost in a reload.
  await app.page.keyboard.press("Escape");
  await app.reload();
  await app.button("Edit and share").click();
  await expect(field(app, "Hidden input 1 in/a.txt")).toHaveValue(SECRET);
  await app.button("Test it, and get the link").click();
  const link = await field(app, "Students' link").inputValue({ timeout: 90_000 });
  await expectAccessible(app, "the teacher's form");

  const given = inflateSync(Buffer.from(link.split("share=4.")[1] ?? "", "base64url")).toString();
  const zipped = JSON.stringify(textsIn((await app.download(app.button("Students' zip"))).bytes));
  for (const copy of [given, zipped]) {
    expect(copy).toContain("the river runs");
    expect(copy).not.toMatch(/okapi|StringTokenizer|SumReducer/i);
  }
  const teachersZip = (await app.download(app.button("Teacher's zip"))).bytes;
  expect(textsIn(teachersZip)).toMatchObject({
    "hidden/1/expected/part-r-00000": "Okapi\t1\nokapi\t2\n",
    "solution/CountWords.java": RIGHT,
  });

  const context = await browser.newContext({ serviceWorkers: "block", reducedMotion: "reduce" });
  const student = await watch(await context.newPage(), baseURL);
  await student.visit(link);
  await expect(card(student).locator("strong", { hasText: "word" })).toBeVisible();
  await type(student, LUCKY);
  await check(student);
  await expect(verdict(student)).toContainText("right as written, but not with splits of 19 B");
  await expect(verdict(student).getByRole("list", { name: "Missing" })).toContainText("hill\t2");
  await expect(verdict(student).getByRole("list", { name: "Extra" })).toContainText("hill\t1");
  await expectAccessible(student, "a wrong answer");
  await student.button("Show this run").click();
  await expect(student.trail).toContainText("hill");
  expect(Object.values(await student.partFiles()).join()).toContain("hill\t1\nhill\t1\n");

  await type(student, RIGHT);
  await expect(verdict(student)).toContainText("before your last change");
  await check(student);
  await expect(verdict(student)).toContainText("The output was right in all 5 runs.");
  await student.click(student.button("Back to the example"));
  await expect(student.button("Back to the example")).toBeHidden();
  // The same link leads back to the student's own work.
  await student.visit(link);
  await expect(card(student)).toContainText("Passed before");
  await expect(editor(student)).toContainText("nextToken");
  // A look at another tab must not cost the student their mark.
  await switchTo(student, "picks");
  await expect(card(student)).toContainText("The open tab does not count.");
  const handedIn = (await student.download(student.button("Save my answer to hand in"))).bytes;
  expect(student.problems).toEqual([]);
  await context.close();

  const inMain = (code: string) => RIGHT.replace("Job job =", `${code} Job job =`);
  const gbk = Buffer.concat(
    inMain('System.out.println("§");')
      .split("§")
      .flatMap((part, at) => [Buffer.from(at ? [0xc4, 0xe3] : []), Buffer.from(part)]),
  );
  const python = courseFiles("count-words/right/python");
  const submissions = zipOf({
    "class/ana.zip": handedIn,
    "class/2027001/src/main/java/CountWords.java": RIGHT,
    "class/=1+1.java": LUCKY,
    "class/张三.java": gbk,
    "class/lower.java": javaOf("count-words/wrong/lower-case"),
    "class/loop.java": inMain("while (args.length > 0) {}"),
    "class/typo.java": RIGHT.replace("int sum = 0;", "int sum = 0"),
    "class/essay.docx": "PK",
    "class/pia/Li, Pia mapper.py": Buffer.concat([
      python["mapper.py"] as Buffer,
      Buffer.from("# \xc4\xe3\n", "latin1"),
    ]),
    "class/pia/reducer.py": python["reducer.py"] as Buffer,
    "class/spin/mapper.py": "while True: pass",
    "__MACOSX/class/._typo.java": "",
  });
  await app.page.keyboard.press("Escape");
  await app.chooseLesson("combiner");
  await app.pick("Practice", "Mark a class");
  await dropOnDialog(app, "class.zip", submissions);
  await expect(dialog(app)).toContainText("Submissions: 10. Now choose the exercise.");
  await dialog(app)
    .getByRole("combobox", { name: /not UTF-8/ })
    .selectOption("gb18030");
  await dropOnDialog(app, "teacher.zip", teachersZip);
  expect(await marks(app)).toEqual({
    "=1+1.java": expect.stringMatching(/^Fail On the example it is right as written, but not with splits/),
    "2027001/": "Pass",
    "ana.zip": "Pass",
    "essay.docx": "Fail There is no .java file, .py file or job.json in it.",
    "loop.java": expect.stringContaining("still running after 6 s"),
    "lower.java": expect.stringMatching(/^Fail It fails on the hidden input 1.*First missing: Okapi/),
    "pia/": "Pass",
    "spin/": expect.stringContaining("still running after 6 s"),
    "typo.java": expect.stringMatching(/^Fail It does not compile. typo.java:\d+: ; expected/),
    "张三.java": "Pass",
  });
  await expectAccessible(app, "the marks");

  const csv = (await app.download(app.button("Marks (CSV)"))).bytes.toString();
  expect(csv).toMatch(/^\ufeffsubmission,result,reason\r\n"'=1\+1.java",fail,/);
  expect(csv).toContain("\r\n2027001/,pass,\r\n");
  const feedback = textsIn((await app.download(app.button("Feedback for each student"))).bytes);
  expect(Object.keys(feedback)).toHaveLength(10);
  expect(feedback["lower-java-feedback.txt"]).toContain("It fails on the hidden input");
  expect(JSON.stringify(feedback)).not.toMatch(/okapi/i);

  await app.button("Open lower.java").click();
  await expect(app.input).toHaveValue(SECRET);
  await app.pick("Share", "Share a link");
  await expect(dialog(app)).toContainText("Do not give this to students: it holds a hidden input.");
  await app.page.keyboard.press("Escape");
  await app.button("Back to the marks").click();
  expect(await marks(app)).toHaveProperty(["ana.zip"], "Pass");
});

test("an exercise is not given out while its starter passes or its solution fails", async ({ app }) => {
  await startExercise(app);
  await box(app, "The order of the lines matters").check();
  await app.button("Test it, and get the link").click();
  await expect(dialog(app).getByRole("alert")).toContainText(
    "Your own solution does not pass. On the example it is right as written, but not with 3 reducers.",
  );
  await app.button("Do not run answers with more reducers").click();

  await dialog(app).getByText("The starter for Java").click();
  await app.button(/^Copy my solution/).click();
  await app.button("Test it, and get the link").click();
  await expect(dialog(app).getByRole("alert")).toContainText("already passes");
  await field(app, "Starter CountWords.java").fill(RIGHT.replace("sum += count.get();", ""));
  await app.button("Test it, and get the link").click();
  await expect(field(app, "Students' link")).toBeVisible();
  const teachersZip = (await app.download(app.button("Teacher's zip"))).bytes;
  // A link from before a change must not stay on show.
  await field(app, "Title").fill("Another title");
  await expect(field(app, "Students' link")).toBeHidden();

  await app.page.keyboard.press("Escape");
  await openZip(app, teachersZip);
  await expect(app.page.getByRole("region", { name: "Your exercise" })).toContainText("Count them");
  await expect(editor(app)).toContainText("sum += count.get();");
  await expect(app.results).not.toContainText("has changed since its last test");
});

test("a class is marked by the solution that was tested, whichever tab is open now", async ({ app }) => {
  await startExercise(app);
  await app.button("Test it, and get the link").click();
  await expect(field(app, "Students' link")).toBeVisible();
  await box(app, "Java").uncheck();
  await app.page.keyboard.press("Escape");
  await switchTo(app, "picks");
  await expect(app.results).toContainText("has changed since its last test");
  await app.button("Mark a class").click();
  await dropOnDialog(app, "class.zip", zipOf({ "a.java": RIGHT, "b.java": LUCKY }));
  const expected = { "a.java": "Pass", "b.java": expect.stringMatching(/^Fail/) };
  expect(await marks(app)).toEqual(expected);

  // Opening an answer closes the teacher's own work, and the marking keeps its exercise.
  await app.button("Open b.java").click();
  await app.button("Back to the marks").click();
  await app.button("Mark again").click();
  expect(await marks(app)).toEqual(expected);
  await app.page.setViewportSize({ width: 375, height: 740 });
  await expect(app.button("Close").locator("svg")).toBeVisible();
});

test("Python's starter gets the input and the cache file of a Java solution", async ({ app }) => {
  const files = { ...courseFiles("map-side-join/example"), ...courseFiles("map-side-join/solution") };
  const rules = JSON.parse(String(courseFiles("map-side-join")["exercise.json"]));
  const job = {
    version: 1,
    sources: Object.keys(courseFiles("map-side-join/solution")),
    args: rules.arguments,
  };
  await app.visit(`/#share=${linkOf(1, files, job)}`);
  await app.pick("Practice", "Make an exercise");
  await field(app, "Task").fill("Join them.");
  await box(app, "Python").check();
  await app.button("Test it, and get the link").click();
  await expect(field(app, "Students' link")).toBeVisible({ timeout: 90_000 });
  await app.page.keyboard.press("Escape");
  await app.button("Mark a class").click();
  const mapper = courseFiles("map-side-join/right/python")["mapper.py"] as Buffer;
  await dropOnDialog(app, "class.zip", zipOf({ "ann_mapper.py": mapper, "bo/mapper.py": mapper }));
  expect(await marks(app)).toEqual({ "ann_mapper.py": "Pass", "bo/": "Pass" });

  // Marks keep the name of the exercise that they were made by.
  await app.page.keyboard.press("Escape");
  await app.page.evaluate(() => location.assign("#exercise=top-n"));
  await expect(card(app)).toBeVisible();
  await app.pick("Practice", "Mark a class");
  await expect(dialog(app).getByRole("combobox", { name: "Exercise" })).toHaveValue("held");
});

test("looking at a failed run, or starting again twice, leaves no clutter and loses nothing", async ({
  app,
}) => {
  await app.visit("/#exercise=count-words");
  await type(app, javaOf("count-words/wrong/splits-at-spaces"));
  await app.button("Hide this notice").click();
  await check(app);
  await app.click(app.button("Show this run"));
  await expect(app.input).not.toHaveValue(/^Rain on the roof/);
  await app.click(app.button("Back to the example"));
  await expect(app.button("Bring it back")).toBeHidden();

  await card(app).getByRole("heading", { level: 2 }).getByRole("button").click();
  await app.button("Start again").dblclick();
  await expect(editor(app)).not.toContainText("split(");
  await app.click(app.button("Start again"));
  await app.click(app.button("Bring it back"));
  await expect(editor(app)).toContainText("split(");
});

test("a task's text runs no script, and fetches nothing", async ({ app }) => {
  const task = `# <b>Title</b>\n\n<img src="/x" onerror="document.title = 'ran'"> <script>document.title = "ran"</script>

[one](javascript:alert(1)) [two](https://example.com/) ![picture](https://example.com/a.png) List<Text>\n\n| a |\n| - |\n| b |\n`;
  await app.visit(`/#share=${linkOf(4, { ...courseFiles("count-words"), "task.md": task })}`);
  await expect(card(app).getByRole("cell")).toHaveText("b");
  await expect(card(app)).toContainText("<b>Title</b>");
  await expect(card(app)).toContainText("List<Text>");
  await expect(card(app).locator("img, script, b")).toHaveCount(0);
  await expect(card(app).getByRole("link")).toHaveText(["two", "picture"]);
  // The link was made of the teacher's whole folder, and a student still gets only their part.
  await expect(editor(app)).not.toContainText("nextToken");
  expect(Object.keys(textsIn(await saveZip(app))).filter((path) => /hidden|solution/.test(path))).toEqual([]);
});

test("the course keeps a student's progress, and reads well in Chinese on every screen", async ({ app }) => {
  await app.pick("Practice", "Exercises");
  await app.click(dialog(app).getByRole("button").nth(1));
  await type(app, javaOf("count-words/wrong/strips-punctuation"));
  await check(app);
  await app.button("中文").click();
  expect(await faultsOnEachScreen(app, "a wrong answer")).toEqual([]);
  await app.button("English").click();
  await type(app, RIGHT);
  await check(app);
  await expect(verdict(app)).toContainText("right in all 15 runs");
  await app.button("Next exercise").click();
  await expect(card(app)).toContainText("Highest temperature");
  await app.settle();
  await app.reload();
  await app.pick("Practice", "Exercises");
  await expect(dialog(app).getByRole("listitem").first()).toContainText("Passed");
  await expect(dialog(app).getByRole("listitem").nth(1)).toContainText("Started");
  await dialog(app).getByRole("button").nth(1).click();
  await expect(editor(app)).toContainText("nextToken");
});

test("a students' link of format version 1 opens with its three starters", async ({ app }) => {
  await app.visit(`/${readFileSync(join(ROOT, "tests/released/exercise-1/link.txt"), "utf8").trim()}`);
  await expect(editor(app)).toContainText("AnswerMapper");
  await switchTo(app, "picks");
  await app.page.getByRole("combobox", { name: "Reducer", exact: true }).selectOption("sum");
  await check(app);
  await expect(verdict(app)).toContainText("Passed");
});

const course: { name: string }[] = JSON.parse(readFileSync(join(ROOT, "exercises/course.json"), "utf8"));

test("the course's Python answers pass in the sandbox", async ({ app }) => {
  test.setTimeout(600_000);
  await app.pick("Practice", "Mark a class");
  for (const { name } of course) {
    await dialog(app).getByRole("combobox", { name: "Exercise" }).selectOption(`built-in:${name}`);
    await dropOnDialog(
      app,
      "class.zip",
      zipOf({ ...courseFiles(`${name}/right/python`, `${name}/`), "notes.txt": "" }),
    );
    await expect(
      dialog(app)
        .getByRole("listitem")
        .filter({ hasText: `${name}/` }),
    ).toBeVisible({ timeout: 90_000 });
    expect.soft((await marks(app))[`${name}/`], name).toBe("Pass");
  }
});

hosted("an embed fires an event with the result of each check", async ({ page, site }) => {
  site.files["post.html"] = `<!doctype html><html lang="en"><title>A post</title>
    <script type="module" src="shuffle-scope.js"></script><shuffle-scope exercise="count-words"></shuffle-scope>`;
  const app = await watch(page, site.origin);
  await page.goto(`${site.url}post.html`);
  const heard = await page.evaluateHandle(() => {
    const heard: unknown[] = [];
    document.querySelector("shuffle-scope")?.addEventListener("checked", ({ detail }) => heard.push(detail));
    return heard;
  });
  await check(app);
  await type(app, RIGHT);
  await check(app);
  await expect
    .poll(() => heard.jsonValue())
    .toEqual([
      {
        passed: false,
        title: expect.any(String),
        language: "java",
        reason: expect.stringContaining("The output lacks"),
      },
      { passed: true, title: expect.any(String), language: "java", reason: "" },
    ]);

  await page.goto(
    (await page.getByRole("link", { name: "Open in the playground" }).getAttribute("href")) ?? "",
  );
  await expect(card(app)).toBeVisible();
  await expect(editor(app)).toContainText("nextToken");
  expect(app.problems).toEqual([]);
});
