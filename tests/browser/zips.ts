// Workspace zips, on their way out of the page and into it.

import { expect, type Playground } from "./playground.ts";

export async function saveZip(app: Playground): Promise<Buffer> {
  await app.pick("Share", "Save / open");
  const { bytes } = await app.download(
    app.page.getByRole("dialog").getByRole("button", { name: "Save as a zip" }),
  );
  await app.page.keyboard.press("Escape");
  return bytes;
}

export async function openZip(app: Playground, buffer: Buffer): Promise<void> {
  await app.pick("Share", "Save / open");
  await app.page
    .getByRole("dialog")
    .locator("[type=file]")
    .setInputFiles({ name: "job.zip", mimeType: "", buffer });
  await expect(app.page.getByRole("combobox", { name: "Lessons" })).toHaveValue("");
  await app.settle();
}
