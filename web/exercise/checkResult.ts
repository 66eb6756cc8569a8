// What a page sees of a check in an embed. Programs depend on this shape, so it only ever gains fields.

export interface CheckResult {
  passed: boolean;
  /** The exercise's title. */
  title: string;
  language: "picks" | "java" | "python";
  /** Why it failed, as plain text. It is empty for a pass, and may be reworded in any release. */
  reason: string;
}
