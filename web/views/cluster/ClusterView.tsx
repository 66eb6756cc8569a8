import { useCallback, useMemo, useState } from "preact/hooks";
import type { Run } from "../../engine/client.ts";
import {
  attemptCountReasons,
  clockReasons,
  jobCounter,
  localityReasons,
  replicaReasons,
  seconds,
} from "../../reasons/clock.ts";
import { HDFS_BLOCK_SIZE } from "../../state/properties.ts";
import { useShown, useStore } from "../../state/store.ts";
import { figure, size, sum } from "../../text/units.ts";
import { hookForStyles } from "../../ui/styles.ts";
import { useText } from "../../ui/useText.ts";
import type { AttemptRecord, History, Millis } from "../../wasm/engine.js";
import { Facts } from "../common/Facts.tsx";
import { PaperButton } from "../paper/PaperButton.tsx";
import styles from "../styles/cluster.css?inline";
import { AttemptDetail } from "./AttemptDetail.tsx";
import { AttemptTimeline } from "./AttemptTimeline.tsx";
import { JobLog } from "./JobLog.tsx";
import { Nodes } from "./Nodes.tsx";
import { busiestTime } from "./occupancy.ts";
import { timeScale } from "./timeScale.ts";

const useStyles = hookForStyles(styles);

/** So many blocks give every node of the usual cluster something to do. */
const LESSON_BLOCKS = 6;

export function ClusterView({ run, history }: { run: Run; history: History }) {
  const t = useText();
  const { playback } = useStore();
  const scale = useMemo(() => timeScale(history), [history]);
  const busiest = useMemo(() => busiestTime(history), [history]);
  // Both outlive a run, so that a new fault shows at the place where it was made.
  const [sought, setSought] = useState<Millis>();
  const [picked, setPicked] = useState<AttemptRecord>();

  const moment = playback.moment.value;
  const time = moment?.clock ?? Math.min(sought ?? busiest, history.ended);
  const isOfTask = ({ task }: AttemptRecord, other: AttemptRecord["task"] | undefined) =>
    task.kind === other?.kind && task.number === other.number;
  const found = history.attempts.findIndex((attempt) =>
    moment
      ? attempt.isRecorded && isOfTask(attempt, moment.task)
      : attempt.number === picked?.number && isOfTask(attempt, picked.task),
  );
  const chosen = found < 0 ? undefined : found;
  const attempt = history.attempts[found];

  // The player has the clock while it is at a step, so a choice here takes it to the end.
  const choose = useCallback(
    (index: number) => {
      const clock = playback.moment.value?.clock;
      if (clock !== undefined) setSought(clock);
      playback.seek(playback.length);
      setPicked(history.attempts[index]);
    },
    [history, playback],
  );
  function seek(to: Millis): void {
    playback.seek(playback.length);
    setSought(to);
  }

  return (
    <div class="cluster" ref={useStyles<HTMLDivElement>()}>
      <div class="stage-head">
        <PaperButton />
        <SmallerBlocks history={history} />
        <Figures history={history} />
      </div>
      <Nodes history={history} time={time} chosen={chosen} onChoose={choose} />
      <AttemptTimeline
        history={history}
        scale={scale}
        time={time}
        onSeek={seek}
        chosen={chosen}
        onChoose={choose}
      />
      {attempt ? (
        <AttemptDetail run={run} history={history} attempt={attempt} />
      ) : (
        <p class="hint">
          {t(
            "Choose an attempt to see why it ran where and when it did, or to make it fail.",
            "点选一次尝试，可以看到它为什么在那个节点、那个时间运行，也可以让它失败。",
          )}
        </p>
      )}
      <JobLog history={history} />
    </div>
  );
}

function Figures({ history }: { history: History }) {
  const t = useText();
  const both = (name: string) =>
    jobCounter(history, `${name} map tasks`) + jobCounter(history, `${name} reduce tasks`);
  const localMaps = `${jobCounter(history, "Data-local map tasks")} / ${jobCounter(history, "Launched map tasks")}`;
  return (
    <Facts
      facts={[
        [t("Modelled time", "模型时间"), seconds(t, history.ended), clockReasons(t, history)],
        [
          t("Blocks", "块数"),
          figure(sum(history.files, ({ blocks }) => blocks.length)),
          replicaReasons(t, history),
        ],
        [t("Data-local maps", "数据本地的 map"), localMaps, localityReasons(t, history)],
        [t("Attempts launched", "启动的尝试"), figure(both("Launched")), attemptCountReasons(t, history)],
      ]}
    />
  );
}

/** With real blocks of 128 MiB, a few lines of input are one block and one map. */
function SmallerBlocks({ history: { files, splitHosts } }: { history: History }) {
  const t = useText();
  const { draft } = useStore();
  const bytes = Math.ceil(sum(files, ({ length }) => length) / LESSON_BLOCKS);
  const isTooFew = splitHosts.length <= 2 && files.every(({ blocks }) => blocks.length <= 1);
  if (!useShown("controls")("cluster") || !isTooFew || bytes < 2 || draft.python.value?.isMrjob) return null;
  return (
    <button type="button" class="button" onClick={() => draft.setProperty(HDFS_BLOCK_SIZE, String(bytes))}>
      {t(`For more maps, use blocks of ${size(bytes)}`, `想要更多 map：把块改为 ${size(bytes)}`)}
    </button>
  );
}
