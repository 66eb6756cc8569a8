import { batch, computed, effect, signal } from "@preact/signals";
import { Engine, type JobOutcome, type Reply, type Run, thisMachine } from "../engine/client.ts";
import type { Printed, Program, ReleasedJob, Runnable, Update } from "../engine/messages.ts";
import type { Activity } from "../engine/timeline.ts";
import type { ExplainedFailure, Explanation } from "../text/explained.ts";
import type { Translate } from "../text/translate.ts";
import type { PairSchema, Property, Watch } from "../wasm/engine.js";
import type { Draft } from "./draft.ts";
import { type InputFile, LARGE_INPUT_BYTES, totalBytes } from "./inputFile.ts";
import { JobChoice } from "./jobChoice.ts";
import type { ProgramRun } from "./programRun.ts";
import type { PythonRun } from "./pythonRun.ts";
import { tabOf, type Work, workspaceOfWork } from "./work.ts";

/** Long enough to wait out a burst of keystrokes, and short enough to feel live. */
const DEBOUNCE_MS = 100;
/**
 * Half-typed code is an error, which should not flash up between two keys. Nor should a large job start
 * there.
 */
const LONG_DEBOUNCE_MS = 450;
/** A run that takes longer than this shows that it is running, and can be stopped. */
const SLOW_MS = 300;

export type Outcome =
  | { kind: "loading" }
  | { kind: "ran"; run: Run; work: Work; files: InputFile[]; failure: ExplainedFailure | undefined }
  | { kind: "refused"; failure: ExplainedFailure | undefined }
  /** An early job of a long chain, whose files are gone until it is replayed. */
  | { kind: "released"; work: Work; job: ReleasedJob }
  /** A program that has no job to show. */
  | { kind: "idle"; explain(t: Translate): string }
  | { kind: "stopped"; why?: Explanation }
  | { kind: "crashed"; message: string };

/** Runs the draft whenever it changes. The newest edit always wins. */
export class Runner {
  readonly outcome = signal<Outcome>({ kind: "loading" });
  /** Whether the outcome is older than the draft. */
  readonly pending = signal(true);
  readonly slow = signal(false);
  /** The progress of the current run. */
  readonly activity = signal<Activity | undefined>(undefined);
  /** Set while only one key is recorded, because the whole run is too large for that. */
  readonly tracedKey = signal<string | undefined>(undefined);
  readonly watch = computed((): Watch => {
    const key = this.tracedKey.value;
    return key === undefined ? "records" : { key };
  });
  readonly hasActivity = computed(() => this.activity.value !== undefined);
  readonly isLarge = computed(() => totalBytes(this.#draft.files.value) >= LARGE_INPUT_BYTES);
  readonly schema = signal<PairSchema>({ key: [], value: [] });
  readonly properties = signal<Property[]>([]);

  /** The latest run of Java or of Python, which of its jobs is the outcome, and what it has printed so far. */
  readonly program = signal<ProgramRun | undefined>(undefined);
  readonly python = signal<PythonRun | undefined>(undefined);
  readonly chain = computed(() => this.program.value ?? this.python.value);
  readonly jobShown = signal(0);
  readonly printed = signal<Printed | undefined>(undefined);
  /** Set while Python downloads and starts. */
  readonly loading = signal<{ loaded: number; total: number } | undefined>(undefined);

  readonly run = computed(() => (this.outcome.value.kind === "ran" ? this.outcome.value.run : undefined));
  /** While an edit gives no run of its own, the last one that worked can stay on show. */
  readonly lastGoodRun = signal<Run | undefined>(undefined);
  readonly failure = computed(() =>
    "failure" in this.outcome.value ? this.outcome.value.failure : undefined,
  );

  readonly #draft: Draft;
  readonly #stopWatching: () => void;
  readonly #engine = new Engine(
    (error) => this.#crash(error),
    (update) => this.#show(update),
  );
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Belongs to the run that we are waiting for. It is aborted when we stop waiting. */
  #awaited: AbortController | undefined;
  readonly #jobChoice = new JobChoice();

  constructor(draft: Draft) {
    this.#draft = draft;
    let last: Work | undefined;
    this.#stopWatching = effect(() => {
      if (!draft.isOpen.value) return;
      // Reading them is what subscribes the effect.
      void [draft.job.value, draft.files.value, draft.code.value, draft.opened.value];
      const work = draft.work.peek();
      if (last && tabOf(work) !== tabOf(last)) this.lastGoodRun.value = undefined;
      const [code, lastCode] = [work, last].map((it) => it?.python?.scripts ?? it?.program?.sources);
      const isCoding = code && lastCode && code !== lastCode;
      this.restart(last ? (isCoding || this.isLarge.peek() ? LONG_DEBOUNCE_MS : DEBOUNCE_MS) : 0);
      last = work;
    });
  }

  restart(delay = 0): void {
    // We cannot know how long the current run will take.
    if (this.#awaited) this.#engine.abandon();
    this.#forget();
    this.pending.value = true;
    this.#timer = setTimeout(() => this.#start(), delay);
  }

  stop(): void {
    this.#engine.stop();
    this.#settle({ kind: "stopped" });
  }

  /** Resolves once the outcome is that of the latest edit, or the run has been stopped. */
  async settled(): Promise<void> {
    let stopWatching = () => {};
    await new Promise<void>((resolve) => {
      stopWatching = effect(() => {
        if (!this.pending.value) resolve();
      });
    });
    stopWatching();
  }

  trace(key: string | undefined): void {
    this.tracedKey.value = key;
    this.restart();
  }

  showJob(index: number): void {
    batch(() => {
      this.#draft.openJob.value = index;
      this.jobShown.value = index;
      this.#showOutcome(this.chain.value?.outcomes[index] ?? this.outcome.value);
    });
  }

  /** For work that has just been opened. A link may name a job of a chain, and a key to trace. */
  startNextRunAt(job: number | undefined, tracedKey: string | undefined): void {
    const wanted = job === undefined ? undefined : Math.max(0, job);
    this.#jobChoice.restart(wanted);
    this.#draft.openJob.value = wanted ?? 0;
    this.tracedKey.value = tracedKey;
    this.lastGoodRun.value = undefined;
  }

  dispose(): void {
    this.#stopWatching();
    this.stop();
  }

  async #start(): Promise<void> {
    const ticket = new AbortController();
    this.#awaited = ticket;
    this.printed.value = undefined;
    this.#timer = setTimeout(() => {
      this.slow.value = true;
    }, SLOW_MS);

    const ended = ticket.signal;
    await this.#run(this.#draft.work.value, ended).catch((error) => ended.aborted || this.#crash(error));
  }

  async #run(work: Work, ended: AbortSignal): Promise<void> {
    const isLarge = this.isLarge.value;
    if (isLarge) {
      const { warningAfterCrash, markRunning } = await import("./crashGuard.ts");
      if (ended.aborted) return;
      const why = warningAfterCrash();
      if (why) return this.#settle({ kind: "stopped", why });
      markRunning(ended);
    }
    if (work.python) return this.#runPython(work, ended);
    const runnable = await runnableOf(work, this.watch.value, isLarge, this.#draft.openJob.value);
    if (ended.aborted) return;
    const reply = await this.#engine.run(runnable, workspaceOfWork(work).files);
    if (reply.program) {
      const { programRunOf } = await import("./programRun.ts");
      const onCrash = (error: unknown) => this.#crash(error);
      const program = await programRunOf(work, runnable as Program, reply.jobs, reply.program, onCrash);
      if (!ended.aborted) this.#takeProgram(work, program);
    } else if (!ended.aborted) {
      this.#takePicks(work, reply);
    }
  }

  async #runPython(work: Work, ended: AbortSignal): Promise<void> {
    const { runPython } = await import("./pythonRun.ts");
    if (ended.aborted) return;
    const python = await runPython(this.#engine, this.#draft, work, this.watch.value);
    if (ended.aborted) return;
    const { job, opensStep } = this.#jobChoice.afterSteps(python.outcomes, this.#draft.openJob.value);
    batch(() => {
      if (opensStep) this.#draft.openJob.value = job;
      this.jobShown.value = job;
      this.program.value = undefined;
      this.python.value = python;
      this.printed.value = python.printed;
      this.#settle(python.outcomes[job] as Outcome);
    });
  }

  #takePicks(work: Work, { jobs, picks }: Reply): void {
    const { run, failure } = jobs[0] as JobOutcome;
    batch(() => {
      if (picks?.schema) this.schema.value = picks.schema;
      if (picks) this.properties.value = picks.properties;
      this.program.value = undefined;
      this.python.value = undefined;
      this.#settle(
        run ? { kind: "ran", run, work, files: work.files, failure } : { kind: "refused", failure },
      );
    });
  }

  #takeProgram(work: Work, program: ProgramRun): void {
    const lastJob = program.outcomes.length - 1;
    const job = this.#jobChoice.after(work, program.report, this.#draft.openJob.value);
    batch(() => {
      this.#draft.openJob.value = job;
      this.jobShown.value = Math.min(job, lastJob);
      this.program.value = program;
      this.python.value = undefined;
      this.printed.value = program.printed;
      this.#settle(program.outcomes[this.jobShown.value] as Outcome);
    });
  }

  #show(update: Update): void {
    if (!this.#awaited) return;
    if ("printed" in update) this.printed.value = update.printed;
    else if ("loading" in update) this.loading.value = update.loading;
    else this.activity.value = update.activity;
  }

  #crash(error: unknown): void {
    this.#engine.stop();
    this.#settle({ kind: "crashed", message: String(error) });
  }

  #settle(outcome: Outcome): void {
    batch(() => {
      this.#forget();
      this.pending.value = false;
      this.#showOutcome(outcome);
    });
  }

  #showOutcome(outcome: Outcome): void {
    this.outcome.value = outcome;
    // A failed job is on show itself, and another job of a chain is not what was asked for.
    if (outcome.kind === "ran" || outcome.kind === "released")
      this.lastGoodRun.value = outcome.kind === "ran" && !outcome.failure ? outcome.run : undefined;
  }

  #forget(): void {
    clearTimeout(this.#timer);
    this.#awaited?.abort();
    this.#awaited = undefined;
    this.activity.value = undefined;
    this.loading.value = undefined;
    this.slow.value = false;
  }
}

async function runnableOf(work: Work, watch: Watch, isLarge: boolean, openJob: number): Promise<Runnable> {
  if (work.program) return (await import("./programRun.ts")).runnableOf(work, watch, openJob);
  const job = JSON.stringify(workspaceOfWork(work).job);
  const isOnCluster = work.cluster !== undefined;
  return {
    kind: "picks",
    job,
    watch,
    machine: isLarge && !isOnCluster ? thisMachine() : undefined,
    isOnCluster,
  };
}
