// The part of the disk that a program can reach. The engine maps every path into it; this makes sure that no
// symbolic link leads out.

import { dirname, resolve, sep } from "node:path";
import type { Disk, DiskPaths } from "../../../wasm/engine.js";
import { diskAt, holds, reasonOf } from "../files/disk.ts";
import { isInside, realPath } from "../files/links.ts";
import type { Changes } from "../files/write.ts";
import { Seen } from "./seen.ts";

export type ProgramChanges = Required<Omit<Changes, "isUnchanged">>;

export class Sandbox {
  /** The working folder, then each path that an argument names. */
  private readonly roots: string[];
  /** With links followed. */
  private readonly realRoots: string[];
  private readonly realArguments: string[];
  private readonly seen = new Seen();

  /** Arguments that the user did not type, such as a job file's, open nothing outside the working folder. */
  constructor(args: string[], areReal: boolean) {
    const named = args.flatMap(pathsIn).map((path) => resolve(path));
    this.roots = [resolve(), ...(areReal ? named : named.filter((path) => isInside(".", path)))];
    this.realRoots = this.roots.flatMap((root) => realPath(root) ?? []);
    this.realArguments = this.roots.slice(1).flatMap((root) => realPath(root) ?? []);
  }

  get paths(): DiskPaths {
    const [workingFolder = "/", ...real] = this.roots.map(fromRoot);
    return { workingFolder, real };
  }

  get disk(): Disk {
    const disk = diskAt(".");
    return {
      ...disk,
      length: (path) => {
        this.seen.note(native(path));
        // The folders above an argument are looked at before it is made.
        if (this.isOpen(path) || this.isAboveRoot(path)) return disk.length(native(path));
        // A link that leads out is listed as an empty file, which cannot be read.
        return this.isOpen(dirname(path)) ? 0 : disk.length(this.reach(path));
      },
      names: (path) => disk.names(this.reach(path)),
      isReadOnly: (path) => this.isOpen(path) && disk.isReadOnly(native(path)),
      open: (path) => disk.open(this.reach(path)),
    };
  }

  /** What a program did, by real paths. Nothing is allowed unless all of it is. */
  allow({ removed, folders, ownFolders, files, appended }: ProgramChanges): Changes {
    const reach = (path: string) => {
      try {
        return this.reach(path);
      } catch (error) {
        throw new Error(`cannot write ${path}: ${reasonOf(error)}`);
      }
    };
    const reachEnd = (path: string) => {
      const real = realPath(reach(path));
      if (real !== undefined && this.realArguments.some((root) => holds(root, real))) return native(path);
      throw new Error(`cannot append to ${path}: it is a link to a file that is not under an argument`);
    };
    return {
      removed: removed.map(reach),
      isUnchanged: this.seen.isUnchanged,
      ownFolders: ownFolders.map(reach),
      folders: folders.filter((path) => !this.isAboveRoot(path)).map(reach),
      files: files.map(([path, content]) => [reach(path), content]),
      appended: appended.map(([path, content]) => [reachEnd(path), content]),
    };
  }

  private reach(path: string): string {
    if (this.isOpen(path)) return native(path);
    throw new Error("a link leads out of the working folder. To allow that, give the path as an argument");
  }

  private isOpen(path: string): boolean {
    const real = realPath(native(path));
    return real !== undefined && this.realRoots.some((root) => holds(root, real));
  }

  private isAboveRoot(path: string): boolean {
    return this.roots.some((root) => root !== native(path) && holds(native(path), root));
  }
}

/**
 * An argument may be a list, an option's value or a glob, which stands for its folder. A cluster's address is
 * no path.
 */
function pathsIn(argument: string): string[] {
  const list = argument.replace(/^-[^=]*=?|^[\w.-]+=/, "").replace(/\{[^}]*\}/g, "*");
  return list
    .split(",")
    .map((path) => path.replace(/^file:(\/\/)?/, "").replace(/#[^/]*$/, ""))
    .filter((path) => path !== "" && !/^\w{2,}:/.test(path))
    .map((path) => path.replace(/[^/]*[*?[].*/, ""));
}

/** The engine writes `C:\a` as `/C:/a`. */
function fromRoot(path: string): string {
  return sep === "/" ? path : `/${path.replaceAll(sep, "/")}`.replace(/(.)\/$/, "$1");
}

function native(path: string): string {
  return resolve(sep === "/" ? path : path.replace(/^\/([A-Za-z]:)\/?/, "$1/"));
}
