// The worker of the full engine. It has one run, of a job that the small engine cannot do, since wasm gives
// its memory back only when its worker ends.

import { expose } from "comlink";
import init, {
  completeJava,
  estimateSizes,
  type Failure,
  type JavaClass,
  type JavaRun,
  Job,
  javaClasses,
  memoryBytes,
  type Page,
  type PaperError,
  type PaperEstimate,
  type PaperJob,
  type PicksAsPython,
  type Pitfall,
  type Project,
  picksProject,
  pythonOf,
  SpillFile,
  type SpillReport,
  type Suggestion,
  supportedProperties,
  Workspace,
} from "../wasm/engine.js";
import { type AnswerRequest, type AnswerRun, runAnswer } from "./answerRun.ts";
import type { ClockTape } from "./clockTape.ts";
import { clusterRefusal, clusterShapeRefusal } from "./clusterRefusal.ts";
import { DebugSession, type Found, type Goal } from "./debugSession.ts";
import type { FileChanges } from "./files.ts";
import { runLargeJob } from "./largeJob.ts";
import type { CompletionRequest, Picks, Program, RunReply, RunRequest, SpillRequest } from "./messages.ts";
import { runPicks, withJob } from "./picks.ts";
import { openLibrary, projectOf, runProgram } from "./program.ts";
import { WorkerApi } from "./workerApi.ts";

export class FullWorker extends WorkerApi {
  #program: JavaRun | undefined;
  #spill: SpillFile | undefined;
  #debugSession: DebugSession | undefined;

  async run({ runnable, files }: RunRequest<Picks | Program>): Promise<RunReply> {
    const { session } = this;
    session.beginRun(files);
    if (runnable.kind === "picks") {
      const { job: json, machine, watch } = runnable;
      return runPicks(
        session,
        runnable,
        machine && ((job) => runLargeJob(session, job, { json, files, machine, watch })),
      );
    }
    const failure = clusterRefusal(runnable.file.cluster);
    if (failure) return { jobs: [{ started: undefined, failure }] };
    const { reply, run } = runProgram(session, runnable);
    this.#program = run;
    return reply;
  }

  runAnswer(request: AnswerRequest): AnswerRun {
    return runAnswer(request);
  }

  checkCluster(json: string): Failure | undefined {
    return clusterShapeRefusal(json);
  }

  pitfalls(): Pitfall[] {
    return this.#program?.pitfalls() ?? [];
  }

  /** Returns false if the program cannot start. */
  startDebugging({ runnable, files }: RunRequest<Program>, clock: ClockTape): boolean {
    this.session.beginRun(files);
    this.#debugSession = DebugSession.of(runnable, this.session.workspace, clock);
    return this.#debugSession !== undefined;
  }

  debug(goal: Goal): Found | undefined {
    return this.#debugSession?.find(goal);
  }

  /** A file that the program wrote. */
  written(path: string): Uint8Array | undefined {
    return this.#program?.file(path);
  }

  java(json: string): Promise<JavaClass[] | Failure> {
    return withJob(this.session, withoutCluster(json), (job) => javaClasses(job));
  }

  /** The scripts are fitted to the input, which this reads. */
  python(json: string, files: FileChanges): Promise<PicksAsPython | Failure> {
    this.session.beginRun(files);
    return withJob(this.session, withoutCluster(json), (job) => pythonOf(job, this.session.workspace));
  }

  /** An export needs only the names of the input files. */
  project(json: string, paths: string[]): Promise<Project | Failure> {
    const { workspace } = this.session;
    for (const path of paths) workspace.write(path, new Uint8Array());
    return withJob(this.session, withoutCluster(json), (job) => picksProject(job, workspace));
  }

  javaProject(program: Program): Project | undefined {
    return projectOf(program);
  }

  complete({ sources, file, offset, library }: CompletionRequest): {
    suggestions: Suggestion[];
    memoryBytes: number;
  } {
    openLibrary(library);
    return { suggestions: completeJava(sources, file, offset), memoryBytes: memoryBytes() };
  }

  sizesOnPaper(job: PaperJob): PaperEstimate | PaperError {
    return estimateSizes(job);
  }

  openSpill({ name, file, index, codec, types }: SpillRequest): SpillReport {
    this.#spill?.free();
    this.#spill = new SpillFile(file, index, codec, ...types);
    return this.#spill.report(name);
  }

  spillPage(start: number, end: number): Page | undefined {
    return this.#spill?.page(start, end);
  }
}

/** The code is the same on either runner, and a job that the model cluster would refuse still has code. */
function withoutCluster(json: string): string {
  return JSON.stringify({ ...JSON.parse(json), cluster: undefined });
}

expose(new FullWorker(init, { Job, supportedProperties, Workspace }));
