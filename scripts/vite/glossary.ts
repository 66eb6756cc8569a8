import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const ID = "virtual:glossary";
const COLUMNS = ["english", "chinese", "inHadoop", "meaning", "chineseMeaning"];

/** Makes a module of the glossary's tables that have a meaning in Chinese too, so that Help cannot fall behind it. */
export function glossary(path: string): Plugin {
  return {
    name: "glossary",
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    load(id) {
      if (id !== `\0${ID}`) return null;
      const terms = readFileSync(path, "utf8")
        .split("\n")
        .map((line) =>
          line
            .split("|")
            .slice(1, -1)
            .map((cell) => cell.trim()),
        )
        .filter(
          ([first = "", ...others]) => others.length === COLUMNS.length - 1 && !/^(English|-+)$/.test(first),
        )
        .map((cells) => Object.fromEntries(COLUMNS.map((column, at) => [column, cells[at]])));
      return `export const glossary = ${JSON.stringify(terms)};`;
    },
  };
}
