// The page's side of the worker that completes Java. It is not a run's worker, so no run delays it.

import type { Suggestion } from "../wasm/engine.js";
import { Connection } from "./connection.ts";
import type { CompletionRequest } from "./messages.ts";

/** The compiler frees nothing, so a worker is replaced once its memory is this large. */
const MAX_MEMORY_BYTES = 64 * 2 ** 20;
/** A worker ends when it has given no answer for this long, whether it is idle or stuck. */
const LIFETIME_MS = 60_000;

export class Completer {
  #connection: Connection<"full"> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Each gives up on one request that is under way. */
  readonly #waiting = new Set<() => void>();

  /** The editor works without suggestions, so a worker that fails gives none, and the next request tries again. */
  suggest(request: CompletionRequest): Promise<Suggestion[]> {
    if (!this.#connection) this.#extendLife();
    this.#connection ??= new Connection("full", () => this.#end());
    const answer = this.#connection.call((remote) => remote.complete(request));
    return new Promise((resolve) => {
      const giveUp = () => resolve([]);
      this.#waiting.add(giveUp);
      answer.then(({ suggestions, memoryBytes }) => {
        resolve(suggestions);
        this.#waiting.delete(giveUp);
        if (memoryBytes > MAX_MEMORY_BYTES && this.#waiting.size === 0) this.#end();
        else this.#extendLife();
      });
    });
  }

  #extendLife(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#end(), LIFETIME_MS);
  }

  #end(): void {
    clearTimeout(this.#timer);
    this.#connection?.end();
    this.#connection = undefined;
    for (const giveUp of this.#waiting) giveUp();
    this.#waiting.clear();
  }
}
