// A piece of work as it is stored. docs/sharing.md defines the format, and every version of it must always
// stay readable.

import { fileFromBlob, fileFromBytes, type InputFile } from "../state/inputFile.ts";
import { loadLesson } from "../state/lesson.ts";
import { withPicksNoted } from "../state/picksNote.ts";
import type { Program, SourceFile } from "../state/program.ts";
import type { Python } from "../state/python.ts";
import type { Work } from "../state/work.ts";
import { type KeptEntry, newEntry } from "../state/workList.ts";

/** Work has the earliest version that can hold it, so that older pages open all that they can show. */
const VERSION = { local: 4, cluster: 5, exercise: 6 };

export interface StoredWork extends Omit<Work, "lesson" | "files"> {
  version: number;
  editedAt: number;
  lesson: string | undefined;
  /** A string is the key of a record that holds the file. Version 1 had Blobs in its place. */
  files: { name: string; content: Uint8Array | Blob | string }[];
}

/** Work from a later release is not ours to read. */
export function isReadable(record: unknown): record is StoredWork {
  return (
    ((record as Partial<StoredWork> | undefined)?.version ?? Number.POSITIVE_INFINITY) <= VERSION.exercise
  );
}

/** `keyOf` names the record of a large file. */
export function toStored({ work, editedAt }: KeptEntry, keyOf: (file: Blob) => string): StoredWork {
  const { lesson, files, program, otherTab, python, idlePython } = work;
  return {
    ...work,
    version: versionFor(work),
    editedAt,
    lesson: lesson?.name,
    files: files.map(({ name, bytes }) => ({ name, content: bytes instanceof Blob ? keyOf(bytes) : bytes })),
    program: storedProgram(program),
    otherTab: otherTab && { ...otherTab, program: storedProgram(otherTab.program) },
    python: storedPython(python),
    idlePython: storedPython(idlePython),
  };
}

function versionFor({ exercise, exerciseDraft, cluster }: Work): number {
  if (exercise || exerciseDraft) return VERSION.exercise;
  return cluster ? VERSION.cluster : VERSION.local;
}

function storedProgram(program: Program | undefined): Program | undefined {
  return program && { ...program, sources: withoutEditors(program.sources) };
}

function storedPython(python: Python | undefined): Python | undefined {
  return python && { ...python, scripts: withoutEditors(python.scripts) };
}

function withoutEditors(sources: SourceFile[]): SourceFile[] {
  return sources.map(({ editor, ...source }) => source);
}

/** Each version only added fields, which an earlier one does without. */
export async function fromStored(
  { version, editedAt, lesson, files, ...rest }: StoredWork,
  readFile: (key: string) => Promise<Blob>,
): Promise<KeptEntry> {
  const read = async ({ name, content }: StoredWork["files"][number]): Promise<InputFile> => {
    if (content instanceof Uint8Array) return fileFromBytes(name, content);
    return fileFromBlob(name, content instanceof Blob ? content : await readFile(content));
  };
  // The lesson is only the text above the work, which opens without it.
  const prose = lesson ? await loadLesson(lesson).catch(() => undefined) : undefined;
  return newEntry(
    withPicksNoted({ ...rest, lesson: prose, files: await Promise.all(files.map(read)) }),
    editedAt,
  );
}
