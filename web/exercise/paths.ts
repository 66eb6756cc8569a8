// Which files a job reads, and where it writes, as far as its own words say.

import { inputsOf, valuesOf } from "../formats/steps.ts";
import { type AnyJobFile, type Folder, isPicks, isProgram } from "../formats/workspace.ts";
import type { Rules } from "./rules.ts";

/** A comment of Java's or Python's, or a string. */
const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?\*\/|#.*|"([^"\n]*)"|'([^'\n]*)'/g;
const GLOB: Record<string, string> = { "*": "[^/]*", "?": "[^/]", "{": "(?:", ",": "|", "}": ")" };

/** Every file system is the workspace, so a scheme, a host or a drive makes no difference. */
export function inWorkspace(path: string): string {
  return path.replaceAll("\\", "/").replace(/^(\w+:\/\/[^/]*|\w:)?(\.?\/)*|\/+$/g, "");
}

/** A word may be a list, an option with its value, or a cache file with its link. */
function pathsIn(word: string): string[] {
  return word.split(/[=#]|,(?![^{]*\})/).map(inWorkspace);
}

/** Whether a word names the file, or a folder that holds it. */
function names(word: string, path: string): boolean {
  const patternOf = (glob: string) => glob.replace(/[*?{,}]|[.+^$()|]/g, (sign) => GLOB[sign] ?? `\\${sign}`);
  return pathsIn(word).some((named) => {
    try {
      return named !== "" && new RegExp(`^${patternOf(named)}(/|$)`).test(path);
    } catch {
      // A bracket that is not closed is no pattern to Hadoop either.
      return false;
    }
  });
}

/** Those that name any of the files. */
export function wordsNaming(words: string[], paths: Iterable<string>): string[] {
  const all = [...paths];
  return words.filter((word) => all.some((path) => names(word, path)));
}

/** The arguments that name input, and the output. */
export function pathsOf(rules: Rules, input: Folder): { inputs: string[]; output: string } {
  const inputs = wordsNaming(rules.arguments, input.keys());
  return { inputs: inputs.length > 0 ? inputs : [...input.keys()], output: rules.output };
}

/**
 * The files that the job names, and those whose path is a string in its code. A teacher's project may also
 * hold a backup of the solution, or tests, and students must not get those.
 */
export function namedFiles(job: AnyJobFile, sources: Folder, files: Folder): Folder {
  const found = [...sources.values()].flatMap((bytes) => [
    ...new TextDecoder().decode(bytes).matchAll(COMMENT_OR_STRING),
  ]);
  const quoted = new Set(found.flatMap(([, double, single]) => pathsIn(double ?? single ?? "")));
  const words = isPicks(job)
    ? job.inputs
    : isProgram(job)
      ? (job.args ?? [])
      : (job.mrjob ?? job.streaming?.flat() ?? []);
  return new Map([...files].filter(([path]) => quoted.has(path) || words.some((word) => names(word, path))));
}

/** The arguments that could be the output folder. */
export function outputChoices(words: string[], input: Folder): string[] {
  const inputs = wordsNaming(words, input.keys());
  return words.filter((word) => !inputs.includes(word) && !/^-|^[\d.]+$/.test(word));
}

/** Every answer gets the paths that the solution is run with. The teacher's choice of the output stays. */
export function withPathsOf(job: AnyJobFile, input: Folder, rules: Rules): Rules {
  const words = argumentsOf(job, input);
  const choices = outputChoices(words, input);
  const isChosen = words.join() === rules.arguments.join() && choices.includes(rules.output);
  const output = isChosen
    ? rules.output
    : (choices.findLast((word) => /out|result/i.test(word)) ?? choices.at(-1));
  if (output !== undefined) return { ...rules, arguments: words, output };
  return {
    ...rules,
    arguments: [...pathsOf({ ...rules, arguments: words }, input).inputs, "out"],
    output: "out",
  };
}

function argumentsOf(job: AnyJobFile, input: Folder): string[] {
  if (isProgram(job)) return job.args ?? [];
  if (isPicks(job)) return [...job.inputs, job.output];
  if (job.mrjob) return wordsNaming(job.mrjob, input.keys()).filter((word) => !word.startsWith("-"));
  const steps = job.streaming ?? [];
  return [
    ...new Set(wordsNaming(steps.flatMap(inputsOf), input.keys())),
    ...valuesOf(steps.at(-1) ?? [], "-output"),
  ];
}
