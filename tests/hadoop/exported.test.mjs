// Each job's exported Java, run by the built command line, against what that Java gave on Hadoop. Needs no JDK.
// With --all, as in `npm run conformance`, no random job is left out.

import { checkRecordings } from "./recorded.mjs";
import { runExported } from "./runners.mjs";

checkRecordings("as Java", runExported, process.argv.includes("--all") ? 1 : 5);
