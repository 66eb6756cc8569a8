// Zips. This module loads on demand, and brings the library with it.

import { unzipSync, zipSync } from "fflate";
import { OpenError } from "./error.ts";
import { MAX_WORKSPACE_BYTES, type UncheckedWorkspace, type Workspace } from "./workspace.ts";

const JOB_FILE = "job.json";

export function zipFiles(files: Iterable<[string, Uint8Array]>): Uint8Array {
  return zipSync(Object.fromEntries(files), { level: 1 });
}

/** Unpacked, this is a folder that `shufflescope run` runs. */
export function zipWorkspace({ job, files }: Workspace): Uint8Array {
  return zipFiles([...files, [JOB_FILE, new TextEncoder().encode(`${JSON.stringify(job, null, 2)}\n`)]]);
}

/** The job file may be in a folder, as when someone has unpacked the zip and packed that folder again. */
export function unzipWorkspace(zip: Uint8Array): UncheckedWorkspace {
  const entries = unzip(zip);
  const [job] = entries
    .filter(([path]) => `/${path}`.endsWith(`/${JOB_FILE}`))
    .sort(([a], [b]) => a.length - b.length);
  if (!job) throw new OpenError({ code: "noJob", within: "zip" });
  const root = job[0].slice(0, -JOB_FILE.length);
  const files = entries.filter((entry) => entry !== job && entry[0].startsWith(root));
  return {
    json: new TextDecoder().decode(job[1]),
    files: new Map(files.map(([path, bytes]) => [path.slice(root.length), bytes])),
  };
}

function unzip(zip: Uint8Array): [string, Uint8Array][] {
  let total = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    total += originalSize;
    if (total > MAX_WORKSPACE_BYTES) throw new OpenError({ code: "tooLarge", limit: MAX_WORKSPACE_BYTES });
    return !name.endsWith("/");
  };
  try {
    return Object.entries(unzipSync(zip, { filter }));
  } catch (error) {
    throw error instanceof OpenError ? error : new OpenError({ code: "zipDamaged" });
  }
}
