import type { Listing, Moment, TaskId } from "../../wasm/engine.js";

export const STAGES = [
  "splits",
  "map",
  "ring",
  "spills",
  "merge",
  "shuffle",
  "reduce",
  "parts",
  "counters",
  "compare",
] as const;

export type Stage = (typeof STAGES)[number];

/** The ways to look at an IFile. */
export type FileMode = "records" | "combiner" | "bytes" | "index";

/** What is open. A view outlives its run, so each stage falls back on its first item where a choice is gone. */
export interface View {
  stage: Stage;
  input: string;
  map: number;
  reducer: number;
  /** A file on a task's local disk. */
  file: string;
  mode: FileMode;
  output: string;
}

export function startingView(stage: Stage): View {
  return { stage, input: "", map: 0, reducer: 0, file: "", mode: "records", output: "" };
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
      return { stage: "reduce", reducer: listing.reducer };
    case "output":
      return { stage: "parts", output: listing.file };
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
