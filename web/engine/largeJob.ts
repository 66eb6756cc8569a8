// The worker's side of a large job of picks. The pool's threads are workers of this worker, so they end with it.

import { Input, type Job, TaskScheduler, type Watch } from "../wasm/engine.js";
import type { FileChanges } from "./files.ts";
import type { MapWorkerSetup } from "./mapWorker.ts";
import mapWorkerScript from "./mapWorker.ts?worker&url";
import type { Machine, StartedJob } from "./messages.ts";
import { runTasks, type StartThread, type TaskListener } from "./pool.ts";
import { type Session, UPDATE_INTERVAL_MS } from "./session.ts";
import { startWorker } from "./startWorker.ts";
import { addToTimeline, endTimeline, type Timeline } from "./timeline.ts";

/** A tab should not take over a large machine. */
const MAX_THREADS = 8;

export interface LargeJob {
  /** The text of the job file. */
  json: string;
  /** All of them, since a worker has only one such run. */
  files: FileChanges;
  machine: Machine;
  watch: Watch;
}

export async function runLargeJob(
  session: Session,
  job: Job,
  { json, files, machine, watch }: LargeJob,
): Promise<StartedJob> {
  const timeline: Timeline = { start: Date.now(), lanes: [[]] };
  const scheduler = new TaskScheduler(job, Input.inWorkspace(session.workspace), watch);
  const threads = scheduler.threads(Math.min(machine.cores, MAX_THREADS), machine.memoryBytes);
  const startThread = threadStarter({ module: session.module, job: json, files });
  const inspection = await runTasks(scheduler, threads, startThread, reporter(session, timeline));
  const started = session.keep(inspection);
  endTimeline(timeline, Date.now());
  return { ...started, timeline };
}

function threadStarter(setup: MapWorkerSetup): StartThread {
  return (onMessage) => {
    const worker = startWorker(mapWorkerScript);
    const crash = (message: string) => onMessage({ kind: "crashed", name: "Error", message });
    worker.addEventListener("message", ({ data }) => onMessage(data));
    worker.addEventListener("messageerror", () => crash("a worker's message was lost"));
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      crash(event.message ?? "the worker did not load");
    });
    worker.postMessage({ setup });
    return worker;
  };
}

/** Fills in the timeline, and shows it to the page at each new bar and otherwise now and then. */
function reporter(session: Session, timeline: Timeline): TaskListener {
  let sentAt = 0;
  return (progress, lane, time) => {
    const hasNewBar = addToTimeline(timeline, progress, lane, time);
    if (!hasNewBar && Date.now() - sentAt < UPDATE_INTERVAL_MS) return;
    sentAt = Date.now();
    const { mapPercent, reducePercent } = progress;
    session.send({ activity: { mapPercent, reducePercent, timeline } });
  };
}
