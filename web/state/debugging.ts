// The debugger's breakpoints, and the stop that it shows.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { Connection } from "../engine/connection.ts";
import type { Found, Goal } from "../engine/debugSession.ts";
import { changesBetween } from "../engine/files.ts";
import type { Line, Seek, StepId } from "../wasm/engine.js";
import { movedBreakpoints } from "./breakpoints.ts";
import type { SourceFile } from "./program.ts";
import { runnableOf } from "./programRun.ts";
import type { Store } from "./store.ts";
import { type Work, workspaceOfWork } from "./work.ts";

/** A worker frees nothing that a replay has built, so it is replaced after this many. */
const REPLAYS_PER_WORKER = 20;

/** What was looked for and not found. */
export type Miss = "write" | "call" | "failure" | "later" | "earlier" | "program";

export type DebugStatus =
  | { kind: "ready" | "seeking" | "stopped" }
  | { kind: "missed"; what: Miss }
  | { kind: "crashed"; message: string };

const byStore = new WeakMap<Store, Debugging>();

/** Only Java needs one, so it is made when it is first asked for. */
export function debuggingOf(store: Store): Debugging {
  const debugging = byStore.get(store) ?? new Debugging(store);
  byStore.set(store, debugging);
  return debugging;
}

/** It has a worker of its own, so it can look into a program that is still running, or was stopped. */
export class Debugging {
  readonly lines = signal<Line[]>([]);
  readonly key = signal("");
  readonly hasBreakpoint = computed(() => this.lines.value.length > 0 || this.key.value !== "");
  readonly status = signal<DebugStatus>({ kind: "ready" });
  readonly shown = signal<(Found & { work: Work }) | undefined>(undefined);
  /** The stop on show, unless the work has been edited since. */
  readonly stop = computed(() => {
    const shown = this.shown.value;
    const isCurrent = this.#store.viewer.isDebugging.value && shown?.work === this.#store.draft.work.value;
    return isCurrent ? shown?.trace.stops[shown.at] : undefined;
  });

  readonly #store: Store;
  #worker: { connection: Connection<"full">; work: Work; replays: number } | undefined;
  #requests = 0;

  constructor(store: Store) {
    this.#store = store;
    const { draft, runner, viewer } = store;
    effect(() => {
      void draft.opened.value;
      this.lines.value = [];
      this.key.value = "";
    });
    let sources: SourceFile[] = [];
    effect(() => {
      const before = sources;
      sources = draft.program.value?.sources ?? [];
      const lines = this.lines.peek();
      if (lines.length > 0 && sources !== before) this.lines.value = movedBreakpoints(lines, before, sources);
    });
    effect(() => {
      if (!viewer.isDebugging.value) untracked(() => this.#reset());
    });
    effect(() => {
      const program = runner.program.value;
      untracked(() => {
        // The worker has the last run's clock.
        this.#endWorker();
        if (!program) this.close();
        else if (viewer.isDebugging.value && program.report) this.#refresh();
      });
    });
  }

  setLines(file: string, lines: number[]): void {
    const others = this.lines.value.filter((line) => line.file !== file);
    this.lines.value = [...others, ...lines.map((line) => ({ file, line }))];
  }

  /** Goes to the first breakpoint, or else to the first call. */
  start(): Promise<void> {
    return this.#go(this.#breakpoint(0, false), "later");
  }

  showStep(step: StepId, what: "write" | "call"): Promise<void> {
    const { jobShown, tracedKey } = this.#store.runner;
    // A recording of one key notes a call only once that has written the key.
    const toStart = what === "call" && tracedKey.value !== undefined;
    return this.#go({ seek: { step: { job: jobShown.value, step } }, toStart }, what);
  }

  showFailure(): Promise<void> {
    return this.#go({ seek: "failure" }, "failure");
  }

  toBreakpoint(backward: boolean): Promise<void> {
    const tick = this.stop.value?.place.tick ?? 0;
    return this.#go(this.#breakpoint(tick, backward), backward ? "earlier" : "later");
  }

  toCall(backward: boolean): Promise<void> {
    const tick = (backward ? this.shown.value?.trace.start : this.stop.value?.place)?.tick ?? 0;
    const seek: Seek = { breakpoint: { lines: [], key: null, tick, backward } };
    return this.#go({ seek }, backward ? "earlier" : "later");
  }

  /** With `over`, the stops inside the methods that this line calls are passed. */
  async step(by: 1 | -1, over = false): Promise<void> {
    const depth = over ? (this.stop.value?.methods.length ?? 0) : Number.POSITIVE_INFINITY;
    const shown = this.shown.value;
    if (!shown || this.status.value.kind === "seeking") return;
    const { stops, hasMore } = shown.trace;
    let at = shown.at + by;
    while ((stops[at]?.methods.length ?? 0) > depth) at += by;
    if (stops[at]) return this.showRecorded(at);

    const { place } = stops[at - by] as (typeof stops)[number];
    const goesOn = by > 0 ? hasMore : place.stop > 0;
    if (goesOn) return this.#go({ place: { ...place, stop: place.stop + by } }, "call");
    await this.toCall(by < 0);
    // Back undoes Step, so it arrives at the earlier call's end.
    const trace = this.shown.value?.trace;
    if (by < 0 && trace && trace !== shown.trace && !trace.hasMore) this.showRecorded(trace.stops.length - 1);
  }

  showRecorded(at: number): void {
    const shown = this.shown.value;
    if (shown) this.#show({ ...shown, at });
  }

  cancel(): void {
    this.#endWorker();
    this.status.value = { kind: "stopped" };
  }

  close(): void {
    this.#store.viewer.isDebugging.value = false;
  }

  #breakpoint(tick: number, backward: boolean): Goal {
    return { seek: { breakpoint: { lines: this.lines.value, key: this.key.value || null, tick, backward } } };
  }

  /** After an edit, the user most likely wants the same call again, and to stay in the file that they type in. */
  async #refresh(): Promise<void> {
    const shown = this.shown.value;
    const place = shown?.trace.stops[shown.at]?.place;
    if (!place) return this.start();
    await this.#go({ place }, "call", false);
    const status = this.status.value;
    if (status.kind === "missed" && status.what === "call")
      await this.#go(this.#breakpoint(0, false), "later", false);
  }

  async #go(goal: Goal, what: Miss, opensSource = true): Promise<void> {
    const { draft, viewer } = this.#store;
    const work = draft.work.value;
    const isUsable = this.#worker?.work === work && this.#worker.replays < REPLAYS_PER_WORKER;
    if (!isUsable || this.status.value.kind === "seeking") this.#endWorker();
    const request = ++this.#requests;
    batch(() => {
      viewer.isDebugging.value = true;
      this.status.value = { kind: "seeking" };
    });
    const worker =
      this.#worker ?? (await this.#startWorker(work, request).catch((error) => this.#crash(error)));
    if (request !== this.#requests) return;
    if (worker) worker.replays++;
    const found = await worker?.connection.call((remote) => remote.debug(goal));
    if (request !== this.#requests) return;
    if (found) this.#show({ ...found, work }, opensSource);
    else this.status.value = { kind: "missed", what: worker ? what : "program" };
  }

  async #startWorker(work: Work, request: number) {
    const { runner } = this.#store;
    const runnable = await runnableOf(work, runner.watch.value);
    if (request !== this.#requests) return undefined;
    const connection = new Connection("full", (error) => this.#crash(error));
    this.#worker = { connection, work, replays: 0 };
    const files = changesBetween(new Map(), workspaceOfWork(work).files);
    const clock = runner.program.value?.clock ?? new Float64Array();
    const canStart = await connection.call((remote) => remote.startDebugging({ runnable, files }, clock));
    if (canStart) return this.#worker;
    connection.end();
    this.#worker = undefined;
    return undefined;
  }

  #show(shown: Found & { work: Work }, opensSource = true): void {
    const { draft } = this.#store;
    const file = shown.trace.stops[shown.at]?.at.file;
    const source = shown.work.program?.sources.findIndex(({ name }) => name === file) ?? -1;
    batch(() => {
      this.shown.value = shown;
      this.status.value = { kind: "ready" };
      if (source >= 0 && opensSource) draft.openSource.value = source;
    });
  }

  #crash(error: unknown): undefined {
    this.#endWorker();
    this.status.value = { kind: "crashed", message: String(error) };
  }

  #reset(): void {
    this.#endWorker();
    this.shown.value = undefined;
  }

  #endWorker(): void {
    this.#requests++;
    this.#worker?.connection.end();
    this.#worker = undefined;
    if (this.status.peek().kind === "seeking") this.status.value = { kind: "stopped" };
  }
}
