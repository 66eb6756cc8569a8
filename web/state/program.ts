// A Java program, in the form that the page edits.

import type { EditorState } from "@codemirror/state";
import { type PropertyRow, rowsOf, settingsOf } from "../formats/properties.ts";
import type { JobOverrides, ProgramFile } from "../formats/workspace.ts";
import { textOf } from "../formats/workspace.ts";
import type { Source } from "../wasm/engine.js";

/** It is named by its path. */
export interface SourceFile extends Source {
  /** The file as it came, if it is not UTF-8. The text then has U+FFFD for what could not be read. */
  bytes?: Uint8Array | undefined;
  /**
   * The editor after the last edit. Its undo history is kept with the file, so undo never brings back another
   * file's text.
   */
  editor?: EditorState | undefined;
}

export type Classes = NonNullable<JobOverrides["classes"]>;

/** The settings that override the driver's in one job. */
export interface Overrides {
  classes: Classes;
  properties: PropertyRow[];
}

export interface Program {
  sources: SourceFile[];
  /** Without one, the first driver. */
  main: string | undefined;
  args: string[];
  /** With the work's `properties`, these apply to every job that has no overrides of its own. */
  classes: Classes;
  /** The jobs that have their own, by their numbers from 1. */
  jobs?: Record<string, Overrides> | undefined;
  /** Whether the sources are still as they were written from the picks. */
  isGenerated?: boolean;
  /** The picks as they were when the user last left this program, to tell whether they have changed since. */
  picksWhenLeft?: string | undefined;
}

export function sourceFromBytes(name: string, bytes: Uint8Array): SourceFile {
  const text = new TextDecoder().decode(bytes);
  return textOf(bytes) === undefined ? { name, text, bytes } : { name, text };
}

export function bytesOfSource({ text, bytes }: SourceFile): Uint8Array {
  return bytes ?? new TextEncoder().encode(text);
}

/** As the engine takes them. */
export function plainSources(sources: SourceFile[]): Source[] {
  return sources.map(({ name, text }) => ({ name, text }));
}

export function isEmpty({ classes, properties }: Overrides): boolean {
  return Object.keys(classes).length === 0 && properties.length === 0;
}

export function jobsOfFile({ jobs }: ProgramFile): Program["jobs"] {
  return (
    jobs &&
    mapValues(jobs, ({ classes = {}, overrides = {} }) => ({ classes, properties: rowsOf(overrides) }))
  );
}

export function jobsForFile({ jobs = {} }: Program): Pick<ProgramFile, "jobs"> {
  if (Object.keys(jobs).length === 0) return {};
  return {
    jobs: mapValues(jobs, ({ classes, properties }) => ({ classes, overrides: settingsOf(properties) })),
  };
}

function mapValues<From, To>(record: Record<string, From>, map: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
}
