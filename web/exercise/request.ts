import type { AnswerRequest } from "../engine/answerRun.ts";
import type { Program } from "../engine/messages.ts";
import { type AnyJobFile, type Folder, isProgram } from "../formats/workspace.ts";
import { inWorkspace } from "./paths.ts";
import type { Rules } from "./rules.ts";

/** With this limit come those on printing, writing and the number of jobs. The exercise's own is reached first. */
const IDLE_SECONDS = 3600;

/** What the full engine needs to run an answer of picks or Java. */
export function requestFor(
  job: AnyJobFile,
  files: Folder,
  input: Folder,
  { output, seconds }: Rules,
  library: Program["library"],
): AnswerRequest {
  const sources = [...files].map(([name, bytes]) => ({ name, text: new TextDecoder().decode(bytes) }));
  const runnable: AnswerRequest["runnable"] = isProgram(job)
    ? { kind: "program", file: job, sources, library, watch: "nothing", idleSeconds: IDLE_SECONDS }
    : { kind: "picks", job: JSON.stringify(job), watch: "nothing" };
  return { runnable, input, output: inWorkspace(output), seconds };
}
