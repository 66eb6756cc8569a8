// Which files a job reads, and where it writes, as far as its own words say.

import { inputsOf, valuesOf } from "../formats/steps.ts";
import { type AnyJobFile, type Folder, isPicks, isProgram } from "../formats/workspace.ts";
import type { Rules } from "./rules.ts";

const QUOTED = /"([^"\n]*)"|'([^'\n]*)'/g;

/** Whether a word names the file, or a folder that holds it. It may be a list, a pattern, a URI or an option. */
function names(word: string, path: string): boolean {
  return word.split(/[,=#]/).some((part) => {
    const named = part
      .replaceAll("\\", "/")
      .replace(/^(\w+:\/\/[^/]*|\w:)?(\.?\/)*/, "")
      .replace(/[^/]*[*?{[].*/s, "")
      .replace(/\/+$/, "");
    return named !== "" && `${path}/`.startsWith(`${named}/`);
  });
}

function inputWords(words: string[], input: Folder): string[] {
  return words.filter((word) => [...input.keys()].some((path) => names(word, path)));
}

/** The arguments that name input, and the output. */
export function pathsOf(rules: Rules, input: Folder): { inputs: string[]; output: string } {
  const inputs = inputWords(rules.arguments, input);
  return { inputs: inputs.length > 0 ? inputs : [...input.keys()], output: rules.output };
}

/**
 * The files that the job or its code names. A teacher's project may also hold a backup of the solution, or
 * tests, and students must not get those.
 */
export function namedFiles(job: AnyJobFile, sources: Folder, files: Folder): Folder {
  const texts = [...sources.values()].map((bytes) => new TextDecoder().decode(bytes));
  const quoted = texts.flatMap((text) =>
    [...text.matchAll(QUOTED)].map(([, double, single]) => double ?? single ?? ""),
  );
  const own = isPicks(job)
    ? job.inputs
    : isProgram(job)
      ? (job.args ?? [])
      : (job.mrjob ?? job.streaming?.flat() ?? []);
  const words = [...new Set([...own, ...quoted])];
  return new Map([...files].filter(([path]) => words.some((word) => names(word, path))));
}

/** The arguments that could be the output folder. */
export function outputChoices(words: string[], input: Folder): string[] {
  const inputs = inputWords(words, input);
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
  if (job.mrjob) return inputWords(job.mrjob, input).filter((word) => !word.startsWith("-"));
  const steps = job.streaming ?? [];
  return [...new Set(inputWords(steps.flatMap(inputsOf), input)), ...valuesOf(steps.at(-1) ?? [], "-output")];
}
