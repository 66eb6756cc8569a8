import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const ONE_LESSON = "virtual:lesson/";
/** These have folders of lessons. The lesson `streaming-join` is in `streaming/join`. */
const GROUPS = ["streaming", "cluster", "patterns"];

/** A job file with the text of its sources, if the folder is there. */
function programIn(folder: string): { job: object; sources: Record<string, string> } | undefined {
  if (!existsSync(folder)) return undefined;
  const read = (path: string) => readFileSync(join(folder, path), "utf8");
  const job = JSON.parse(read("job.json"));
  return { job, sources: Object.fromEntries(job.sources.map((path: string) => [path, read(path)])) };
}

/** Turns each folder of examples/ that has a lesson.json into modules, so that adding a lesson takes no code. */
export function lessons(examples: string): Plugin {
  const folderOf = (name: string) =>
    join(examples, name.replace(new RegExp(`^(${GROUPS.join("|")})-`), "$1/"));
  const names = () =>
    [
      ...readdirSync(examples),
      ...GROUPS.flatMap((group) => readdirSync(join(examples, group)).map((name) => `${group}-${name}`)),
    ].filter((name) => existsSync(join(folderOf(name), "lesson.json")));
  function lesson(name: string): { order: number } {
    const read = (path: string) => readFileSync(join(folderOf(name), path), "utf8");
    const paths = readdirSync(join(folderOf(name), "in"))
      .sort()
      .map((file) => `in/${file}`);
    const job = JSON.parse(read("job.json"));
    const files: Record<string, string> = {};
    let binaryFiles: Record<string, number[]> | undefined;
    for (const path of [...paths, ...(job.sources ?? [])]) {
      const bytes = readFileSync(join(folderOf(name), path));
      if (isUtf8(bytes)) files[path] = bytes.toString();
      else binaryFiles = { ...binaryFiles, [path]: [...bytes] };
    }
    const before = programIn(join(folderOf(name), "before"));
    return { ...JSON.parse(read("lesson.json")), name, job, files, binaryFiles, before };
  }

  return {
    name: "lessons",
    resolveId: (id) => (id.startsWith("virtual:lesson") ? `\0${id}` : null),
    load(id) {
      if (id === "\0virtual:lessons") {
        const inOrder = names()
          .map(lesson)
          .sort((a, b) => a.order - b.order);
        return `export const lessons = ${JSON.stringify(inOrder)};`;
      }
      if (id === "\0virtual:lesson-loaders") {
        const loaders = names().map(
          (name) => `${JSON.stringify(name)}: () => import(${JSON.stringify(ONE_LESSON + name)})`,
        );
        return `export const loaders = {${loaders.join()}};`;
      }
      const name = id.startsWith(`\0${ONE_LESSON}`) && id.slice(ONE_LESSON.length + 1);
      return name ? `export default ${JSON.stringify(lesson(name))};` : null;
    },
  };
}
