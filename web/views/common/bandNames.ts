import type { Band } from "../../wasm/engine.js";

/** A box for several items has no room for its noun, which is in the stage's heading anyway. */
export function bandNames(noun: string, { first, count }: Band): { name: string; title: string } {
  const numbers = count === 1 ? `${first}` : `${first}–${first + count - 1}`;
  return { name: count === 1 ? `${noun} ${numbers}` : `#${numbers}`, title: `${noun} ${numbers}` };
}
