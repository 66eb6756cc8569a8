// Zips. This module loads on demand, and brings the library with it.

import {
  BlobReader,
  configure,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { sum } from "../text/units.ts";
import { OpenError } from "./error.ts";
import { workspaceOfFolder } from "./folder.ts";
import {
  type Content,
  type Folder,
  JOB_FILE,
  MAX_WORKSPACE_BYTES,
  OTHER_JOB_FILES,
  type OtherTabs,
  type Unpacked,
  type Workspace,
} from "./workspace.ts";

// Its workers would need more of a host's Content-Security-Policy.
configure({ useWebWorkers: false });

export async function zipFiles(files: Iterable<[string, Content]>): Promise<Uint8Array> {
  const zip = new ZipWriter(new Uint8ArrayWriter());
  for (const [path, bytes] of files)
    await zip.add(path, bytes instanceof Blob ? new BlobReader(bytes) : new Uint8ArrayReader(bytes));
  return zip.close();
}

/** Unpacked, this is a folder that `shufflescope run` runs. */
export function zipWorkspace({
  job,
  otherJobs = [],
  files,
}: Workspace<Content> & OtherTabs): Promise<Uint8Array> {
  const names = [JOB_FILE, ...OTHER_JOB_FILES];
  const jobFiles = [job, ...otherJobs].map((job, at): [string, Content] => [
    names[at] as string,
    new TextEncoder().encode(`${JSON.stringify(job, null, 2)}\n`),
  ]);
  return zipFiles([...files, ...jobFiles]);
}

export async function unzipWorkspace(zip: Uint8Array): Promise<Unpacked> {
  const workspace = workspaceOfFolder([...(await readAll(await listZip(zip), MAX_WORKSPACE_BYTES))]);
  if (!workspace) throw new OpenError({ code: "noJob", within: "zip" });
  return workspace;
}

/** zip.js tells which names are UTF-8. Windows in China writes the others in GBK, which GB18030 contains. */
function decodeText(bytes: Uint8Array, encoding: string): string {
  return new TextDecoder(encoding === "utf-8" ? encoding : "gb18030").decode(bytes);
}

/** A file whose size is known before it is read. */
export interface Unread {
  size: number;
  read(): Promise<Uint8Array>;
}

/** Unpacks nothing yet. A file that is larger than the zip says counts as damaged. */
export async function listZip(zip: Content): Promise<Map<string, Unread>> {
  const damaged = (): never => {
    throw new OpenError({ code: "zipDamaged" });
  };
  const source = zip instanceof Blob ? new BlobReader(zip) : new Uint8ArrayReader(zip);
  const entries = await new ZipReader(source, { checkCrc32: true, decodeText }).getEntries().catch(damaged);
  const files = new Map<string, Unread>();
  for (const entry of entries) {
    if (entry.directory) continue;
    if (entry.encrypted) throw new OpenError({ code: "zipLocked" });
    // Some tools on Windows write their own separator.
    files.set(entry.filename.replaceAll("\\", "/"), {
      size: entry.uncompressedSize,
      read: () => entry.getData(new Uint8ArrayWriter()).catch(damaged),
    });
  }
  return files;
}

export async function readAll(files: Map<string, Unread>, limit: number): Promise<Folder> {
  if (sum([...files.values()], ({ size }) => size) > limit) throw new OpenError({ code: "tooLarge", limit });
  const folder: Folder = new Map();
  for (const [path, file] of files) folder.set(path, await file.read());
  return folder;
}
