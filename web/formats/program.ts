// The job file of a Java program.

import type { Override, Slot } from "../wasm/engine.js";
import { OpenError } from "./error.ts";
import { isProgram, type ProgramFile } from "./workspace.ts";

/** The properties that name the class for each slot, in the new API and then the old. */
const CLASS_PROPERTIES: Partial<Record<Slot, string[]>> = {
  partitioner: ["mapreduce.job.partitioner.class", "mapred.partitioner.class"],
  sort: ["mapreduce.job.output.key.comparator.class"],
  grouping: ["mapreduce.job.output.group.comparator.class"],
  combiner: ["mapreduce.job.combine.class", "mapred.combiner.class"],
};

export const OVERRIDABLE_SLOTS = Object.keys(CLASS_PROPERTIES) as Slot[];

type Test = (value: unknown) => boolean;

const isText: Test = (value) => typeof value === "string";
const isTexts: Test = (value) => Array.isArray(value) && value.every(isText);
const isRecordOf = (isEntry: (name: string, value: unknown) => boolean): Test => {
  return (value) =>
    value?.constructor === Object && Object.entries(value).every(([name, value]) => isEntry(name, value));
};

const FIELDS: Record<keyof ProgramFile, [expected: string, test: Test]> = {
  version: ["1", (value) => value === 1],
  sources: ['["A.java", …]', (value) => isTexts(value) && (value as string[]).length > 0],
  inputs: ['["in/a.txt", …]', isTexts],
  main: ['"a.Driver"', isText],
  args: ['["in", "out", …]', isTexts],
  overrides: ['{ "name": "value", … }', isRecordOf((_, value) => typeof value !== "object")],
  classes: [
    `{ "${OVERRIDABLE_SLOTS.join('" | "')}": "a.Class" | null, … }`,
    isRecordOf((slot, name) => Object.hasOwn(CLASS_PROPERTIES, slot) && (name === null || isText(name))),
  ],
};

export const PROGRAM_FIELDS = Object.keys(FIELDS);

/** `undefined` for any other text, which the engine will read as a job of picks. */
export function parseProgram(json: string): ProgramFile | undefined {
  let file: unknown;
  try {
    file = JSON.parse(json);
  } catch {
    return undefined;
  }
  if (!isProgram(file)) return undefined;
  for (const [field, value] of Object.entries({ ...file, version: file.version })) {
    const [expected, test] = Object.hasOwn(FIELDS, field) ? FIELDS[field as keyof ProgramFile] : [];
    if (!test?.(value)) throw new OpenError({ code: "badProgram", field, expected });
  }
  return file;
}

/** The properties that hold over the driver's. An empty value takes one out. */
export function overridesOf({ overrides = {}, classes = {} }: ProgramFile): Override[] {
  const chosen = Object.entries(classes).flatMap(([slot, chosen]) => {
    // A program's own classes are named to the new API only.
    return (CLASS_PROPERTIES[slot as Slot] ?? []).map((name, at) => ({
      name,
      value: (at === 0 && chosen) || "",
    }));
  });
  return [...Object.entries(overrides).map(([name, value]) => ({ name, value: String(value) })), ...chosen];
}
