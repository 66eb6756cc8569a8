// The engine's side of the worker. It keeps the input files and the latest run, and answers questions about it.

import { expose } from "comlink";
import { collectResult } from "../../api/result.ts";
import type { JobResult } from "../../api/types.ts";
import { isFailure } from "../../failure.ts";
import type {
  Failure,
  Flow,
  Inspection,
  Job,
  PairSchema,
  Property,
  Summary,
  Workspace,
} from "../../wasm/engine.js";
import * as core from "../../wasm-core/engine.js";
import type { Build } from "./spawn.ts";

type Full = typeof import("../../wasm/engine.js");

export type Question =
  "advice" | "follow" | "moment" | "outputs" | "packing" | "page" | "ring" | "task" | "whyPartition";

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

/** The core has fewer of these, and the page asks it for none that it lacks. */
let engine: Full;
let workspace: Workspace;
let latest: { id: number; inspection: Inspection } | undefined;

const api = {
  async start(build: Build, module: WebAssembly.Module): Promise<void> {
    engine = build === "full" ? await import("../../wasm/engine.js") : (core as unknown as Full);
    await engine.default({ module_or_path: module });
    workspace = new engine.Workspace();
  },

  run({ id, job: json, changes }: RunRequest): RunReply {
    latest?.inspection.free();
    latest = undefined;
    for (const [path, bytes] of changes) {
      if (bytes) workspace.write(path, bytes);
      else workspace.remove(path);
    }

    const properties = engine.supportedProperties();
    let job: Job | undefined;
    try {
      job = new engine.Job(json);
      const inspection = job.run(workspace, "records");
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
  check(json: string): Failure | undefined {
    try {
      new engine.Job(json).free();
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
