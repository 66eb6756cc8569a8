import { explainTrap } from "../crash.ts";
import { explained, isFailure } from "../failure.ts";
import { translators } from "../text/translate.ts";
import init, { type InitInput, Job, Workspace } from "../wasm/engine.js";
import { errorOf } from "./error.ts";
import { collectResult } from "./result.ts";
import { JobError, type RunJob } from "./types.ts";

/** `load` gets the engine's wasm, which only the first run waits for. */
export function runnerWith(load: () => Promise<InitInput>): RunJob {
  let ready: Promise<unknown> | undefined;
  let trap: string | undefined;
  return async (jobFile, files) => {
    const inputs = Object.entries(files).map(([path, content]) => [path, bytesOf(path, content)] as const);
    ready ??= init({ module_or_path: load() }).catch((error) => {
      ready = undefined;
      throw error;
    });
    await ready;
    if (trap) throw new JobError("engine", `An earlier job has left the engine unusable. ${trap}`);

    const owned: { free(): void }[] = [];
    const own = <T extends { free(): void }>(object: T): T => {
      owned.push(object);
      return object;
    };
    try {
      const workspace = own(new Workspace());
      for (const [path, bytes] of inputs) workspace.write(path, bytes);
      const inspection = own(own(new Job(JSON.stringify(jobFile ?? null))).run(workspace, "nothing"));
      const { failure } = inspection.summary();
      if (failure) throw failure;
      return collectResult(inspection);
    } catch (thrown) {
      trap = explainTrap(translators.en, thrown);
      if (trap) throw new JobError("engine", trap);
      throw isFailure(thrown) ? errorOf(await explained(thrown)) : thrown;
    } finally {
      // After a trap they are still borrowed.
      if (!trap) for (const object of owned) object.free();
    }
  };
}

function bytesOf(path: string, content: unknown): Uint8Array {
  if (typeof content === "string") return new TextEncoder().encode(content);
  if (ArrayBuffer.isView(content))
    return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  throw new TypeError(`The file ${JSON.stringify(path)} must be a string or a Uint8Array.`);
}
