import type { Run } from "../../engine/client.ts";
import { useStore } from "../../state/store.ts";
import type { Stage } from "../../state/view.ts";
import { useQuery } from "../../ui/useQuery.ts";
import { useText } from "../../ui/useText.ts";
import type { StepId } from "../../wasm/engine.js";

const MAP_SIDE: Stage[] = ["splits", "map", "ring", "spills", "merge"];

/** From the followed record to the Java that wrote it, and to the call that has it. */
export function CodeLinks({ run }: { run: Run }) {
  const t = useText();
  const store = useStore();
  const followed = store.viewer.followed.value;
  const pairs = followed?.trail.stops.map(({ first }) => first).filter(({ pair }) => pair) ?? [];
  // A key has pairs all along its path, so the open view says which end is meant.
  const isMapSide = MAP_SIDE.includes(store.viewer.view.value.stage);
  const step = followed?.step ?? pairs.at(isMapSide ? 0 : -1)?.step;
  const moment = useQuery(() => (step === undefined ? undefined : run.ask("moment", step)), [run, step]);
  if (!moment) return null;

  const link = (target: StepId | null, what: "write" | "call", name: string) =>
    target !== null && (
      <button
        type="button"
        class="button"
        disabled={store.runner.pending.value}
        onClick={() =>
          import("../../state/debugging.ts")
            .then(({ debuggingOf }) => debuggingOf(store).showStep(target, what))
            .catch((error) => store.opener.report(error))
        }
      >
        {name}
      </button>
    );
  return (
    <>
      {link(moment.write, "write", t("Go to the line that wrote it", "跳到写出它的那行代码"))}
      {link(moment.call, "call", t("Step through this call", "单步执行这次调用"))}
    </>
  );
}
