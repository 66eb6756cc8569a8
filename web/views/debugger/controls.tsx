// The debugger's buttons.

import type { Debugging } from "../../state/debugging.ts";
import { labelOf } from "../../state/sourceNames.ts";
import { useStore } from "../../state/store.ts";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import { TextInput } from "../../ui/inputs.tsx";
import { useText } from "../../ui/useText.ts";

export function Steps({ debugging }: { debugging: Debugging }) {
  const t = useText();
  const shown = debugging.shown.value;
  const disabled = !debugging.stop.value;
  const button = (name: string, act: () => void, kind = "") => (
    <button
      type="button"
      class={`button ${kind}`}
      aria-disabled={disabled}
      onClick={disabled ? undefined : act}
    >
      {name}
    </button>
  );
  return (
    <div class="actions">
      <IconButton
        icon="start"
        label={t("Previous call", "上一次调用")}
        disabled={disabled}
        onClick={() => debugging.toCall(true)}
      />
      {button(t("Back", "后退"), () => debugging.step(-1))}
      {button(t("Step", "单步"), () => debugging.step(1), "primary")}
      {button(t("Step over", "跳过方法"), () => debugging.step(1, true))}
      <IconButton
        icon="end"
        label={t("Next call", "下一次调用")}
        disabled={disabled}
        onClick={() => debugging.toCall(false)}
      />
      <input
        type="range"
        aria-label={t("Steps of this call", "这次调用的各步")}
        disabled={disabled}
        max={(shown?.trace.stops.length ?? 1) - 1}
        value={shown?.at ?? 0}
        onInput={(event) => debugging.showRecorded(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

export function Breakpoints({ debugging }: { debugging: Debugging }) {
  const t = useText();
  const sources = useStore().draft.program.value?.sources ?? [];
  const lines = debugging.lines.value;
  const disabled = !debugging.hasBreakpoint.value;
  return (
    <form
      class="breakpoints"
      onSubmit={(event) => {
        event.preventDefault();
        debugging.toBreakpoint(false);
      }}
    >
      <TextInput
        label={t("Stop at the key", "遇到这个键时停下")}
        value={debugging.key.value}
        onChange={(key) => {
          debugging.key.value = key;
        }}
      />
      <button type="button" class="button" disabled={disabled} onClick={() => debugging.toBreakpoint(true)}>
        <Icon name="left" />
        {t("Previous breakpoint", "上一个断点")}
      </button>
      <button type="submit" class="button" disabled={disabled}>
        {t("Next breakpoint", "下一个断点")}
        <Icon name="right" />
      </button>
      {lines.map((line) => {
        const place = `${labelOf(line.file, sources)}:${line.line}`;
        return (
          <button
            key={place}
            type="button"
            class="button quiet"
            aria-label={t(`Remove the breakpoint at ${place}`, `移除 ${place} 处的断点`)}
            onClick={() => {
              debugging.lines.value = lines.filter((other) => other !== line);
            }}
          >
            {place}
            <Icon name="close" />
          </button>
        );
      })}
      {lines.length === 0 && (
        <p class="hint">
          {t(
            "To stop at a line, click its number or press F9 there.",
            "要在某一行停下，请点击它的行号，或在那一行按 F9。",
          )}
        </p>
      )}
    </form>
  );
}
