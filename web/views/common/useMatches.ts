import { useLayoutEffect, useState } from "preact/hooks";
import type { Run } from "../../engine/client.ts";
import type { Listing } from "../../wasm/engine.js";

/** A common word matches millions of rows, and nobody reads so many. */
const MAX_MATCHES = 10_000;

export interface Matches {
  rows: number[];
  state: "searching" | "whole" | "cut";
}

/** The rows of a list that hold a text, as far as the search has come. `undefined` if there is no text. */
export function useMatches(run: Pick<Run, "ask">, listing: Listing, text: string): Matches | undefined {
  const [matches, setMatches] = useState<Matches>();
  useLayoutEffect(() => {
    let isCurrent = true;
    async function search(from: number, earlier: number[]): Promise<void> {
      const piece = await run.ask("search", listing, text, from);
      if (!piece || !isCurrent) return;
      // A heading comes again with each piece of its list.
      const later = piece.rows.filter((row) => row > (earlier.at(-1) ?? -1));
      const rows = later.length > 0 ? [...earlier, ...later] : earlier;
      const state = piece.next === null ? "whole" : rows.length < MAX_MATCHES ? "searching" : "cut";
      setMatches({ rows, state });
      if (piece.next !== null && state === "searching") search(piece.next, rows);
    }
    if (text) search(0, []);
    else setMatches(undefined);
    return () => {
      isCurrent = false;
    };
  }, [run, text]);
  return text ? matches : undefined;
}
