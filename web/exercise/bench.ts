// Where one answer runs. It has a worker of its own, so an answer that hangs or fills memory ends only that.

import type { AnswerRun } from "../engine/answerRun.ts";
import { crashKind } from "../engine/thrown.ts";
import { type AnyJobFile, type Folder, type Tab, tabOfJob } from "../formats/workspace.ts";
import { code } from "../text/translate.ts";
import type { Rules } from "./rules.ts";
import { FlawError } from "./verdict.ts";

/** Java stops itself at the limit. This is for what cannot, and for compiling. */
const GRACE_SECONDS = 5;
const TICK_MS = 250;

export interface AnswerWorker {
  /** It is rejected if the worker crashes. */
  run(job: AnyJobFile, sources: Folder, input: Folder, rules: Rules): Promise<AnswerRun>;
  end(): void;
}

/** Throws a `FlawError` if it cannot run that language. */
export type StartWorker = (language: Tab) => Promise<AnswerWorker>;

export class Bench {
  #worker: Promise<AnswerWorker> | undefined;

  /** Once `stopped` is aborted, `run` throws its reason. */
  constructor(
    private readonly start: StartWorker,
    private readonly stopped?: AbortSignal,
  ) {}

  async run(job: AnyJobFile, sources: Folder, input: Folder, rules: Rules): Promise<AnswerRun> {
    this.stopped?.throwIfAborted();
    this.#worker ??= this.start(tabOfJob(job));
    const worker = await this.#worker;
    let ticks = 0;
    let timer: ReturnType<typeof setInterval> | undefined;
    try {
      return await new Promise((resolve, reject) => {
        worker.run(job, sources, input, rules).then(resolve, (error) => reject(flawOfCrash(error)));
        // Ticks are counted, and not the clock, so the time for which a computer sleeps is not.
        timer = setInterval(() => {
          if (this.stopped?.aborted) reject(this.stopped.reason);
          if (++ticks * TICK_MS > (rules.seconds + GRACE_SECONDS) * 1000)
            reject(new FlawError({ code: "timedOut" }));
        }, TICK_MS);
      });
    } catch (error) {
      this.end();
      throw error;
    } finally {
      clearInterval(timer);
    }
  }

  /** The next run gets a new worker. */
  end(): void {
    this.#worker?.then(
      (worker) => worker.end(),
      () => {},
    );
    this.#worker = undefined;
  }
}

function flawOfCrash(error: unknown): FlawError {
  const message = String(error);
  if (crashKind(message) === "memory") return new FlawError({ code: "outOfMemory" });
  return new FlawError({
    code: "notMarked",
    why: (t) => t(`The engine stopped: ${code(message)}`, `引擎停止了运行：${code(message)}`),
  });
}
