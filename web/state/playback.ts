import { batch, effect, signal, untracked } from "@preact/signals";
import type { narrate } from "../reasons/narration.ts";
import type { Moment, StepId } from "../wasm/engine.js";
import type { Runner } from "./runner.ts";
import { type Stage, viewOfFile, viewOfMoment } from "./view.ts";
import type { Viewer } from "./viewer.ts";

const STEP_MS = 600;
/** The sort is the one step with an animation to wait for. */
const SORT_STEPS = 3;

export const SPEEDS = [1, 4, 16] as const;

/** Steps through a finished run. Nothing is run again: the steps were recorded. */
export class Playback {
  /** The latest step that has happened, or `null` when the whole run is shown. */
  readonly cursor = signal<StepId | null>(null);
  /** The cursor's step, once it has come from the worker. */
  readonly moment = signal<Moment | undefined>(undefined);
  /** It comes with the first moment. */
  narrate: typeof narrate | undefined;
  readonly playing = signal(false);
  readonly speed = signal<number>(SPEEDS[0]);

  readonly #runner: Runner;
  readonly #viewer: Viewer;
  #startAt: StepId | undefined;

  constructor(runner: Runner, viewer: Viewer) {
    this.#runner = runner;
    this.#viewer = viewer;
    effect(() => {
      const run = runner.run.value;
      untracked(() => {
        this.#finish();
        if (run && this.#startAt !== undefined) this.#go(this.#startAt, false);
        this.#startAt = undefined;
      });
    });
    effect(() => {
      const moment = this.moment.value;
      if (!this.playing.value || !moment) return;
      const pause = (STEP_MS * (moment.action.kind === "sort" ? SORT_STEPS : 1)) / this.speed.value;
      const timer = setTimeout(() => {
        const { failure, truncated } = runner.run.value?.summary ?? {};
        const isAtEnd = moment.step + 1 === this.length && !failure && !truncated;
        if (isAtEnd && !showsAllPhases(viewer.view.value.stage)) viewer.open({ stage: "parts" });
        this.#go(moment.step + 1);
      }, pause);
      return () => clearTimeout(timer);
    });
  }

  get length(): number {
    return this.#runner.run.value?.summary.steps ?? 0;
  }

  /** From 0 to `length`, which is the finished run. */
  get position(): number {
    return this.cursor.value ?? this.length;
  }

  /** Whether the views still show another step than the cursor's. */
  get isCatchingUp(): boolean {
    return this.cursor.value !== (this.moment.value?.step ?? null);
  }

  /** For a link that names a step. Its view is the link's too, so that is left alone. */
  startNextRunAt(step: StepId | undefined): void {
    this.#startAt = step === undefined ? undefined : Math.max(0, step);
  }

  toggle(): void {
    this.playing.value = !this.playing.value;
    if (this.cursor.value === null) this.#go(0);
  }

  seek(position: number): void {
    this.playing.value = false;
    this.#go(Math.max(0, position));
  }

  /** A step forward from the finished run starts it again. */
  step(by: 1 | -1): void {
    this.seek(this.cursor.value === null && by > 0 ? 0 : this.position + by);
  }

  /** Goes on playing from there, if it was playing. */
  async skipPhase(): Promise<void> {
    const cursor = this.cursor.value;
    const next = cursor === null ? 0 : await this.#runner.run.value?.ask("nextPhase", cursor);
    if (next !== undefined) this.#go(next);
  }

  async #go(step: StepId, steers = true): Promise<void> {
    const run = this.#runner.run.value;
    if (!run || step >= this.length) return this.#finish();
    this.cursor.value = step;
    // The first result has no step to describe, so the wording loads on demand.
    const [moment, wording] = await Promise.all([
      run.ask("moment", step),
      import("../reasons/narration.ts").catch(() => undefined),
    ]);
    if (!moment || this.cursor.value !== step) return;

    // The view changes with the phase. Within a phase, it stays wherever the reader puts it.
    const scene = (moment: Moment) => stageOf(moment, run.summary.settings.reducers);
    const last = this.moment.value;
    const isNewScene = !last || scene(last) !== scene(moment) || last.task.number !== moment.task.number;
    const { stage, mode, ...choices } = viewOfMoment(moment);
    const combines = moment.action.kind === "store" ? moment.action.combined : mode === "combiner";
    batch(() => {
      this.moment.value = moment;
      this.narrate = wording?.narrate;
      this.#viewer.targets.value = [moment.place, moment.overview].filter((place) => place !== null);
      if (!steers) return;
      this.#viewer.open(choices);
      if (showsAllPhases(this.#viewer.view.value.stage)) return;
      if (isNewScene) this.#viewer.open({ stage: scene(moment), mode: "records" });
      if (combines && scene(moment) === "merge") this.#viewer.open({ mode: "combiner" });
    });
  }

  #finish(): void {
    batch(() => {
      this.cursor.value = null;
      this.moment.value = undefined;
      this.playing.value = false;
    });
  }
}

function showsAllPhases(stage: Stage): boolean {
  return stage === "overview" || stage === "cluster";
}

/** The stage that shows a step best. The ring shows every step from a line's arrival to its spill. */
function stageOf({ task, action }: Moment, reducers: number): Stage {
  if (reducers === 0) return "map";
  if (task.kind === "reduce")
    return action.kind === "fetch" || action.kind === "store" ? "shuffle" : "reduce";
  const file = action.kind === "store" || action.kind === "take" ? action.file : null;
  return file && viewOfFile(file).stage === "merge" ? "merge" : "ring";
}
