import type { Failure } from "./wasm/engine.js";

/** The engine throws a job's failure as plain data. Anything else that it throws is a crash. */
export function isFailure(thrown: unknown): thrown is Failure {
  return typeof thrown === "object" && thrown !== null && "problem" in thrown;
}
