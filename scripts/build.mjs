// npm run build [-- STEP...]

import { runSteps } from "./lib/steps.mjs";
import { targets } from "./lib/targets.mjs";

runSteps("build", targets, process.argv.slice(2));
