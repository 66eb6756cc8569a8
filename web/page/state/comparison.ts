import { batch, effect, signal } from "@preact/signals";
import type { Summary } from "../../wasm/engine.js";
import type { Run } from "../engine/client.ts";
import { Draft } from "./draft.ts";
import type { InputFile } from "./inputFile.ts";
import { Runner } from "./runner.ts";
import type { Work } from "./work.ts";

/** The worker keeps one run only, so a pinned one keeps this much of its output in the page. */
export const COMPARED_FILES = 12;
export const COMPARED_LINES = 200;

export interface Snapshot {
  /** The very work that ran. */
  work: Work;
  summary: Summary;
  files: InputFile[];
  outputs: Map<string, { lines: string[]; total: number }>;
}

export class Comparison {
  readonly pinned = signal<Snapshot | undefined>(undefined);
  /** Work that is running on the side, to be pinned. */
  readonly pinning = signal<Work | undefined>(undefined);
  /** Whether the last such work gave no job to compare. */
  readonly couldNotPin = signal(false);
  readonly #runner: Runner;
  #sideRunner: Runner | undefined;

  constructor(runner: Runner) {
    this.#runner = runner;
  }

  /** The latest run, as far as it is compared. */
  snapshot(): Promise<Snapshot | undefined> {
    return snapshotOf(this.#runner);
  }

  async pin(): Promise<void> {
    const snapshot = await this.snapshot();
    if (snapshot) this.#settle(snapshot);
  }

  /** Runs other work than the open one, and pins that run. Pinning or unpinning meanwhile ends it. */
  pinWork(work: Work): Promise<void> {
    const draft = new Draft();
    draft.open(work);
    const runner = new Runner(draft);
    batch(() => {
      this.unpin();
      this.#sideRunner = runner;
      this.pinning.value = work;
    });
    return this.#pinWhenRun(runner);
  }

  unpin(): void {
    this.#settle(undefined);
  }

  async #pinWhenRun(runner: Runner): Promise<void> {
    const stopWatching = await new Promise<() => void>((resolve) => {
      const stop = effect(() => {
        if (!runner.pending.value) resolve(stop);
      });
    });
    stopWatching();
    const snapshot = await snapshotOf(runner);
    if (this.#sideRunner !== runner) return;
    batch(() => {
      this.#settle(snapshot);
      this.couldNotPin.value = !snapshot;
    });
  }

  #settle(pinned: Snapshot | undefined): void {
    this.#sideRunner?.dispose();
    this.#sideRunner = undefined;
    batch(() => {
      this.pinned.value = pinned;
      this.pinning.value = undefined;
      this.couldNotPin.value = false;
    });
  }
}

async function snapshotOf(runner: Runner): Promise<Snapshot | undefined> {
  const outcome = runner.outcome.value;
  if (outcome.kind !== "ran") return undefined;
  const outputs = await readOutputs(outcome.run);
  const { work, run, files } = outcome;
  return outputs && { work, summary: run.summary, files, outputs };
}

async function readOutputs(run: Run): Promise<Snapshot["outputs"] | undefined> {
  const outputs: Snapshot["outputs"] = new Map();
  for (const { name } of run.summary.outputs.filter((file) => file.task).slice(0, COMPARED_FILES)) {
    const page = await run.ask("page", { kind: "output", file: name }, 0, COMPARED_LINES);
    if (!page) return undefined;
    const lines = page.rows.map(({ content }) => ("pieces" in content ? content.pieces[0]?.text : "") ?? "");
    outputs.set(name, { lines, total: page.total });
  }
  return outputs;
}
