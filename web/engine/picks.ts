// The worker's side of a job of picks.

import type { Failure, Job, PairSchema, Watch } from "../wasm/engine.js";
import type { Picks, RunReply, StartedJob } from "./messages.ts";
import type { Session } from "./session.ts";
import { isFailure } from "./thrown.ts";

/** Reads a job file and passes it to `use`. Returns a failure of either. */
export async function withJob<T>(
  { bindings }: Session,
  json: string,
  use: (job: Job) => T | Promise<T>,
): Promise<T | Failure> {
  let job: Job | undefined;
  let result: T | Failure;
  try {
    job = new bindings.Job(json);
    result = await use(job);
  } catch (thrown) {
    // After a crash the job is still borrowed, and freeing it would throw another error in the place of this one.
    if (!isFailure(thrown)) throw thrown;
    result = thrown;
  }
  job?.free();
  return result;
}

/** Without `runTasks`, every task runs on this thread. */
export async function runPicks(
  session: Session,
  picks: Picks,
  runTasks: (job: Job) => StartedJob | Promise<StartedJob> = (job) => runInTurn(session, job, picks.watch),
): Promise<RunReply> {
  let schema: PairSchema | undefined;
  const result = await withJob(session, picks.job, (job) => {
    schema = job.mapperSchema();
    return runTasks(job);
  });
  const job = isFailure(result)
    ? { started: undefined, failure: result }
    : { started: result, failure: result.summary.failure };
  return { jobs: [job], picks: { schema, properties: session.bindings.supportedProperties() } };
}

function runInTurn(session: Session, job: Job, watch: Watch): StartedJob {
  return session.keep(job.run(session.workspace, watch, session.progressListener()));
}
