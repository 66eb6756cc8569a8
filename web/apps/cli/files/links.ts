// Where a path leads, once symbolic links are followed.

import { lstatSync, realpathSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";
import { holds, statusOf } from "./disk.ts";

/** Whether a path, which is relative to the folder, stays in it. */
export function isInside(folder: string, path: string): boolean {
  const whole = resolve(folder, path);
  return holds(folder, whole) && holds(realpathSync(folder), realPath(whole) ?? sep);
}

/** With links followed, as far as the path exists. A link to nothing leads nowhere that can be checked. */
export function realPath(path: string): string | undefined {
  try {
    return realpathSync(path);
  } catch {
    if (path === dirname(path) || statusOf(path, lstatSync)) return undefined;
    const folder = realPath(dirname(path));
    return folder && resolve(folder, `.${sep}${path.slice(dirname(path).length)}`);
  }
}
