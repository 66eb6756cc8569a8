// Compression is set by Hadoop's properties alone, so these controls are views of the list of properties.

import { batch } from "@preact/signals";
import { useId } from "preact/hooks";
import { useStore } from "../../state/store.ts";
import { CODEC_NAMES } from "../../text/names.ts";
import { compressedSize, sum } from "../../text/units.ts";
import { Select } from "../../ui/inputs.tsx";
import { useText } from "../../ui/useText.ts";
import { useIdleWithoutReducers } from "./SlotControl.tsx";
import { useProperty } from "./useProperty.ts";

const PACKAGE = "org.apache.hadoop.io.compress.";
const OUTPUT_FLAG = "mapreduce.output.fileoutputformat.compress";

/** Binds a menu to a flag and its codec. The empty choice is no compression. */
function useCodec(flagName: string) {
  const t = useText();
  const flag = useProperty(flagName);
  const codec = useProperty(`${flagName}.codec`);
  const isOn = flag.value.trim().toLowerCase() === "true";
  const value = isOn ? codec.value || PACKAGE + CODEC_NAMES.zlib : "";
  // A class that was typed into the list stays in the menu, so that the error about it makes sense.
  const classes = new Set(["", ...Object.values(CODEC_NAMES).map((name) => PACKAGE + name), value]);
  return {
    value,
    choices: [...classes].map((name): [string, string] => [
      name,
      name.replace(PACKAGE, "") || t("none", "不压缩"),
    ]),
    onChange: (name: string) =>
      batch(() => {
        flag.onChange(name && "true");
        codec.onChange(name);
      }),
  };
}

export function MapCompressionControl() {
  const t = useText();
  const id = useId();
  const { value, choices, onChange } = useCodec("mapreduce.map.output.compress");
  const idle = useIdleWithoutReducers();
  const summary = useStore().runner.run.value?.summary;
  const reduces = summary?.settings.mapOutputCodec ? summary.reduces : [];
  const stored = sum(reduces, (one) => one.shuffledBytes);
  const plain = sum(reduces, (one) => one.plainShuffledBytes);
  const hint =
    plain > 0
      ? t(
          `The reducers copy ${compressedSize(t, stored, plain)}.`,
          `reducer 拷贝 ${compressedSize(t, stored, plain)}。`,
        )
      : t("Packs spills, and what the reducers copy.", "压缩溢写文件和 reducer 拷贝的数据。");
  return (
    <div class="slot">
      <label for={id}>{t("Map compression", "Map 输出压缩")}</label>
      <select
        id={id}
        value={value}
        aria-describedby={`${id}-note`}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {choices.map(([name, label]) => (
          <option key={name} value={name}>
            {label}
          </option>
        ))}
      </select>
      <p id={`${id}-note`} class={idle ? "slot-note hint idle" : "slot-note hint"}>
        {idle || hint}
      </p>
    </div>
  );
}

export function OutputCompression({ isSequenceFile }: { isSequenceFile: boolean }) {
  const t = useText();
  const codec = useCodec(OUTPUT_FLAG);
  const type = useProperty(`${OUTPUT_FLAG}.type`);
  const value = type.value || "RECORD";
  const notes: Record<string, string> = {
    RECORD: t(": each value alone", "：逐条压缩值"),
    BLOCK: t(": many records together", "：多条记录一起压缩"),
  };
  const types = [...new Set([...Object.keys(notes), value])];
  return (
    <>
      <Select label={t("Compression", "压缩")} {...codec} />
      {isSequenceFile && codec.value && (
        <Select
          label={t("Compress by", "压缩方式")}
          value={value}
          choices={types.map((name) => [name, name + (notes[name] ?? "")])}
          onChange={type.onChange}
        />
      )}
    </>
  );
}
