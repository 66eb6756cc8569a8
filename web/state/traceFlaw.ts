// Shows where a wrong line of output came from.

import type { Run } from "../engine/client.ts";
import type { Flaw } from "../exercise/verdict.ts";
import type { Listing } from "../wasm/engine.js";
import type { Store } from "./store.ts";

/** Once the open work has run, follows the key of the first wrong line. */
export async function traceFlaw({ draft, runner, viewer }: Store, flaw: Flaw): Promise<void> {
  if (flaw.code !== "lines" && flaw.code !== "order") return;
  const work = draft.work.value;
  await runner.settled();
  const jobs = runner.chain.value?.outcomes.length;
  if (work !== draft.work.value) return;
  if (jobs) runner.showJob(jobs - 1);
  const run = runner.run.value;
  if (!run) return;

  const [missing, written] =
    flaw.code === "order" ? [undefined, flaw.found] : [flaw.missing.lines[0], flaw.extra.lines[0]];
  const [key = ""] = (missing ?? written ?? "").split("\t");
  viewer.open({ stage: "overview" });
  if (viewer.hasUnrecordedRows || (await run.ask("follow", { key }))) return viewer.traceKey(key);
  // A reducer may write another key than the maps did. Then the way back starts at the line that it wrote.
  const step = written === undefined ? undefined : await stepOfLine(run, written);
  if (step !== undefined) await viewer.followAll({ record: step });
}

async function stepOfLine(run: Run, line: string): Promise<number | undefined> {
  for (const { name } of run.summary.outputs.filter(({ length }) => length > 0)) {
    const listing: Listing = { kind: "output", file: name };
    const rows = (await run.ask("search", listing, line, 0))?.rows ?? [];
    const found = (await run.ask("rowsAt", listing, rows))?.rows ?? [];
    const textOf = ({ content }: (typeof found)[number]) =>
      content.kind === "line"
        ? content.pieces
            .map(({ text }) => text)
            .join("")
            .trimEnd()
        : undefined;
    const step = found.find((row) => textOf(row) === line)?.step;
    if (typeof step === "number") return step;
  }
  return undefined;
}
