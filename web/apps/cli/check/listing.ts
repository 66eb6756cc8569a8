// A file, a folder or a zip on the disk, as files that are read only if they are needed.

import type { Stats } from "node:fs";
import { lstat, readdir, readFile, stat } from "node:fs/promises";
import { basename, sep } from "node:path";
import type { Listing } from "../../../exercise/submission.ts";
import { textOf } from "../../../formats/workspace.ts";
import { listZip, type Unread } from "../../../formats/zip.ts";
import { reasonOf } from "../files/disk.ts";
import { decode } from "../java/encoding.ts";

/** A lone file is listed by its name. */
export async function listPath(path: string): Promise<Listing> {
  try {
    const status = await stat(path);
    if (status.isDirectory()) return new Map(await filesUnder(Buffer.from(path)));
    return new Map(status.isFile() ? [[basename(path), unread(path, status)]] : []);
  } catch (error) {
    throw new Error(`cannot read ${path}: ${reasonOf(error)}`);
  }
}

/** The same, but a lone file is taken for a zip, and opened. */
export async function listInside(path: string): Promise<Listing> {
  const listing = await listPath(path);
  return (await stat(path)).isFile() ? listZip(await readFile(path)) : listing;
}

/**
 * Links are not followed, since a student's could lead to the solution. Nor are folders such as `.git` entered.
 * Paths stay bytes, since a zip from Windows in China leaves names in GBK when it is unpacked elsewhere.
 */
async function filesUnder(folder: Buffer, prefix = ""): Promise<[string, Unread][]> {
  const files: [string, Unread][] = [];
  for (const bytes of await readdir(folder, "buffer")) {
    const path = Buffer.concat([folder, Buffer.from(sep), bytes]);
    const name = textOf(bytes) ?? decode(bytes, "gb18030");
    const status = await lstat(path);
    if (status.isFile()) files.push([prefix + name, unread(path, status)]);
    else if (status.isDirectory() && !name.startsWith("."))
      files.push(...(await filesUnder(path, `${prefix + name}/`)));
  }
  return files.sort(([a], [b]) => (a < b ? -1 : 1));
}

function unread(path: string | Buffer, { size }: Stats): Unread {
  return { size, read: () => readFile(path) };
}
