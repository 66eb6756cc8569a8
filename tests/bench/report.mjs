// Repeated runs, and the tables that they are printed in.

import assert from "node:assert/strict";

const ROUNDS = 3;

export const seconds = (time) => `${time.seconds.toFixed(2)} s`;
export const megabytes = (time) => `${Math.round(time.bytes / 1e6)} MB`;

/** The run of median time, with the memory of the hungriest. */
function median(runs) {
  runs.sort((a, b) => a.seconds - b.seconds);
  assert.equal(new Set(runs.map(({ digest }) => digest)).size, 1, "The output differs from run to run");
  return { ...runs[ROUNDS >> 1], bytes: Math.max(...runs.map(({ bytes }) => bytes)) };
}

/** The contenders take turns, so that a slow spell of the machine falls on all of them. */
export function medians(contenders) {
  const rounds = Array.from({ length: ROUNDS }, () => contenders.map((run) => run()));
  return contenders.map((_, nth) => median(rounds.map((round) => round[nth])));
}

export function printRow(...cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

export function printHead(...cells) {
  console.log();
  printRow(...cells);
  printRow(...cells.map(() => "---"));
}
