// What the latest run says of the program.

import type { ProgramRun } from "../../state/programRun.ts";
import { useStore } from "../../state/store.ts";
import type { Ending, Exception, Location, Problem, ProgramReport } from "../../wasm/engine.js";

/** `isCurrent` is whether its places are still those of the sources. */
export function useProgramRun(): { run: ProgramRun | undefined; isCurrent: boolean } {
  const { draft, runner } = useStore();
  const run = runner.program.value;
  return { run, isCurrent: run?.sources === draft.program.value?.sources };
}

/** How each job failed, and how the driver ended. */
function endingsOf(report: ProgramReport | undefined): (Problem | Ending)[] {
  return report ? [...report.jobs.flatMap((job) => job.failure?.problem ?? []), report.ending] : [];
}

/** What was thrown, in a job or in the driver. */
export function exceptionsOf(report: ProgramReport | undefined): Exception[] {
  return endingsOf(report).flatMap((ending) => ("exception" in ending ? [ending.exception] : []));
}

/** The user's line at which the program was stopped, if there is one. */
export function haltedAt(report: ProgramReport | undefined): Location[] {
  return endingsOf(report)
    .flatMap((ending) => ("halt" in ending && ending.at ? [ending.at] : []))
    .slice(0, 1);
}

/** The user's lines on which an exception was thrown. */
export function thrownAt(report: ProgramReport | undefined): { at: Location; text: string }[] {
  const innermost = (exception: Exception): ReturnType<typeof thrownAt> => {
    const deeper = exception.cause ? innermost(exception.cause) : [];
    const [frame] = exception.frames;
    return deeper.length > 0 || !frame ? deeper : [{ at: frame.at, text: exception.text }];
  };
  return exceptionsOf(report).flatMap(innermost);
}
