import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Disk } from "../wasm/engine.js";

/** The real disk, for paths relative to a folder. */
export function diskAt(folder: string): Disk {
  return {
    length(path) {
      const status = statSync(resolve(folder, path), { throwIfNoEntry: false });
      return status?.isDirectory() ? -1 : status?.size;
    },
    names: (path) => readdirSync(resolve(folder, path)),
    read: (path) => readFileSync(resolve(folder, path)),
  };
}

/** Creates a folder with all of these files or none: it is filled under a hidden name, then renamed. */
export function writeFolder(folder: string, files: Map<string, Uint8Array>): void {
  const draft = join(dirname(folder), `.${basename(folder)}.${randomUUID()}`);
  mkdirSync(draft, { recursive: true });
  try {
    for (const [name, bytes] of files) {
      mkdirSync(dirname(join(draft, name)), { recursive: true });
      writeFileSync(join(draft, name), bytes);
    }
    renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}
