// The page stops a program that looks endless, unless the user has lifted the limit for that very code.

import type { Source } from "../wasm/engine.js";
import type { Work } from "./work.ts";

/** How long a program may run without reading a record. */
export const IDLE_SECONDS = 30;

/**
 * Work is never changed in place. So an edit of the code, which may have made a loop endless, brings the limit
 * back, and another input or setting does not.
 */
const unlimited = new WeakSet<Source[]>();

export function liftLimit({ program }: Work): void {
  if (program) unlimited.add(program.sources);
}

export function isLimited({ program }: Work): boolean {
  return !program || !unlimited.has(program.sources);
}
