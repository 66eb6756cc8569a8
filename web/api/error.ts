import type { ExplainedFailure } from "../failure.ts";
import { plain, type Translate, translators } from "../text/translate.ts";
import { JobError } from "./types.ts";

export function errorOf(failure: ExplainedFailure, t: Translate = translators.en): JobError {
  const { line, exception } = failure;
  const message = plain(failure.explain(t)) + (exception ? `\n${exception}` : "");
  return new JobError("job", message, line ? { file: line.file, number: line.number } : undefined);
}
