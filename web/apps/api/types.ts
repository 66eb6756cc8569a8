// The types of the API. Programs depend on these shapes, so each only ever gains fields.

import type { JobAdvice, JobResult } from "../../engine/jobResult.ts";
import type { JobFile } from "../../wasm/engine.js";

export type { JobFile };

/** Runs a job over files in memory, by their paths as the job's `inputs` see them. Text is taken as UTF-8. */
export type RunJob = (job: JobFile, files: Record<string, string | Uint8Array>) => Promise<JobResult>;

/** A job was refused, or failed. The message names the cause, and may be reworded in any release. */
export class JobError extends Error {
  override readonly name = "JobError";
  /**
   * The job was refused or failed; or an element could not open it; or the engine did not load, or crashed.
   */
  readonly kind: "job" | "open" | "engine";
  /** The input line that the job failed on, if it did. Its number counts from 1. */
  readonly line: { file: string; number: number } | undefined;
  /** On a job that started and then failed. It often names the cause and its fix. */
  readonly advice: JobAdvice[];
  /** What `hadoop jar` prints, for a job that started on the model cluster. */
  readonly log: string[];

  constructor(
    kind: JobError["kind"],
    message: string,
    line?: JobError["line"],
    advice: JobAdvice[] = [],
    log: string[] = [],
  ) {
    super(message);
    this.kind = kind;
    this.line = line;
    this.advice = advice;
    this.log = log;
  }
}
