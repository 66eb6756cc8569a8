import type { JobAdvice } from "../../engine/jobResult.ts";
import type { ExplainedFailure } from "../../text/explained.ts";
import { plain, type Translate } from "../../text/translate.ts";
import { JobError } from "./types.ts";

export function errorOf(
  failure: ExplainedFailure,
  t: Translate,
  advice?: JobAdvice[],
  log?: string[],
): JobError {
  const { line, exception } = failure;
  const message = plain(failure.explain(t)) + (exception ? `\n${exception}` : "");
  return new JobError(
    "job",
    message,
    line ? { file: line.file, number: line.number } : undefined,
    advice,
    log,
  );
}
