// What can be done to a program, or turns picks into one.

import { explained, isFailure } from "../../failure.ts";
import { OpenError } from "../../formats/error.ts";
import type { Failure, JavaClass, Source } from "../../wasm/engine.js";
import { askOnce } from "../engine/client.ts";
import type { Draft } from "../state/draft.ts";
import { fileFromText, freeName, parentOf } from "../state/inputFile.ts";
import { folderOf, jobOf, NO_WORK, type Program, type Work } from "../state/work.ts";

const SOURCE_FOLDER = "src/";
/** The first public class, or else the first class. */
const CLASS_NAMES = [
  /^\s*public\s+(?:\w+\s+)*?(?:class|interface|enum)\s+([\p{L}\p{N}_$]+)/mu,
  /\bclass\s+([\p{L}\p{N}_$]+)/u,
];

/** Each tab keeps what it had, and the input goes along. Java that was never edited is written afresh from the picks. */
export async function switchTabs(draft: Draft): Promise<void> {
  const before = draft.work.value;
  const program = before.program ? undefined : (before.otherTab?.program ?? (await programOfPicks(before)));
  // Only if the user has not gone on to something else meanwhile.
  if (draft.work.value === before) draft.work.value = withTab(before, program);
}

/** The programs, and the lists of sources, that are still as they were written from the picks. */
const unedited = new WeakSet<Program | Source[]>();

function withTab(work: Work, program: Program | undefined): Work {
  const paths = work.files.map(({ name }) => folderOf(work) + name);
  const isKept = work.program && !unedited.has(work.program);
  const next: Work = {
    ...work,
    program,
    properties: work.otherTab?.properties ?? [],
    otherTab: { program: isKept ? work.program : undefined, properties: work.properties },
    paths: program ? work.paths : pathsFor(work, paths),
  };
  const files = work.files.map((file, at) => ({
    ...file,
    name: paths[at]?.slice(folderOf(next).length) ?? "",
  }));
  return { ...next, files };
}

/** The picks read what they read before, if the files are still there. */
function pathsFor({ paths }: Work, files: string[]): Work["paths"] {
  const isRead = (path: string) =>
    paths.inputs.some((input) => path === input || parentOf(path) === `${input}/`);
  return files.every(isRead) ? paths : { inputs: files, output: NO_WORK.paths.output };
}

async function programOfPicks(work: Work): Promise<Program> {
  const classes = await askOnce<JavaClass[] | Failure>("full", (remote) =>
    remote.java(JSON.stringify(jobOf(work))),
  );
  if (isFailure(classes)) throw new OpenError({ code: "badJob", failure: await explained(classes) });
  const written = new Map(
    classes.flatMap(({ source }) => (source === null ? [] : [[nameFor(source), source] as const])),
  );
  const sources = [...written].map(([name, text]) => ({ name, text }));
  const program = { sources, main: undefined, args: [...work.paths.inputs, work.paths.output], classes: {} };
  unedited.add(sources).add(program);
  return program;
}

function nameFor(text: string, folder = SOURCE_FOLDER): string {
  const [, name = "Main"] = CLASS_NAMES.map((pattern) => pattern.exec(text)).find(Boolean) ?? [];
  return `${folder}${name}.java`;
}

/** A source is named after its class, as javac would want. With the index after the last, it is a new one. */
export function setSource(draft: Draft, index: number, text: string): void {
  const sources = draft.program.value?.sources ?? [];
  const wanted = nameFor(text, parentOf(sources[index]?.name ?? SOURCE_FOLDER));
  const name = freeName(wanted, [...sources.toSpliced(index, 1), ...draft.files.value]);
  draft.setProgram({ sources: sources.toSpliced(index, 1, { name, text }) });
}

/** Opens other sources over the same input. The work as it was is put aside, if it has been edited. */
export function replaceSources(draft: Draft, sources: Source[]): void {
  const work = draft.work.value;
  const args = work.program?.args ?? [...work.paths.inputs, work.paths.output];
  const program = { sources, main: undefined, args, classes: {} };
  const next = work.program ? { ...work, program } : withTab(work, program);
  draft.open({ ...next, lesson: undefined, properties: [], editedAt: Date.now() });
}

export function removeSource(draft: Draft, index: number): void {
  const { program, ...rest } = draft.work.value;
  if (!program) return;
  const sources = program.sources.toSpliced(index, 1);
  if (program.sources[index]?.text.trim())
    draft.open({ ...rest, program: { ...program, sources }, editedAt: Date.now() });
  else draft.setProgram({ sources });
}

/** Java files join the user's own program, where each takes the place of its namesake. Any others are input. */
export async function addFiles(draft: Draft, files: File[]): Promise<void> {
  const isJava = ({ name }: File) => name.endsWith(".java");
  const read = async (file: File) => ({ name: SOURCE_FOLDER + file.name, text: await file.text() });
  const added = await Promise.all(files.filter(isJava).map(read));
  const work = draft.work.value;
  const own = work.program ?? work.otherTab?.program;
  if (own && !unedited.has(own.sources)) {
    const isKept = ({ name, text }: Source) => text.trim() && !added.some((other) => other.name === name);
    const program = { ...own, sources: [...added, ...own.sources.filter(isKept)] };
    draft.open({ ...(work.program ? { ...work, program } : withTab(work, program)), editedAt: Date.now() });
  } else {
    replaceSources(draft, added);
  }
  const { addChosenFiles } = await import("../state/chosen.ts");
  await addChosenFiles(
    draft,
    files.filter((file) => !isJava(file)),
  );
}

/** Moves some input files into a folder, or one of them to a path. */
export function moveFiles(draft: Draft, moves: Map<string, string>): void {
  const files = draft.files.value.filter(({ name }) => !moves.has(name));
  for (const file of draft.files.value.filter(({ name }) => moves.has(name)))
    files.push({ ...file, name: freeName(moves.get(file.name) ?? file.name, files) });
  draft.setFiles(files);
}

export function createFile(draft: Draft, path: string): void {
  draft.setFiles([...draft.files.value, fileFromText(freeName(path, draft.files.value), "")]);
  draft.openFile.value = draft.files.value.length - 1;
}
