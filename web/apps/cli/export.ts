import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Project, picksProjectOnDisk } from "../../wasm/engine.js";
import { contentOf, diskAt } from "./files/disk.ts";
import { onCluster, readProgramFile, readStreamingFile, withJob } from "./files/job.ts";
import { writeAll } from "./files/write.ts";
import { ONLY_SOURCES } from "./java/encoding.ts";
import { programProject } from "./java/export.ts";
import { streamingFiles } from "./streaming/export.ts";
import { parseOptions, UsageError } from "./terminal/options.ts";
import { reportExport } from "./terminal/report.ts";

export async function exportJob(args: string[]): Promise<number> {
  const options = { encoding: { type: "string" } } as const;
  const { values, positionals } = parseOptions("export", { args, allowPositionals: true, options });
  const [jobPath, folder, ...others] = positionals;
  if (!jobPath?.toLowerCase().endsWith(".json") || !folder || others.length > 0) {
    throw new UsageError("export takes a job file, ending in .json, and then a folder");
  }
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0)) {
    throw new Error(`${folder} exists and is not an empty folder, so nothing was exported`);
  }

  const ownFolders = existsSync(folder) ? [] : [folder];
  const write = async ({ files, inputs }: Project) => {
    await writeAll(
      { ownFolders, files: files.map(({ path, text }) => [join(folder, path), [Buffer.from(text)]]) },
      { files: inputs.map(({ from, to }) => [join(folder, to), contentOf(resolve(dirname(jobPath), from))]) },
    );
    reportExport(folder);
    return 0;
  };
  const program = readProgramFile(jobPath);
  if (!program && values.encoding !== undefined) throw new UsageError(ONLY_SOURCES);
  const streaming = readStreamingFile(jobPath);
  if (streaming) {
    await writeAll({ ownFolders, files: streamingFiles(jobPath, streaming, folder) });
    reportExport(folder);
    return 0;
  }
  if (!program)
    return withJob(jobPath, (loaded) => {
      // A job that the model cluster would refuse may still run on a real one.
      const { job } = loaded.job.file().cluster ? onCluster(loaded, null) : loaded;
      return write(picksProjectOnDisk(job, diskAt(dirname(jobPath))));
    });
  const project = programProject(jobPath, program, values.encoding);
  return project ? write(project) : 1;
}
