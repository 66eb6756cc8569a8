import { explainFailure } from "../text/failures.ts";
import { plain, type Translate, translators } from "../text/translate.ts";
import type { Failure } from "../wasm/engine.js";

/** A job was refused, or failed. The message names the cause, and may be reworded in any release. */
export class JobError extends Error {
  override readonly name = "JobError";
  /** The input line that the job failed on, if it did. Its number counts from 1. */
  readonly line: { file: string; number: number } | undefined;

  constructor(message: string, line?: { file: string; number: number }) {
    super(message);
    this.line = line;
  }
}

export function errorOf(failure: Failure, t: Translate = translators.en): JobError {
  const { line, exception } = failure;
  const message = plain(explainFailure(t, failure)) + (exception ? `\n${exception}` : "");
  return new JobError(message, line ? { file: line.file, number: line.number } : undefined);
}
