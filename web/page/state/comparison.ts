import { signal } from "@preact/signals";
import type { Summary } from "../../wasm/engine.js";
import type { Run } from "../engine/client.ts";
import type { InputFile } from "./inputFile.ts";
import type { Runner } from "./runner.ts";

/** The worker keeps one run only, so a pinned one keeps this much of its output in the page. */
export const COMPARED_FILES = 12;
export const COMPARED_LINES = 200;

export interface Snapshot {
  summary: Summary;
  files: InputFile[];
  outputs: Map<string, { lines: string[]; total: number }>;
}

export class Comparison {
  readonly pinned = signal<Snapshot | undefined>(undefined);
  readonly #runner: Runner;

  constructor(runner: Runner) {
    this.#runner = runner;
  }

  /** The latest run, as far as it is compared. */
  async snapshot(): Promise<Snapshot | undefined> {
    const outcome = this.#runner.outcome.value;
    if (outcome.kind !== "ran") return undefined;
    const outputs = await readOutputs(outcome.run);
    return outputs && { summary: outcome.run.summary, files: outcome.files, outputs };
  }

  async pin(): Promise<void> {
    this.pinned.value = (await this.snapshot()) ?? this.pinned.value;
  }

  unpin(): void {
    this.pinned.value = undefined;
  }
}

async function readOutputs(run: Run): Promise<Snapshot["outputs"] | undefined> {
  const outputs: Snapshot["outputs"] = new Map();
  for (const { name } of run.summary.outputs.filter((file) => file.task).slice(0, COMPARED_FILES)) {
    const page = await run.ask("page", { kind: "output", file: name }, 0, COMPARED_LINES);
    if (!page) return undefined;
    const lines = page.rows.map(({ content }) => ("pieces" in content ? content.pieces[0]?.text : "") ?? "");
    outputs.set(name, { lines, total: page.total });
  }
  return outputs;
}
