// The times that a program has read. Nothing else differs between two of its runs, since unseeded random
// numbers come from the clock too. So a run that is given the same times does the same.

/** A program that reads more different times than this may do something else when it runs again. */
const MAX_TIMES = 1_000_000;

/** In turn: a time, and how often it was read before the clock moved on. */
export type ClockTape = Float64Array;

function realTime(): number {
  return performance.timeOrigin + performance.now();
}

export class ClockRecorder {
  readonly #tape: number[] = [];
  #isFull = false;

  constructor(private readonly clock = realTime) {}

  readonly now = (): number => {
    const time = this.clock();
    const tape = this.#tape;
    if (this.#isFull) return time;
    if (tape.at(-2) === time) tape.push((tape.pop() as number) + 1);
    else if (tape.length < 2 * MAX_TIMES) tape.push(time, 1);
    else this.#isFull = true;
    return time;
  };

  tape(): ClockTape {
    return Float64Array.from(this.#tape);
  }
}

/** Gives the tape's times, and after its end those of `clock`. */
export function playClock(tape: ClockTape, clock = realTime): () => number {
  let [at, reads] = [0, 0];
  return () => {
    if (reads === tape[at + 1]) [at, reads] = [at + 2, 0];
    reads++;
    return tape[at] ?? clock();
  };
}
