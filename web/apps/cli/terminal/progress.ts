// Prints the progress of a long run on standard error.

import type { OnProgress, Progress } from "../../../wasm/engine.js";

/** A job that ends sooner says nothing. */
const QUIET_MS = 2000;
const REDRAW_MS = 100;
/** Between lines, where they cannot be redrawn. */
const LINE_MS = 5000;
const ERASE = "\r\x1b[K";

export class ProgressLine {
  readonly #redraws = process.stderr.isTTY && process.env.TERM !== "dumb";
  #due: number | undefined;
  #last = "";
  #isDrawn = false;
  #isMidLine = false;

  /** A cluster's log has percentages of its own, so there we print none that would stay. */
  constructor(private readonly isOnCluster: boolean) {}

  readonly hear: OnProgress = (progress) => {
    if (this.isOnCluster && !this.#redraws) return;
    const now = performance.now();
    this.#due ??= now + QUIET_MS;
    if (now < this.#due || this.#isMidLine) return;
    const text = wording(progress);
    if (text === this.#last) return;
    process.stderr.write(this.#redraws ? ERASE + text : `${text}\n`);
    this.#due = now + (this.#redraws ? REDRAW_MS : LINE_MS);
    this.#last = text;
    this.#isDrawn = this.#redraws;
  };

  /**
   * Clears the progress line before a program prints, and does not draw on a line that the program has not
   * ended.
   */
  giveWay(stream: NodeJS.WriteStream, bytes: Uint8Array): void {
    if (bytes.length === 0 || (stream !== process.stderr && !(stream.isTTY && this.#redraws))) return;
    this.erase();
    this.#isMidLine = bytes.at(-1) !== 10;
  }

  erase(): void {
    if (this.#isDrawn) process.stderr.write(ERASE);
    this.#isDrawn = false;
  }
}

/** Hadoop's own words, which are the same in every language. */
function wording({ mapPercent, reducePercent }: Progress): string {
  return `map ${mapPercent}% reduce ${reducePercent}%`;
}

export async function withProgress<T>(
  isOnCluster: boolean,
  run: (line: ProgressLine) => T | Promise<T>,
): Promise<T> {
  const line = new ProgressLine(isOnCluster);
  try {
    return await run(line);
  } finally {
    line.erase();
  }
}
