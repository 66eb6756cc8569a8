import { batch, computed, effect, signal } from "@preact/signals";
import type { ExplainedFailure } from "../../failure.ts";
import type { PairSchema, Property } from "../../wasm/engine.js";
import { Engine, type Run } from "../engine/client.ts";
import type { Draft } from "./draft.ts";
import type { InputFile } from "./inputFile.ts";
import { workspaceOfWork } from "./work.ts";

/** Long enough to sit out a burst of keystrokes, and short enough to feel live. */
const DEBOUNCE_MS = 100;
/** A run that takes longer than this shows that it is running, and can be stopped. */
const SLOW_MS = 300;

export type Outcome =
  | { kind: "loading" }
  | { kind: "ran"; run: Run; files: InputFile[]; failure: ExplainedFailure | undefined }
  | { kind: "refused"; failure: ExplainedFailure | undefined }
  | { kind: "stopped" }
  | { kind: "crashed"; message: string };

/** Runs the draft whenever it changes. The newest edit always wins. */
export class Runner {
  readonly outcome = signal<Outcome>({ kind: "loading" });
  /** Whether the outcome is older than the draft. */
  readonly pending = signal(true);
  readonly slow = signal(false);
  readonly schema = signal<PairSchema>({ key: [], value: [] });
  readonly properties = signal<Property[]>([]);

  readonly run = computed(() => (this.outcome.value.kind === "ran" ? this.outcome.value.run : undefined));
  readonly failure = computed(() =>
    "failure" in this.outcome.value ? this.outcome.value.failure : undefined,
  );

  readonly #draft: Draft;
  readonly #stopWatching: () => void;
  readonly #engine = new Engine((error) => this.#settle({ kind: "crashed", message: String(error) }));
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Stands for the run whose reply is awaited. */
  #awaited: object | undefined;

  constructor(draft: Draft) {
    this.#draft = draft;
    let delay = 0;
    this.#stopWatching = effect(() => {
      if (!draft.isOpen.value) return;
      // Reading them is what subscribes the effect.
      void [draft.job.value, draft.files.value];
      this.restart(delay);
      delay = DEBOUNCE_MS;
    });
  }

  restart(delay = 0): void {
    // There is no telling how long a run under way will take.
    if (this.#awaited) this.#engine.stop();
    this.#forget();
    this.pending.value = true;
    this.#timer = setTimeout(() => this.#start(), delay);
  }

  stop(): void {
    this.#engine.stop();
    this.#settle({ kind: "stopped" });
  }

  dispose(): void {
    this.#stopWatching();
    this.stop();
  }

  async #start(): Promise<void> {
    const ticket = {};
    this.#awaited = ticket;
    this.#timer = setTimeout(() => {
      this.slow.value = true;
    }, SLOW_MS);

    const { files } = this.#draft.work.value;
    const { schema, properties, run, failure } = await this.#engine.run(
      workspaceOfWork(this.#draft.work.value),
    );
    if (this.#awaited !== ticket) return;
    batch(() => {
      if (schema) this.schema.value = schema;
      this.properties.value = properties;
      this.#settle(run ? { kind: "ran", run, files, failure } : { kind: "refused", failure });
    });
  }

  #settle(outcome: Outcome): void {
    batch(() => {
      this.#forget();
      this.pending.value = false;
      this.outcome.value = outcome;
    });
  }

  #forget(): void {
    clearTimeout(this.#timer);
    this.#awaited = undefined;
    this.slow.value = false;
  }
}
