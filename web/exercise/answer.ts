// Finds the answers among the code that a student has sent, or that of a starter or a solution.

import { OpenError } from "../formats/error.ts";
import { parsedJson } from "../formats/fields.ts";
import { topFolder, under } from "../formats/folder.ts";
import { parseProgram } from "../formats/program.ts";
import { guessedJob } from "../formats/scripts.ts";
import { fileName } from "../formats/steps.ts";
import { parseStreaming } from "../formats/streaming.ts";
import {
  type AnyJobFile,
  type Folder,
  isJobFile,
  isPicks,
  isProgram,
  JOB_FILE,
  sourcesOf,
} from "../formats/workspace.ts";
import type { Exercise } from "./exercise.ts";
import { pathsOf } from "./paths.ts";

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

/** One for the Java and one for the Python that are in no job's folder, and then one for each job file. */
export function answersIn(files: Folder, exercise: Exercise): Answer[] {
  const jobFiles = [...files.keys()]
    .filter((path) => isJobFile(fileName(path)))
    .sort((a, b) => a.length - b.length);
  const loose = [...files].filter(([path]) => !jobFiles.some((job) => path.startsWith(folderOf(job))));
  const [java, python] = [JAVA, PYTHON].map((ending) => {
    const code = loose.filter(([path]) => ending.test(path));
    return under(topFolder(code.map(([path]) => path)), code);
  }) as [Folder, Folder];
  const program: AnyJobFile = { version: 1, sources: [...java.keys()], args: exercise.rules.arguments };
  return [
    ...(java.size > 0 ? [{ job: program, sources: java }] : []),
    ...(python.size > 0 ? [answerOfScripts(python, exercise)] : []),
    ...jobFiles.map((path) => answerOfJobFile(fileName(path), under(folderOf(path), files))),
  ];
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
  const folders = sources.map(folderOf);
  const neighbours = [...files.keys()].filter((path) => JAVA.test(path) && folders.includes(folderOf(path)));
  return [...new Set([...sources, ...neighbours])];
}

function answerOfScripts(files: Folder, exercise: Exercise): Answer {
  // Hadoop would take a comma in a file's name for the end of that name.
  const sources = new Map([...files].map(([path, bytes]) => [path.replaceAll(",", "_"), bytes]));
  const scripts = [...sources].map(([name, bytes]) => ({ name, text: new TextDecoder().decode(bytes) }));
  const paths = pathsOf(exercise.rules, exercise.example.input);
  return { job: starterCommands(sources, exercise) ?? guessedJob(scripts, paths), sources };
}

/** Scripts that have the starter's names run with its commands, which may be a chain or have options. */
function starterCommands(scripts: Folder, { starters }: Exercise): AnyJobFile | undefined {
  const json = starters.python?.get(JOB_FILE);
  const job = json && parseStreaming(new TextDecoder().decode(json));
  return job?.sources.length === scripts.size && job.sources.every((path) => scripts.has(path))
    ? job
    : undefined;
}

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}
