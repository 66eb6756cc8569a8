import { STAGES } from "../formats/attributes.ts";
import type { Listing, Moment, TaskId } from "../wasm/engine.js";

export type Stage = (typeof STAGES)[number];

/** The ways to look at an IFile. */
const FILE_MODES = ["records", "combiner", "bytes", "index"] as const;

export type FileMode = (typeof FILE_MODES)[number];

/**
 * What is open. A view outlives its run, so each stage falls back on its first item where a choice is gone.
 */
export interface View {
  stage: Stage;
  input: string;
  map: number;
  reducer: number;
  /** A file on a task's local disk. */
  file: string;
  mode: FileMode;
  output: string;
  /** The questions to predict, with spaces between them. While there are any, the run is hidden. */
  predict: string;
  /** Which job of a chain they are about, from 0. */
  predictJob: number;
  /** Whose variant of the input they are about. */
  seed: string;
}

/** The start of a stage, or as much of a link's view as makes sense. */
export function viewFrom(stage: Stage, from: Record<string, unknown> = {}): View {
  const text = (value: unknown) => (typeof value === "string" ? value : "");
  const index = (value: unknown) => (Number.isSafeInteger(value) ? Math.max(0, value as number) : 0);
  return {
    stage: STAGES.find((known) => known === from.stage) ?? stage,
    input: text(from.input),
    map: index(from.map),
    reducer: index(from.reducer),
    file: text(from.file),
    mode: FILE_MODES.find((known) => known === from.mode) ?? "records",
    output: text(from.output),
    predict: text(from.predict),
    predictJob: index(from.predictJob),
    seed: text(from.seed),
  };
}

/** The task that keeps a local file, such as `m_000001/spill0.out`. */
export function taskOfFile(file: string): TaskId {
  return { kind: file.startsWith("m") ? "map" : "reduce", number: Number.parseInt(file.slice(2), 10) };
}

export function viewOfFile(file: string): Partial<View> {
  const { kind, number } = taskOfFile(file);
  if (kind === "reduce") return { stage: "shuffle", reducer: number, file };
  return { stage: file.includes("/spill") ? "spills" : "merge", map: number, file };
}

export function viewOfListing(listing: Listing): Partial<View> {
  switch (listing.kind) {
    case "input":
      return { stage: "splits", input: listing.file };
    case "pairs":
      return { stage: "map", map: listing.map };
    case "records":
      return { ...viewOfFile(listing.file), mode: "records" };
    case "combines":
      return { ...viewOfFile(listing.file), mode: "combiner" };
    case "reduces":
    case "groups":
      return { stage: "reduce", reducer: listing.reducer };
    case "output":
      return { stage: "parts", output: listing.file };
    case "overview":
      return { stage: "overview" };
  }
}

/** The view that has a moment's row, with its task and partition chosen in the other views too. */
export function viewOfMoment({ task, partition, place }: Moment): Partial<View> {
  return {
    ...(task.kind === "map" && { map: task.number }),
    ...(partition !== null && { reducer: partition }),
    ...(place && viewOfListing(place[0])),
  };
}
