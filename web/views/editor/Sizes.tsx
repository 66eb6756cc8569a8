import { useId, useState } from "preact/hooks";
import type { Control } from "../../formats/attributes.ts";
import { REDUCERS } from "../../formats/properties.ts";
import { useShown, useStore } from "../../state/store.ts";
import { bytesOfSize } from "../../text/units.ts";
import { ErrorText } from "../../ui/ErrorText.tsx";
import { useText } from "../../ui/useText.ts";
import type { Settings } from "../../wasm/engine.js";
import { useProperty } from "./useProperty.ts";

/** The settings of an older run would be mistaken for the defaults. */
export function useSettings(): Settings | undefined {
  const { runner } = useStore();
  return runner.slow.value ? undefined : runner.run.value?.summary.settings;
}

export function ReducerCount() {
  const t = useText();
  const { draft, viewer, isEmbedded } = useStore();
  const settings = useSettings();
  const hasSlider = isEmbedded || viewer.showsAllSettings.value;
  return (
    <Size
      control="reducers"
      label={t("Reducers", "Reducer 个数")}
      name={REDUCERS}
      stops={hasSlider ? [...Array(13).keys()].map(String) : undefined}
      unset={String((draft.program.value && settings?.reducers) ?? 1)}
      used={settings?.reducers}
    />
  );
}

interface SizeProps {
  control: Control;
  label: string;
  name: string;
  /** Without them there is no slider. */
  stops: string[] | undefined;
  isBytes?: boolean;
  /** The value that applies while the property is not set. */
  unset: string | undefined;
  /** The value that the last run used. */
  used: number | undefined;
}

export function Size({ control, label, name, stops, isBytes, unset, used }: SizeProps) {
  const t = useText();
  const id = useId();
  const { value, onChange } = useProperty(name);
  // While it has the focus, the box keeps a size such as 128MB as it was typed.
  const [typing, setTyping] = useState<string>();
  const failure = useStore().runner.failure.value;
  const isWrong = failure && "name" in failure.problem && failure.problem.name === name;
  if (!useShown("controls")(control)) return null;
  const typed = Number(value || unset);
  // A value such as `${n}` is not a number, so the slider shows what it came to.
  const number = value && Number.isNaN(typed) ? Number(used) : typed;
  const isWholeMiB = isBytes && number > 0 && String(number) === value && number % 2 ** 20 === 0;
  const text = typing ?? (isWholeMiB ? `${number / 2 ** 20} MiB` : value);
  return (
    <div class={stops ? "size" : "size plain"} title={name}>
      <label for={id}>{label}</label>
      {stops && (
        <Slider
          stops={stops}
          number={value || !stops.includes("") ? number : undefined}
          onChange={onChange}
        />
      )}
      <input
        id={id}
        type="text"
        class="number"
        inputMode={isBytes ? "text" : "decimal"}
        aria-invalid={Boolean(isWrong)}
        placeholder={unset}
        value={text}
        onBlur={() => setTyping(undefined)}
        onInput={({ currentTarget: { value: text } }) => {
          setTyping(text);
          onChange(String((isBytes ? bytesOfSize(text) : undefined) ?? text));
        }}
      />
      <span class="muted small">{isBytes && /^\d+$/.test(text) && t("bytes", "字节")}</span>
      {isWrong && <ErrorText text={failure.explain(t)} />}
    </div>
  );
}

interface SliderProps {
  stops: string[];
  /** `undefined` for Hadoop's default. */
  number: number | undefined;
  onChange: (value: string) => void;
}

/** The box beside it does the same for the keyboard and for screen readers. */
function Slider({ stops, number = Number.NaN, onChange }: SliderProps) {
  const stop = stops.findIndex((other) => other !== "" && Number(other) >= number);
  return (
    <input
      type="range"
      tabIndex={-1}
      aria-hidden="true"
      max={stops.length - 1}
      value={stop < 0 ? stops.length - 1 : stop}
      onInput={(event) => onChange(stops[event.currentTarget.valueAsNumber] ?? "")}
    />
  );
}
