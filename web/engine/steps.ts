// The steps of one streaming run. Each sees the output of those before it.

import {
  addOutput,
  type Cluster,
  type Input,
  readInput,
  StreamingJob,
  type Summary,
  type Watch,
} from "../wasm/engine.js";
import { Console } from "./console.ts";
import type { JobReply } from "./messages.ts";
import { folderOf } from "./process/folder.ts";
import type { Python } from "./python/python.ts";
import type { Session } from "./session.ts";
import { BuiltInShell } from "./shell/shell.ts";
import { isFailure } from "./thrown.ts";

export interface StepsSetup {
  input: Input;
  /** Of every file in the input, by its path. */
  sizes: Map<string, number>;
  watch: Watch;
  /** Every step runs on it. */
  cluster: Cluster | null;
}

export class Steps {
  readonly jobs: JobReply[] = [];
  /** The options of each step that was tried. */
  readonly words: string[][] = [];
  readonly console = new Console((printed) => this.session.send({ printed }));
  readonly #onProgress;

  constructor(
    private readonly session: Session,
    private readonly python: Python,
    readonly setup: StepsSetup,
  ) {
    this.#onProgress = session.progressListener();
  }

  /** Returns the job's summary, if it succeeded. */
  run(words: string[]): Summary | undefined {
    this.words.push(words);
    let job: StreamingJob | undefined;
    let reply: JobReply;
    try {
      job = new StreamingJob(words);
      reply = this.#runJob(job);
    } catch (thrown) {
      // After a crash the job is still borrowed, and cannot be freed.
      if (!isFailure(thrown)) throw thrown;
      reply = { started: undefined, failure: thrown };
    }
    job?.free();
    this.jobs.push(reply);
    return reply.failure ? undefined : reply.started?.summary;
  }

  /** As on Hadoop's local runner, a command's working folder has all the files that are there by now. */
  newShell(): BuiltInShell {
    const { input, sizes } = this.setup;
    const files = [...sizes].map(
      ([path, size]) => [path, { size, read: () => readInput(input, path) ?? new Uint8Array() }] as const,
    );
    return new BuiltInShell(this.python, folderOf(files), (line) => this.console.write("err", line));
  }

  #runJob(job: StreamingJob): JobReply {
    const { input, sizes, watch, cluster } = this.setup;
    const inspection = job.run(input, this.newShell(), watch, cluster, this.#onProgress);
    const started = this.session.keep(inspection);
    const { failure, outputs } = started.summary;
    if (!failure) {
      addOutput(input, inspection);
      const folder = job.outline().output;
      for (const { name, length } of outputs) sizes.set(`${folder}/${name}`, length);
    }
    return { started, failure };
  }
}
