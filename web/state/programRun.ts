// What the page needs to run a Java program, and what it shows of the run.

import { type Signal, signal } from "@preact/signals";
import type { JobOutcome, Reply } from "../engine/client.ts";
import type { ClockTape } from "../engine/clockTape.ts";
import type { Printed, Program } from "../engine/messages.ts";
import { failureOfProgram } from "../engine/programFailure.ts";
import { compileOnce } from "../engine/spawn.ts";
import type { ProgramFile } from "../formats/workspace.ts";
import type { AdviceText } from "../text/advice.ts";
import { type ExplainedFailure, explained } from "../text/explained.ts";
import { code, type Translate } from "../text/translate.ts";
import type { Diagnostic, JavaCheck, Pitfall, ProgramReport, Source, Watch } from "../wasm/engine.js";
import common from "../wasm/library.json?url";
import rest from "../wasm/library-rest.json?url";
import { plainSources } from "./program.ts";
import { Replay } from "./replay.ts";
import type { Outcome } from "./runner.ts";
import { IDLE_SECONDS, isLimited } from "./timeLimit.ts";
import { type Work, workspaceOfWork } from "./work.ts";

/** Advice may run the program again, so it waits until the views have sent their queries. */
const ADVICE_DELAY_MS = 150;

export interface ProgramRun {
  /** The same objects that ran, so they can be compared by identity. */
  sources: Source[];
  check: JavaCheck;
  /** Those of `check`, with their wording. */
  diagnostics: ExplainedDiagnostic[];
  /** Missing if it did not start. */
  report: ProgramReport | undefined;
  /** One for each job, or else one that says why there is none. */
  outcomes: Outcome[];
  /** Brings back the jobs that were released. */
  replay: Replay;
  printed: Printed | undefined;
  clock: ClockTape | undefined;
  pitfalls: Signal<WordedPitfall[]>;
  /** Of a file that it wrote. */
  read(path: string): Promise<Uint8Array | undefined>;
}

export interface WordedPitfall extends Pitfall {
  describe(t: Translate): AdviceText;
}

/** A correct program has no pitfalls, so their wording loads on demand. */
async function worded(pitfalls: Pitfall[]): Promise<WordedPitfall[]> {
  if (pitfalls.length === 0) return [];
  const { describePitfall } = await import("../text/pitfalls.ts");
  return pitfalls.map((pitfall) => ({ ...pitfall, describe: (t) => describePitfall(t, pitfall) }));
}

export interface ExplainedDiagnostic extends Diagnostic {
  explain(t: Translate): string;
}

async function explainedAll(diagnostics: Diagnostic[]): Promise<ExplainedDiagnostic[]> {
  if (diagnostics.length === 0) return [];
  const { explainDiagnostic } = await import("../text/compiler.ts");
  return diagnostics.map((found) => ({ ...found, explain: (t) => explainDiagnostic(t, found) }));
}

let commonFiles: Promise<string> | undefined;

/** The engine downloads meanwhile. */
export async function loadLibrary(): Promise<Program["library"]> {
  commonFiles ??= fetch(common).then((response) =>
    response.ok ? response.text() : Promise.reject(new Error(`${response.status} ${response.url}`)),
  );
  const [files] = await Promise.all([commonFiles, compileOnce("full")]).catch((error) => {
    // The next run tries again.
    commonFiles = undefined;
    throw error;
  });
  return { common: files, rest: new URL(rest, import.meta.url).href };
}

export async function runnableOf(work: Work, watch: Watch = "records", openJob?: number): Promise<Program> {
  const library = await loadLibrary();
  return {
    kind: "program",
    file: workspaceOfWork(work).job as ProgramFile,
    sources: plainSources(work.program?.sources ?? []),
    watch,
    library,
    idleSeconds: isLimited(work) ? IDLE_SECONDS : undefined,
    spared: openJob,
  };
}

export async function programRunOf(
  work: Work,
  program: Program,
  jobs: JobOutcome[],
  reply: NonNullable<Reply["program"]>,
  onCrash: (error: unknown) => void,
): Promise<ProgramRun> {
  const { check, report, printed, clock, released, worker } = reply;
  const problem = failureOfProgram(check, report);
  const stop = problem && (await explained(problem));
  const outcomeOf = ({ run, failure = stop }: JobOutcome): Outcome =>
    run ? { kind: "ran", run, work, files: work.files, failure } : { kind: "refused", failure };
  const firstOutcomeOf = (outcome: JobOutcome, number: number): Outcome => {
    const job = released?.get(number);
    return job ? { kind: "released", work, job } : outcomeOf(outcome);
  };
  const outcomes = jobs.length > 0 ? jobs.map(firstOutcomeOf) : [withoutJob(stop, check, work.program?.main)];

  const pitfalls = signal(await worker.call(() => worded(check.pitfalls)));
  const advise = async () => {
    pitfalls.value = await worker.call((remote) => remote.pitfalls().then(worded));
  };
  if (report) setTimeout(advise, ADVICE_DELAY_MS);
  return {
    sources: work.program?.sources ?? [],
    check,
    diagnostics: await worker.call(() => explainedAll(check.diagnostics)),
    report,
    printed,
    clock,
    outcomes,
    replay: new Replay(program, workspaceOfWork(work).files, reply, outcomeOf, onCrash),
    pitfalls,
    read: (path) => worker.call((remote) => remote.written(path)),
  };
}

function withoutJob(
  stop: ExplainedFailure | undefined,
  { main, drivers }: JavaCheck,
  chosenMain: string | undefined,
): Outcome {
  if (stop) return { kind: "refused", failure: stop };
  if (main === null && drivers.length > 0) {
    const chosen = code(chosenMain ?? "");
    return {
      kind: "idle",
      explain: (t) =>
        t(
          `The main class is ${chosen}, but no single class of that name has a main method. Choose the one to run.`,
          `主类是 ${chosen}，但找不到唯一一个叫这个名字且含有 main 方法的类。请选择要运行的类。`,
        ),
    };
  }
  const method = code("public static void main(String[] args)");
  return {
    kind: "idle",
    explain: (t) =>
      main === null
        ? t(`Paste the driver too: no class has a ${method}.`, `还需要 Driver：没有任何类含有 ${method}。`)
        : t("The program ended without submitting a job.", "程序结束了，但没有提交任何作业。"),
  };
}
