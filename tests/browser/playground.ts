// The fixture that every browser test uses: the page, as a user finds things in it.

import { readFile } from "node:fs/promises";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { STAGES } from "../../web/formats/attributes.ts";
import type { Stage } from "../../web/state/view.ts";
import { JobControls } from "./controls.ts";
import { type Case, type Files, type Lesson, lesson } from "./hadoop.ts";
import { bytesOf } from "./jobs.mjs";

export { expect };

const TABS: Record<Stage, RegExp> = {
  overview: /^(Overview|总览)/,
  cluster: /^(Cluster|集群)/,
  splits: /^(Splits|切片)/,
  map: /^Map/,
  ring: /^(Ring buffer|环形缓冲区)/,
  spills: /^(Spills|溢写)/,
  merge: /^(Merge|归并)/,
  shuffle: /^(Copy|拷贝)/,
  reduce: /^Reduce/,
  parts: /^(Part files|输出文件)/,
  counters: /^(Counters|计数器)/,
  compare: /^(Compare|对比)/,
};

declare global {
  /** Questions that the page has put to its worker, and that are not answered yet. */
  var unanswered: number;
}

/** A view keeps its old rows until new ones come, so only the worker's traffic tells that it is up to date. */
function countQuestions(): void {
  globalThis.unanswered = 0;
  globalThis.Worker = class extends Worker {
    #own = 0;
    constructor(...args: ConstructorParameters<typeof Worker>) {
      super(...args);
      this.addEventListener("message", () => this.#count(-1));
    }
    override postMessage(message: unknown, transfer?: never): void {
      this.#count(1);
      super.postMessage(message, transfer);
    }
    override terminate(): void {
      this.#count(-this.#own);
      this.#count = () => {};
      super.terminate();
    }
    #count = (change: number) => {
      this.#own += change;
      globalThis.unanswered += change;
    };
  };
  // Python's worker is in another frame, so the page asks it through a port.
  const { postMessage, close } = MessagePort.prototype;
  const open = new WeakMap<MessagePort, Set<number>>();
  MessagePort.prototype.postMessage = function (message, transfer?: never) {
    if (message?.method) {
      const ids = open.get(this) ?? new Set();
      if (!open.has(this))
        this.addEventListener("message", ({ data }) => ids.delete(data?.id) && globalThis.unanswered--);
      open.set(this, ids.add(message.id));
      globalThis.unanswered++;
    }
    postMessage.call(this, message, transfer);
  };
  MessagePort.prototype.close = function () {
    globalThis.unanswered -= open.get(this)?.size ?? 0;
    open.get(this)?.clear();
    close.call(this);
  };
}

export class Playground {
  readonly page: Page;
  readonly controls: JobControls;
  readonly input: Locator;
  readonly results: Locator;
  readonly panel: Locator;
  readonly alert: Locator;
  readonly advice: Locator;
  readonly flow: Locator;
  readonly timeline: Locator;
  /** The player's sentence about the current step. */
  readonly caption: Locator;
  readonly trail: Locator;
  /** Errors and foreign requests so far. Any that is left at the end fails the test. */
  readonly problems: string[] = [];

  constructor(page: Page) {
    this.page = page;
    this.controls = new JobControls(page);
    this.input = page.getByRole("textbox", { name: /^(Input|输入)$/ });
    this.results = page.getByRole("main");
    this.panel = page.getByRole("tabpanel");
    this.alert = page.getByRole("alert");
    this.advice = page.getByRole("list", { name: /^(Advice|建议)$/ });
    this.flow = page.getByRole("region", { name: "Flow diagram" });
    this.timeline = page.getByRole("slider", { name: /^(Timeline|时间轴)$/ });
    this.caption = page.getByRole("region", { name: /^(Player|播放器)$/ }).getByRole("paragraph");
    this.trail = page.getByRole("region", { name: /^(The followed record|正在追踪的记录)$/ });
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  tab(stage: Stage): Locator {
    return this.page.getByRole("tab", { name: TABS[stage] });
  }

  list(name: string | RegExp): Locator {
    return this.page.getByRole("listbox", { name, exact: true });
  }

  /** The figure that a stage shows under this name. */
  fact(name: string): Locator {
    const term = this.page.getByRole("term").getByText(name, { exact: true });
    return this.panel.locator("dl > div", { has: term }).getByRole("strong");
  }

  /** Waits until the latest edit has run, and every view shows that run. */
  async settle(): Promise<void> {
    await this.page.waitForFunction(
      () =>
        unanswered === 0 &&
        document.querySelector("main[aria-busy=false]:not(:has(.list-placeholder, [aria-busy=true]))"),
    );
  }

  /** Loads an address afresh, even if it differs from the last only in its fragment. */
  async visit(address: string): Promise<void> {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(address);
    await this.settle();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.settle();
  }

  /** The text in a dialog's box: a link or a snippet. */
  async copyFrom(dialog: "Share" | "Embed", box: RegExp): Promise<string> {
    await this.pick("Share", dialog === "Share" ? "Share a link" : "Embed in a page");
    const text = await this.page.getByRole("dialog").getByRole("textbox", { name: box }).inputValue();
    await this.page.keyboard.press("Escape");
    return text;
  }

  /** Chooses an item of one of the page's menus. */
  async pick(menu: string | RegExp, item: string | RegExp): Promise<void> {
    await this.button(menu).click();
    await this.button(item).click();
  }

  async unfoldSettings(): Promise<void> {
    const more = this.page.getByRole("button", { name: /^(More settings|更多设置)$/ });
    if ((await more.getAttribute("aria-expanded")) === "false") await this.click(more);
  }

  async unfoldStages(): Promise<void> {
    const more = this.button(/^(More views|更多视图)$/);
    if (await more.isVisible()) await more.click();
  }

  async showDiagram(): Promise<void> {
    await this.unfoldStages();
    const diagram = this.button(/^(Diagram|流程图)$/);
    if ((await diagram.getAttribute("aria-pressed")) === "false") await this.click(diagram);
  }

  async pin(): Promise<void> {
    await this.show("compare");
    await this.click(this.button(/^(Pin this run|固定这次运行)$/));
  }

  /** Shows the input file's name, size and line ends. */
  async showFileBar(): Promise<void> {
    if (!(await this.page.getByRole("textbox", { name: /^(File name|文件名)$/ }).isVisible()))
      await this.pick(/^(File|文件)$/, /^(Rename|重命名)/);
  }

  async click(target: Locator): Promise<void> {
    await target.click();
    await this.settle();
  }

  async press(key: string): Promise<void> {
    await this.page.keyboard.press(key);
    await this.settle();
  }

  async show(stage: Stage): Promise<void> {
    await this.settle();
    await this.unfoldStages();
    await this.click(this.tab(stage));
  }

  /** Opens each stage in turn. Arrow keys do it in a fraction of the time of a click. */
  async *eachStage(): AsyncGenerator<Stage> {
    await this.show("overview");
    const isOnCluster = await this.tab("cluster").isVisible();
    for (const stage of STAGES.filter((it) => it !== "cluster" || isOnCluster)) {
      if (stage !== "overview") await this.press("ArrowRight");
      await expect(this.page.locator(`#tab-${stage}`)).toHaveAttribute("aria-selected", "true");
      yield stage;
    }
  }

  /** Chooses a map, a reducer, a file or a way to show it. */
  async choose(name: string): Promise<void> {
    await this.click(this.panel.getByRole("radio", { name, exact: true }));
  }

  async chooseLesson(name: string): Promise<void> {
    await this.page.getByRole("combobox", { name: /^(Lessons|课程)$/ }).selectOption(name);
    await this.settle();
  }

  async openLesson(name: string): Promise<Lesson> {
    await this.chooseLesson(name);
    await this.unfoldSettings();
    return lesson(name);
  }

  async pickFiles(files: Files): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.pick("File", "Open files…");
    await (await chooser).setFiles(
      Object.entries(files).map(([name, content]) => ({ name, mimeType: "", buffer: bytesOf(content) })),
    );
    const name = this.page.getByRole("textbox", { name: "File name" });
    await expect.poll(async () => (await name.inputValue()).replace(/^in\//, "")).toBe(Object.keys(files)[0]);
    await this.settle();
  }

  /** States a job through the controls, and gives it its files in place of the lesson's. */
  async run({ job, files }: Case): Promise<void> {
    // The job comes first, so that a large file is never run with the lesson's tiny splits.
    await this.controls.state(job);
    await this.pickFiles(files);
  }

  /** Scrolls through a list, and returns the text of each row's cells. */
  async rows(list: Locator): Promise<string[][]> {
    return list.evaluate(async (box) => {
      const textOf = (cell: Element) => {
        const parts = [...cell.querySelectorAll(".field, .absent, .hex, .badge")];
        return (parts.length > 0 ? parts : [cell]).map((part) => part.textContent).join(" ");
      };
      const rows: string[][] = [];
      for (box.scrollTop = 0; ; box.scrollTop += box.clientHeight) {
        do await new Promise(requestAnimationFrame);
        while (unanswered > 0);
        const options = [...box.querySelectorAll("[role=option]")];
        for (const row of options) rows[Number(row.ariaPosInSet) - 1] = [...row.children].map(textOf);
        if (rows.length === Number(options[0]?.ariaSetSize)) return rows;
      }
    });
  }

  /** The text of each part file, as the page shows it. */
  async partFiles(): Promise<Record<string, string>> {
    await this.show("parts");
    return this.shownPartFiles();
  }

  async shownPartFiles(): Promise<Record<string, string>> {
    const files: Record<string, string> = {};
    for (const file of await this.panel.getByRole("region").all()) {
      const list = file.getByRole("listbox");
      const lines = (await list.count()) > 0 ? await this.rows(list) : [];
      files[await file.getByRole("heading").innerText()] = lines.join("");
    }
    return files;
  }

  /** The bytes of the spill or merged file that is open, put together from its hex. */
  async fileBytes(): Promise<Buffer> {
    await this.choose("Bytes");
    const rows = await this.rows(this.list(/^Bytes of/));
    return Buffer.from(rows.flatMap((row) => row.at(-1)?.split(" ")).join(""), "hex");
  }

  /** The records of the file that is open, as `[partition, key, value]`. */
  async fileRecords(): Promise<string[][]> {
    await this.choose("Records");
    return (await this.rows(this.list(/^Records of/))).filter((row) => row.length === 3);
  }

  async download(button: Locator): Promise<{ name: string; bytes: Buffer }> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  async unzippedOutput(): Promise<Record<string, Buffer>> {
    await this.show("parts");
    const { bytes } = await this.download(this.button("Download all as a zip"));
    return Object.fromEntries(
      Object.entries(unzipSync(bytes)).map(([name, file]) => [name, Buffer.from(file)]),
    );
  }

  /** Opens the reason for a figure. */
  async why(about: string): Promise<Locator> {
    await this.button(`Why? ${about}`).click();
    return this.page.getByRole("note");
  }

  async seek(step: number): Promise<void> {
    await this.timeline.fill(String(step));
    await this.settle();
  }

  /** Steps forward until the player says this. */
  async stepTo(caption: RegExp): Promise<void> {
    await this.timeline.focus();
    await this.settle();
    const end = await this.timeline.getAttribute("max");
    while (!caption.test(await this.caption.innerText())) {
      expect(await this.timeline.inputValue(), `No step says ${caption}`).not.toBe(end);
      await this.press("ArrowRight");
    }
  }

  /** Leaves this as the saved work that was open last, beside a record of a later release. */
  async store(work: { files: { content: string }[] }): Promise<void> {
    const files = work.files.map(({ content, ...file }) => ({
      ...file,
      content: content.length > 2 ** 19 ? { blob: content } : { bytes: content },
    }));
    await this.storeRecords({
      first: { ...work, files },
      "from a later release": { version: 99 },
      last: { work: "first" },
    });
  }

  /** Takes the place of all saved work. `{ bytes }` and `{ blob }` stand for their texts as a Uint8Array and a Blob. */
  async storeRecords(records: object): Promise<void> {
    await this.page.evaluate(async (json) => {
      const records = JSON.parse(json, (_, value) => {
        if (value?.blob !== undefined) return new Blob([value.blob]);
        return value?.bytes === undefined ? value : new TextEncoder().encode(value.bytes);
      });
      const opening = indexedDB.open("shufflescope");
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      const store = opening.result.transaction("work", "readwrite").objectStore("work");
      store.clear();
      sessionStorage.clear();
      for (const [key, record] of Object.entries(records)) store.put(record, key);
      await new Promise((resolve) => store.transaction.addEventListener("complete", resolve));
    }, JSON.stringify(records));
  }

  /** Takes the errors that a test has caused on purpose off the list. There must be one. */
  async excuse(error: RegExp): Promise<void> {
    await expect.poll(() => this.problems).toContainEqual(expect.stringMatching(error));
    this.problems.splice(0, Number.POSITIVE_INFINITY, ...this.problems.filter((other) => !error.test(other)));
  }
}

/** Watches a page for errors, and for requests to any origin but these. */
export async function watch(page: Page, ...origins: (string | undefined)[]): Promise<Playground> {
  const app = new Playground(page);
  page.on("pageerror", (error) => app.problems.push(`page error: ${error.stack ?? error.message}`));
  page.on("console", (message) => {
    if (message.type() === "error") app.problems.push(`console error: ${message.text()}`);
  });
  page.context().on("request", (request) => {
    const url = new URL(request.url());
    if (url.protocol.startsWith("http") && !origins.includes(url.origin))
      app.problems.push(`foreign request: ${url}`);
  });
  await page.addInitScript(countQuestions);
  return app;
}

/** This lesson has every setting and view unfolded. */
export const TOUR = "/#lesson=shuffle-tour";

/** `app` is the page with the tour of the shuffle finished. */
export const test = base.extend<{ app: Playground }>({
  app: async ({ page, baseURL }, use) => {
    const app = await watch(page, baseURL);
    await app.visit(TOUR);
    // Left in the address, the lesson would open again at each reload.
    await page.evaluate(() => history.replaceState(null, "", "/"));
    await use(app);
    expect(app.problems).toEqual([]);
  },
});
