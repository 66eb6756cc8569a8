// The files of a folder or a zip, as a workspace.

import { OpenError } from "./error.ts";
import { JOB_FILE, MAX_WORKSPACE_BYTES, type ProgramFile, type UncheckedWorkspace } from "./workspace.ts";

type Entry = [path: string, bytes: Uint8Array];

/** What a Java project holds that is neither source nor input. */
const PROJECT_CLUTTER =
  /(^|\/)(\.|__MACOSX\/|(target|build|src\/test)\/|pom\.xml$|README)|\.(class|jar|iml|gradle)$/;

/** Each file is named by its path. */
export async function readFolder(files: File[]): Promise<UncheckedWorkspace> {
  if (files.reduce((total, { size }) => total + size, 0) > MAX_WORKSPACE_BYTES)
    throw new OpenError({ code: "tooLarge", limit: MAX_WORKSPACE_BYTES });
  const read = async (file: File): Promise<Entry> => [file.name, new Uint8Array(await file.arrayBuffer())];
  const workspace = workspaceOfFolder(await Promise.all(files.map(read)));
  if (!workspace) throw new OpenError({ code: "noJob", within: "zip" });
  return workspace;
}

/** The job file may be in a folder, as when someone has unpacked a zip and packed that folder again. */
export function workspaceOfFolder(entries: Entry[]): UncheckedWorkspace | undefined {
  const [job] = entries
    .filter(([path]) => `/${path}`.endsWith(`/${JOB_FILE}`))
    .sort(([a], [b]) => a.length - b.length);
  if (!job) return javaProject(entries);
  const others = entries.filter((entry) => entry !== job);
  return { json: new TextDecoder().decode(job[1]), files: under(job[0].slice(0, -JOB_FILE.length), others) };
}

function javaProject(entries: Entry[]): UncheckedWorkspace | undefined {
  const kept = entries.filter(([path]) => !PROJECT_CLUTTER.test(path));
  const top = kept[0]?.[0].match(/^[^/]*\//)?.[0] ?? "";
  const files = under(kept.every(([path]) => path.startsWith(top)) ? top : "", kept);
  const paths = [...files.keys()];
  const sources = paths.filter((path) => path.endsWith(".java"));
  const input = paths.find((path) => /^(in|input|data)\//.test(path))?.split("/")[0] ?? "in";
  const file: ProgramFile = { version: 1, sources, args: [input, "out"] };
  return sources.length > 0 ? { json: JSON.stringify(file), files } : undefined;
}

function under(folder: string, entries: Entry[]): Map<string, Uint8Array> {
  const inside = entries.filter(([path]) => path.startsWith(folder));
  return new Map(inside.map(([path, bytes]) => [path.slice(folder.length), bytes]));
}
