// Writing Java in the page: completion, search, pasted posts and fixes for imports.

import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { wordCount } from "../../web/state/skeletons/wordCount.ts";
import { translators } from "../../web/text/translate.ts";
import { expectAccessible } from "./axe.ts";
import { test } from "./host.ts";
import { editor, paste, TALLY, TOTALS, type } from "./java-tab.ts";
import { expect, type Playground, watch } from "./playground.ts";

const WORD_COUNT = wordCount.source(translators.en);
const TEXT = "org.apache.hadoop.io.Text";

const suggestions = ({ page }: Playground) => page.getByRole("listbox", { name: /^(Completions|代码补全)$/ });
const selected = (app: Playground) => suggestions(app).getByRole("option", { selected: true });

/** The editor draws only the lines in view, so its text is copied out. */
async function sourceOf(app: Playground): Promise<string> {
  await editor(app).press("Control+a");
  return editor(app).evaluate((box) => {
    const clipboardData = new DataTransfer();
    box.dispatchEvent(new ClipboardEvent("copy", { clipboardData, bubbles: true, cancelable: true }));
    return clipboardData.getData("text/plain");
  });
}

/** Leaves the cursor at the `|`, with the editor's helpers loaded. */
async function startFrom(app: Playground, text: string): Promise<void> {
  await paste(app);
  await replaceWith(app, text);
}

async function replaceWith(app: Playground, text: string): Promise<void> {
  await type(app, text.replace("|", ""));
  await expect(editor(app)).toHaveAttribute("aria-autocomplete", "list");
  for (const _ of text.split("|")[1] ?? "") await app.page.keyboard.press("ArrowLeft");
}

/** Types the start of a word, and takes the first suggestion. */
async function take(app: Playground, typed: string, expected: string | RegExp): Promise<void> {
  await app.page.keyboard.type(typed);
  await expect(selected(app)).toContainText(expected);
  await selected(app).click();
}

async function fitsIn(part: Locator, width: number): Promise<void> {
  const box = await part.boundingBox();
  expect(box?.x).toBeGreaterThanOrEqual(0);
  expect((box?.x ?? 0) + (box?.width ?? 0)).toBeLessThanOrEqual(width);
}

test("New starts from each skeleton, and keeps the work that was open", async ({ app }) => {
  const hadoop = JSON.parse(readFileSync("tests/writing/recorded.json", "utf8"));
  const input = app.input;
  const start = async (name: string) => {
    await app.pick("New", name);
    await expect(editor(app)).toBeVisible();
  };
  await input.fill("my own words");
  await start("Word count");
  await app.click(app.button("Bring it back"));
  await expect(input).toHaveValue("my own words");

  for (const [id, name] of [
    ["word-count", "Word count"],
    ["custom-key", "Sort by a custom key"],
    ["join", "Join two files"],
    ["chain", "Two chained jobs"],
  ] as const) {
    await start(name);
    await expect.poll(async () => (await app.partFiles())["part-r-00000"]).toBe(hadoop[id]);
  }
});

test("a mapper is written from a blank start, with its imports and its indentation", async ({
  app,
  page,
}) => {
  await startFrom(app, "public class Lines extends |");
  await take(app, "Mapp", "Mapperorg.apache.hadoop.mapreduce");
  await take(app, "<LongW", "LongWritable");
  await take(app, ", Tex", `Textorg.apache.hadoop.io`);
  await page.keyboard.type(", Text, Text> {\n");
  await take(app, "map", /^overridemap/);
  await take(app, "context.w", "write(Text key, Text value): void");
  await page.keyboard.type("value, value);");
  expect(await sourceOf(app)).toBe(`import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

public class Lines extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable key, Text value, Context context)
            throws IOException, InterruptedException {
        context.write(value, value);
    }
}`);
  await expect(app.results).toContainText("Paste the driver too");
});

test("keys take a suggestion, one undo takes back its import too, and a whole word keeps its Enter", async ({
  app,
  page,
}) => {
  await startFrom(app, "class A {|}");
  for (const key of ["Enter", "Tab"]) {
    await page.keyboard.type("HashM");
    await expect(selected(app)).toContainText("HashMap");
    // CodeMirror ignores keys for a moment after its list opens.
    await page.waitForTimeout(150);
    await page.keyboard.press(key);
    await expect(editor(app)).toHaveText("import java.util.HashMap;class A {HashMap}");
    await page.keyboard.press("Control+z");
    await expect(editor(app)).toHaveText("class A {HashM}");
    await replaceWith(app, "class A {|}");
  }
  await page.keyboard.type("public");
  await expect(selected(app)).toHaveText("public");
  await page.waitForTimeout(150);
  await page.keyboard.press("Enter");
  expect(await sourceOf(app)).toBe("class A {public\n}");
});

test("suggestions come from other files, while a run is endless", async ({ app, page }) => {
  await startFrom(
    app,
    "public class Loop { static int turns; public static void main(String[] a) { while (true) turns++; } }",
  );
  await app.button("Add a source file").click();
  await replaceWith(app, "class B { int a = Loop.turns|; }");
  await expect(app.button("Stop")).toBeVisible();
  for (const _ of "turns") await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Alt+/");
  await expect(suggestions(app)).toContainText("turnsint");
  await expect(app.button("Stop")).toBeVisible();
});

test("nothing is suggested in a comment or a string, or to an input method", async ({
  app,
  page,
  context,
}) => {
  await startFrom(app, "class A { String name; int a = |; }");
  const showsNothing = async () => {
    await page.keyboard.press("Alt+/");
    await app.settle();
    await expect(suggestions(app)).toBeHidden();
  };
  await page.keyboard.type("name.");
  await expect(suggestions(app)).toBeVisible();
  const ime = await context.newCDPSession(page);
  for (const text of ["l", "le"])
    await ime.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await app.settle();
  await expect(suggestions(app)).toBeHidden();
  await ime.send("Input.insertText", { text: "乐" });
  await page.keyboard.type(' + "name.l');
  await showsNothing();
  await page.keyboard.type('" /* name.l');
  await showsNothing();
  expect(await sourceOf(app)).toBe('class A { String name; int a = name.乐 + "name.l" /* name.l; }');
});

test("the worker that suggests is replaced before its memory is large", async ({ app, page }) => {
  const large = `class Large { void run(int a) { ${"a = a + a * a;".repeat(20_000)} } }\nclass A { String name; int a = name.`;
  await startFrom(app, `${large}|`);
  await app.settle();
  let started = 0;
  page.on("worker", () => started++);
  for (let request = 0; started < 3; request++) {
    expect(request).toBeLessThan(20);
    await page.keyboard.press("Alt+/");
    await expect(suggestions(app)).toContainText("charAt");
    await page.keyboard.press("Escape");
  }
});

test("a pasted post runs, and undo gives it back as it was pasted", async ({ app, page }) => {
  const post = `# It's a {tally}\n整体代码如下：\n\`\`\`java\n${TALLY}\`\`\`\n复制代码`;
  const notice = page
    .getByRole("status")
    .filter({ hasText: "The text outside the classes is now comments." });
  await startFrom(app, post);
  await expect(notice).toBeVisible();
  expect(await app.partFiles()).toEqual({ "part-r-00000": TOTALS });
  await expectAccessible(app, "a pasted post");
  await notice.getByRole("button", { name: "Undo" }).click();
  await expect(notice).toBeHidden();
  expect(await sourceOf(app)).toBe(post);

  await type(app, "");
  await type(app, `Again\n${post}`);
  await expect(notice).toBeVisible();
  await page.keyboard.press("Control+z");
  expect(await sourceOf(app)).toBe(`Again\n${post}`);
});

test("a wrong import is one error, and either button fixes it", async ({ app, page }) => {
  await startFrom(app, WORD_COUNT.replace(TEXT, "org.w3c.dom.Text"));
  await app.settle();
  await expect(app.alert.getByRole("listitem")).toHaveText([
    /^WordCount.java:7 .* needs org.apache.hadoop.io.Text/,
  ]);
  await app.click(app.button("Fix the import"));
  expect(await app.partFiles()).toEqual({ "part-r-00000": TOTALS });
  await editor(app).press("Control+z");
  await app.press("Control+Home");
  await page.locator(".cm-lintRange-error").first().hover();
  await app.click(page.getByRole("button", { name: `Change it to ${TEXT}` }));
  expect(await sourceOf(app)).toBe(WORD_COUNT);

  await type(app, WORD_COUNT.replace(`import ${TEXT};\n`, ""));
  await app.settle();
  await app.click(app.button("Add the import"));
  expect(await sourceOf(app)).toBe(WORD_COUNT);
});

test("search replaces, in Chinese and on a phone", async ({ app, page }) => {
  await startFrom(app, WORD_COUNT);
  await app.button("中文").click();
  await page.setViewportSize({ width: 375, height: 700 });
  await editor(app).press("Control+f");
  await page.keyboard.type("WordMapper");
  await page.getByRole("textbox", { name: "替换为" }).pressSequentially("Words");
  for (const control of await page.locator(".cm-search > :visible").all()) await fitsIn(control, 375);
  await expectAccessible(app, "search");
  await app.button("全部替换").click();
  await page.locator(".cm-search").getByRole("button", { name: "关闭" }).click();
  expect(await sourceOf(app)).toBe(WORD_COUNT.replaceAll("WordMapper", "Words"));
  await app.button("查找和替换").click();
  await expect(page.getByRole("textbox", { name: "查找", exact: true })).toBeFocused();
});

test("an embed from another origin suggests and searches, under a strict policy", async ({
  page,
  site,
  blog,
}) => {
  site.headers["access-control-allow-origin"] = "*";
  blog.headers["content-security-policy"] =
    `default-src 'none'; img-src 'self'; script-src ${site.url} 'wasm-unsafe-eval'; connect-src ${site.url}; worker-src ${site.url} blob:`;
  blog.files["index.html"] = `<!doctype html><html lang="en"><meta charset="utf-8"><title>A post</title>
    <script type="module" src="${site.url}shuffle-scope.js"></script>
    <shuffle-scope><pre data-job>{ "version": 1, "sources": ["A.java"] }</pre><pre data-file="A.java">class A {}</pre></shuffle-scope>`;
  const app = await watch(page, site.origin, blog.origin);
  await page.goto(blog.url);
  await replaceWith(app, "class A { |}");
  await take(app, "BigD", "BigDecimal");
  await expect(editor(app)).toContainText("import java.math.BigDecimal;");
  await page.keyboard.press("Control+f");
  await expect(page.getByRole("textbox", { name: "Find", exact: true })).toBeFocused();
  expect(app.problems).toEqual([]);
});

test("on a phone, the keyboard can scroll the last good result while the code has an error", async ({
  app,
  page,
}) => {
  await startFrom(app, WORD_COUNT);
  await page.setViewportSize({ width: 375, height: 700 });
  await app.settle();
  await editor(app).press("Control+End");
  await page.keyboard.type("class");
  await expect(page.getByText("This is the last result that worked")).toBeVisible();
  await expectAccessible(app, "outdated");

  const dimmed = page.getByRole("group", { name: "Earlier result" });
  await page.getByRole("main").focus();
  await page.keyboard.press("Tab");
  await expect(dimmed).toBeFocused();
  await page.keyboard.press("End");
  await expect.poll(() => dimmed.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);

  // The pane keeps the focus when the mended code's result arrives, even if it has nothing to scroll.
  await page.setViewportSize({ width: 1366, height: 2000 });
  const pane = page.locator(".results-scroller");
  await editor(app).press("Control+z");
  await pane.focus();
  await expect(dimmed).toBeHidden();
  await app.settle();
  await expect(pane).toBeFocused();
});
