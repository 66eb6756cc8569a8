// What can be done to a program, or turns picks into one.

import { batch } from "@preact/signals";
import { withoutItem } from "../collections/list.ts";
import { askOnce } from "../engine/connection.ts";
import { isFailure } from "../engine/thrown.ts";
import { OpenError } from "../formats/error.ts";
import { parentOf, sameBytes } from "../formats/workspace.ts";
import { explained } from "../text/explained.ts";
import type { Driver } from "../wasm/engine.js";
import type { Draft } from "./draft.ts";
import { baseName, fileFromText, freeName, withFreeNames } from "./inputFile.ts";
import { describePicks } from "./picksNote.ts";
import { bytesOfSource, type Program, type SourceFile, sourceFromBytes } from "./program.ts";
import { classNameIn, fileNameFor, nearness, packageOf } from "./sourceNames.ts";
import { holdsOwnJava, inJavaTab, inPicksTab, usualArguments } from "./tabs.ts";
import { javaOf, jobOf, type Work } from "./work.ts";

const SOURCE_FOLDER = "src/";

/** For work in the Picks tab. Java that was never edited is generated again from the picks. */
export async function programFor(picked: Work): Promise<Program> {
  const kept = holdsOwnJava(picked) ? javaOf(picked) : undefined;
  if (kept && !kept.isGenerated) return kept;
  return { ...freshProgram(picked, []), ...kept, ...(await writtenFromPicks(picked)) };
}

/** In the Java tab, replaces the user's Java with the Java of the picks. */
export async function writeAgainFromPicks(draft: Draft): Promise<void> {
  const before = draft.work.value;
  const picked = inPicksTab(before);
  const program = { ...freshProgram(picked, []), ...(await writtenFromPicks(picked)) };
  if (draft.work.value === before) draft.open({ ...before, program, properties: [] });
}

async function writtenFromPicks(
  work: Work,
): Promise<Pick<Program, "sources" | "isGenerated" | "picksWhenLeft">> {
  const classes = await askOnce("full", async (remote) => remote.java(JSON.stringify(jobOf(work))));
  if (isFailure(classes)) throw new OpenError({ code: "badJob", failure: await explained(classes) });
  const written = new Map(
    classes.flatMap(({ source }) => (source === null ? [] : [[fileNameFor(source), source] as const])),
  );
  const sources = [...written].map(([name, text]) => ({ name: SOURCE_FOLDER + name, text }));
  return { sources, isGenerated: true, picksWhenLeft: describePicks(work) };
}

function freshProgram({ program, paths }: Work, sources: SourceFile[]): Program {
  return { sources, main: undefined, args: program?.args ?? usualArguments(paths), classes: {} };
}

/** A source is named after its class, as javac would want. With the index after the last, it is a new one. */
export function setSource(draft: Draft, index: number, content: Pick<SourceFile, "text" | "editor">): void {
  const sources = draft.program.value?.sources ?? [];
  const wanted = parentOf(sources[index]?.name ?? SOURCE_FOLDER) + fileNameFor(content.text);
  const name = freeName(wanted, [...withoutItem(sources, index), ...draft.files.value]);
  draft.typeSource(index, { ...content, name });
}

/** Also opens its source. */
export function chooseMain(draft: Draft, { class: main, file }: Driver): void {
  const at = draft.program.value?.sources.findIndex(({ name }) => name === file) ?? -1;
  draft.setProgram({ main });
  if (at >= 0) draft.openSource.value = at;
}

/** Opens other sources over the same input, as a new piece of work. */
export function replaceSources(draft: Draft, sources: SourceFile[]): void {
  const work = draft.work.value;
  draft.open({ ...inJavaTab(work, freshProgram(work, sources)), lesson: undefined, properties: [] });
}

/** Java files join the user's own program. Any others are input. */
export async function addFiles(draft: Draft, files: File[]): Promise<void> {
  const isJava = ({ name }: File) => name.endsWith(".java");
  const read = async (file: File) =>
    sourceFromBytes(SOURCE_FOLDER + file.name, new Uint8Array(await file.arrayBuffer()));
  const added = await Promise.all(files.filter(isJava).map(read));
  const work = draft.work.value;
  const own = javaOf(work);
  if (own && !own.isGenerated) {
    const written = own.sources.filter(({ text }) => text.trim());
    const { sources, places } = withSources(written, added, own.sources[draft.openSource.value]);
    batch(() => {
      draft.edit(inJavaTab(work, { ...own, sources }));
      draft.openSource.value = places[0] ?? 0;
    });
  } else {
    replaceSources(draft, added);
  }
  const { addChosenFiles } = await import("./addFiles.ts");
  await addChosenFiles(
    draft,
    files.filter((file) => !isJava(file)),
  );
}

/**
 * Each added source replaces an old one of the same name, but never one that was added with it. Where several
 * modules have that name, it is meant for the module of the open source.
 */
function withSources(
  old: SourceFile[],
  added: SourceFile[],
  open: SourceFile | undefined,
): { sources: SourceFile[]; places: number[] } {
  const rank = (source: SourceFile) => nearness(source.name, open?.name ?? "") + Number(source === open);
  const nearestFirst = [...old].sort((a, b) => rank(b) - rank(a));
  const sources = [...old];
  const places: number[] = [];
  for (const source of added) {
    const replaced = sourceWithSameName(
      source,
      nearestFirst.filter((other) => !places.includes(old.indexOf(other))),
    );
    const at = replaced ? old.indexOf(replaced) : sources.length;
    places.push(at);
    if (!replaced || !sameBytes(bytesOfSource(replaced), bytesOfSource(source)))
      sources[at] = { ...source, name: replaced?.name ?? freeName(source.name, sources) };
  }
  return { sources, places };
}

/** In whatever folder it is, unless the two are of different packages. */
function sourceWithSameName(source: SourceFile, others: SourceFile[]): SourceFile | undefined {
  const name = classNameIn(source.text);
  const packageName = packageOf(source.text);
  const matchByName = others.filter(
    (other) => baseName(other.name) === baseName(source.name) || (name && name === classNameIn(other.text)),
  );
  return (
    matchByName.find(({ text }) => packageOf(text) === packageName) ??
    matchByName.find(({ text }) => !packageName || !packageOf(text))
  );
}

/** Gives some input files new paths. */
export function moveFiles(draft: Draft, moves: Map<string, string>): void {
  const staying = draft.files.value.filter(({ name }) => !moves.has(name));
  const moved = draft.files.value
    .filter(({ name }) => moves.has(name))
    .map((file) => ({ ...file, name: moves.get(file.name) ?? file.name }));
  draft.setFiles([...staying, ...withFreeNames(moved, staying)]);
  draft.openFile.value = staying.length;
}

export function createFile(draft: Draft, path: string): void {
  draft.setFiles([...draft.files.value, fileFromText(freeName(path, draft.files.value), "")]);
  draft.openFile.value = draft.files.value.length - 1;
}
