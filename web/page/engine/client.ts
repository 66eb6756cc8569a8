// The page's side of the worker.

import { type Remote, wrap } from "comlink";
import type { JobResult } from "../../api/types.ts";
import type { Workspace } from "../../formats/workspace.ts";
import type { Failure, Flow, Inspection, Summary } from "../../wasm/engine.js";
import { compileOnce, spawn } from "./spawn.ts";
import type { Question, RunReply, WorkerApi } from "./worker.ts";

/** A job that started. Its files stay in the worker. Once a later run has replaced it, its answers are `undefined`. */
export interface Run {
  summary: Summary;
  flow: Flow;
  ask<Q extends Question>(
    question: Q,
    ...args: Parameters<Inspection[Q]>
  ): Promise<ReturnType<Inspection[Q]> | undefined>;
  /** Copies out every spill and part file. */
  result(): Promise<JobResult | undefined>;
}

export interface Reply extends Omit<RunReply, "result"> {
  result: Run | { failure: Failure };
}

/** One worker. Its calls never settle once it has ended. */
class Connection {
  /** What the worker's workspace holds. */
  files = new Map<string, Uint8Array>();
  readonly #worker = spawn();
  readonly #remote = wrap<WorkerApi>(this.#worker);
  readonly #started = compileOnce().then((module) => this.#remote.start(module));
  #hasEnded = false;

  constructor(private readonly onCrash: (error: unknown) => void) {
    this.#worker.addEventListener("error", (event) =>
      this.#crash(event.message ?? "the worker did not load"),
    );
    this.#started.catch((error) => this.#crash(error));
  }

  call<T>(method: (remote: Remote<WorkerApi>) => Promise<T>): Promise<T> {
    return new Promise((resolve) =>
      this.#started.then(() => method(this.#remote)).then(resolve, (error) => this.#crash(error)),
    );
  }

  /** This is the only way to interrupt wasm, and to give its memory back. */
  end(): void {
    this.#hasEnded = true;
    this.#worker.terminate();
  }

  #crash(error: unknown): void {
    if (this.#hasEnded) return;
    this.end();
    this.onCrash(error);
  }
}

/** Runs one job at a time, in a worker that it starts when it needs one. */
export class Engine {
  #connection: Connection | undefined;
  #runs = 0;

  /** `onCrash` hears of anything but a job's own failure: a failed download, a panic, the end of memory. */
  constructor(private readonly onCrash: (error: unknown) => void) {}

  /** Never settles if the worker is stopped or crashes first. */
  async run({ job, files }: Workspace): Promise<Reply> {
    this.#connection ??= new Connection((error) => {
      this.#connection = undefined;
      this.onCrash(error);
    });
    const connection = this.#connection;
    const changed = [...connection.files.keys(), ...files.keys()].filter(
      (path) => connection.files.get(path) !== files.get(path),
    );
    connection.files = files;

    const id = ++this.#runs;
    const changes = new Map(changed.map((path) => [path, files.get(path)]));
    const reply = await connection.call((remote) => remote.run({ id, job: JSON.stringify(job), changes }));
    if ("failure" in reply.result) return { ...reply, result: reply.result };
    const ask = (question: Question, ...args: unknown[]) =>
      connection.call((remote) => remote.ask(id, question, args));
    const result = () => connection.call((remote) => remote.result(id));
    return { ...reply, result: { ...reply.result, ask: ask as Run["ask"], result } };
  }

  stop(): void {
    this.#connection?.end();
    this.#connection = undefined;
  }
}

/** Why a job file is not one, if it is not. It has a worker of its own, so that no run delays it or ends it. */
export function checkJob(json: string): Promise<Failure | undefined> {
  return new Promise((resolve, reject) => {
    const connection = new Connection(reject);
    connection
      .call((remote) => remote.check(json))
      .then(resolve)
      .finally(() => connection.end());
  });
}
