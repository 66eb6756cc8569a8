// What a worker keeps between calls: the input files, and the jobs of the latest run.

import type { Inspection, OnProgress, Workspace } from "../wasm/engine.js";
import type { Bindings } from "./build.ts";
import { applyChanges, type FileChanges } from "./files.ts";
import type { StartedJob, Update } from "./messages.ts";

/** A busy worker tells the page how far it is no more often than this. */
export const UPDATE_INTERVAL_MS = 100;
/** A run that ends sooner than this reports no progress, so the page downloads nothing to show it. */
const QUIET_MS = 1000;

export class Session {
  readonly workspace: Workspace;
  readonly #inspections = new Map<number, Inspection>();
  #lastId = 0;

  constructor(
    readonly bindings: Bindings,
    readonly module: WebAssembly.Module,
    readonly send: (update: Update) => void = () => {},
  ) {
    this.workspace = new bindings.Workspace();
  }

  /** Forgets the last run's jobs. */
  beginRun(files: FileChanges): void {
    for (const inspection of this.#inspections.values()) inspection.free();
    this.#inspections.clear();
    applyChanges(this.workspace, files);
  }

  keep(inspection: Inspection): StartedJob {
    const id = ++this.#lastId;
    this.#inspections.set(id, inspection);
    return { id, summary: inspection.summary(), flow: inspection.flow() };
  }

  /** `undefined` for a job that a later run has replaced. */
  inspection(id: number): Inspection | undefined {
    return this.#inspections.get(id);
  }

  /** A listener for one run, which passes its percentages on to the page. */
  progressListener(): OnProgress {
    let nextUpdateAt: number | undefined;
    let job = 0;
    return ({ task, state, mapPercent, reducePercent }) => {
      if (state === "started" && task.kind === "map" && task.number === 0) job++;
      nextUpdateAt ??= Date.now() + QUIET_MS;
      if (Date.now() < nextUpdateAt) return;
      nextUpdateAt = Date.now() + UPDATE_INTERVAL_MS;
      this.send({ activity: { mapPercent, reducePercent, job } });
    };
  }
}
