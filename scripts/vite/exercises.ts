import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const ONE_EXERCISE = "virtual:exercise/";
/** Solutions, and the answers that the tests try, stay in the repository. */
const PUBLISHED = /^(exercise\.json$|task(\.zh)?\.md$|(example|hidden|starter)\/)/;

/** Turns the folders that `course.json` lists into modules. */
export function exercises(root: string): Plugin {
  const read = (...path: string[]) => readFileSync(join(root, ...path), "utf8");
  const course = (): { name: string }[] => JSON.parse(read("course.json"));
  const titleOf = (name: string, file: string) => /^# (.*)/.exec(read(name, file))?.[1];
  const filesOf = (name: string) =>
    readdirSync(join(root, name), { recursive: true, encoding: "utf8" })
      .map((path) => path.replaceAll("\\", "/"))
      .filter((path) => PUBLISHED.test(path) && statSync(join(root, name, path)).isFile())
      .sort()
      .map((path) => [path, read(name, path)]);

  return {
    name: "exercises",
    resolveId: (id) => (/^virtual:(course$|exercise)/.test(id) ? `\0${id}` : null),
    load(id) {
      if (id === "\0virtual:course") {
        const titled = course().map(({ name, ...rest }) => ({
          name,
          ...rest,
          title: { en: titleOf(name, "task.md"), zh: titleOf(name, "task.zh.md") },
        }));
        return `export const course = ${JSON.stringify(titled)};`;
      }
      if (id === "\0virtual:exercise-loaders") {
        const loaders = course().map(
          ({ name }) => `${JSON.stringify(name)}: () => import(${JSON.stringify(ONE_EXERCISE + name)})`,
        );
        return `export const loaders = {${loaders.join()}};`;
      }
      const name = id.startsWith(`\0${ONE_EXERCISE}`) && id.slice(ONE_EXERCISE.length + 1);
      return name ? `export default ${JSON.stringify(Object.fromEntries(filesOf(name)))};` : null;
    },
  };
}
