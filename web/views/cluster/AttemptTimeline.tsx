import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { outcomeName, phaseName } from "../../reasons/attempts.ts";
import { masterReasons, nodeName, seconds } from "../../reasons/clock.ts";
import { useStore } from "../../state/store.ts";
import { taskName } from "../../text/names.ts";
import { partitionColour } from "../../ui/Partition.tsx";
import { useText } from "../../ui/useText.ts";
import { Why } from "../../ui/Why.tsx";
import type { AttemptPhase, AttemptRecord, History, Millis } from "../../wasm/engine.js";
import type { TimeScale } from "./timeScale.ts";

const PHASES: AttemptPhase[] = ["start", "map", "copy", "sort", "reduce", "commit"];
/** The slider's steps from the start of the job to its end. */
const STOPS = 500;

interface TimelineProps {
  history: History;
  scale: TimeScale;
  time: Millis;
  onSeek: (time: Millis) => void;
  chosen: number | undefined;
  onChoose: (attempt: number) => void;
}

/** A row for each attempt, under a slider that moves the clock. */
export function AttemptTimeline({ history, scale, time, onSeek, chosen, onChoose }: TimelineProps) {
  const t = useText();
  const followed = useStore().viewer.followed.value;
  // There can be thousands, and the slider must not draw them again.
  const rows = useMemo(
    () =>
      inTaskOrder(history.attempts).map(([index, attempt]) => (
        <AttemptRow
          key={index}
          attempt={attempt}
          scale={scale}
          isChosen={index === chosen}
          onChoose={() => onChoose(index)}
        />
      )),
    [history, chosen, onChoose, t, followed],
  );
  return (
    <div class="attempts" style={{ "--now": scale.placeOf(time) }}>
      <label class="attempt-row clock">
        <span>
          {t("Clock", "时钟")} <strong>{seconds(t, time)}</strong>
        </span>
        <input
          type="range"
          max={STOPS}
          value={Math.round(STOPS * scale.placeOf(time))}
          aria-label={t("The model's clock", "模型的时钟")}
          aria-valuetext={seconds(t, time)}
          onInput={(event) => onSeek(scale.timeAt(event.currentTarget.valueAsNumber / STOPS))}
        />
      </label>
      <div class="attempt-rows">
        {history.masters.map(({ container, started, ended }, life) => (
          <div key={life} class="attempt-row">
            <span>
              AM <small>{nodeName(container.node)}</small>
              <Why about="ApplicationMaster" reasons={masterReasons(t, life)} />
            </span>
            <Track scale={scale}>
              <i data-phase="start" style={spanOf(scale, container.allocated, started ?? ended)} />
              <i class="master" style={spanOf(scale, started ?? ended, ended)} />
            </Track>
          </div>
        ))}
        {rows}
      </div>
      <Legend scale={scale} />
    </div>
  );
}

function inTaskOrder(attempts: AttemptRecord[]): [number, AttemptRecord][] {
  return [...attempts.entries()].sort(
    ([, { task: a }], [, { task: b }]) => a.kind.localeCompare(b.kind) || a.number - b.number,
  );
}

function spanOf({ placeOf }: TimeScale, start: Millis, end: Millis): Record<string, string> {
  return { left: `${100 * placeOf(start)}%`, width: `${100 * (placeOf(end) - placeOf(start))}%` };
}

function Track({ scale, children }: { scale: TimeScale; children: ComponentChildren }) {
  return (
    <span class="track">
      {children}
      {scale.pauses.map(([start, end]) => (
        <i key={start} class="pause" style={spanOf(scale, start, end)} />
      ))}
    </span>
  );
}

interface AttemptRowProps {
  attempt: AttemptRecord;
  scale: TimeScale;
  isChosen: boolean;
  onChoose: () => void;
}

function AttemptRow({ attempt, scale, isChosen, onChoose }: AttemptRowProps) {
  const t = useText();
  const { viewer } = useStore();
  const { task, number, container, phases, fetches, created, ended, ending, counts, reason } = attempt;
  const outcome = outcomeName(t, attempt);
  const where = container ? nodeName(container.node) : "";
  const hasSucceeded = ending?.kind === "succeeded" && attempt.outputLost === null;
  return (
    <button
      type="button"
      class="attempt-row"
      style={partitionColour(task.kind === "reduce" ? task.number : undefined)}
      aria-pressed={isChosen}
      data-succeeded={hasSucceeded}
      data-lit={counts && viewer.passesTask(task.kind, task.number)}
      onClick={onChoose}
    >
      <span>
        {taskName(task)}
        {number > 0 && `_${number}`}{" "}
        <span class="unseen">{t(`(attempt ${number})`, `（尝试 ${number}）`)}</span> <small>{where}</small>
      </span>
      <Track scale={scale}>
        <i class="waiting" style={spanOf(scale, created, phases[0]?.start ?? ended)} />
        <i class="waiting" style={spanOf(scale, phases.at(-1)?.end ?? ended, ended)} />
        {phases.map(({ phase, start, end }) => (
          <i key={phase} data-phase={phase} style={spanOf(scale, start, end)} />
        ))}
        {fetches.map(({ source, start, end, hasFailed }) => (
          <i key={source} class="fetch" data-failed={hasFailed} style={spanOf(scale, start, end)} />
        ))}
      </Track>
      <small data-failed={ending?.kind === "failed"}>
        {hasSucceeded ? (reason.kind === "speculative" ? t("✓ won", "✓ 胜出") : "✓") : outcome}
        {hasSucceeded && <span class="unseen"> {outcome}</span>}
      </small>
    </button>
  );
}

function Legend({ scale }: { scale: TimeScale }) {
  const t = useText();
  return (
    <p class="legend" style={partitionColour(0)}>
      <span>
        <i class="waiting" /> {t("waiting", "等待")}
      </span>
      {PHASES.map((phase) => (
        <span key={phase}>
          <i data-phase={phase} /> {phaseName(t, phase)}
        </span>
      ))}
      <span>
        <i class="fetch" /> {t("one fetch", "一次拷贝")}
      </span>
      {scale.pauses.map(([start, end]) => (
        <span key={start}>
          <i class="pause" />{" "}
          {t(
            `${seconds(t, end - start)} without work, drawn short`,
            `${seconds(t, end - start)}无事可做，已缩短显示`,
          )}
        </span>
      ))}
    </p>
  );
}
