import {
  checkJava,
  type JavaRun,
  type Override,
  type Print,
  runJavaOnDisk,
  type Source,
} from "../../wasm/engine.js";
import { loadJava } from "../job.ts";
import { UsageError } from "../options.ts";
import { reportAdvice, reportSuccess } from "../report.ts";
import { checkTraces, replaceTraces } from "../trace.ts";
import {
  reportDiagnostics,
  reportEnding,
  reportJob,
  reportJobFailure,
  reportPaths,
  reportPitfalls,
} from "./report.ts";
import { Sandbox } from "./sandbox.ts";
import { readSources } from "./sources.ts";

export interface ProgramOptions {
  paths: string[];
  main: string | undefined;
  site: [name: string, value: string][];
  trace: string | undefined;
  args: string[];
  /** The arguments whose paths are real ones. */
  opened: string[];
  overrides: Override[];
}

const print: Print = (stream, bytes) => void process[stream === "out" ? "stdout" : "stderr"].write(bytes);

/** Gives the program's own exit status. */
export function runProgram({
  paths,
  main: asked,
  site,
  trace,
  args,
  opened,
  overrides,
}: ProgramOptions): number {
  const sources = readSources(paths);
  if (trace) checkTraces(trace);
  loadJava();
  const main = chooseMain(sources, asked);
  if (main === undefined) return 1;

  // As on a JVM, a closed pipe does not end the program.
  process.stdout.on("error", () => {});
  const sandbox = new Sandbox(opened);
  const run = runJavaOnDisk(
    sources,
    { main, args, site, overrides },
    sandbox.disk,
    sandbox.paths,
    trace ? "rings" : "nothing",
    print,
  );
  sandbox.apply(run);
  return report(run, trace);
}

/** `undefined` if it does not compile. */
function chooseMain(sources: Source[], asked: string | undefined): string | undefined {
  const first = checkJava(sources, asked);
  const { drivers } = first;
  const isAsked = (name: string) =>
    `.${name.replaceAll("$", ".")}`.endsWith(`.${asked?.replaceAll("$", ".")}`);
  const exact = drivers.filter((driver) =>
    asked === undefined ? driver.submitsJob : driver.class === asked,
  );
  const likely =
    exact.length > 0 ? exact : drivers.filter((driver) => asked === undefined || isAsked(driver.class));

  if (drivers.length > 0 && likely.length !== 1) {
    const names = (likely.length > 0 ? likely : drivers).map((driver) => driver.class).join(", ");
    const trouble = likely.length > 0 ? "several classes have a main method" : `${asked} has no main method`;
    throw new UsageError(`${trouble}. Give --main one of ${names}`);
  }
  const main = likely[0]?.class;
  const { diagnostics, pitfalls } =
    main === undefined || main === first.main ? first : checkJava(sources, main);
  reportDiagnostics(sources, diagnostics);
  reportPitfalls(pitfalls);
  if (diagnostics.length > 0) return undefined;
  if (main === undefined) throw new Error("no class has a main method");
  return main;
}

function report(run: JavaRun, trace: string | undefined): number {
  const report = run.report();
  const inspections = report.jobs.map((_, at) => run.takeInspection(at));
  if (trace) replaceTraces(trace, inspections);
  for (const [at, { name, failure, outputFolder }] of report.jobs.entries()) {
    const inspection = inspections[at];
    reportJob(at + 1, name);
    if (failure) reportJobFailure(failure);
    else if (inspection) reportSuccess(inspection.summary(), outputFolder);
    if (inspection) reportAdvice(inspection.advice(), failure?.line);
  }
  reportPitfalls(run.pitfalls());
  reportPaths(report);
  return reportEnding(report.ending);
}
