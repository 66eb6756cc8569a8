// Each job's exported Java, run by the built command line, against what that Java gave on Hadoop. Needs no JDK.
// With --all, as in `npm run conformance`, no random job is left out.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { checkRecordings } from "./recorded.mjs";
import { runExported } from "./runners.mjs";

async function run(folder, result) {
  const ran = await runExported(folder, result);
  // A program's failed job leaves its output folder, as on Hadoop.
  if (ran.status !== 0) rmSync(join(result, "out"), { recursive: true, force: true });
  return ran;
}

checkRecordings("as Java", run, process.argv.includes("--all") ? 1 : 5);
