// The worker of the small engine. It runs one small job of picks after another.

import { expose } from "comlink";
import init, { cellsOf, Job, supportedProperties, Workspace } from "../wasm-small/engine.js";
import type { Picks, RunReply, RunRequest } from "./messages.ts";
import { runPicks } from "./picks.ts";
import { WorkerApi } from "./workerApi.ts";

export class SmallWorker extends WorkerApi {
  run({ runnable, files }: RunRequest<Picks>): Promise<RunReply> {
    this.session.beginRun(files);
    return runPicks(this.session, runnable);
  }

  /** The first `count` cells of each line, as the `fields` mapper cuts it. */
  cells(separator: string | undefined, lines: string[], count: number): string[][] {
    return lines.map((line) => cellsOf(separator, line, count));
  }
}

expose(new SmallWorker(init, { Job, supportedProperties, Workspace }));
