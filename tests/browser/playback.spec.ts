import type { Route } from "@playwright/test";
import { expect, test } from "./playground.ts";

test("play runs on, and pause holds", async ({ app, page }) => {
  await page.clock.install();
  await app.button("Play").click();
  await expect.poll(async () => Number(await app.timeline.inputValue())).toBeGreaterThan(1);
  await app.click(app.button("Pause"));
  const paused = await app.timeline.inputValue();
  await page.clock.fastForward("01:00");
  await app.settle();
  await expect(app.timeline).toHaveValue(paused);

  await app.button("Play").click();
  await expect.poll(async () => Number(await app.timeline.inputValue())).toBeGreaterThan(Number(paused));
});

test("play stops by itself at the end, and at an edit", async ({ app, page }) => {
  const end = String(await app.timeline.getAttribute("max"));
  await app.seek(Number(end) - 10);
  await page.getByRole("combobox", { name: "Speed" }).selectOption("16×");
  await app.button("Play").click();
  await expect(app.timeline).toHaveValue(end);
  await expect(app.button("Play")).toBeVisible();

  await page.getByRole("combobox", { name: "Speed" }).selectOption("1×");
  await app.button("Play").click();
  await expect(app.button("Pause")).toBeVisible();
  await app.input.fill("one word");
  await expect(app.button("Play")).toBeVisible();
  await expect(app.caption).toContainText("The run took");
});

test("the caption is busy until its step can be told", async ({ app, page }) => {
  const held: Route[] = [];
  await page.route("**/*narration*", (route) => held.push(route));
  await app.timeline.fill("0");
  await expect.poll(() => held).toHaveLength(1);
  await page.waitForFunction(() => unanswered === 0);
  await expect(app.caption).toHaveAttribute("aria-busy", "true");
  await held[0]?.continue();
  await app.settle();
  expect(await app.caption.innerText()).toContain("map 0 reads line 1");
});

test("stepping narrates the run, forwards and back", async ({ app }) => {
  const steps = [
    ["First step", /map 0 reads line 1 of river\.txt, at byte 0/, 0],
    ["Step forward", /map 0 emits \(the, 1\) for partition 0/, 1],
    ["Step forward", /map 0 emits \(river, 1\) for partition 1/, 2],
    ["Step back", /map 0 emits \(the, 1\)/, 1],
  ] as const;
  await app.seek(5);
  for (const [button, caption, held] of steps) {
    await app.button(button).click();
    await expect(app.caption).toContainText(caption);
    await expect(app.panel.getByRole("toolbar", { name: "Descriptors" }).getByRole("button")).toHaveCount(
      held,
    );
  }
  await app.button("To the end").click();
  await app.button("Step back").click();
  await expect(app.caption).toContainText("reducer 1 writes (still, 1)");
});

test("dragging the timeline takes the view through the job's phases in order", async ({ app, page }) => {
  await app.openLesson("ring-buffer");
  const bar = await app.timeline.boundingBox();
  if (!bar) throw new Error("The timeline is not on screen");
  const stages = new Set<string | null>();
  const middle = bar.y + bar.height / 2;
  await page.mouse.move(bar.x + 1, middle);
  await page.mouse.down();
  for (let twentieth = 1; twentieth < 20; twentieth++) {
    await page.mouse.move(bar.x + (bar.width * twentieth) / 20, middle);
    await app.settle();
    stages.add(await page.getByRole("tab", { selected: true }).getAttribute("id"));
  }
  await page.mouse.up();
  expect([...stages]).toEqual(["tab-ring", "tab-merge", "tab-shuffle", "tab-reduce"]);
});
