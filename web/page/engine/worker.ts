// The engine's side of the worker. It keeps the input files and the latest run, and answers questions about it.

import { expose } from "comlink";
import { collectResult } from "../../api/result.ts";
import type { JobResult } from "../../api/types.ts";
import { isFailure } from "../../failure.ts";
import init, {
  type Failure,
  type Flow,
  type Inspection,
  Job,
  type PairSchema,
  type Property,
  type Summary,
  supportedProperties,
  Workspace,
} from "../../wasm/engine.js";

export type Question = "advice" | "follow" | "moment" | "outputs" | "page" | "ring" | "task" | "whyPartition";

export interface RunRequest {
  id: number;
  job: string;
  /** The files that differ from the last run's. One that is gone has no bytes. */
  changes: Map<string, Uint8Array | undefined>;
}

export interface RunReply {
  /** The mapper's types, which the controls need even when a later pick does not fit. */
  schema: PairSchema | undefined;
  properties: Property[];
  result: { summary: Summary; flow: Flow } | { failure: Failure };
}

let workspace: Promise<Workspace>;
let latest: { id: number; inspection: Inspection } | undefined;

const api = {
  start(module: WebAssembly.Module): void {
    workspace = init({ module_or_path: module }).then(() => new Workspace());
  },

  async run({ id, job: json, changes }: RunRequest): Promise<RunReply> {
    const files = await workspace;
    latest?.inspection.free();
    latest = undefined;
    for (const [path, bytes] of changes) {
      if (bytes) files.write(path, bytes);
      else files.remove(path);
    }

    const properties = supportedProperties();
    let job: Job | undefined;
    try {
      job = new Job(json);
      const inspection = job.run(files, "records");
      latest = { id, inspection };
      const result = { summary: inspection.summary(), flow: inspection.flow() };
      return { schema: job.mapperSchema(), properties, result };
    } catch (thrown) {
      if (!isFailure(thrown)) throw thrown;
      return { schema: job?.mapperSchema(), properties, result: { failure: thrown } };
    } finally {
      job?.free();
    }
  },

  /** Why a job file is not one, if it is not. */
  async check(json: string): Promise<Failure | undefined> {
    await workspace;
    try {
      new Job(json).free();
      return undefined;
    } catch (thrown) {
      if (!isFailure(thrown)) throw thrown;
      return thrown;
    }
  },

  result(id: number): JobResult | undefined {
    return latest?.id === id ? collectResult(latest.inspection) : undefined;
  },

  /** Has no answer about a run that a later one has replaced. */
  ask(id: number, question: Question, args: unknown[]): unknown {
    return latest?.id === id
      ? Reflect.apply(latest.inspection[question], latest.inspection, args)
      : undefined;
  },
};

export type WorkerApi = typeof api;

expose(api);
