// Finds the answers among the code that a student has sent, or that of a starter or a solution.

import { OpenError } from "../formats/error.ts";
import { parsedJson } from "../formats/fields.ts";
import { topFolder, under } from "../formats/folder.ts";
import { parseProgram } from "../formats/program.ts";
import { guessedJob, type Paths } from "../formats/scripts.ts";
import { fileName, inputsOf } from "../formats/steps.ts";
import { parseStreaming } from "../formats/streaming.ts";
import {
  type AnyJobFile,
  type Folder,
  isJobFile,
  isPicks,
  isProgram,
  JOB_FILE,
  parentOf,
  sourcesOf,
} from "../formats/workspace.ts";
import type { Exercise } from "./exercise.ts";
import { pathsOf, wordsNaming } from "./paths.ts";

const JAVA = /\.java$/i;
const PYTHON = /\.py$/i;

/** A job and its code. It has no data, so it cannot bring a result with it. */
export interface Answer {
  job: AnyJobFile;
  sources: Folder;
}

export function isCode(path: string): boolean {
  return JAVA.test(path) || PYTHON.test(path) || isJobFile(fileName(path));
}

/** One for each job file, and then one for the Java and one for the Python that no job file names. */
export function answersIn(files: Folder, exercise: Exercise): Answer[] {
  const jobFiles = [...files.keys()]
    .filter((path) => isJobFile(fileName(path)))
    .sort((a, b) => a.length - b.length);
  const answers: Answer[] = [];
  const faults: unknown[] = [];
  const loose = new Map(files);
  for (const path of jobFiles) {
    try {
      const answer = answerOfJobFile(fileName(path), under(parentOf(path), files));
      answers.push(answer);
      for (const source of answer.sources.keys()) loose.delete(parentOf(path) + source);
    } catch (fault) {
      faults.push(fault);
    }
  }
  const [java, python] = [JAVA, PYTHON].map((ending) => {
    const code = [...loose].filter(([path]) => ending.test(path));
    return under(topFolder(code.map(([path]) => path)), code);
  }) as [Folder, Folder];
  if (java.size > 0)
    answers.push({
      job: { version: 1, sources: [...java.keys()], args: exercise.rules.arguments },
      sources: java,
    });
  if (python.size > 0) answers.push(answerLikeStarter(python, exercise));
  // A job file that is broken matters only if there is nothing else to mark.
  if (answers.length === 0 && faults.length > 0) throw faults[0];
  return answers;
}

/** The reverse, for one answer. */
export function filesOfAnswer({ job, sources }: Answer): Folder {
  return new Map([...sources, [JOB_FILE, new TextEncoder().encode(`${JSON.stringify(job, null, 2)}\n`)]]);
}

/** Apart from what changes on the way to a student and back: the names of folders, line ends and a byte order mark. */
export function isSameAnswer(...answers: [Answer, Answer]): boolean {
  const [a, b] = answers.map(({ job, sources }) => {
    const texts = [...sources.values()].map((bytes) => new TextDecoder().decode(bytes).replaceAll("\r", ""));
    const commands = isProgram(job) ? [] : isPicks(job) ? [job] : [job.streaming, job.mrjob];
    return JSON.stringify([texts.sort(), commands]);
  });
  return a === b;
}

/** The engine checks a job of picks when it runs it. */
function answerOfJobFile(name: string, files: Folder): Answer {
  const json = new TextDecoder().decode(files.get(name));
  const file = parseStreaming(json) ?? parseProgram(json) ?? parsedJson(json);
  if (file?.constructor !== Object)
    throw new OpenError({ code: "badProgram", field: name, expected: "JSON" });
  const job = isProgram(file)
    ? { ...file, sources: withNeighbours(file.sources, files) }
    : (file as AnyJobFile);
  const sources = sourcesOf(job).map((path): [string, Uint8Array] => {
    const bytes = files.get(path);
    if (!bytes) throw new OpenError({ code: "noSource", path });
    return [path, bytes];
  });
  return { job, sources: new Map(sources) };
}

/** A student who adds a class in an editor of their own does not think of the job file. */
function withNeighbours(sources: string[], files: Folder): string[] {
  const folders = sources.map(parentOf);
  const neighbours = [...files.keys()].filter((path) => JAVA.test(path) && folders.includes(parentOf(path)));
  return [...new Set([...sources, ...neighbours])];
}

/**
 * Scripts that have the starter's names run with its commands, which may be a chain or have options. Others
 * get its input and its side files.
 */
function answerLikeStarter(scripts: Folder, { starters, rules, example }: Exercise): Answer {
  const json = starters.python?.get(JOB_FILE);
  const job = json && parseStreaming(new TextDecoder().decode(json));
  if (job?.sources.length === scripts.size && job.sources.every((path) => scripts.has(path)))
    return { job, sources: scripts };

  const words = job?.mrjob ?? inputsOf(job?.streaming?.[0] ?? []);
  const named = wordsNaming(
    words.filter((word) => !word.startsWith("-")),
    example.input.keys(),
  );
  const inputs = named.length > 0 ? named : pathsOf(rules, example.input).inputs;
  const sideFiles = [...example.input.keys()].filter((path) => wordsNaming(inputs, [path]).length === 0);
  return answerOfScripts(scripts, { inputs, output: rules.output }, sideFiles);
}

/** Guesses what each script is for. */
export function answerOfScripts(files: Folder, paths: Paths, sideFiles: string[]): Answer {
  // Hadoop would take a comma in a file's name for the end of that name.
  const sources = new Map([...files].map(([path, bytes]) => [path.replaceAll(",", "_"), bytes]));
  const scripts = [...sources].map(([name, bytes]) => ({ name, text: new TextDecoder().decode(bytes) }));
  const job = guessedJob(scripts, paths, sideFiles);
  if (job.mrjob && sideFiles.length > 0) job.mrjob.push(`--files=${sideFiles.join(",")}`);
  return { job, sources };
}
