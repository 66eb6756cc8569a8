import type { Failure, JavaCheck, Problem, ProgramReport } from "../wasm/engine.js";

/** What kept a program from starting, or from ending by itself. */
export function failureOfProgram(
  { diagnostics: [first] }: JavaCheck,
  report?: ProgramReport,
): Failure | undefined {
  const failure = (problem: Problem) => ({ problem, slot: null, exception: null, task: null, line: null });
  if (first) return failure({ code: "halted", halt: { code: "uncompiled", detail: first }, at: first.at });
  const ending = report?.ending;
  if (ending?.kind === "halt") return failure({ code: "halted", halt: ending.halt, at: ending.at });
  return ending?.kind === "uncaught"
    ? failure({ code: "thrown", exception: ending.exception, key: null })
    : undefined;
}
