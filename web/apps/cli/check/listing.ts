// A file, a folder or a zip on the disk, as files that are read only if they are needed.

import { readdir, readFile, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Listing } from "../../../exercise/submission.ts";
import { listZip, type Unread } from "../../../formats/zip.ts";
import { reasonOf } from "../files/disk.ts";

/** A lone file is listed by its name. */
export async function listPath(path: string): Promise<Listing> {
  try {
    const status = await stat(path);
    if (status.isDirectory()) return new Map(await filesUnder(path));
    return new Map(status.isFile() ? [[basename(path), await unread(path)]] : []);
  } catch (error) {
    throw new Error(`cannot read ${path}: ${reasonOf(error)}`);
  }
}

/** The same, but a lone file is taken for a zip, and opened. */
export async function listInside(path: string): Promise<Listing> {
  const listing = await listPath(path);
  return (await stat(path)).isFile() ? listZip(await readFile(path)) : listing;
}

/** Links are not followed, since a student's could lead to the solution. Nor are folders such as `.git` entered. */
async function filesUnder(folder: string, prefix = ""): Promise<[string, Unread][]> {
  const files: [string, Unread][] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const [path, name] = [join(folder, entry.name), prefix + entry.name];
    if (entry.isFile()) files.push([name, await unread(path)]);
    else if (entry.isDirectory() && !entry.name.startsWith("."))
      files.push(...(await filesUnder(path, `${name}/`)));
  }
  return files.sort(([a], [b]) => (a < b ? -1 : 1));
}

async function unread(path: string): Promise<Unread> {
  return { size: (await stat(path)).size, read: () => readFile(path) };
}
