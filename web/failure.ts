import { OpenError } from "./formats/error.ts";
import { code, type Translate } from "./text/translate.ts";
import type { Failure } from "./wasm/engine.js";

/** The engine throws a job's failure as plain data. Anything else that it throws is a crash. */
export function isFailure(thrown: unknown): thrown is Failure {
  return typeof thrown === "object" && thrown !== null && "problem" in thrown;
}

/** A panic is thrown with its message. An allocation that fails in wasm only traps, which each browser words its own way. */
export function crashKind(message: string): "memory" | "panic" | "other" {
  if (message.includes("panicked at")) return "panic";
  if (/^RuntimeError: unreachable|^(Range|Internal)Error.*(out of memory|allocat)/i.test(message))
    return "memory";
  return message.startsWith("RuntimeError") ? "panic" : "other";
}

export interface ExplainedFailure extends Failure {
  explain(t: Translate): string;
}

/** Most runs do not fail, so the wording is a download of its own. */
export async function explained(failure: Failure): Promise<ExplainedFailure> {
  const { explainFailure } = await import("./text/failures.ts");
  return { ...failure, explain: (t) => explainFailure(t, failure) };
}

export interface Explanation {
  (t: Translate): string;
  /** Set if a part of Shufflescope itself did not load. */
  isAboutDownload?: boolean;
}

/** Anything but an `OpenError` is taken for a download that failed, and so is worded without another. */
export async function explainedError(error: unknown): Promise<Explanation> {
  const wording = error instanceof OpenError && (await import("./text/opening.ts").catch(() => undefined));
  if (wording) return (t) => wording.explainOpenProblem(t, error.problem);
  return Object.assign((t: Translate) => didNotLoad(t, error), { isAboutDownload: true });
}

export function didNotLoad(t: Translate, error: unknown): string {
  return t(
    `Part of Shufflescope did not load. Check the connection, and reload the page. ${code(String(error))}`,
    `Shufflescope 的一部分没有加载成功。请检查网络后刷新页面。${code(String(error))}`,
  );
}
