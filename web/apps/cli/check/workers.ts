// The command line's workers for answers.

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { StartWorker } from "../../../exercise/bench.ts";
import { requestFor } from "../../../exercise/request.ts";
import { FlawError } from "../../../exercise/verdict.ts";
import type { Explanation } from "../../../text/explained.ts";
import { compileEngine, readLibrary } from "../files/job.ts";

/** The build puts it beside the program. */
const SCRIPT = new URL(/* @vite-ignore */ "./answerWorker.js", import.meta.url);

/** Here a script would be a real process, with all the teacher's rights. */
const NO_PYTHON: Explanation = (t) =>
  t(
    "Python is marked only in the page's sandbox. Use Practice > Mark a class there.",
    "Python 答案只能在页面的沙箱里评分。请在页面里使用“练习 > 批改全班”。",
  );

export function workerStarter(): StartWorker {
  const module = compileEngine();
  const library = { common: JSON.stringify(readLibrary()), rest: "" };
  return async (language) => {
    if (language === "python") throw new FlawError({ code: "notMarked", why: NO_PYTHON });
    const worker = new Worker(SCRIPT, { workerData: module, stderr: true });
    return {
      async run(...answer) {
        worker.postMessage(requestFor(...answer, library));
        return (await once(worker, "message"))[0];
      },
      end: () => void worker.terminate(),
    };
  };
}
