// The exercise's card and the teacher's dialogs, and zips of submissions.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { ROOT } from "./host.ts";
import { expect, type Playground } from "./playground.ts";

export type Tree = Record<string, string | Uint8Array>;

/** The files of a folder under `exercises/`, each with `prefix` before its path. */
export function courseFiles(path: string, prefix = ""): Tree {
  const folder = join(ROOT, "exercises", path);
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [prefix + name, readFileSync(join(folder, name))]));
}

/** The one source of a Java answer. */
export const javaOf = (path: string) => String(Object.values(courseFiles(path))[0]);

export function zipOf(tree: Tree): Buffer {
  const entries = Object.entries(tree).map(([path, content]) => [path, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

export const card = ({ page }: Playground) => page.getByRole("region", { name: /^(Exercise|练习题)$/ });
export const dialog = ({ page }: Playground) => page.getByRole("dialog");
export const verdict = (app: Playground) => card(app).getByRole("status");

export async function check(app: Playground): Promise<void> {
  await app.button(/^(Check my answer|检查答案)$/).click();
  await expect(verdict(app).getByRole("heading")).toBeVisible({ timeout: 90_000 });
}

export async function dropOnDialog(app: Playground, name: string, zip: Buffer): Promise<void> {
  const dataTransfer = await app.page.evaluateHandle(
    ({ name, bytes }) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    { name, bytes: [...zip] },
  );
  await expect(dialog(app)).toContainText("Drop the submissions here");
  await dialog(app).dispatchEvent("drop", { dataTransfer });
}

/** By name, each submission's result and reason, once all are marked. */
export async function marks(app: Playground): Promise<Record<string, string>> {
  await expect(app.button(/^(Marks \(CSV\)|成绩表（CSV）)$/)).toBeVisible({ timeout: 150_000 });
  const rows = await dialog(app)
    .getByRole("listitem")
    .evaluateAll((rows) => rows.map((row) => [...row.children].slice(0, 3).map((cell) => cell.textContent)));
  return Object.fromEntries(rows.map(([name, ...rest]) => [name, rest.join(" ").trim()]));
}
