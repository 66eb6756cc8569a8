import { existsSync, readdirSync, readFileSync, renameSync, rmdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Content, diskAt, reasonOf, writeFolder } from "./disk.ts";
import { withJob } from "./job.ts";
import { parseOptions, UsageError } from "./options.ts";
import { reportExport } from "./report.ts";

export function exportJob(args: string[]): number {
  const [jobPath, folder, ...others] = parseOptions({ args, allowPositionals: true }).positionals;
  if (!jobPath?.toLowerCase().endsWith(".json") || !folder || others.length > 0) {
    throw new UsageError("export takes a job file, ending in .json, and then a folder");
  }
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0)) {
    throw new Error(`${folder} exists and is not an empty folder, so nothing was exported`);
  }

  return withJob(jobPath, (job) => {
    const project = job.projectOnDisk(diskAt(dirname(jobPath)));
    const files = new Map<string, Content>();
    for (const { path, text } of project.files) files.set(path, Buffer.from(text));
    for (const { from, to } of project.inputs)
      files.set(to, () => readInput(resolve(dirname(jobPath), from)));
    if (existsSync(folder)) fillFolder(folder, files);
    else writeFolder(resolve(folder), files);
    reportExport(folder);
    return 0;
  });
}

function readInput(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new Error(`cannot read ${path}: ${reasonOf(error)}`);
  }
}

/** Keeps the empty folder itself, since a shell may be standing in it. */
function fillFolder(folder: string, files: Map<string, Content>): void {
  const draft = join(folder, ".export");
  writeFolder(draft, files);
  for (const name of readdirSync(draft)) renameSync(join(draft, name), join(folder, name));
  rmdirSync(draft);
}
