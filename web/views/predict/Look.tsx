import { useLayoutEffect, useRef } from "preact/hooks";
import type { Store } from "../../state/store.ts";
import type { View } from "../../state/view.ts";
import { useText } from "../../ui/useText.ts";
import { StoreProvider } from "../common/StoreProvider.tsx";
import { Stages } from "../stages/Stages.tsx";
import type { Kind, Question } from "./questions.ts";

const VIEWS: Record<Kind, Partial<View>> = {
  splits: { stage: "splits" },
  pairs: { stage: "map" },
  partitions: { stage: "map" },
  sort: { stage: "spills", mode: "combiner" },
  combine: { stage: "spills", mode: "combiner" },
  merge: { stage: "merge", mode: "records" },
  groups: { stage: "reduce" },
  output: { stage: "parts" },
};

/** Turns the store's views to the stage that a question was about. */
export function lookAt({ viewer, runner }: Store, job: number, { kind, boxes }: Question): void {
  if (runner.chain.value) runner.showJob(job);
  viewer.open({ ...VIEWS[kind], map: boxes[0]?.map ?? 0, reducer: 0, file: "" });
}

/** The run's own views. With a seed, they are those of the seed's store. */
export function Look({ store, onBack }: { store: Store; onBack: () => void }) {
  const t = useText();
  const back = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => back.current?.focus(), []);
  const run = store.runner.run.value;
  return (
    <div class="run">
      <div class="actions">
        <button type="button" class="button" ref={back} onClick={onBack}>
          {t("Back to the questions", "返回题目")}
        </button>
      </div>
      <StoreProvider store={store}>{run && <Stages run={run} />}</StoreProvider>
    </div>
  );
}
