// What the page and its worker say to each other about a run.

import type { ProgramFile, StreamingFile } from "../formats/workspace.ts";
import type {
  Codec,
  Failure,
  Flow,
  JavaCheck,
  OutputDigests,
  PairSchema,
  Parts,
  ProgramReport,
  Property,
  Source,
  Stream,
  Summary,
  Watch,
} from "../wasm/engine.js";
import type { ClockTape } from "./clockTape.ts";
import type { FileChanges } from "./files.ts";
import type { BareResult } from "./result.ts";
import type { Activity, Timeline } from "./timeline.ts";

/** What is to run. */
export type Runnable = Picks | Program | Streaming;

export interface Picks {
  kind: "picks";
  /** The text of the job file. */
  job: string;
  watch: Watch;
  /** Set for a large job, whose maps may run in parallel. */
  machine?: Machine;
  /** Only the full engine has the model cluster. */
  isOnCluster?: boolean;
}

export interface Machine {
  cores: number;
  memoryBytes: number;
}

export interface Program {
  kind: "program";
  file: ProgramFile;
  sources: Source[];
  watch: Watch;
  /** The library's common files as JSON, and the address of the rest. */
  library: { common: string; rest: string };
  /** How long it may run without reading a record. */
  idleSeconds?: number | undefined;
  /** The job that is open, which a long chain does not release. */
  spared?: number | undefined;
  /** For a run that repeats an earlier one, as far as one of its jobs. */
  replay?: { lastJob: number; clock: ClockTape };
}

/** A job of Hadoop Streaming or of mrjob. Its scripts are among the run's files. */
export interface Streaming {
  kind: "streaming";
  file: StreamingFile;
  watch: Watch;
  /** Python stays loaded while this stays the same. Other work gets a sandbox that nothing has touched. */
  session: number;
}

export interface RunRequest<What extends Runnable = Runnable> {
  runnable: What;
  files: FileChanges;
}

export interface RunReply {
  /** Picks have one job. A program has as many as it submitted, and Streaming one for each step until one fails. */
  jobs: JobReply[];
  picks?: PicksReply;
  program?: ProgramReply;
  streaming?: StreamingReply;
}

export interface JobReply {
  /** Missing if the job was refused or released. */
  started: StartedJob | undefined;
  failure: Failure | null;
}

export interface StartedJob {
  /** Questions about the job name it by this. */
  id: number;
  summary: Summary;
  flow: Flow;
  /** Set for the job of a Java program. */
  classes?: Parts;
  /** Set for a large job of picks. */
  timeline?: Timeline;
}

/** The controls need these even when the job was refused. */
export interface PicksReply {
  /** The mapper's types. They are missing if the job file could not be read. */
  schema: PairSchema | undefined;
  properties: Property[];
}

export interface ProgramReply {
  check: JavaCheck;
  /** These are missing if the program did not compile, or has no `main`. */
  report?: ProgramReport;
  printed?: Printed;
  /** The jobs that a long chain has released, by their numbers from 0. */
  released?: Map<number, ReleasedJob>;
  /** The times that it read, for a replay. */
  clock?: ClockTape;
  /** For a replay: those of the jobs that it has kept. */
  fingerprints?: Map<number, bigint>;
}

export interface StreamingReply {
  /** For each step, the words after `mapred streaming`. For mrjob, these are the commands that it made. */
  steps: string[][];
  printed: Printed;
}

/** How many bytes of Python have been downloaded. Once it has them all, it is starting. */
export interface Loading {
  loaded: number;
  total: number;
}

/** What Compare needs of a job, and what a replay must match. */
export interface ReleasedJob {
  summary: Summary;
  /** Missing if it failed. */
  output?: OutputDigests;
  fingerprint: bigint;
}

export interface Printed {
  pieces: { stream: Stream; text: string }[];
  /** Whether there was more. */
  isCut: boolean;
}

export interface CompletionRequest extends Pick<Program, "sources" | "library"> {
  /** The cursor: an index into the sources, and a place in that text. */
  file: number;
  offset: number;
}

export interface SpillRequest {
  name: string;
  file: Uint8Array;
  index: Uint8Array | undefined;
  codec: Codec | "none";
  types: [key: string, value: string];
}

/** News of the run that is under way. */
export type Update = { activity: Activity } | { printed: Printed } | { loading: Loading | undefined };

/** What every worker answers about the jobs of its latest run. */
export interface Inspections {
  ask(id: number, question: Question, args: unknown[]): Promise<unknown>;
  result(id: number): Promise<BareResult | undefined>;
}

/** The methods of `Inspection` that the page may call. */
export type Question =
  | "advice"
  | "bzip2Blocks"
  | "digests"
  | "firstStep"
  | "follow"
  | "moment"
  | "nextPhase"
  | "outputs"
  | "packing"
  | "page"
  | "pairsOfLine"
  | "ring"
  | "rowsAt"
  | "search"
  | "task"
  | "whyPartition";
