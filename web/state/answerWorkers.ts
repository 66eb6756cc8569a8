// The page's workers for answers. Python runs in the sandbox, and picks and Java in the full engine.

import type { AnswerRun } from "../engine/answerRun.ts";
import { Connection } from "../engine/connection.ts";
import type { AnswerWorker, StartWorker } from "../exercise/bench.ts";
import { requestFor } from "../exercise/request.ts";
import { FlawError } from "../exercise/verdict.ts";
import type { Folder, StreamingFile } from "../formats/workspace.ts";
import { didNotLoad, type Explanation } from "../text/explained.ts";
import { loadLibrary } from "./programRun.ts";

export const startWorker: StartWorker = (language) =>
  (language === "python" ? startSandbox() : startEngine()).catch((error) => {
    const why: Explanation = error?.explain ?? ((t) => didNotLoad(t, error));
    throw new FlawError({ code: "notMarked", why });
  });

async function startEngine(): Promise<AnswerWorker> {
  const library = await loadLibrary();
  const { crash, unlessCrashed } = crashWatch();
  const connection = new Connection("full", crash);
  // A slow download of its script must not count against the answer's time.
  await unlessCrashed(connection.call(async () => {}));
  return {
    run: (...answer) =>
      unlessCrashed(connection.call((remote) => remote.runAnswer(requestFor(...answer, library)))),
    end: () => connection.end(),
  };
}

async function startSandbox(): Promise<AnswerWorker> {
  const { SandboxConnection } = await import("../engine/sandboxConnection.ts");
  const { crash, unlessCrashed } = crashWatch();
  const connection = new SandboxConnection(crash, () => {});
  await connection.started.catch((error) => {
    connection.end();
    throw error;
  });

  /** The result is the output of the last step. */
  async function run(file: StreamingFile, files: Folder): Promise<AnswerRun> {
    const { jobs } = await connection.run({ kind: "streaming", file, watch: "nothing", session: 0 }, files);
    const started = jobs.flatMap((job) => job.started ?? []);
    const failure = jobs.find((job) => job.failure)?.failure ?? undefined;
    const last = failure ? undefined : started.at(-1);
    const output = last && (await connection.call((remote) => remote.ask(last.id, "outputs", [])));
    return { failure, jobs: started.map(({ summary }) => summary), output: (output as Folder) ?? new Map() };
  }
  return {
    run: (job, sources, input) => unlessCrashed(run(job as StreamingFile, new Map([...input, ...sources]))),
    end: () => connection.end(),
  };
}

/** A connection's calls never settle after a crash. With this they are rejected. */
function crashWatch() {
  let crash: (error: unknown) => void = () => {};
  const crashed = new Promise<never>((_, reject) => {
    crash = reject;
  });
  crashed.catch(() => {});
  return { crash, unlessCrashed: <T>(call: Promise<T>) => Promise.race([crashed, call]) };
}
