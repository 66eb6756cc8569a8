import { wordedAdvice } from "../../engine/advice.ts";
import { type Bindings, lacksCodec } from "../../engine/build.ts";
import { explainTrap } from "../../engine/crash.ts";
import { type BareResult, collectResult, logOf } from "../../engine/result.ts";
import { isFailure } from "../../engine/thrown.ts";
import { explained } from "../../text/explained.ts";
import { translators } from "../../text/translate.ts";
import type { Advice, Failure } from "../../wasm/engine.js";
import { errorOf } from "./error.ts";
import { JobError, type JobFile, type RunJob } from "./types.ts";

const t = translators.en;

type Classes = Pick<Bindings, "Job" | "Workspace">;

/**
 * `load` starts the engine that has these classes. Only the first run waits for it.
 * `withEveryCodec` takes over a job whose codec that engine lacks.
 */
export function runnerWith(classes: Classes, load: () => Promise<unknown>, withEveryCodec?: RunJob): RunJob {
  let ready: Promise<unknown> | undefined;
  let trap: string | undefined;
  return async (jobFile, files) => {
    const inputs = Object.entries(files).map(([path, content]) => [path, bytesOf(path, content)] as const);
    ready ??= load().catch((error) => {
      ready = undefined;
      throw error;
    });
    await ready;
    if (trap) throw new JobError("engine", `An earlier job has left the engine unusable. ${trap}`);

    let outcome: Outcome;
    try {
      outcome = run(classes, jobFile, inputs);
    } catch (thrown) {
      trap = explainTrap(t, thrown);
      throw trap ? new JobError("engine", trap) : thrown;
    }
    if (withEveryCodec && "failure" in outcome && lacksCodec(outcome.failure))
      return withEveryCodec(jobFile, files);
    const advice = await wordedAdvice(outcome.advice, t);
    if ("failure" in outcome) throw errorOf(await explained(outcome.failure), t, advice, outcome.log);
    return { ...outcome.result, advice };
  };
}

type Outcome = { advice: Advice[] } & ({ result: BareResult } | { failure: Failure; log?: string[] });

function run(
  { Job, Workspace }: Classes,
  jobFile: JobFile,
  inputs: (readonly [path: string, bytes: Uint8Array])[],
): Outcome {
  const owned: { free(): void }[] = [];
  const own = <T extends { free(): void }>(object: T): T => {
    owned.push(object);
    return object;
  };
  try {
    const workspace = own(new Workspace());
    for (const [path, bytes] of inputs) workspace.write(path, bytes);
    const inspection = own(own(new Job(JSON.stringify(jobFile ?? null))).run(workspace, "nothing"));
    const summary = inspection.summary();
    const { failure } = summary;
    const advice = inspection.advice();
    return failure ? { failure, advice, log: logOf(summary) } : { result: collectResult(inspection), advice };
  } catch (thrown) {
    if (isFailure(thrown)) return { failure: thrown, advice: [] };
    // After a trap they are still borrowed, and cannot be freed.
    if (explainTrap(t, thrown)) owned.length = 0;
    throw thrown;
  } finally {
    for (const object of owned) object.free();
  }
}

function bytesOf(path: string, content: unknown): Uint8Array {
  if (typeof content === "string") return new TextEncoder().encode(content);
  if (ArrayBuffer.isView(content))
    return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  throw new TypeError(`The file ${JSON.stringify(path)} must be a string or a Uint8Array.`);
}
