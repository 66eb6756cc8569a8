// Copies out of a small run all that the questions need, so that they outlive the run's worker.

import type { Run } from "../../engine/client.ts";
import { outputFiles } from "../../engine/outputFiles.ts";
import { sum } from "../../text/units.ts";
import type {
  Listing,
  OutputFile,
  Pair,
  PartitionReason,
  Parts,
  Row,
  Summary,
  TaskDetail,
} from "../../wasm/engine.js";
import { LIMITS, NoQuestions } from "./problems.ts";

export interface Placed {
  pair: Pair;
  partition: number;
}

export interface Emitted extends Placed {
  reason: PartitionReason | null;
}

export interface MapFacts extends TaskDetail {
  emitted: Emitted[];
  /** Its first spill, before and after the combiner. */
  sorted: Placed[];
  spilled: Placed[];
  /** Empty unless it merged several spills. */
  merged: Placed[];
}

export interface Call {
  given: Pair[];
  /** For each pair written, how many had been read by then. */
  writtenAfter: number[];
}

export interface ReduceFacts extends TaskDetail {
  calls: Call[];
}

/** A line with its line end, or a record of a SequenceFile. */
export interface FileRow {
  offset: number | null;
  content: string | Pair;
}

export interface Facts {
  summary: Summary;
  classes: Parts | undefined;
  inputs: { path: string; length: number; rows: FileRow[] }[];
  maps: MapFacts[];
  reduces: ReduceFacts[];
  outputs: (OutputFile & { rows: FileRow[] })[];
}

/** @throws {NoQuestions} if the job is too large, or if another run has replaced this one. */
export async function factsOf(run: Run): Promise<Facts> {
  const { summary, classes } = run;
  checkSize(summary);
  const [inputs, maps, reduces, outputs] = await Promise.all([
    Promise.all(
      summary.inputs.map(async (file) => ({ ...file, rows: await fileRows(run, "input", file.path) })),
    ),
    Promise.all(summary.maps.map((_, map) => mapFacts(run, map))),
    Promise.all(summary.reduces.map((_, reducer) => reduceFacts(run, reducer))),
    Promise.all(
      outputFiles(summary).map(async (file) => ({ ...file, rows: await fileRows(run, "output", file.name) })),
    ),
  ]);
  return { summary, classes, inputs, maps, reduces, outputs };
}

function checkSize({ inputs, maps, settings }: Summary): void {
  checkLimit(
    "inputBytes",
    sum(inputs, ({ length }) => length),
  );
  checkLimit("maps", maps.length);
  checkLimit("reducers", settings.reducers);
  checkLimit(
    "pairs",
    sum(maps, ({ pairs }) => pairs),
  );
}

export function checkLimit(limit: keyof typeof LIMITS, found: number): void {
  if (found > LIMITS[limit]) throw new NoQuestions({ code: "tooLarge", limit, found });
}

function answered<T>(answer: T | null | undefined): T {
  if (answer === undefined || answer === null) throw new NoQuestions({ code: "replaced" });
  return answer;
}

/** A list also has a row for each line that the code printed. */
const MAX_LISTED = 5000;

async function rowsOf(run: Run, listing: Listing): Promise<Row[]> {
  const { total, rows } = answered(await run.ask("page", listing, 0, MAX_LISTED));
  const kept = rows.filter(({ content }) => content.kind !== "printed");
  checkLimit("rows", kept.length + total - rows.length);
  for (const { content } of kept) {
    const texts = "pair" in content ? [...content.pair.key, ...content.pair.value] : [];
    if (content.kind === "line") texts.push(content.pieces.map(({ text }) => text).join(""));
    for (const text of texts) checkLimit("lineBytes", new TextEncoder().encode(text).length);
  }
  return kept;
}

async function fileRows(run: Run, kind: "input" | "output", file: string): Promise<FileRow[]> {
  return (await rowsOf(run, { kind, file })).flatMap(({ content }): FileRow[] => {
    if (content.kind === "stored") return [{ offset: content.offset, content: content.pair }];
    if (content.kind !== "line") return [];
    return [{ offset: content.offset, content: content.pieces.map(({ text }) => text).join("") }];
  });
}

/** A file's records, or those that the combiner was given while the file was written. */
async function placed(run: Run, kind: "records" | "combines", file: string | undefined): Promise<Placed[]> {
  const rows = file ? await rowsOf(run, { kind, file }) : [];
  return rows.flatMap(({ content }) =>
    content.kind === "record" || (content.kind === "inCall" && content.part !== "written") ? [content] : [],
  );
}

async function mapFacts(run: Run, map: number): Promise<MapFacts> {
  const task = answered(await run.ask("task", { kind: "map", number: map }));
  const emitted: Emitted[] = [];
  for (const { step, content } of await rowsOf(run, { kind: "pairs", map })) {
    if (content.kind !== "emitted") continue;
    const isPartitioned = step !== null && run.summary.settings.reducers > 1;
    const reason = (isPartitioned && (await run.ask("whyPartition", step))) || null;
    emitted.push({ pair: content.pair, partition: content.partition ?? 0, reason });
  }
  const [first, second] = task.spills;
  const spilled = await placed(run, "records", first?.file);
  const sorted = first?.combined ? await placed(run, "combines", first.file) : spilled;
  const output = task.merges.find(({ kind }) => kind === "mapOutput")?.output ?? undefined;
  return { ...task, emitted, sorted, spilled, merged: await placed(run, "records", second && output) };
}

async function reduceFacts(run: Run, reducer: number): Promise<ReduceFacts> {
  const task = answered(await run.ask("task", { kind: "reduce", number: reducer }));
  const calls: Call[] = [];
  for (const { content } of await rowsOf(run, { kind: "reduces", reducer })) {
    if (content.kind !== "inCall" || content.writtenIn) continue;
    if (content.opens || calls.length === 0) calls.push({ given: [], writtenAfter: [] });
    const call = calls.at(-1) as Call;
    if (content.part === "written") call.writtenAfter.push(call.given.length);
    else call.given.push(content.pair);
  }
  return { ...task, calls: calls.filter(({ given }) => given.length > 0) };
}
