import { explainFailure } from "../text/failures.ts";
import { plain, type Translate, translators } from "../text/translate.ts";
import type { Failure } from "../wasm/engine.js";
import { JobError } from "./types.ts";

export function errorOf(failure: Failure, t: Translate = translators.en): JobError {
  const { line, exception } = failure;
  const message = plain(explainFailure(t, failure)) + (exception ? `\n${exception}` : "");
  return new JobError(message, line ? { file: line.file, number: line.number } : undefined);
}
