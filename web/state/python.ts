// A streaming job and its scripts, in the form that the page edits.

import { optionsOf, type Step } from "../formats/stepOptions.ts";
import { type StreamingFile, textOf, type Workspace } from "../formats/workspace.ts";
import type { Slot } from "../wasm/engine.js";
import { baseName } from "./inputFile.ts";
import { type SourceFile, sourceFromBytes } from "./program.ts";

export interface Python {
  /** Their texts keep a CRLF and a byte order mark, since either breaks a `#!` line. */
  scripts: SourceFile[];
  steps: Step[];
  /** The words after `python`. */
  mrjob: string[];
  /** Which of those two runs. The other keeps what the user had typed. */
  isMrjob: boolean;
  /** Whether all this is still as it was written from the picks. */
  isGenerated?: boolean;
  /** The pick that could not be written as Python, so that a skeleton stands in for the job. */
  unsupportedPick?: Slot | undefined;
  /** The picks as they were when the user last left this tab, to tell whether they have changed since. */
  picksWhenLeft?: string | undefined;
}

export function scriptFromBytes(name: string, bytes: Uint8Array): SourceFile {
  const text = textOf(bytes);
  return text === undefined ? sourceFromBytes(name, bytes) : { name, text };
}

export function pythonOfFile(
  { sources, streaming = [], mrjob }: StreamingFile,
  files: Workspace["files"],
): Python {
  const scripts = sources.map((path) => scriptFromBytes(path, files.get(path) ?? new Uint8Array()));
  return { scripts, steps: streaming, mrjob: mrjob ?? [], isMrjob: mrjob !== undefined };
}

/** A job of built-in commands, such as `cat` and `wc`, runs none of its scripts. */
export function runsScripts({ scripts, steps, isMrjob }: Python): boolean {
  const commands = steps.flatMap(optionsOf).filter(([name]) => /^--?(mapper|combiner|reducer)$/.test(name));
  return isMrjob || scripts.some(({ name }) => commands.join().includes(baseName(name)));
}

export function fileOfPython({ scripts, steps, mrjob, isMrjob }: Python, inputs: string[]): StreamingFile {
  return {
    version: 1,
    sources: scripts.map(({ name }) => name),
    inputs,
    ...(isMrjob ? { mrjob } : { streaming: steps }),
  };
}
