// A program's standard streams. It runs in one call, and so cannot wait for an event.

import { fstatSync, readSync } from "node:fs";
import type { Terminal } from "../../../wasm/engine.js";
import type { ProgressLine } from "../terminal/progress.ts";

const STANDARD_INPUT = 0;
const POLL_MS = 10;

export function terminalAround(line: ProgressLine): Terminal {
  // As on a JVM, a closed pipe does not end the program.
  process.stdout.on("error", () => {});
  return {
    print(name, bytes) {
      const stream = process[name === "out" ? "stdout" : "stderr"];
      line.giveWay(stream, bytes);
      // A stream that has failed would keep all that it is given.
      if (!stream.errored) stream.write(bytes);
    },
    read(into, maxWaitMillis) {
      if (maxWaitMillis === 0) return canReadAtOnce() ? (readIfReady(into) ?? 0) : 0;
      line.erase();
      const deadline = performance.now() + maxWaitMillis;
      // A read that blocks could not be given up.
      if (Number.isFinite(deadline)) void process.stdin;
      while (performance.now() <= deadline) {
        const count = readIfReady(into);
        if (count !== undefined) return count;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
      }
      return 0;
    },
  };
}

/** Node makes a pipe non-blocking when `process.stdin` is first used, except on Windows. */
function canReadAtOnce(): boolean {
  return fstatSync(STANDARD_INPUT).isFile() || (process.platform !== "win32" && !process.stdin.isTTY);
}

/** `undefined` if standard input is non-blocking, and nothing has come yet. */
function readIfReady(into: Uint8Array): number | undefined {
  try {
    return readSync(STANDARD_INPUT, into);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EAGAIN") return undefined;
    // This is how a pipe ends on Windows.
    if (code === "EOF") return 0;
    throw error;
  }
}
