// The engine's side of the worker. It keeps the input files and the latest run, and answers questions about it.

import { expose } from "comlink";
import { collectResult } from "../../api/result.ts";
import type { JobResult } from "../../api/types.ts";
import { isFailure } from "../../failure.ts";
import type {
  Codec,
  Failure,
  Flow,
  Inspection,
  JavaClass,
  Job,
  Page,
  PairSchema,
  Project,
  Property,
  SpillFile,
  SpillReport,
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

export interface SpillRequest {
  name: string;
  file: Uint8Array;
  index: Uint8Array | undefined;
  codec: Codec | "none";
  types: [key: string, value: string];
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

let spill: SpillFile | undefined;

/** Lends a job file to `use`, and returns a failure of either. */
function withJob<T>(json: string, use: (job: Job) => T): T | Failure {
  let job: Job | undefined;
  try {
    job = new engine.Job(json);
    return use(job);
  } catch (thrown) {
    if (!isFailure(thrown)) throw thrown;
    return thrown;
  } finally {
    job?.free();
  }
}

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

    let schema: PairSchema | undefined;
    const result = withJob(json, (job) => {
      schema = job.mapperSchema();
      const inspection = job.run(workspace, "records");
      latest = { id, inspection };
      return { summary: inspection.summary(), flow: inspection.flow() };
    });
    return {
      schema,
      properties: engine.supportedProperties(),
      result: isFailure(result) ? { failure: result } : result,
    };
  },

  /** Why a job file is not one, if it is not. */
  check: (json: string): Failure | undefined => withJob(json, () => undefined),

  java: (json: string): JavaClass[] | Failure => withJob(json, (job) => job.java()),

  /** An export needs only the names of the input files. */
  project(json: string, paths: string[]): Project | Failure {
    for (const path of paths) workspace.write(path, new Uint8Array());
    return withJob(json, (job) => job.project(workspace));
  },

  openSpill({ name, file, index, codec, types }: SpillRequest): SpillReport {
    spill?.free();
    spill = new engine.SpillFile(file, index, codec, ...types);
    return spill.report(name);
  },

  spillPage: (start: number, end: number): Page | undefined => spill?.page(start, end),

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
