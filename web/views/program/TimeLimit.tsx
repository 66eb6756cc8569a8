// What the page says of its limit on a program that looks endless.

import { useEffect, useState } from "preact/hooks";
import { useStore } from "../../state/store.ts";
import { IDLE_SECONDS, isLimited, liftLimit } from "../../state/timeLimit.ts";
import { useText } from "../../ui/useText.ts";
import type { Halt, Limit } from "../../wasm/engine.js";
import { useProgramRun } from "./report.ts";

/** A correct program can reach these. */
const LIFTED: Limit[] = ["idle", "searching", "printing", "writing", "jobs"];
/** By then the limit has stopped a program that read no record from its start. */
const LONG_RUN_MS = (IDLE_SECONDS + 10) * 1000;

export function NoLimitButton({ halt }: { halt: Halt }) {
  const t = useText();
  const { draft, runner } = useStore();
  const { isCurrent } = useProgramRun();
  if (halt.code !== "limit" || !LIFTED.includes(halt.detail)) return null;
  const run = () => {
    liftLimit(draft.work.value);
    runner.restart();
  };
  return (
    <div class="actions">
      <button type="button" class="button" disabled={!isCurrent} onClick={run}>
        {t("Run with no limit", "取消限制并运行")}
      </button>
    </div>
  );
}

/** Says why a program that is still running has not been stopped. */
export function StillRunning() {
  const t = useText();
  const { draft } = useStore();
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), LONG_RUN_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isLimited(draft.work.value)) {
    return (
      <p class="hint">
        {t(
          "The program runs with no limit until you edit its code.",
          "在你修改代码之前，程序的运行不受限制。",
        )}
      </p>
    );
  }
  if (!isLong) return null;
  return (
    <p class="hint">
      {t(
        "The program runs for as long as it reads records. If it should have ended by now, stop it, " +
          "and look for a loop that reads the same input again and again.",
        "只要程序还在读取记录，它就会继续运行。如果它早该结束了，请停止运行，看看是否有循环在反复读取同一份输入。",
      )}
    </p>
  );
}
