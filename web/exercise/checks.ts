// Judges one run of an answer.

import type { AnswerRun } from "../engine/answerRun.ts";
import type { Folder } from "../formats/workspace.ts";
import { sum } from "../text/units.ts";
import { bytesIn, inNaturalOrder } from "./exercise.ts";
import { type Difference, differenceOf, isSameLine, linesOf } from "./lines.ts";
import type { Bound, Checks } from "./rules.ts";
import type { Excerpt, Flaw } from "./verdict.ts";

const LINES_KEPT = 10;
/** Comparing takes far more memory than the lines do, and is outside an answer's limits. */
const SPARE_BYTES = 256 * 2 ** 10;
const NOT_TEXT = /\.(gz|bz2|deflate|snappy)$/;
const SEQUENCE_MAGIC = "SEQ\x06";

/** Why a run has no output to compare. */
export function flawInRun({ failure, jobs, output, drivers, missing = [] }: AnswerRun): Flaw | undefined {
  const problem = failure?.problem;
  if (problem?.code === "halted" && problem.halt.code === "limit" && problem.halt.detail === "time")
    return { code: "timedOut" };
  const [path] = missing;
  if (problem?.code === "thrown" && jobs.length === 0 && path !== undefined)
    return { code: "wrongPaths", missing: path };
  if (failure) return { code: "failed", failure };
  if (jobs.length === 0) return { code: drivers?.length === 0 ? "noDriver" : "noJob" };

  const files = resultFiles(output);
  if (files.size === 0) return { code: "noOutput" };
  const [file] = [...files].find(([name, bytes]) => !isText(name, bytes)) ?? [];
  return file === undefined ? undefined : { code: "notText", file };
}

function isText(name: string, bytes: Uint8Array): boolean {
  return !NOT_TEXT.test(name) && String.fromCharCode(...bytes.subarray(0, 4)) !== SEQUENCE_MAGIC;
}

/** In name order, without the files that Hadoop hides, such as `_SUCCESS`. */
export function resultFiles(output: Folder): Folder {
  const shown = [...output].filter(([path]) => !/(^|\/)[._]/.test(path));
  return new Map(shown.sort(([a], [b]) => inNaturalOrder(a, b)));
}

export function flawInOutput(output: Folder, expected: Folder, checks: Checks): Flaw | undefined {
  if (bytesIn(resultFiles(output)) > 4 * bytesIn(expected) + SPARE_BYTES) return { code: "tooMuchOutput" };
  const [wanted, given] = [expected, output].map(partsOf) as [Parts, Parts];
  const [allWanted, allGiven] = [wanted, given].map((parts) => parts.flatMap(({ lines }) => lines)) as [
    string[],
    string[],
  ];
  return (
    flawOfDifference(differenceOf(allWanted, allGiven, checks.tolerance)) ??
    (checks.partitions ? flawInPartitions(wanted, given, checks.tolerance) : undefined) ??
    (checks.ordered ? flawInOrder(allWanted, allGiven, checks.tolerance) : undefined)
  );
}

type Parts = { file: string; partition: string; lines: string[] }[];

/** The old API and Streaming call a part `part-00000`, and the new API `part-r-00000`. */
function partsOf(output: Folder): Parts {
  return [...resultFiles(output)].map(([file, bytes]) => ({
    file,
    partition: file.replace(/-[mr](-\d+)$/, "$1"),
    lines: linesOf(bytes),
  }));
}

/** A part file that is empty is as good as none. */
function flawInPartitions(wanted: Parts, given: Parts, tolerance: number): Flaw | undefined {
  for (const { partition, lines } of wanted.filter(({ lines }) => lines.length > 0)) {
    const own = given.filter((part) => part.partition === partition);
    if (own[0] === undefined) {
      const [expected, found] = [wanted, given].map((parts) => parts.map(({ file }) => file)) as [
        string[],
        string[],
      ];
      return { code: "partFiles", expected, found };
    }
    const flaw = flawOfDifference(
      differenceOf(
        lines,
        own.flatMap((part) => part.lines),
        tolerance,
      ),
    );
    if (flaw) return { ...flaw, file: own[0].file };
  }
  return undefined;
}

function flawInOrder(wanted: string[], given: string[], tolerance: number): Flaw | undefined {
  const at = wanted.findIndex((line, at) => !isSameLine(line, given[at] ?? "", tolerance));
  return at < 0
    ? undefined
    : { code: "order", number: at + 1, expected: wanted[at] ?? "", found: given[at] ?? "" };
}

function flawOfDifference({ missing, extra }: Difference): (Flaw & { code: "lines" }) | undefined {
  const excerpt = (lines: string[]): Excerpt => ({ lines: lines.slice(0, LINES_KEPT), total: lines.length });
  return missing.length + extra.length > 0
    ? { code: "lines", missing: excerpt(missing), extra: excerpt(extra) }
    : undefined;
}

export function flawInCounters(run: AnswerRun, bounds: Bound[]): Flaw | undefined {
  for (const bound of bounds) {
    const value = counterOf(run.jobs, bound.name);
    if (value < (bound.atLeast ?? 0) || value > (bound.atMost ?? value))
      return { code: "counter", bound, value };
  }
  return undefined;
}

/** The total of all the jobs. */
export function counterOf(jobs: AnswerRun["jobs"], name: Bound["name"]): number {
  return sum(jobs, ({ counters }) => counters.find((counter) => counter.name.trim() === name)?.value ?? 0);
}
