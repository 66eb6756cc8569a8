// Runs a source on the command line, over the input of a skeleton.

import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { project } from "../cli/project.mjs";
import { page } from "./load.mjs";

/** What each skeleton wrote on Hadoop. */
export const RECORDED = JSON.parse(readFileSync(new URL("recorded.json", import.meta.url), "utf8"));

export const wordCount = page.SKELETONS.find(({ name }) => name === "word-count");
export const WORD_COUNT = wordCount.source(page.translators.en);

export function run(test, source, { files, args } = wordCount, locale = "C") {
  const { folder, write, read, commandIn } = project(test);
  rmSync(join(folder, "in/a.txt"));
  for (const [path, text] of Object.entries({ ...files, "Main.java": source })) write(path, text);
  const { status, stderr } = commandIn(locale)("run", "Main.java", "--", ...args);
  return { stderr, output: status === 0 ? read("out/part-r-00000") : stderr };
}
