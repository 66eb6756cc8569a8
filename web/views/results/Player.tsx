import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Run } from "../../engine/client.ts";
import { SPEEDS } from "../../state/playback.ts";
import { useStore } from "../../state/store.ts";
import { plain } from "../../text/translate.ts";
import { figure } from "../../text/units.ts";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import { Sentence } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";

export function Player({ run }: { run: Run }) {
  const t = useText();
  const { playback } = useStore();
  const { position, length } = playback;
  const moment = playback.moment.value;
  const playing = playback.playing.value;
  // Until it is used, the player is only a button and a timeline.
  const [isUnderWay, setUnderWay] = useState(false);
  useLayoutEffect(() => setUnderWay((was) => was || position < length), [position < length]);
  const player = useRef<HTMLElement>(null);
  usePlayerKeys(player);
  if (length === 0) return null;

  const caption = moment
    ? (playback.narrate?.(t, moment, run.summary) ?? "")
    : run.summary.truncated
      ? t(`The first ${figure(length)} steps were recorded.`, `只录制了前 ${figure(length)} 步。`)
      : t(
          `The run took ${figure(length)} ${length === 1 ? "step" : "steps"}. Play them, or click any word to follow it.`,
          `整个过程共 ${figure(length)} 步。可以播放，也可以点击任意单词来追踪它。`,
        );
  return (
    <section ref={player} class="player" aria-label={t("Player", "播放器")} data-idle={!moment}>
      <div class="transport">
        <button type="button" class="button primary" onClick={() => playback.toggle()}>
          <Icon name={playing ? "pause" : "play"} />
          {playing ? t("Pause", "暂停") : t("Play", "播放")}
        </button>
        {isUnderWay && <Steps />}
      </div>
      <input
        type="range"
        aria-label={t("Timeline", "时间轴")}
        aria-valuetext={`${position} / ${length}: ${plain(caption)}`}
        max={length}
        value={position}
        onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
        onKeyDown={(event) => {
          if (event.key !== " ") return;
          event.preventDefault();
          playback.toggle();
        }}
      />
      <p class="caption" aria-live={playing ? "off" : "polite"} aria-busy={playback.isCatchingUp}>
        <Sentence text={caption} />
      </p>
    </section>
  );
}

function Steps() {
  const t = useText();
  const { playback } = useStore();
  return (
    <>
      <IconButton icon="start" label={t("First step", "第一步")} onClick={() => playback.seek(0)} />
      <IconButton icon="left" label={t("Step back", "上一步")} onClick={() => playback.step(-1)} />
      <IconButton icon="right" label={t("Step forward", "下一步")} onClick={() => playback.step(1)} />
      <IconButton
        icon="skip"
        label={t("Skip to the next phase", "跳到下一阶段")}
        onClick={() => playback.skipPhase()}
      />
      <IconButton
        icon="end"
        label={t("To the end", "跳到结束")}
        onClick={() => playback.seek(playback.length)}
      />
      <select
        aria-label={t("Speed", "速度")}
        value={playback.speed.value}
        onChange={(event) => {
          playback.speed.value = Number(event.currentTarget.value);
        }}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
    </>
  );
}

/** Space and the arrows work the player while no control has the focus, as a presenter would expect. */
function usePlayerKeys(player: RefObject<HTMLElement | null>): void {
  const { playback, isEmbedded } = useStore();
  useEffect(() => {
    const actions: Record<string, () => void> = {
      " ": () => playback.toggle(),
      ArrowLeft: () => playback.step(-1),
      ArrowRight: () => playback.step(1),
      // A presenter's remote sends this key.
      PageDown: () => playback.skipPhase(),
    };
    const onKeyDown = (event: KeyboardEvent) => {
      const isFree = event.target instanceof Element && event.target.matches("body, main, .player button");
      const isButtonPress = event.key === " " && event.target instanceof HTMLButtonElement;
      const isScrolling = event.key === "PageDown" && playback.cursor.value === null;
      const action = isScrolling ? undefined : actions[event.key];
      if (!action || !isFree || isButtonPress || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      action();
    };
    // The keys of a page that embeds us are its own.
    const scope = isEmbedded ? player.current : document.documentElement;
    scope?.addEventListener("keydown", onKeyDown);
    return () => scope?.removeEventListener("keydown", onKeyDown);
  });
}
