// Holds files on the disk until the run's other results are ready to be written.

import { randomUUID } from "node:crypto";
import { openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writing } from "./commit.ts";
import type { Content } from "./disk.ts";

const PIECE_BYTES = 2 ** 20;

/** One temporary file, which has no name. So it is gone when the process ends, however that happens. */
export class Spool {
  readonly #path = join(tmpdir(), `shufflescope-${randomUUID()}`);
  readonly #buffer = new Uint8Array(PIECE_BYTES);
  #handle: number | undefined;
  #length = 0;

  /** Returns the same content, which no longer needs its source. */
  add(content: Content): Content {
    const start = this.#length;
    const handle = this.#open();
    for (const piece of content) {
      writing(this.#path, () => writeFileSync(handle, piece));
      this.#length += piece.length;
    }
    return this.#read(handle, start, this.#length);
  }

  #open(): number {
    this.#handle ??= writing(this.#path, () => {
      const handle = openSync(this.#path, "wx+", 0o600);
      unlinkSync(this.#path);
      return handle;
    });
    return this.#handle;
  }

  *#read(handle: number, start: number, end: number): Content {
    for (let offset = start; offset < end; ) {
      const count = readSync(handle, this.#buffer, 0, Math.min(PIECE_BYTES, end - offset), offset);
      offset += count;
      yield this.#buffer.subarray(0, count);
    }
  }
}
