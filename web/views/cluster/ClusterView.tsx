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
import { useStore } from "../../state/store.ts";
import { figure, sum } from "../../text/units.ts";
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
import { SmallerBlocks } from "./SmallerBlocks.tsx";
import { timeScale } from "./timeScale.ts";
import { useReveal } from "./useReveal.ts";

const useStyles = hookForStyles(styles);

export function ClusterView({ run, history }: { run: Run; history: History }) {
  const t = useText();
  const { playback } = useStore();
  const scale = useMemo(() => timeScale(history), [history]);
  const busiest = useMemo(() => busiestTime(history), [history]);
  // Both outlive a run, so that a new fault shows at the place where it was made.
  const [sought, setSought] = useState<Millis>();
  const [picked, setPicked] = useState<AttemptRecord>();
  const [detail, revealDetail] = useReveal<HTMLDivElement>();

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
      revealDetail();
    },
    [history, playback, revealDetail],
  );
  function seek(to: Millis): void {
    playback.seek(playback.length);
    setSought(to);
  }

  return (
    <div class="cluster" ref={useStyles<HTMLDivElement>()}>
      <div class="stage-head">
        <PaperButton />
        <SmallerBlocks run={run} history={history} />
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
        <div ref={detail}>
          <AttemptDetail run={run} history={history} attempt={attempt} />
        </div>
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
