// The files of a folder or a zip, as a workspace.

import { OpenError } from "./error.ts";
import { projectOf } from "./project.ts";
import { isSystemFile } from "./systemFiles.ts";
import { EXERCISE_FILE, JOB_FILE, MAX_WORKSPACE_BYTES, OTHER_JOB_FILES, type Unpacked } from "./workspace.ts";

type Entry = [path: string, bytes: Uint8Array];

/** Each file is named by its path. */
export async function readFolder(files: File[]): Promise<Unpacked> {
  if (files.reduce((total, { size }) => total + size, 0) > MAX_WORKSPACE_BYTES)
    throw new OpenError({ code: "tooLarge", limit: MAX_WORKSPACE_BYTES });
  const read = async (file: File): Promise<Entry> => [file.name, new Uint8Array(await file.arrayBuffer())];
  const workspace = workspaceOfFolder(await Promise.all(files.map(read)));
  if (!workspace) throw new OpenError({ code: "noJob", within: "zip" });
  return workspace;
}

/** The job file may be in a folder, as when someone has unpacked a zip and packed that folder again. */
export function workspaceOfFolder(all: Entry[]): Unpacked | undefined {
  const entries = all.filter(([path]) => !isSystemFile(path));
  const paths = entries.map(([path]) => path);
  if (isExercise(paths)) return { exercise: new Map(entries) };
  const folder = topmost(JOB_FILE, paths);
  if (folder === undefined) return projectOf(under(topFolder(paths), entries));

  const files = under(folder, entries);
  const [json = "", ...otherJsons] = [JOB_FILE, ...OTHER_JOB_FILES].flatMap((name) => {
    const bytes = files.get(name);
    files.delete(name);
    return bytes ? new TextDecoder().decode(bytes) : [];
  });
  return { json, otherJsons, files, leftOut: paths.filter((path) => !path.startsWith(folder)) };
}

/** A project may have data that is called `exercise.json`, so that name alone is not enough. */
export function isExercise(paths: string[]): boolean {
  const own = paths.filter((path) => !isSystemFile(path));
  const top = topFolder(own);
  const has = (name: string) => own.includes(top + name);
  return has(EXERCISE_FILE) && !has(JOB_FILE) && own.some((path) => path.startsWith(`${top}example/`));
}

/** The folder, with its slash, of the least deeply nested file of that name. */
export function topmost(name: string, paths: string[]): string | undefined {
  const found = paths.filter((path) => `/${path}`.endsWith(`/${name}`));
  return found.sort((a, b) => a.length - b.length)[0]?.slice(0, -name.length);
}

/**
 * The one folder that holds everything, as in a zip made of a folder. Windows packs two when it is done
 * twice.
 */
export function topFolder(paths: string[], outer = ""): string {
  const name = paths[0]?.slice(outer.length).match(/^[^/]+\//)?.[0];
  const holdsAll =
    name !== undefined && name !== "src/" && paths.every((path) => path.startsWith(outer + name));
  return holdsAll ? topFolder(paths, outer + name) : outer;
}

/** The files in a folder, by their paths within it. */
export function under<Held>(folder: string, files: Iterable<readonly [string, Held]>): Map<string, Held> {
  const inside = [...files].filter(([path]) => path.startsWith(folder));
  return new Map(inside.map(([path, held]) => [path.slice(folder.length), held]));
}

/** The reverse of `under`. */
export function within<Held>(folder: string, files: Iterable<readonly [string, Held]>): [string, Held][] {
  return [...files].map(([path, held]) => [folder + path, held]);
}
