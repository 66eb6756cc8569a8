// Tells the input of a Python job from the files that are only shipped to its tasks, such as a list of stop words.

import { inputsOf, shippedFiles } from "../formats/steps.ts";
import type { Python } from "./python.ts";

/** A file that is both shipped and read as input stays. So do all of them, if none would be left. */
export function withoutSideFiles(python: Python, paths: string[]): string[] {
  const { steps, mrjob, isMrjob } = python;
  const inputs = isMrjob
    ? mrjob.filter((_, at) => !/^-[^=]*$/.test(mrjob[at - 1] ?? ""))
    : steps.flatMap(inputsOf);
  const shipped = isMrjob ? namedByMrjob(python) : steps.flatMap(shippedFiles).map(({ path }) => path);
  const isAmong = (places: string[], path: string) => places.some((place) => covers(place, path));
  const left = paths.filter((path) => isAmong(inputs, path) || !isAmong(shipped, path));
  return left.length > 0 ? left : paths;
}

/** mrjob ships the files that an option names, and those in the class's `FILES`. */
function namedByMrjob({ mrjob, scripts }: Python): string[] {
  const lists = scripts.flatMap(({ text }) => text.match(/\bFILES\s*=\s*[[(][^\])]*/g) ?? []);
  return [...mrjob, ...lists].flatMap((text) => text.split(/["'=,#]/));
}

/** Whether `place` is that file or a folder above it. Of a pattern, only `*` and `?` are understood. */
function covers(place: string, path: string): boolean {
  const pattern = place
    .replace(/^\.\/|\/+$/g, "")
    .replace(/[^\w*?/]/g, "\\$&")
    .replace(/\*+/g, "[^/]*")
    .replaceAll("?", "[^/]");
  return new RegExp(`^${pattern}(/|$)`).test(path);
}
