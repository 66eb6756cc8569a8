// npm run cluster [-- STEP...]

import { run } from "./lib/shell.mjs";
import { runSteps } from "./lib/steps.mjs";
import { fullEngine, targets } from "./lib/targets.mjs";
import { java } from "./setup/java.mjs";

const TEST = ["--test", "--test-reporter=spec"];

const checks = {
  model: () => run(process.execPath, [...TEST, "tests/hadoop/cluster-recorded.test.mjs"]),
  probes: () => run(process.execPath, ["tests/hadoop/cluster-record.mjs"], java()),
  combined: () => run(process.execPath, ["tests/hadoop/combined-splits.mjs"], java()),
  jobs: () => run(process.execPath, [...TEST, "tests/hadoop/cluster.mjs"], java()),
};

await runSteps("cluster", { wasm: fullEngine, cli: targets.cli }, []);
await runSteps("cluster", checks, process.argv.slice(2), { keepGoing: true });
