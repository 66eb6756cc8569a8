// What marking finds.

import type { OpenProblem } from "../formats/error.ts";
import type { AnyJobFile, Tab } from "../formats/workspace.ts";
import type { Explanation } from "../text/explained.ts";
import type { Failure } from "../wasm/engine.js";
import type { Case } from "./exercise.ts";
import type { Bound } from "./rules.ts";
import type { Trial } from "./trials.ts";

/** The first of some lines, and how many there are. */
export interface Excerpt {
  lines: string[];
  total: number;
}

/** Why an answer fails. */
export type Flaw =
  // It could not be run.
  | { code: "noCode"; archive: string | undefined }
  | { code: "unchanged" }
  | { code: "unreadable"; problem: OpenProblem }
  | { code: "language"; used: Tab; allowed: Tab[] }
  | { code: "encoding"; path: string }
  /** The fault is not the student's. */
  | { code: "notMarked"; why: Explanation }
  // It did not run to its end.
  | { code: "failed"; failure: Failure }
  | { code: "wrongPaths"; missing: string }
  | { code: "noDriver" }
  | { code: "noJob" }
  | { code: "timedOut" }
  | { code: "outOfMemory" }
  // Its result is wrong.
  | { code: "noOutput" }
  | { code: "tooMuchOutput" }
  | { code: "notText"; file: string }
  | { code: "partFiles"; expected: string[]; found: string[] }
  /** `file` is set if the lines are right as a whole, but that file has the wrong ones. */
  | { code: "lines"; missing: Excerpt; extra: Excerpt; file?: string }
  | { code: "order"; number: number; expected: string; found: string }
  | { code: "counter"; bound: Bound; value: number };

export interface FailedRun {
  input: Case;
  trial: Trial;
  /** With the trial's settings. */
  job: AnyJobFile;
}

export interface Verdict {
  /** Missing if the answer passes. */
  flaw?: Flaw;
  run?: FailedRun;
  /** How many runs gave the right result. */
  rightRuns: number;
  /** The reruns that met a limit of Shufflescope's own, in an answer that passes. */
  skipped?: Trial["kind"][];
  /** The one that passes, if a program has several and none was chosen. */
  driver?: { name: string; of: number };
}

export function isBetter(verdict: Verdict, than: Verdict): boolean {
  return Boolean(than.flaw) && (!verdict.flaw || verdict.rightRuns > than.rightRuns);
}

export class FlawError extends Error {
  constructor(readonly flaw: Flaw) {
    super(flaw.code);
  }
}
