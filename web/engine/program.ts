// The worker's side of a Java program. Nothing that it builds is freed, so a worker is not kept for long.

import { isCalled, overridesOf } from "../formats/program.ts";
import {
  checkJava,
  fingerprintOf,
  type Inspection,
  type JavaCheck,
  type JavaRun,
  javaProject,
  type Launch,
  type Project,
  readLibraryWith,
  runJava,
} from "../wasm/engine.js";
import { KEPT_BYTES } from "./chain.ts";
import { ClockRecorder, playClock } from "./clockTape.ts";
import { Console } from "./console.ts";
import type { Program, ReleasedJob, RunReply } from "./messages.ts";
import type { Session } from "./session.ts";

/** There is no `run` if the program did not compile, or has no `main`. */
export function runProgram(session: Session, program: Program): { reply: RunReply; run?: JavaRun } {
  const check = checkProgram(program);
  if (check.diagnostics.length > 0 || check.main === null) return { reply: { jobs: [], program: { check } } };

  const { sources, watch, spared, replay } = program;
  const console = new Console((printed) => session.send({ printed }));
  const recorder = new ClockRecorder();
  const released = new Map<number, ReleasedJob>();
  const release = (job: number, inspection: Inspection) => {
    if (!replay) released.set(job, remainsOf(inspection));
    inspection.free();
  };
  const run = runJava(
    sources,
    launchOf(program, check.main),
    session.workspace,
    watch,
    {
      print: (stream, bytes) => console.write(stream, bytes),
      now: replay ? playClock(replay.clock) : recorder.now,
    },
    session.progressListener(),
    { keptBytes: KEPT_BYTES, spared, release },
  );
  const report = run.report();
  const fingerprints = new Map<number, bigint>();
  const jobs = report.jobs.map(({ chosen, failure }, number) => {
    const inspection = run.takeInspection(number);
    if (replay && inspection) fingerprints.set(number, fingerprintOf(inspection));
    return { started: inspection && { ...session.keep(inspection), classes: chosen }, failure };
  });
  const clock = recorder.tape();
  return {
    reply: { jobs, program: { check, report, printed: console.printed, released, clock, fingerprints } },
    run,
  };
}

export function launchOf({ file, idleSeconds, replay }: Program, main: string): Launch {
  return {
    main,
    args: file.args ?? [],
    overrides: overridesOf(file),
    cluster: file.cluster ?? null,
    timeLimits: { idleSeconds: idleSeconds ?? null },
    lastJob: replay?.lastJob ?? null,
  };
}

function remainsOf(inspection: Inspection): ReleasedJob {
  const [summary, fingerprint] = [inspection.summary(), fingerprintOf(inspection)];
  return summary.failure ? { summary, fingerprint } : { summary, fingerprint, output: inspection.digests(0) };
}

/** `undefined` unless the sources parse, and have a `main`. */
export function projectOf(program: Program): Project | undefined {
  const { main } = checkProgram(program);
  return main === null ? undefined : javaProject(program.sources, main, program.file.args ?? []);
}

let files: Record<string, string> | undefined;

export function openLibrary({ common, rest }: Program["library"]): void {
  files ??= JSON.parse(common) as Record<string, string>;
  const known = files;
  readLibraryWith((path) => known[path] ?? (Object.assign(known, fetchNow(rest))[path] as string));
}

export function checkProgram({ file, sources, library }: Program): JavaCheck {
  openLibrary(library);
  const check = checkJava(sources, file.main);
  if (file.main === undefined || check.main === file.main || check.drivers.length === 0) return check;
  // The engine has fallen back on the first driver, which is not the one that was chosen.
  const [named, ...others] = check.drivers.filter((driver) => isCalled(driver, file.main ?? ""));
  if (named && others.length === 0) return checkJava(sources, named.class);
  return { ...check, main: null, diagnostics: [], pitfalls: [] };
}

/** A running program cannot wait for a promise. */
function fetchNow(address: string): Record<string, string> {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.send();
  if (request.status !== 200) throw new Error(`${request.status} ${address}`);
  return JSON.parse(request.responseText);
}
