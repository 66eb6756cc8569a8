import type { ComponentChildren } from "preact";

/** A stage's first line: what is chosen, then its figures. */
export function StageHead({ children }: { children: ComponentChildren }) {
  return <div class="stage-head">{children}</div>;
}
