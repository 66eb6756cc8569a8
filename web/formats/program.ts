// The job file of a Java program.

import type { Driver, Override, Slot } from "../wasm/engine.js";
import { OpenError } from "./error.ts";
import {
  CLUSTER_FIELD,
  type Fields,
  firstBadField,
  isText,
  isTexts,
  parsedJson,
  type Test,
} from "./fields.ts";
import { isProgram, type JobOverrides, type ProgramFile } from "./workspace.ts";

/** The properties that name the class for each slot, in the new API and then the old. */
const CLASS_PROPERTIES: Partial<Record<Slot, string[]>> = {
  partitioner: ["mapreduce.job.partitioner.class", "mapred.partitioner.class"],
  sort: ["mapreduce.job.output.key.comparator.class"],
  grouping: ["mapreduce.job.output.group.comparator.class"],
  combiner: ["mapreduce.job.combine.class", "mapred.combiner.class"],
};

export const OVERRIDABLE_SLOTS = Object.keys(CLASS_PROPERTIES) as Slot[];

const isRecordOf = (isEntry: (name: string, value: unknown) => boolean): Test => {
  return (value) =>
    value?.constructor === Object && Object.entries(value).every(([name, value]) => isEntry(name, value));
};

/** The engine stops a program that submits more. */
const MAX_JOBS = 1000;

const OVERRIDE_FIELDS: Fields<JobOverrides> = {
  overrides: ['{ "name": "value", … }', isRecordOf((_, value) => typeof value !== "object")],
  classes: [
    `{ "${OVERRIDABLE_SLOTS.join('" | "')}": "a.Class" | null, … }`,
    isRecordOf((slot, name) => Object.hasOwn(CLASS_PROPERTIES, slot) && (name === null || isText(name))),
  ],
};

const isJobNumber = (text: string) => /^[1-9]\d*$/.test(text) && Number(text) <= MAX_JOBS;
const isJobOverrides = isRecordOf(
  (field, value) =>
    Object.hasOwn(OVERRIDE_FIELDS, field) && OVERRIDE_FIELDS[field as keyof JobOverrides][1](value),
);

const FIELDS: Fields<ProgramFile> = {
  version: ["1", (value) => value === 1],
  sources: ['["A.java", …]', (value) => isTexts(value) && (value as string[]).length > 0],
  inputs: ['["in/a.txt", …]', isTexts],
  main: ['"a.Driver"', isText],
  args: ['["in", "out", …]', isTexts],
  ...OVERRIDE_FIELDS,
  jobs: [
    '{ "1": { "overrides": …, "classes": … }, … }',
    isRecordOf((number, overrides) => isJobNumber(number) && isJobOverrides(overrides)),
  ],
  cluster: CLUSTER_FIELD,
};

export const PROGRAM_FIELDS = Object.keys(FIELDS);

/** `undefined` for any other text, which the engine will read as a job of picks. */
export function parseProgram(json: string): ProgramFile | undefined {
  const file = parsedJson(json);
  if (!isProgram(file)) return undefined;
  const bad = firstBadField({ ...file, version: file.version }, FIELDS);
  if (bad) throw new OpenError({ code: "badProgram", ...bad });
  return file;
}

/** The properties that override the driver's. An empty value removes one. */
export function overridesOf({ jobs, ...program }: ProgramFile): Override[] {
  if (!jobs) return propertiesOf(program);
  // The engine cannot take an override back for one job, so the program's are given to each of the others.
  return Array.from({ length: MAX_JOBS }, (_, job) =>
    propertiesOf(jobs[job + 1] ?? program).map((override) => ({ ...override, job })),
  ).flat();
}

function propertiesOf({ overrides = {}, classes = {} }: JobOverrides): Override[] {
  const chosen = Object.entries(classes).flatMap(([slot, chosen]) => {
    // A program's own classes are named to the new API only.
    return (CLASS_PROPERTIES[slot as Slot] ?? []).map((name, at) => ({
      name,
      value: (at === 0 && chosen) || "",
    }));
  });
  return [...Object.entries(overrides).map(([name, value]) => ({ name, value: String(value) })), ...chosen];
}

/**
 * Whether `main` names this driver. It may leave out the package, and have a dot before a nested class.
 * A place after `@` need only be a part of the driver's path, so it still holds when other drivers have gone.
 */
export function isCalled(driver: Driver, main: string): boolean {
  const dotted = (name: string) => `.${name.replace(/@.*/s, "").replaceAll("$", ".")}`;
  const place = /@(.*)/s.exec(main)?.[1]?.split("/") ?? [];
  const path = driver.file.split(/[/\\]/);
  return dotted(driver.class).endsWith(dotted(main)) && place.every((part) => path.includes(part));
}
