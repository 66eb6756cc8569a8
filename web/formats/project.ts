// A Java or Python project that has no job file: which of its files are sources, which are input, and how to run it.

import { guessedJob } from "./scripts.ts";
import type { ProgramFile, StreamingFile, UncheckedWorkspace } from "./workspace.ts";

/** A folder that has one of these is the root of a project or a module. */
const ROOT_MARK = /^(.*?\/)??(pom\.xml$|build\.gradle(\.kts)?$|src\/)/;
/** Only in a root are these the build's. Elsewhere they may be a package, or input. */
const BUILD_FILE =
  /^((target|build|gradle|src\/test|out\/(production|test|artifacts))\/|(pom\.xml|README[^/]*|(gradlew|mvnw)[^/]*|[^/]*\.gradle(\.kts)?)$)/;
const HIDDEN_OR_COMPILED =
  /^((.*?\/)??\.[^/]*\/?|(.*?\/)??(__pycache__|venv|site-packages)\/|.*\.(class|jar|iml|pyc)$)/;
const INPUT_FOLDER = /^(.*?\/)??(in|input|inputs|data)(?=\/)/i;
/** Beside scripts, these are not what the job is meant to read. */
const NOT_DATA =
  /\.(sh|bat|cmd|md|pdf|docx?|png|jpe?g|ipynb|toml|conf)$|(^|\/)(requirements\.txt|Makefile|LICENSE[^/]*|_SUCCESS|part-\d+)$/i;

/** With both languages in it, it is a Java project. */
export function projectOf(all: Map<string, Uint8Array>): UncheckedWorkspace | undefined {
  const { paths, leftOut } = withoutClutter([...all.keys()]);
  const job = javaJob(paths) ?? pythonJob(paths, all);
  if (!job) return undefined;

  // The page opens the first file, which should be input and not the settings of a logger.
  const input = inputFolder(paths.filter((path) => !job.sources.includes(path)));
  const inOrder = new Set([...paths.filter((path) => path.startsWith(`${input}/`)), ...paths]);
  const files = new Map([...inOrder].map((path) => [path, all.get(path) as Uint8Array]));
  return { json: JSON.stringify(job), files, leftOut };
}

/** `leftOut` has the files and folders that are the build's, hidden or compiled. */
export function withoutClutter(all: string[]): { paths: string[]; leftOut: string[] } {
  const roots = [...new Set(["", ...all.map((path) => ROOT_MARK.exec(path)?.[1] ?? "")])];
  const leftOut = new Set<string>();
  const paths = all.filter((path) => {
    const clutter = ignoredPrefixOf(path, roots);
    if (clutter) leftOut.add(clutter);
    return !clutter;
  });
  return { paths, leftOut: [...leftOut] };
}

function javaJob(paths: string[]): ProgramFile | undefined {
  const sources = paths.filter((path) => path.endsWith(".java"));
  const input = inputFolder(paths.filter((path) => !path.endsWith(".java"))) ?? "in";
  return sources.length > 0 ? { version: 1, sources, args: [input, freeOutput(paths)] } : undefined;
}

function pythonJob(paths: string[], all: Map<string, Uint8Array>): StreamingFile | undefined {
  const scripts = paths
    .filter((path) => path.endsWith(".py"))
    .map((name) => ({ name, text: new TextDecoder().decode(all.get(name)) }));
  if (scripts.length === 0) return undefined;
  const data = paths.filter((path) => !path.endsWith(".py") && !NOT_DATA.test(path));
  const isOpened = (path: string) =>
    !path.includes("/") &&
    scripts.some(({ text }) => [`open("${path}"`, `open('${path}'`].some((call) => text.includes(call)));
  const folder = inputFolder(data);
  const loose = data.filter((path) => !isOpened(path));
  const inputs = folder === undefined && loose.length > 0 ? loose : [folder ?? "in"];
  return guessedJob(scripts, { inputs, output: freeOutput(paths) }, data.filter(isOpened));
}

/** If a path is neither source nor input, returns the file or folder that makes it so. */
function ignoredPrefixOf(path: string, roots: string[]): string | undefined {
  for (const root of roots.filter((root) => path.startsWith(root))) {
    const [name] = BUILD_FILE.exec(path.slice(root.length)) ?? [];
    if (name) return root + name;
  }
  return HIDDEN_OR_COMPILED.exec(path)?.[0];
}

/** The shallowest folder that has one of the usual names for input. */
function inputFolder(paths: string[]): string | undefined {
  const depth = (folder: string) => folder.split("/").length;
  const folders = paths.flatMap((path) => INPUT_FOLDER.exec(path)?.[0] ?? []);
  return folders.sort((a, b) => depth(a) - depth(b))[0];
}

/** Hadoop refuses an output folder that exists, and an earlier run may have left one. */
export function freeOutput(paths: string[], wanted = "out"): string {
  const taken = new Set(paths.map((path) => path.split("/")[0]));
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted}-${number}`;
  return name;
}
