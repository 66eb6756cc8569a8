// The worker's side of a streaming job.

import { Input } from "../wasm/engine.js";
import type { FileChanges } from "./files.ts";
import type { RunReply, RunRequest, Streaming } from "./messages.ts";
import { runMrjob } from "./mrjob.ts";
import type { Python } from "./python/python.ts";
import type { Session } from "./session.ts";
import { Steps } from "./steps.ts";

/** Runs one job after another, on files that it keeps between them. */
export class StreamingRunner {
  readonly #sizes = new Map<string, number>();
  /** Advice may run a command again, so a run's input lasts until the next run. */
  #input: Input | undefined;

  constructor(
    private readonly session: Session,
    private readonly python: Python,
  ) {}

  run({ runnable: { file, watch }, files }: RunRequest<Streaming>): RunReply {
    this.session.beginRun(files);
    this.#noteSizes(files);
    this.#input?.free();
    this.#input = Input.inWorkspace(this.session.workspace);

    const steps = new Steps(this.session, this.python, {
      input: this.#input,
      sizes: new Map(this.#sizes),
      watch,
      cluster: file.cluster ?? null,
    });
    if (file.mrjob) runMrjob(steps, file.mrjob);
    else for (const words of file.streaming ?? []) if (!steps.run(words)) break;
    return {
      jobs: steps.jobs,
      streaming: { steps: file.streaming ?? steps.words, printed: steps.console.printed },
    };
  }

  #noteSizes({ removed, copied, joined }: FileChanges): void {
    for (const path of removed) this.#sizes.delete(path);
    for (const [path, bytes] of copied) this.#sizes.set(path, bytes.length);
    for (const [index, path] of joined.paths.entries()) this.#sizes.set(path, joined.lengths[index] ?? 0);
  }
}
