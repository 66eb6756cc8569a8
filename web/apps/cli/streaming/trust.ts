// A job file may come from anyone. Without `--allow-commands` it runs no command, and stays in its own folder.

import { dirname } from "node:path";
import { code, plain } from "../../../text/translate.ts";
import type { StreamingOutline } from "../../../wasm/engine.js";
import { SnapshotDisk } from "../files/input.ts";
import { isInside } from "../files/links.ts";
import { print, t } from "../terminal/report.ts";

/** Returns whether the steps need the user's trust, which is reported here. */
export function refuseUntrusted(path: string, steps: StreamingOutline[]): boolean {
  return refuseCommands(path, steps) || refusePaths(path, steps);
}

/** A command can do all that the user can. */
function refuseCommands(path: string, steps: StreamingOutline[]): boolean {
  if (steps.every(({ commands }) => commands.length === 0)) return false;
  print(t(`${path} would run these commands on this computer:`, `${path} 会在这台电脑上运行以下命令：`));
  for (const { commands, variables, files } of steps) {
    for (const { role, text } of commands) print(plain(`  -${role} ${code(text)}`));
    for (const variable of variables) print(plain(`  -cmdenv ${code(variable)}`));
    for (const { path, name } of files)
      print(plain(`  -files ${code(path === name ? path : `${path}#${name}`)}`));
  }
  print(
    t(
      "Nothing was run. Read them and their scripts, and if you trust them, add --allow-commands.",
      "什么都没有运行。请先阅读这些命令和脚本；如果信任它们，再加上 --allow-commands。",
    ),
  );
  return true;
}

function refusePaths(jobPath: string, steps: StreamingOutline[]): boolean {
  const outside = steps
    .flatMap(({ inputs, output }) => [
      ...inputs.map((path) => ({ option: "-input", path })),
      { option: "-output", path: output },
    ])
    .filter(({ path }) => !isInside(dirname(jobPath), path));
  if (outside.length === 0) return false;
  print(
    t(`${jobPath} would use these paths outside its folder:`, `${jobPath} 会用到它所在目录之外的以下路径：`),
  );
  for (const { option, path } of outside) print(plain(`  ${option} ${code(path)}`));
  print(
    t(
      "Nothing was run. If you trust the file, add --allow-commands.",
      "什么都没有运行。如果信任这个文件，再加上 --allow-commands。",
    ),
  );
  return true;
}

/** A pattern, or a link in an input folder, can lead out although the options do not show it. */
export class ConfinedDisk extends SnapshotDisk {
  override names(folder: string): string[] {
    return super.names(this.#checked(folder));
  }

  override open(path: string): number {
    return super.open(this.#checked(path));
  }

  override readsByOffset(path: string): boolean {
    return super.readsByOffset(this.#checked(path));
  }

  #checked(path: string): string {
    if (isInside(this.snapshot.folder, path)) return path;
    throw new Error("it leads out of the job's folder. If you trust the job file, add --allow-commands");
  }
}
