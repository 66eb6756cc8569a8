import { batch, signal } from "@preact/signals";
import { Draft } from "./draft.ts";
import { Runner } from "./runner.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Work } from "./work.ts";

async function snapshotOf(runner: Runner): Promise<Snapshot | undefined> {
  return (await import("./snapshot.ts")).snapshotOf(runner);
}

/** A pinned run, or work that is still running to become one, or neither. */
interface Pin {
  pinned?: Snapshot | undefined;
  pinning?: Work | undefined;
}

export class Comparison {
  readonly pinned = signal<Snapshot | undefined>(undefined);
  /** Work that is running in the background, to be pinned. */
  readonly pinning = signal<Work | undefined>(undefined);
  /** Whether the last such work gave no job to compare. */
  readonly couldNotPin = signal(false);
  /** Set while the pin is a lesson's. It is what the user had pinned, which comes back afterwards. */
  readonly setAside = signal<Pin | undefined>(undefined);
  readonly #runner: Runner;
  #sideRunner: Runner | undefined;

  constructor(runner: Runner) {
    this.#runner = runner;
  }

  async pin(): Promise<void> {
    const snapshot = await snapshotOf(this.#runner);
    if (!snapshot) return;
    this.setAside.value = undefined;
    this.#settle(snapshot);
  }

  /** Runs other work than the open one, and pins that run. Pinning or unpinning meanwhile ends it. */
  pinWork(work: Work, isForLesson = false): Promise<void> {
    const draft = new Draft();
    draft.open(work);
    const runner = new Runner(draft);
    const own = this.setAside.value ?? { pinned: this.pinned.value, pinning: this.pinning.value };
    batch(() => {
      this.setAside.value = isForLesson ? own : undefined;
      this.#settle(undefined);
      this.#sideRunner = runner;
      this.pinning.value = work;
    });
    return this.#pinWhenRun(runner);
  }

  /** If the pin was a lesson's, the user's own comes back. */
  async unpin(): Promise<void> {
    const { pinned, pinning } = this.setAside.value ?? {};
    this.setAside.value = undefined;
    this.#settle(pinned);
    if (pinning) await this.pinWork(pinning);
  }

  async #pinWhenRun(runner: Runner): Promise<void> {
    await runner.settled();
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
