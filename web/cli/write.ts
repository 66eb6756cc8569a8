// Changing the disk all at once, or not at all. Everything is written under hidden names, and then renamed.

import { randomUUID } from "node:crypto";
import {
  chmodSync,
  closeSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { type Content, holds, reasonOf } from "./disk.ts";

export interface Changes {
  /** Files, and folders with all that is in them. These go first. */
  removed?: string[];
  folders?: string[];
  files?: [path: string, content: Content][];
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** A signal still ends the process, but only once the drafts are gone. */
export async function writeAll(...all: Changes[]): Promise<void> {
  let caught: NodeJS.Signals | undefined;
  const note = (signal: NodeJS.Signals) => {
    caught = signal;
  };
  const heed = async () => {
    await setImmediate();
    if (caught) throw new Error("interrupted, so nothing was written");
  };
  const drafts = new Drafts(all.flatMap(({ removed = [] }) => removed.map((path) => resolve(path))));
  for (const signal of SIGNALS) process.on(signal, note);
  try {
    for (const { folders = [], files = [] } of all) {
      for (const path of folders) await naming(path, () => drafts.addFolder(resolve(path)));
      for (const [path, content] of files)
        await naming(path, () => drafts.addFile(resolve(path), content, heed));
    }
    await heed();
    drafts.commit();
  } finally {
    drafts.discard();
    for (const signal of SIGNALS) process.off(signal, note);
    if (caught) process.kill(process.pid, caught);
  }
}

async function naming(path: string, write: () => unknown): Promise<void> {
  try {
    await write();
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

function cannotWrite(path: string, error: unknown): Error {
  return new Error(`cannot write ${path}: ${reasonOf(error)}`);
}

function statusOf(path: string, look = statSync): Stats | undefined {
  try {
    return look(path);
  } catch {
    return undefined;
  }
}

class Drafts {
  /** By the path that each will take. A draft is beside that, since a rename cannot leave its file system. */
  readonly #drafts = new Map<string, string>();
  readonly #hidden: string[] = [];

  constructor(private readonly removed: string[]) {}

  addFolder(path: string): void {
    if (!this.#stays(path)?.isDirectory()) mkdirSync(this.#draftOf(path), { recursive: true });
  }

  async addFile(path: string, content: Content, heed: () => Promise<void>): Promise<void> {
    const old = this.#stays(path);
    // A link is followed, and a device is written as it is.
    const draft = old && !old.isFile() ? path : this.#draftOf(old ? realpathSync(path) : path);
    mkdirSync(dirname(draft), { recursive: true });
    const handle = openSync(draft, "w");
    try {
      if (old?.isFile()) chmodSync(draft, old.mode);
      for (const piece of content) {
        writeFileSync(handle, piece);
        await heed();
      }
    } finally {
      closeSync(handle);
    }
  }

  /** If one rename fails, the earlier ones are taken back. */
  commit(): void {
    const done: [from: string, to: string][] = [];
    const rename = (from: string, to: string, path: string) => {
      try {
        renameSync(from, to);
        done.unshift([from, to]);
      } catch (error) {
        for (const [from, to] of done) renameSync(to, from);
        throw cannotWrite(path, error);
      }
    };
    const setAside = (path: string) => statusOf(path, lstatSync) && rename(path, this.#hide(path), path);
    const move = (draft: string, path: string): void => {
      // Another run has made the folder meanwhile.
      if (statusOf(draft)?.isDirectory() && statusOf(path)?.isDirectory()) {
        for (const name of readdirSync(draft)) move(join(draft, name), join(path, name));
      } else {
        if (statusOf(draft)?.isFile() && statusOf(path)?.isFile()) setAside(path);
        rename(draft, path, path);
      }
    };
    for (const path of this.removed.toSorted()) setAside(path);
    for (const [path, draft] of this.#drafts) move(draft, path);
  }

  discard(): void {
    for (const path of this.#hidden) if (statusOf(path, lstatSync)) rmSync(path, { recursive: true });
  }

  #stays(path: string): Stats | undefined {
    return this.removed.some((gone) => holds(gone, path)) ? undefined : statusOf(path);
  }

  /** The draft is of the highest folder that is new, so that no empty one is left behind either. */
  #draftOf(path: string): string {
    let top = path;
    while (top !== dirname(top) && !this.#stays(dirname(top))) top = dirname(top);
    const draft = this.#drafts.get(top) ?? this.#hide(top);
    this.#drafts.set(top, draft);
    return join(draft, relative(top, path));
  }

  #hide(path: string): string {
    const hidden = join(dirname(path), `.shufflescope-${randomUUID()}`);
    this.#hidden.push(hidden);
    return hidden;
  }
}
