// A breakpoint stays with its statement through any edit: typing, undo, or a fix from the advice.

import type { Line } from "../wasm/engine.js";
import { difference } from "./textHistory.ts";

interface Source {
  name: string;
  text: string;
}

/** Those whose line or source is gone are dropped. */
export function movedBreakpoints(lines: Line[], before: Source[], after: Source[]): Line[] {
  const moved = lines.flatMap(({ file, line }) => {
    const index = before.findIndex(({ name }) => name === file);
    // A source is named after its class, so typing can rename it.
    const renamed = after.length === before.length ? after[index] : undefined;
    const [old, now] = [before[index], after.find(({ name }) => name === file) ?? renamed];
    if (!old || !now) return [];
    const at = movedLine(line - 1, linesOf(old), linesOf(now));
    return at === undefined ? [] : [{ file: now.name, line: at + 1 }];
  });
  return [...new Map(moved.map((line) => [`${line.file}:${line.line}`, line])).values()];
}

function linesOf({ text }: Source): string[] {
  return text.split("\n").map((line) => line.trim());
}

function movedLine(at: number, before: string[], after: string[]): number | undefined {
  const { start, removed, added } = difference(before, after);
  if (at < start) return at;
  if (at >= start + removed) return at + added - removed;

  // Among the lines that have changed, it goes to the one that is most like it, and then to the nearest.
  const text = before[at] ?? "";
  const candidates = after.slice(start, start + added).map((line, offset) => ({
    at: start + offset,
    kept: text.length - difference(text, line).removed,
  }));
  const [best] = candidates.sort((a, b) => b.kept - a.kept || Math.abs(a.at - at) - Math.abs(b.at - at));
  return best && 2 * best.kept >= text.length ? best.at : undefined;
}
