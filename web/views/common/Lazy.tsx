import type { ComponentChildren } from "preact";
import { useLazyModule } from "./useLazyModule.ts";

interface LazyProps<Code> {
  load: () => Promise<Code>;
  onFailure?: () => void;
  children: (code: Code) => ComponentChildren;
}

/** Draws its children once their module has loaded. */
export function Lazy<Code extends object>({ load, onFailure, children }: LazyProps<Code>) {
  const code = useLazyModule(load, onFailure);
  return code ? children(code) : <div class="list-placeholder" hidden />;
}
