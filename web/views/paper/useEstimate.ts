import { useEffect, useMemo, useState } from "preact/hooks";
import { Connection } from "../../engine/connection.ts";
import { didNotLoad, type Explanation } from "../../text/explained.ts";
import type { PaperError, PaperEstimate, PaperJob } from "../../wasm/engine.js";
import { explainPaperError } from "./errors.ts";

interface Estimating {
  /** The last job that had no mistake. It stays on show while a later one has. */
  answer?: { job: PaperJob; estimate: PaperEstimate } | undefined;
  error?: Explanation | undefined;
}

/** Asks a worker of its own, so that no run delays the answer. That worker answers in order. */
export function useEstimate(job: PaperJob): Estimating {
  const [state, setState] = useState<Estimating>({});
  const connection = useMemo(
    () => new Connection("full", (crash) => setState({ error: (t) => didNotLoad(t, crash) })),
    [],
  );
  useEffect(() => () => connection.end(), []);
  useEffect(() => {
    connection
      .call<PaperEstimate | PaperError>((remote) => remote.sizesOnPaper(job))
      .then((reply) =>
        setState(({ answer }) =>
          "code" in reply
            ? { answer, error: (t) => explainPaperError(t, reply) }
            : { answer: { job, estimate: reply } },
        ),
      );
  }, [job]);
  return state;
}
