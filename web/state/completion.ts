// What could be written at a place in a program.

import { Completer } from "../engine/completer.ts";
import type { Suggestion } from "../wasm/engine.js";
import { plainSources, type SourceFile } from "./program.ts";
import { loadLibrary } from "./programRun.ts";

/** The user types in one editor at a time, so all the embeds of a page share it. */
const completer = new Completer();

export async function suggest(sources: SourceFile[], file: number, offset: number): Promise<Suggestion[]> {
  return completer.suggest({ sources: plainSources(sources), file, offset, library: await loadLibrary() });
}
