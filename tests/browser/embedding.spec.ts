import type { Locator, Page } from "@playwright/test";
import axe from "axe-core";
import { lesson, partsOf } from "./hadoop.ts";
import { type Host, ROOT, test } from "./host.ts";
import { expect, watch } from "./playground.ts";

const twoReducers = lesson("hash-partitioner");
const INLINE = `<pre data-job>${JSON.stringify(twoReducers.job)}</pre><pre data-file="in/a.txt">\n${Object.values(twoReducers.files)}</pre>`;
const HOSTILE_CSS = `* { font: italic 40px/3 serif !important; color: lime !important; letter-spacing: 9px !important; text-transform: uppercase !important }
  div, button, textarea { display: none !important } :root { --accent: lime; --surface: lime; font-size: 3px; direction: rtl }`;

declare global {
  /** What the elements have fired: the text of each part file, or an error's message. */
  var fired: (Record<string, string> | string)[];
}

function listen(): void {
  globalThis.fired = [];
  addEventListener("failure", (event) => fired.push((event as CustomEvent).detail.message));
  addEventListener("result", (event) => {
    const parts: Record<string, Uint8Array> = (event as CustomEvent).detail.parts;
    fired.push(
      Object.fromEntries(
        Object.entries(parts).map(([name, bytes]) => [name, new TextDecoder().decode(bytes)]),
      ),
    );
  });
}

const lastFired = (page: Page) => expect.poll(() => page.evaluate(() => fired.at(-1)));
const styleOf = (target: Locator, name: string) =>
  target.evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), name);

/** Opens a post on another origin than the site, under just the policy that the docs ask for. */
async function post(page: Page, site: Host, blog: Host, body: string, css = "") {
  site.headers["access-control-allow-origin"] = "*";
  const policy = `script-src ${site.url} 'wasm-unsafe-eval'; connect-src ${site.url} 'self'; worker-src ${site.url} blob:`;
  blog.headers["content-security-policy"] = `default-src 'none'; style-src 'self'; img-src 'self'; ${policy}`;
  blog.files["style.css"] = css;
  blog.files["index.html"] = `<!doctype html><html lang="en"><meta charset="utf-8"><title>A post</title>
    <link rel="stylesheet" href="style.css"><script type="module" src="${site.url}shuffle-scope.js"></script>${body}`;
  const app = await watch(page, site.origin, blog.origin);
  await page.addInitScript(listen);
  await page.goto(blog.url);
  return app;
}

test("an element from another origin runs under hostile CSS, and no style leaks either way", async ({
  page,
  site,
  blog,
}) => {
  const app = await post(
    page,
    site,
    blog,
    `<p class="muted card">Outside</p><shuffle-scope lesson="word-count"></shuffle-scope>`,
    HOSTILE_CSS,
  );
  await lastFired(page).toEqual(partsOf(lesson("word-count").hadoop));
  await page.getByRole("textbox", { name: "Reducers", exact: true }).fill("2");
  await lastFired(page).toEqual(partsOf(twoReducers.hadoop));

  const label = page.getByText("Partitioner", { exact: true });
  const styles = {
    "font-size": "13px",
    "font-style": "normal",
    "letter-spacing": "normal",
    "text-transform": "none",
    direction: "ltr",
    color: "rgb(27, 28, 38)",
  };
  for (const [name, value] of Object.entries(styles)) expect(await styleOf(label, name), name).toBe(value);
  expect(await styleOf(app.input, "background-color")).toBe("rgb(255, 255, 255)");
  expect(await styleOf(page.getByText("Outside"), "border-top-width")).toBe("0px");
  expect(await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length)).toBe(1);
  expect(app.problems).toEqual([]);
});

test("attributes choose the panes, controls, language, theme and job, also later on", async ({
  page,
  site,
  blog,
}) => {
  const app = await post(
    page,
    site,
    blog,
    `<shuffle-scope panes="parts map later-pane" controls="combiner" theme="light">${INLINE}</shuffle-scope>`,
  );
  await lastFired(page).toEqual(partsOf(twoReducers.hadoop));
  await expect(page.getByRole("tab")).toContainText(["Map", "Part files"]);
  await expect(page.getByRole("tab")).toHaveCount(2);
  await expect(page.getByRole("combobox")).toHaveAccessibleName("Combiner");
  for (const hidden of [app.input, app.flow, app.timeline]) await expect(hidden).toHaveCount(0);

  const element = page.locator("shuffle-scope");
  const set = (attributes: Record<string, string>) =>
    element.evaluate((element, attributes) => {
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    }, attributes);
  await set({ lang: "zh-CN", theme: "dark", controls: "input" });
  await expect(app.tab("parts")).toContainText("输出文件");
  expect(await styleOf(app.input, "background-color")).toBe("rgb(26, 28, 36)");
  await set({ lang: "en", lesson: "illegal-partition" });
  await lastFired(page).toContain(lesson("illegal-partition").hadoop.failure);
  await set({ lesson: "nothing" });
  await lastFired(page).toContain("no lesson");
  expect(app.problems).toEqual([]);
});

test("ten elements start as they come into view, share one download, and end when removed", async ({
  page,
  site,
  blog,
}) => {
  const elements = `<shuffle-scope panes="parts" controls="input">${INLINE}</shuffle-scope>`.repeat(10);
  const app = await post(page, site, blog, `<p>Top</p>${elements}`, "p { height: 4000px }");
  await page.waitForFunction(() => customElements.get("shuffle-scope"));
  await page.evaluate(
    () => new Promise((resolve) => new IntersectionObserver(resolve).observe(document.body)),
  );
  expect(site.served.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(3000);

  for (const element of await page.locator("shuffle-scope").all()) {
    await element.scrollIntoViewIfNeeded();
    await expect(element.getByRole("option").first()).toHaveText(/^jack/);
  }
  expect(site.served.filter(({ path }) => path.endsWith(".wasm"))).toHaveLength(1);
  await expect.poll(() => page.workers().length).toBe(10);

  await app.input.first().fill("moved");
  await page.evaluate(() => {
    const [first, ...others] = document.querySelectorAll("shuffle-scope");
    for (const other of others) other.remove();
    document.body.prepend(first as Element);
  });
  await expect.poll(() => page.workers().length).toBe(1);
  await expect(app.input).toHaveValue("moved");
  expect(app.problems).toEqual([]);
});

test("the link to the playground carries the reader's edits", async ({ page, site, blog }) => {
  const app = await post(
    page,
    site,
    blog,
    `<shuffle-scope lesson="word-count" controls="reducers"></shuffle-scope>`,
  );
  const link = page.getByRole("link", { name: "Open in the playground" });
  const unedited = (await link.getAttribute("href")) ?? "";
  await page.getByRole("textbox", { name: "Reducers" }).fill("2");
  await expect(link).not.toHaveAttribute("href", unedited);
  await app.visit((await link.getAttribute("href")) ?? "");
  expect(page.url()).toContain(site.url);
  expect(await app.partFiles()).toEqual(partsOf(twoReducers.hadoop));
});

for (const [name, text] of [
  ["markup and blank lines", `\n</pre><script>alert(1)</script> &amp; {{ x }}\n\n \n\t"quoted"  \n`],
  ["CRLF", "a b\r\nb c\r\n"],
] as const) {
  test(`both snippets of the Embed button work when pasted, with ${name}`, async ({
    app,
    page,
    context,
    blog,
  }) => {
    await app.pickFiles({ '"><b>.txt': text });
    const parts = await app.partFiles();
    const snippets = [await app.copyFrom("Embed", /script tag/), await app.copyFrom("Embed", /iframe/)];
    await page.close();

    const reader = await context.newPage();
    await reader.addInitScript(listen);
    for (const snippet of snippets) {
      blog.files["index.html"] = `<!doctype html><meta charset="utf-8">${snippet}`;
      await reader.goto(blog.url);
      const frame = reader.frames().at(-1) ?? reader;
      await expect(frame.getByRole("textbox", { name: "Input", exact: true })).toHaveValue(
        text.replaceAll("\r", ""),
      );
      await expect.poll(() => frame.evaluate(() => fired.at(-1))).toEqual(parts);
      await expect(reader.locator("b, script:not([src])")).toHaveCount(0);
    }
    // This test is about a second origin, which the fixture would take for a stray request.
    await app.excuse(new RegExp(`foreign request: ${blog.origin}`));
  });
}

test.describe("the plain HTML tutorial", () => {
  const TUTORIAL = "examples/html-tutorial/";

  test("runs its three embeds, and axe finds nothing serious", async ({ page, blog }) => {
    blog.folder = ROOT;
    const app = await watch(page, blog.origin);
    await page.goto(blog.url + TUTORIAL);
    for (const element of await page.locator("shuffle-scope").all()) {
      await element.scrollIntoViewIfNeeded();
      await expect(element.getByRole("listbox").first()).toBeVisible();
    }
    await expect(page.locator("#shuffled")).toHaveText(
      String(lesson("combiner").hadoop.counters["Reduce shuffle bytes"]),
    );
    await expect(page.locator("#url").getByRole("listbox").getByRole("option").first()).toHaveText(
      /^jun\s99/,
    );

    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => (Reflect.get(globalThis, "axe") as typeof axe).run());
    expect(
      violations.filter(({ impact }) => impact === "serious" || impact === "critical").map(({ id }) => id),
    ).toEqual([]);
    expect(app.problems).toEqual([]);
  });

  test("shows an inline job's children where scripts are off", async ({ browser, blog }) => {
    blog.folder = ROOT;
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(blog.url + TUTORIAL);
    await expect(page.getByText("to be or not to be")).toBeVisible();
    await page.close();
  });
});

test("an embed opens on its stage, keeps its keys from the host, and has a way back from a reset", async ({
  page,
  site,
  blog,
}) => {
  const app = await post(page, site, blog, '<shuffle-scope lesson="combiner" stage="ring"></shuffle-scope>');
  await expect(app.tab("ring")).toHaveAttribute("aria-selected", "true");
  await page.evaluate(() => addEventListener("keydown", ({ key }) => fired.push(`key ${key}`)));
  await app.input.fill("");
  await app.input.pressSequentially("s/");
  await app.button("Reset the lesson").click();
  await app.button("Bring it back").click();
  await expect(app.input).toHaveValue("s/");
  await app.input.focus();
  await app.input.blur();
  await page.keyboard.press("x");
  expect(await page.evaluate(() => fired.filter((event) => String(event).startsWith("key")))).toEqual([
    "key x",
  ]);
});

test("an element whose code does not arrive says so", async ({ page, site, blog }) => {
  await page.route("**/*-mount-*", (route) => route.abort());
  const app = await post(page, site, blog, '<shuffle-scope lesson="combiner"></shuffle-scope>');
  await expect(app.alert).toContainText("did not load");
  await lastFired(page).toContain("did not load");
});
