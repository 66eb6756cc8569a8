import type { Remote } from "comlink";
import type { Inputs } from "preact/hooks";
import { explained, explainedError, isFailure } from "../../failure.ts";
import type { Translate } from "../../text/translate.ts";
import type { Failure } from "../../wasm/engine.js";
import { askOnce } from "../engine/client.ts";
import type { WorkerApi } from "../engine/worker.ts";
import { useQuery } from "../ui/useQuery.ts";

export type Answer<T> = { value: T } | { explain(t: Translate): string };

/** What the full engine says of the job, or why it cannot. */
export function useFullEngine<T>(
  question: (remote: Remote<WorkerApi>) => Promise<T | Failure>,
  inputs: Inputs,
): Answer<T> | undefined {
  return useQuery(async (): Promise<Answer<T>> => {
    try {
      const reply = await askOnce("full", question);
      return isFailure(reply) ? await explained(reply) : { value: reply };
    } catch (error) {
      return { explain: await explainedError(error) };
    }
  }, inputs);
}
