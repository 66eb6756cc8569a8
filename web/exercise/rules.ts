// `exercise.json`: how an answer is run, and what is checked. docs/exercises.md defines the format, and every
// version of it must always stay readable.

import { OpenError } from "../formats/error.ts";
import { type Fields, firstBadField, isText, isTexts, parsedJson, type Test } from "../formats/fields.ts";
import { EXERCISE_FILE } from "../formats/workspace.ts";

const VERSION = 1;

export const RERUNS = ["splits", "spills", "reducers", "cluster"] as const;
export type Rerun = (typeof RERUNS)[number];

/** The counters that a bound may name. */
export const COUNTERS = [
  "Map input records",
  "Map output records",
  "Map output bytes",
  "Map output materialized bytes",
  "Combine input records",
  "Combine output records",
  "Reduce input groups",
  "Reduce shuffle bytes",
  "Reduce input records",
  "Reduce output records",
  "Spilled Records",
  "Shuffled Maps",
  "Merged Map outputs",
] as const;

export const MAX_SECONDS = 120;

export interface Bound {
  name: (typeof COUNTERS)[number];
  atLeast?: number;
  atMost?: number;
}

export interface Checks {
  ordered: boolean;
  /** How far a decimal may be from the expected one. */
  tolerance: number;
  /** Whether each line must be in the same part file as expected. */
  partitions: boolean;
  counters: Bound[];
}

export interface Rules {
  /** What a Java driver is given. */
  arguments: string[];
  /** The folder that must hold the result. */
  output: string;
  checks: Checks;
  reruns: Rerun[];
  /** The time limit of one run. */
  seconds: number;
  /** In a copy of a built-in exercise, its name. */
  builtIn?: string | undefined;
}

export const USUAL_RULES: Rules = {
  arguments: ["in", "out"],
  output: "out",
  checks: { ordered: false, tolerance: 0, partitions: false, counters: [] },
  reruns: [...RERUNS],
  seconds: 10,
};

const isObject: Test = (value) => value?.constructor === Object;
const isFlag: Test = (value) => typeof value === "boolean";
const isAmount: Test = (value) => typeof value === "number" && value >= 0;
const isOneOf = (names: readonly string[]) => (value: unknown) => names.includes(value as string);
const isListOf = (test: Test) => (value: unknown) => Array.isArray(value) && value.every(test);

const BOUND_FIELDS: Fields<Bound> = {
  name: [`"${COUNTERS.join('" | "')}"`, isOneOf(COUNTERS)],
  atLeast: ["0, 1, 2, …", isAmount],
  atMost: ["0, 1, 2, …", isAmount],
};

const CHECK_FIELDS: Fields<Checks> = {
  ordered: ["true | false", isFlag],
  tolerance: ["0, 0.01, …", isAmount],
  partitions: ["true | false", isFlag],
  counters: [
    '[{ "name": "Reduce input records", "atMost": 20 }, …]',
    isListOf((bound) => isObject(bound) && ["atLeast", "atMost"].some((field) => field in Object(bound))),
  ],
};

const FIELDS: Fields<Rules & { version: number }> = {
  version: [String(VERSION), (value) => value === VERSION],
  arguments: ['["in", "out"]', (value) => isTexts(value) && (value as string[]).length > 0],
  output: ['"out"', isText],
  checks: ['{ "ordered": true, … }', isObject],
  reruns: [`["${RERUNS.join('", "')}"]`, isListOf(isOneOf(RERUNS))],
  seconds: [`1 … ${MAX_SECONDS}`, (value) => typeof value === "number" && value >= 1 && value <= MAX_SECONDS],
  builtIn: ['"count-words"', isText],
};

export function parseRules(json: string): Rules {
  const file = parsedJson(json);
  if (!isObject(file)) throw new OpenError({ code: "badExercise", field: EXERCISE_FILE, expected: "JSON" });
  const { version, ...given } = file as Partial<Rules> & { version?: unknown };
  if (Number(version) > VERSION) throw new OpenError({ code: "exerciseTooNew", version: Number(version) });
  refuseBadField({ version, ...given }, FIELDS);
  refuseBadField(given.checks ?? {}, CHECK_FIELDS);
  for (const bound of given.checks?.counters ?? [])
    refuseBadField({ ...bound, name: bound.name }, BOUND_FIELDS);

  const checks = { ...USUAL_RULES.checks, ...given.checks };
  return { ...USUAL_RULES, output: given.arguments?.at(-1) ?? USUAL_RULES.output, ...given, checks };
}

function refuseBadField(object: object, fields: Fields<object>): void {
  const bad = firstBadField(object, fields);
  if (bad) throw new OpenError({ code: "badExercise", ...bad });
}

export function writeRules(rules: Rules): string {
  return `${JSON.stringify({ version: VERSION, ...rules }, null, 2)}\n`;
}

/** A line's part file depends on the number of reducers, so an exercise that checks the one cannot vary the other. */
export function rerunsOf({ reruns, checks }: Rules): Rerun[] {
  return RERUNS.filter((rerun) => reruns.includes(rerun) && !(rerun === "reducers" && checks.partitions));
}
