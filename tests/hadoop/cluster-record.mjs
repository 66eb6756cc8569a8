// node tests/hadoop/cluster-record.mjs [--record] [NAME]...
// Runs the probes on Hadoop's mini cluster. Checks that the recording holds their results, or writes them into it.

import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { PROBES } from "./cluster-probes.mjs";
import { RECORDING, readRecording, runOnHadoop } from "./cluster-runners.mjs";
import { differences } from "./results.mjs";

const { values, positionals } = parseArgs({
  options: { record: { type: "boolean" } },
  allowPositionals: true,
});
const unknown = positionals.filter((name) => !Object.hasOwn(PROBES, name));
if (unknown.length > 0) throw new Error(`There is no probe named ${unknown.join(" or ")}`);
const names = positionals.length > 0 ? positionals : Object.keys(PROBES);

const home = mkdtempSync(join(tmpdir(), "shufflescope-probes-"));
console.log(`Running ${names.length} probes on the mini cluster, in ${home}`);
const results = runOnHadoop(names, home);
const silent = names.filter((name) => results[name].lines.length === 0);
if (silent.length > 0) throw new Error(`These probes did not run to their end: ${silent.join(", ")}`);

const recording = existsSync(RECORDING) ? readRecording() : {};
if (values.record) {
  const entries = Object.keys(PROBES).map((name) => [name, results[name] ?? recording[name]]);
  writeFileSync(RECORDING, `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
} else {
  const found = names.flatMap((name) => differences(recording[name], results[name], [name]));
  if (found.length > 0) throw new Error(`The mini cluster departs from its recording:\n${found.join("\n")}`);
  console.log("The mini cluster agrees with its recording.");
}
rmSync(home, { recursive: true });
