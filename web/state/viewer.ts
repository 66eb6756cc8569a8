import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Followed, Listing, Location, Moment, Slot, StepId, TaskId, Trail } from "../wasm/engine.js";
import type { Runner } from "./runner.ts";
import { type Stage, type View, viewFrom, viewOfMoment } from "./view.ts";

/** A list, and a row of it. */
export type RowPlace = [Listing, number];

export interface Following {
  what: Followed;
  /** The row that was chosen. A key has none. */
  step: StepId | undefined;
  trail: Trail;
}

/** Where the reader is looking, and which record they are following. */
export class Viewer {
  readonly view = signal(viewFrom("overview"));
  /** Rows for their lists to scroll to. */
  readonly targets = signal<RowPlace[]>([]);
  readonly followed = signal<Following | undefined>(undefined);
  /** Every list shows only its rows that hold this text. */
  readonly query = signal("");
  /** A key that was asked for, and that no pair has. */
  readonly missingKey = signal<string | undefined>(undefined);

  /** What a newcomer does not need is folded away at first. */
  readonly showsAllSettings = signal(false);
  readonly showsAllStages = signal(false);
  readonly showsDiagram = signal(false);
  readonly showsPointers = signal(false);
  /** Whether the debugger stands in the place of the stages. */
  readonly isDebugging = signal(false);
  /** Whether questions stand in the place of everything that shows the run. */
  readonly isPredicting = computed(() => this.view.value.predict !== "");
  /** The pick whose Java stands beside it. */
  readonly javaShown = signal<Slot | undefined>(undefined);
  /** A position in a program that the editor should go to. It is cleared once the editor is there. */
  readonly sourceShown = signal<Location | undefined>(undefined);
  readonly #runner: Runner;
  #startWith: Followed | undefined;
  /** A key that the user has asked for, until the run that records it has come. */
  #wantedKey: string | undefined;
  #resumed: Partial<View> | undefined;

  /** `resumed` is what a reload keeps of the view. It applies to the first work that opens. */
  constructor(runner: Runner, resumed?: Partial<View>) {
    this.#runner = runner;
    this.#resumed = resumed;
    effect(() => {
      const run = runner.run.value;
      untracked(() => {
        // Steps belong to one run, but a key can be followed from edit to edit.
        const last = this.followed.value?.what;
        const key = run?.summary.traced?.key ?? (last && "key" in last ? last.key : undefined);
        const start = this.#startWith;
        this.#startWith = undefined;
        this.followed.value = undefined;
        this.missingKey.value = undefined;
        this.targets.value = [];
        if (!run) return;
        if (start) this.followAll(start);
        else if (key !== undefined) this.#followKey(key);
      });
    });
  }

  /** For work that has just been opened. Its link may name a record. */
  startAfresh(view: View, followed: Followed | undefined, showsAll: boolean): void {
    this.view.value = viewFrom(view.stage, { ...view, ...this.#resumed });
    this.#resumed = undefined;
    this.#startWith = followed;
    this.followed.value = undefined;
    this.query.value = "";
    this.isDebugging.value = false;
    this.showsAllSettings.value = showsAll;
    this.showsAllStages.value = showsAll;
  }

  open(change: Partial<View>): void {
    this.view.value = { ...this.view.peek(), ...change };
  }

  /** Opens a stage where the followed record passes through it, if it does. */
  openStage(stage: Stage): void {
    const trail = this.followed.value?.trail;
    const moments = trail?.stops.map((stop) => stop.first) ?? [];
    const here = moments.filter(
      (moment) => viewOfMoment(moment).stage === (stage === "ring" ? "map" : stage),
    );
    const moment = here.find((moment) => moment.action.kind === "store") ?? here[0];
    batch(() => {
      if (moment) this.reveal(moment);
      if (trail && stage === "overview") this.targets.value = overviewPlaces(trail);
      this.open({ stage });
    });
  }

  reveal(moment: Moment): void {
    batch(() => {
      this.open(viewOfMoment(moment));
      this.isDebugging.value = false;
      this.targets.value = moment.place ? [[...moment.place]] : [];
    });
  }

  /** Follows a record, or with the same step again or none, stops following. */
  follow(step: StepId | null): Promise<void> {
    return this.toggle(step === null ? null : { record: step });
  }

  toggle(what: Followed | null): Promise<void> {
    const isSame = JSON.stringify(what) === JSON.stringify(this.followed.value?.what);
    return this.followAll(isSame ? null : what);
  }

  async followAll(what: Followed | null): Promise<void> {
    const trail = await this.#runner.run.value?.ask("follow", what);
    const [start] = Object.values(what ?? {});
    batch(() => {
      const step = typeof start === "number" ? start : undefined;
      this.followed.value = what && trail ? { what, step, trail } : undefined;
      this.missingKey.value = undefined;
      if (trail) this.targets.value = overviewPlaces(trail);
    });
  }

  get hasUnrecordedRows(): boolean {
    const summary = this.#runner.run.value?.summary;
    return Boolean(summary?.truncated || summary?.traced);
  }

  /** Follows every pair with a key. If the recording may lack some, the job runs again to record them. */
  traceKey(key: string): void {
    const isRecorded = !this.hasUnrecordedRows || this.#runner.run.value?.summary.traced?.key === key;
    this.#wantedKey = key;
    if (isRecorded) this.#followKey(key);
    else this.#runner.trace(key);
  }

  async #followKey(key: string): Promise<void> {
    const run = this.#runner.run.value;
    await this.followAll({ key });
    if (run !== this.#runner.run.value) return;
    const [isFound, wasAsked] = [this.followed.value !== undefined, this.#wantedKey === key];
    this.#wantedKey = undefined;
    // The search would hide the key's lines, if it is not spelled out in them.
    if (wasAsked && isFound) this.query.value = "";
    else if (wasAsked) this.missingKey.value = key;
    else if (!isFound && run?.summary.traced) this.#runner.trace(undefined);
  }

  /** Follows a record, and opens the view that has it. */
  async show(step: StepId): Promise<void> {
    await this.followAll({ record: step });
    const moment = await this.#runner.run.value?.ask("moment", step);
    if (moment) this.reveal(moment);
  }

  passesTask(kind: TaskId["kind"], number: number): boolean {
    return (
      this.followed.value?.trail.tasks.some((task) => task.kind === kind && task.number === number) ?? false
    );
  }

  passesFile(file: string): boolean {
    return this.followed.value?.trail.files.includes(file) ?? false;
  }
}

/** A list takes the first target that names it, so each column goes to the start of the path. */
function overviewPlaces({ stops }: Trail): RowPlace[] {
  return stops.flatMap(({ first }) => (first.overview ? [[...first.overview] as RowPlace] : []));
}
