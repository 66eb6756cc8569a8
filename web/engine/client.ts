// How the page runs a job, and asks about it afterwards.

import type { Content } from "../formats/workspace.ts";
import { type ExplainedFailure, type Explanation, explained } from "../text/explained.ts";
import { type Translate, translators } from "../text/translate.ts";
import type { Advice, Inspection } from "../wasm/engine.js";
import { wordedAdvice } from "./advice.ts";
import { type Build, lacksCodec } from "./build.ts";
import { askOnce, Connection } from "./connection.ts";
import { allJoined, changesBetween } from "./files.ts";
import type { JobAdvice, JobResult } from "./jobResult.ts";
import type {
  Inspections,
  JobReply,
  Machine,
  Picks,
  PicksReply,
  Program,
  ProgramReply,
  Question,
  Runnable,
  StartedJob,
  Streaming,
  StreamingReply,
  Update,
} from "./messages.ts";
import type { PythonEngine } from "./pythonEngine.ts";

/** In GiB, for a browser that does not say. */
const USUAL_MEMORY = 4;

type Files = Map<string, Content>;

/** A worker that has run something. A call that fails is a crash, and never settles. */
interface Inspected {
  call<T>(method: (remote: Inspections) => Promise<T>): Promise<T>;
}

/** A job that started. Its files stay in the worker. Once a later run has replaced it, its answers are `undefined`. */
export interface Run extends Omit<StartedJob, "id"> {
  ask<Q extends Question>(
    question: Q,
    ...args: Parameters<Inspection[Q]>
  ): Promise<ReturnType<Inspection[Q]> | undefined>;
  /** Copies out every spill and part file. */
  result(t?: Translate): Promise<JobResult | undefined>;
  /** As the API gives it. */
  wordedAdvice(t: Translate): Promise<JobAdvice[] | undefined>;
}

export interface JobOutcome {
  /** Set if the job started, and so has something to show, whether or not it failed. */
  run: Run | undefined;
  failure: ExplainedFailure | undefined;
}

export interface Reply {
  jobs: JobOutcome[];
  picks?: PicksReply | undefined;
  /** The worker answers later questions about the program. */
  program?: (ProgramReply & { worker: Connection<"full"> }) | undefined;
  streaming?: StreamingReply | undefined;
  /** Why Python cannot run here: the browser, the site's policy or a failed download. There are then no jobs. */
  unavailable?: Explanation | undefined;
}

/** Runs one thing at a time, in a worker that it starts when it needs one. */
export class Engine {
  #connection: Connection | undefined;
  /** Set while the worker is the small engine's, which keeps its files from one run to the next. */
  #small: { connection: Connection<"small">; files: Files } | undefined;
  /** Set while the worker is Python's, which is too slow to start for each run. */
  #python: PythonEngine | undefined;
  /** Counts the runs that were stopped or abandoned. */
  #abandoned = 0;

  /** `onCrash` hears of anything but a job's own failure: a failed download, a panic, the end of memory. */
  constructor(
    private readonly onCrash: (error: unknown) => void,
    private readonly onUpdate: (update: Update) => void,
  ) {}

  /** Never settles if the worker is stopped or crashes first. */
  run(runnable: Runnable, files: Files): Promise<Reply> {
    if (runnable.kind === "streaming") return this.#runStreaming(runnable, files);
    const isSmall = runnable.kind === "picks" && !runnable.machine && !runnable.isOnCluster;
    return isSmall ? this.#runSmall(runnable, files) : this.#runFull(runnable, files);
  }

  /** For a run whose result is no longer wanted, when another will follow. */
  abandon(): void {
    this.#abandoned++;
    if (this.#python) this.#python.abandon();
    else this.stop();
  }

  stop(): void {
    this.#connection?.end();
    this.#connection = undefined;
    this.#small = undefined;
    this.#python?.end();
    this.#python = undefined;
    this.#abandoned++;
  }

  async #runSmall(runnable: Picks, files: Files): Promise<Reply> {
    const connection = this.#small?.connection ?? this.#replaceWorker("small");
    const request = { runnable, files: changesBetween(this.#small?.files ?? new Map(), files) };
    this.#small = { connection, files };
    const { jobs, picks } = await connection.call((remote) => remote.run(request));
    if (lacksCodec(jobs[0]?.failure)) return this.#runFull(runnable, files);
    return { jobs: await outcomesOf(connection, jobs), picks };
  }

  async #runFull(runnable: Picks | Program, files: Files): Promise<Reply> {
    const worker = this.#replaceWorker("full");
    const changes = runnable.kind === "picks" ? allJoined(files) : changesBetween(new Map(), files);
    const { jobs, picks, program } = await worker.call((remote) => remote.run({ runnable, files: changes }));
    return { jobs: await outcomesOf(worker, jobs), picks, program: program && { ...program, worker } };
  }

  async #runStreaming(runnable: Streaming, files: Files): Promise<Reply> {
    if (this.#python?.session !== runnable.session) this.stop();
    const abandoned = this.#abandoned;
    const { PythonEngine } = await import("./pythonEngine.ts");
    if (abandoned !== this.#abandoned) return new Promise(() => {});
    this.#python ??= new PythonEngine(runnable.session, this.#crash, this.onUpdate);
    const { jobs, connection, streaming, unavailable } = await this.#python.run(runnable, files);
    return { jobs: await outcomesOf(connection, jobs), streaming, unavailable };
  }

  #replaceWorker<B extends Build>(build: B): Connection<B> {
    this.stop();
    const connection = new Connection(build, this.#crash, this.onUpdate);
    this.#connection = connection;
    return connection;
  }

  readonly #crash = (error: unknown) => {
    this.stop();
    this.onCrash(error);
  };
}

export function thisMachine(): Machine {
  const { hardwareConcurrency, deviceMemory = USUAL_MEMORY } = navigator as Navigator & {
    deviceMemory?: number;
  };
  return { cores: hardwareConcurrency || 1, memoryBytes: deviceMemory * 2 ** 30 };
}

/** Returns what is wrong with a job file, or nothing. */
export async function checkJob(json: string): Promise<ExplainedFailure | undefined> {
  const failure = await askOnce("small", (remote) => remote.check(json));
  return failure && explained(failure);
}

function outcomesOf(connection: Inspected, jobs: JobReply[]): Promise<JobOutcome[]> {
  const outcomeOf = async ({ started, failure }: JobReply) => ({
    run: started && runOf(connection, started),
    failure: failure ? await connection.call(() => explained(failure)) : undefined,
  });
  return Promise.all(jobs.map(outcomeOf));
}

function runOf(connection: Inspected, { id, ...job }: StartedJob): Run {
  const askWorker = (question: Question, args: unknown[]) =>
    connection.call((remote) => remote.ask(id, question, args));

  // Advice reads all the input, so the list and the element's events share one answer.
  let advice: Promise<Advice[] | undefined> | undefined;
  function askAdvice() {
    advice ??= askWorker("advice", []) as Promise<Advice[] | undefined>;
    return advice;
  }

  function ask(question: Question, ...args: unknown[]) {
    return question === "advice" ? askAdvice() : askWorker(question, args);
  }

  async function worded(t: Translate) {
    const all = await askAdvice();
    return all && connection.call(() => wordedAdvice(all, t));
  }

  async function result(t = translators.en) {
    const [advice, bare] = await Promise.all([worded(t), connection.call((remote) => remote.result(id))]);
    return advice && bare && { ...bare, advice };
  }

  return { ...job, ask: ask as Run["ask"], result, wordedAdvice: worded };
}
