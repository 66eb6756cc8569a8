// Brings back a job that a long chain has released, by running the program again as far as that job.

import { signal } from "@preact/signals";
import { Engine, type JobOutcome } from "../engine/client.ts";
import type { Program, ProgramReply } from "../engine/messages.ts";
import type { Content } from "../formats/workspace.ts";
import type { Outcome } from "./runner.ts";

/** Why a released job cannot be shown yet, or at all. */
export type ReplayStatus =
  { kind: "running" } | { kind: "stopped" } | { kind: "differs" } | { kind: "crashed"; message: string };

/** It has a worker of its own, so the first run's jobs stay open, and Stop loses nothing. */
export class Replay {
  readonly status = signal<ReplayStatus>({ kind: "running" });
  readonly #engine = new Engine(
    (error) => this.#end({ kind: "crashed", message: String(error) }),
    () => {},
  );
  /** The jobs of the latest replay that did just what they had done in the first run. */
  #same = new Map<number, Outcome>();
  /** Belongs to the replay that is under way. */
  #ticket: object | undefined;

  constructor(
    private readonly program: Program,
    private readonly files: Map<string, Content>,
    private readonly first: ProgramReply,
    private readonly outcomeOf: (job: JobOutcome) => Outcome,
  ) {}

  /** A replay keeps the jobs before its last one too, as far as it has room. */
  known(job: number): Outcome | undefined {
    return this.#same.get(job);
  }

  /** `undefined` if the job does not come back, and then `status` says why. */
  async run(job: number): Promise<Outcome | undefined> {
    this.#end({ kind: "running" });
    const ticket = {};
    this.#ticket = ticket;
    // The first run got this far, so there is no need for a time limit.
    const replay = { lastJob: job, clock: this.first.clock ?? new Float64Array() };
    const runnable = { ...this.program, idleSeconds: undefined, spared: undefined, replay };
    const { jobs, program } = await this.#engine.run(runnable, this.files);
    if (this.#ticket !== ticket) return undefined;

    for (const [number, fingerprint] of program?.fingerprints ?? []) {
      if (fingerprint === this.first.released?.get(number)?.fingerprint)
        this.#same.set(number, this.outcomeOf(jobs[number] as JobOutcome));
    }
    this.#ticket = undefined;
    if (!this.#same.has(job)) this.#end({ kind: "differs" });
    return this.known(job);
  }

  /** Ends a replay that is under way, and keeps one that has finished. */
  cancel(): void {
    if (this.#ticket) this.stop();
  }

  stop(): void {
    this.#end({ kind: "stopped" });
  }

  #end(status: ReplayStatus): void {
    this.#engine.stop();
    this.#ticket = undefined;
    this.#same = new Map();
    this.status.value = status;
  }
}
