import type { ExplainedFailure } from "../text/explained.ts";

export type OpenProblem =
  | { code: "linkDamaged" }
  | { code: "linkTooNew"; version: number }
  | { code: "tooLarge"; limit: number }
  | { code: "filesTooLarge"; bytes: number; limit: number }
  | { code: "noSuchLesson"; name: string }
  | { code: "fetchFailed"; url: string; status: number | undefined }
  | { code: "inputNotFetched"; path: string; status: number | undefined }
  | { code: "badPath"; path: string }
  | { code: "strayFiles"; folder: string; path: string }
  | { code: "zipDamaged" }
  | { code: "noJob"; within: "zip" | "element" }
  | { code: "badProgram"; field: string; expected: string | undefined }
  | { code: "badStreaming"; field: string; expected: string | undefined }
  | { code: "streamingAndMrjob" }
  | { code: "badRunnerChoice"; value: string }
  | { code: "noSuchExercise"; name: string }
  | { code: "badExercise"; field: string; expected: string | undefined }
  | { code: "exerciseTooNew"; version: number }
  | { code: "exerciseLacks"; path: string }
  | { code: "notUtf8"; path: string }
  | { code: "zipLocked" }
  | { code: "sameTabs" }
  | { code: "noSource"; path: string }
  | { code: "badJob"; failure: ExplainedFailure };

/** Why a link, zip, URL or element could not be opened. */
export class OpenError extends Error {
  constructor(readonly problem: OpenProblem) {
    super(problem.code);
  }
}
