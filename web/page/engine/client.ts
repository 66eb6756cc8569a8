// The page's side of the worker.

import { type Remote, wrap } from "comlink";
import type { Failure, Flow, Inspection, JobFile, Summary } from "../../wasm/engine.js";
import wasmUrl from "../../wasm/engine_bg.wasm?url";
import type { Question, RunReply, WorkerApi } from "./worker.ts";

/** A job that started. Its files stay in the worker, and come over a page at a time. */
export interface Run {
  summary: Summary;
  flow: Flow;
  /** Resolves to `undefined` once a later run has replaced this one. */
  ask<Q extends Question>(
    question: Q,
    ...args: Parameters<Inspection[Q]>
  ): Promise<ReturnType<Inspection[Q]> | undefined>;
}

export interface Reply extends Omit<RunReply, "result"> {
  result: Run | { failure: Failure };
}

interface Connection {
  worker: Worker;
  remote: Remote<WorkerApi>;
  /** What the worker's workspace holds. */
  files: Map<string, Uint8Array>;
}

export class Engine {
  #module: Promise<WebAssembly.Module> | undefined;
  #connection: Promise<Connection> | undefined;
  #runs = 0;

  /** `onCrash` hears of anything but a job's own failure: a failed download, a panic, the end of memory. */
  constructor(readonly onCrash: (error: unknown) => void) {}

  /** Never settles if the worker is stopped or crashes first. */
  async run(job: JobFile, files: Map<string, Uint8Array>): Promise<Reply> {
    this.#connection ??= this.#connect();
    const connection = await this.#guard(this.#connection);
    const paths = [...connection.files.keys(), ...files.keys()];
    const changed = paths.filter((path) => connection.files.get(path) !== files.get(path));
    connection.files = files;

    const id = ++this.#runs;
    const changes = new Map(changed.map((path) => [path, files.get(path)]));
    const reply = await this.#guard(connection.remote.run({ id, job: JSON.stringify(job), changes }));
    if ("failure" in reply.result) return { ...reply, result: reply.result };
    const ask = (question: Question, ...args: unknown[]) =>
      this.#guard(connection.remote.ask(id, question, args));
    return { ...reply, result: { ...reply.result, ask: ask as Run["ask"] } };
  }

  /** Ending the worker is the only way to interrupt wasm, and to give its memory back. */
  stop(): void {
    this.#connection?.then(
      ({ worker }) => worker.terminate(),
      () => {},
    );
    this.#connection = undefined;
  }

  async #connect(): Promise<Connection> {
    this.#module ??= compile();
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("error", (event) => this.#crash(event.message ?? "the worker did not load"));
    const remote = wrap<WorkerApi>(worker);
    try {
      await remote.start(await this.#module);
    } catch (error) {
      worker.terminate();
      this.#module = undefined;
      throw error;
    }
    return { worker, remote, files: new Map() };
  }

  #guard<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve) => work.then(resolve, (error) => this.#crash(error)));
  }

  #crash(error: unknown): void {
    this.stop();
    this.onCrash(error);
  }
}

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(`${response.status} ${response.url}`);
  // Streaming compilation would need the host to know wasm's media type.
  return WebAssembly.compile(await response.arrayBuffer());
}
