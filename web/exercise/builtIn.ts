// The exercises that come with Shufflescope. Each is a download of its own.

import { loaders } from "virtual:exercise-loaders";
import { OpenError } from "../formats/error.ts";
import { type Exercise, readExercise } from "./exercise.ts";

/** It has its hidden inputs, but no solution. */
export async function loadExercise(name: string): Promise<Exercise> {
  const load = Object.hasOwn(loaders, name) ? loaders[name] : undefined;
  if (!load) throw new OpenError({ code: "noSuchExercise", name });
  const texts = Object.entries((await load()).default);
  const exercise = readExercise(new Map(texts.map(([path, text]) => [path, new TextEncoder().encode(text)])));
  return { ...exercise, rules: { ...exercise.rules, builtIn: name } };
}

/** A built-in exercise has nothing to hide, so a students' copy of it gets its full test. */
export async function withHiddenInputs(copy: Exercise): Promise<Exercise> {
  const { builtIn } = copy.rules;
  return builtIn === undefined || copy.hidden.length > 0 || copy.solution ? copy : loadExercise(builtIn);
}
