// The page stops a program that looks endless, unless the user has lifted the limit for that very code.

import type { Source } from "../wasm/engine.js";
import type { Work } from "./work.ts";

/** How long a program may run without reading a record. */
export const IDLE_SECONDS = 30;

/**
 * Work is never changed in place. So an edit of the code, which may have made a loop endless, brings the limit
 * back, and another input or setting does not. It is lifted for one main class, which is kept here.
 */
const unlimited = new WeakMap<Source[], string>();

export function liftLimit({ program }: Work): void {
  if (program) unlimited.set(program.sources, program.main ?? "");
}

export function isLimited({ program }: Work): boolean {
  return !program || unlimited.get(program.sources) !== (program.main ?? "");
}
