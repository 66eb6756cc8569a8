// What the command line keeps of a program's jobs. A long chain hands over its early ones while it still runs.

import { KEPT_BYTES } from "../../../engine/chain.ts";
import type { Advice, Chain, Inspection, JavaRun, Summary } from "../../../wasm/engine.js";
import { Spool } from "../files/spool.ts";
import { type Trace, traceFiles } from "../files/trace.ts";

export interface EndedJob {
  summary: Summary;
  advice(): Advice[];
  /** Missing without `--trace`. */
  trace: Trace | undefined;
}

export class EndedJobs implements Chain {
  readonly keptBytes = KEPT_BYTES;
  readonly #released = new Map<number, EndedJob>();
  readonly #spool = new Spool();

  constructor(private readonly isTraced: boolean) {}

  release(job: number, inspection: Inspection): void {
    const { summary, trace } = this.#read(inspection);
    const advice = inspection.advice();
    const spooled = trace?.files.map(([name, content]) => [name, this.#spool.add(content)] as const);
    this.#released.set(job, { summary, advice: () => advice, trace: spooled && { files: spooled } });
    trace?.free?.();
    inspection.free();
  }

  /** One for each of the run's jobs. A job that never began has none. */
  all(run: JavaRun, count: number): (EndedJob | undefined)[] {
    return Array.from({ length: count }, (_, job) => {
      const inspection = run.takeInspection(job);
      return inspection ? this.#read(inspection) : this.#released.get(job);
    });
  }

  #read(inspection: Inspection): EndedJob {
    return {
      summary: inspection.summary(),
      advice: () => inspection.advice(),
      trace: this.isTraced ? traceFiles(inspection) : undefined,
    };
  }
}
