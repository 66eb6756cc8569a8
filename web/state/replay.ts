// Brings back a job that a long chain has released, by running the program again as far as that job.

import { signal } from "@preact/signals";
import { Engine, type JobOutcome } from "../engine/client.ts";
import type { Program, ProgramReply } from "../engine/messages.ts";
import type { Content } from "../formats/workspace.ts";
import type { Outcome } from "./runner.ts";

/** Why a released job cannot be shown yet, or at all. */
export type ReplayStatus =
  | { kind: "running"; progress?: { job: number; jobs: number } }
  | { kind: "stopped" }
  | { kind: "differs" }
  | { kind: "crashed"; message: string };

/** It has a worker of its own, so the first run's jobs stay open, and Stop loses nothing. */
export class Replay {
  readonly status = signal<ReplayStatus>({ kind: "running" });
  readonly #engine = new Engine(
    (error) => (this.#ticket ? this.#end({ kind: "crashed", message: String(error) }) : this.onCrash(error)),
    (update) => {
      const job = "activity" in update && update.activity.job;
      if (job && this.#ticket)
        this.status.value = { kind: "running", progress: { job, jobs: this.#ticket.lastJob + 1 } };
    },
  );
  /** The jobs of the latest replay that did just what they had done in the first run. */
  #same = new Map<number, Outcome>();
  /** Belongs to the replay that is under way. */
  #ticket: { lastJob: number } | undefined;

  constructor(
    private readonly program: Program,
    private readonly files: Map<string, Content>,
    private readonly first: ProgramReply,
    private readonly outcomeOf: (job: JobOutcome) => Outcome,
    /** Hears of a crash after a job has come back, when the views are asking about it. */
    private readonly onCrash: (error: unknown) => void,
  ) {}

  /** A replay keeps the jobs before its last one too, as far as it has room. */
  known(job: number): Outcome | undefined {
    return this.#same.get(job);
  }

  /** `undefined` if the job does not come back, and then `status` says why. */
  async run(job: number): Promise<Outcome | undefined> {
    const ticket = { lastJob: this.#lastJobFor(job) };
    this.#end({ kind: "running" });
    this.#ticket = ticket;
    // The first run got this far, so there is no need for a time limit.
    const replay = { ...ticket, clock: this.first.clock ?? new Float64Array() };
    const runnable = { ...this.program, idleSeconds: undefined, spared: job, replay };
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

  /** A user who steps forward will want the next jobs too, so as many are run as could be kept before. */
  #lastJobFor(job: number): number {
    const isStepping = this.#same.has(job - 1);
    const released = [...(this.first.released?.keys() ?? [])];
    const room = (this.first.report?.jobs.length ?? 0) - released.length;
    return isStepping ? Math.min(job + room - 1, Math.max(...released)) : job;
  }

  #end(status: ReplayStatus): void {
    this.#engine.stop();
    this.#ticket = undefined;
    this.#same = new Map();
    this.status.value = status;
  }
}
