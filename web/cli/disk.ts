import { randomUUID } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import type { Disk } from "../wasm/engine.js";

/** The real disk, for paths relative to a folder. */
export function diskAt(folder: string): Disk {
  return {
    length(path) {
      try {
        const status = statSync(resolve(folder, path));
        return status.isDirectory() ? -1 : status.size;
      } catch (error) {
        if (["ENOENT", "ENOTDIR"].includes(String((error as NodeJS.ErrnoException).code))) return undefined;
        throw new Error(reasonOf(error));
      }
    },
    names: (path) => readdirSync(resolve(folder, path)),
    read: (path) => readFileSync(resolve(folder, path)),
  };
}

/** A file's bytes, or a way to get them when its turn comes. */
export type Content = Uint8Array | (() => Uint8Array);

/** Creates a folder with all of these files or none: it is filled under a hidden name, then renamed. */
export function writeFolder(folder: string, files: ReadonlyMap<string, Content>): void {
  const draft = join(dirname(folder), `.${basename(folder)}.${randomUUID()}`);
  try {
    mkdirSync(draft, { recursive: true });
    for (const [name, content] of files) {
      mkdirSync(dirname(join(draft, name)), { recursive: true });
      writeFileSync(join(draft, name), typeof content === "function" ? content() : content);
    }
    renameSync(draft, folder);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft, { recursive: true });
    throw new Error(`cannot write ${folder}: ${reasonOf(error)}`);
  }
}

/** The system's words for an error, without the code and the system call that Node puts round them. */
export function reasonOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

export function holds(folder: string, path: string): boolean {
  return join(resolve(path), sep).startsWith(join(resolve(folder), sep));
}
