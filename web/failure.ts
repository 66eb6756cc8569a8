import type { Translate } from "./text/translate.ts";
import type { Failure } from "./wasm/engine.js";

/** The engine throws a job's failure as plain data. Anything else that it throws is a crash. */
export function isFailure(thrown: unknown): thrown is Failure {
  return typeof thrown === "object" && thrown !== null && "problem" in thrown;
}

export interface ExplainedFailure extends Failure {
  explain(t: Translate): string;
}

/** Most runs do not fail, so the wording is a download of its own. */
export async function explained(failure: Failure): Promise<ExplainedFailure> {
  const { explainFailure } = await import("./text/failures.ts");
  return { ...failure, explain: (t) => explainFailure(t, failure) };
}
