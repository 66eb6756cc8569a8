import type { Reasons } from "../../reasons/reasons.ts";

/** One row of the answer. */
export interface Figure {
  name: string;
  value: string;
  isExact?: boolean;
  reasons: Reasons;
}
