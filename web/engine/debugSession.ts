// The worker's side of the debugger. Each question runs the program again, on the first run's clock.

import {
  type CallTrace,
  JavaDebugger,
  type Place,
  type Seek,
  type Terminal,
  type Workspace,
} from "../wasm/engine.js";
import { type ClockTape, playClock } from "./clockTape.ts";
import type { Program } from "./messages.ts";
import { checkProgram, launchOf } from "./program.ts";

/** A stop that is yet to be found, or one that is known. `toStart` goes on to the start of its call. */
export type Goal = { seek: Seek; toStart?: boolean } | { place: Place };

/** A call, and the position among its recorded stops of the one that was asked for. */
export interface Found {
  trace: CallTrace;
  at: number;
}

export class DebugSession {
  /** Where the tape ends, every replay goes on from this time. */
  readonly #start: number;

  /** `undefined` if the program does not compile, or has no `main`. */
  static of(program: Program, workspace: Workspace, clock: ClockTape): DebugSession | undefined {
    const { diagnostics, main } = checkProgram(program);
    if (diagnostics.length > 0 || main === null) return undefined;
    const launch = launchOf(program, main);
    return new DebugSession(new JavaDebugger(program.sources, launch, workspace, program.watch), clock);
  }

  private constructor(
    private readonly engine: JavaDebugger,
    private readonly clock: ClockTape,
  ) {
    this.#start = clock.at(-2) ?? Date.now();
  }

  find(goal: Goal): Found | undefined {
    const found = "place" in goal ? goal.place : this.engine.find(goal.seek, this.#terminal());
    const place = found && "seek" in goal && goal.toStart ? { ...found, stop: 0 } : found;
    const trace = place && this.engine.record(place, this.#terminal());
    if (!trace) return undefined;
    // After an edit, the call may be shorter than it was.
    return { trace, at: trace.stops.findLastIndex((stop) => stop.place.stop <= place.stop) };
  }

  #terminal(): Terminal {
    let time = this.#start;
    return { print: () => {}, now: playClock(this.clock, () => ++time) };
  }
}
