// Finds the answer among the files that a student has sent, or those of a starter or a solution.

import { OpenError } from "../formats/error.ts";
import { parsedJson } from "../formats/fields.ts";
import { topFolder, topmost, under } from "../formats/folder.ts";
import { parseProgram } from "../formats/program.ts";
import { projectOf } from "../formats/project.ts";
import { guessedJob } from "../formats/scripts.ts";
import { fileName } from "../formats/steps.ts";
import { parseStreaming } from "../formats/streaming.ts";
import {
  type AnyJobFile,
  type Folder,
  isPicks,
  isStreaming,
  JOB_FILE,
  sourcesOf,
} from "../formats/workspace.ts";
import type { Exercise } from "./exercise.ts";

/** A job and its code. It has no data, so it cannot bring a result with it. */
export interface Answer {
  job: AnyJobFile;
  sources: Folder;
}

/** `undefined` if there is neither code nor a job file. */
export function answerIn(files: Folder, exercise: Exercise): Answer | undefined {
  const paths = [...files.keys()];
  const folder = topmost(JOB_FILE, paths);
  const inside = under(folder ?? topFolder(paths), files);
  const json = inside.get(JOB_FILE);
  const job = json ? parseJob(new TextDecoder().decode(json)) : guessJob(inside, exercise);
  if (!job) return undefined;
  const sources = sourcesOf(job).map((path): [string, Uint8Array] => {
    const bytes = inside.get(path);
    if (!bytes) throw new OpenError({ code: "noSource", path });
    return [path, bytes];
  });
  return { job, sources: new Map(sources) };
}

/** The reverse of `answerIn`. */
export function filesOfAnswer({ job, sources }: Answer): Folder {
  return new Map([...sources, [JOB_FILE, new TextEncoder().encode(`${JSON.stringify(job, null, 2)}\n`)]]);
}

/** The engine checks a job of picks when it runs it. */
function parseJob(json: string): AnyJobFile {
  const job = parseStreaming(json) ?? parseProgram(json) ?? parsedJson(json);
  if (job?.constructor !== Object)
    throw new OpenError({ code: "badProgram", field: JOB_FILE, expected: "JSON" });
  return job as AnyJobFile;
}

function guessJob(files: Folder, exercise: Exercise): AnyJobFile | undefined {
  const project = projectOf(files);
  const job = project && parseJob(project.json);
  if (!job || isPicks(job)) return undefined;
  if (!isStreaming(job)) return { version: 1, sources: job.sources, args: exercise.rules.arguments };
  const scripts = job.sources.map((name) => ({ name, text: new TextDecoder().decode(files.get(name)) }));
  return starterCommands(job.sources, exercise) ?? guessedJob(scripts, pathsOf(exercise));
}

/** Scripts that have the starter's names run with its commands, which may be a chain or have options. */
function starterCommands(scripts: string[], { starters }: Exercise): AnyJobFile | undefined {
  const json = starters.python?.get(JOB_FILE);
  const job = json && parseStreaming(new TextDecoder().decode(json));
  const namesOf = (paths: string[]) => paths.map(fileName).sort().join("/");
  const isSame =
    job?.sources.every((path) => scripts.includes(path)) && namesOf(job.sources) === namesOf(scripts);
  return isSame ? job : undefined;
}

/** The arguments that name input, and the output. */
export function pathsOf({ rules, example }: Pick<Exercise, "rules" | "example">): {
  inputs: string[];
  output: string;
} {
  const paths = [...example.input.keys()];
  const isInput = (word: string) =>
    paths.some((path) => `${path}/`.startsWith(`${word.replace(/\/$/, "")}/`));
  const inputs = rules.arguments.filter(isInput);
  return { inputs: inputs.length > 0 ? inputs : paths, output: rules.output };
}
