import { useId, useState } from "preact/hooks";
import type { Control } from "../../formats/attributes.ts";
import { totalBytes } from "../../state/inputFile.ts";
import { BUFFER_SIZE, REDUCERS, SPLIT_SIZE } from "../../state/properties.ts";
import { useShown, useStore } from "../../state/store.ts";
import { bytesOfSize, size } from "../../text/units.ts";
import { ErrorText } from "../../ui/ErrorText.tsx";
import { useText } from "../../ui/useText.ts";
import type { Settings } from "../../wasm/engine.js";
import { useProperty } from "./useProperty.ts";

/** The slider's stops. The last, `""`, leaves the property to Hadoop's default. */
function stops(from: number, to: number, grain: number): string[] {
  const count = 40;
  const at = (stop: number) => grain * Math.round((from * (to / from) ** (stop / count)) / grain);
  return [...new Set(Array.from({ length: count + 1 }, (_, stop) => String(at(stop)))), ""];
}

/** The settings of an older run would be mistaken for the defaults. */
function useSettings(): Settings | undefined {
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

export function ByteSizes() {
  const t = useText();
  const { draft, runner } = useStore();
  const settings = useSettings();
  const bytes = totalBytes(draft.files.value);
  // The low ends keep a slip of the slider from making thousands of splits or spills.
  const splitStops = stops(Math.max(8, bytes / 256), Math.max(64, bytes), 1);
  const bufferStops = stops(Math.max(192, bytes / 256), Math.max(4096, 8 * bytes), 16);
  const isCombined = runner.run.value?.summary.outline.input === "combine-text";
  const splitSize = useProperty(SPLIT_SIZE);
  const bufferSize = useProperty(BUFFER_SIZE);
  const isShown = useShown("controls");
  return (
    <div class="sizes">
      <Size
        control="split-size"
        label={t("Split size", "切片大小")}
        name={SPLIT_SIZE}
        stops={splitStops}
        isBytes
        unset={isCombined ? "∞" : settings && size(settings.splits.splitSize)}
        used={settings?.splits.splitSize}
      />
      <Size
        control="buffer-size"
        label={t("Buffer size", "缓冲区大小")}
        name={BUFFER_SIZE}
        stops={bufferStops}
        used={settings?.ring.capacity}
        isBytes
        unset={settings && size(settings.ring.capacity)}
      />
      {(splitSize.value || bufferSize.value) && isShown("split-size") && isShown("buffer-size") && (
        <button
          type="button"
          class="button quiet"
          onClick={() => {
            splitSize.onChange("");
            bufferSize.onChange("");
          }}
        >
          {t("Use Hadoop's own sizes", "改用 Hadoop 的默认大小")}
        </button>
      )}
    </div>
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

function Size({ control, label, name, stops, isBytes, unset, used }: SizeProps) {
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
        inputMode={isBytes ? "text" : "numeric"}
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
