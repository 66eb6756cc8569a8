import { fieldTypeNames } from "../../text/kinds.ts";
import { writableName } from "../../text/names.ts";
import { EscapedInput, ListInput, Select, TextInput } from "../../ui/inputs.tsx";
import { useText } from "../../ui/useText.ts";
import type { FieldType, Schema } from "../../wasm/engine.js";
import { OutputCompression } from "./CompressionControls.tsx";
import { type Kind, SlotControl } from "./SlotControl.tsx";
import { useProperty } from "./useProperty.ts";

export function InputFormatControl() {
  const t = useText();
  const linesPerMap = useProperty("mapreduce.input.lineinputformat.linespermap");
  const separator = useProperty("mapreduce.input.keyvaluelinerecordreader.key.value.separator");
  const kinds: Kind<"inputFormat">[] = [
    [{ kind: "text" }, t("TextInputFormat cuts each file by size.", "TextInputFormat：每个文件按大小切片。")],
    [
      { kind: "combine-text" },
      t(
        "CombineTextInputFormat packs small files together.",
        "CombineTextInputFormat：把小文件装进同一个切片。",
      ),
    ],
    [
      { kind: "n-line" },
      t("NLineInputFormat gives each map so many lines.", "NLineInputFormat：每个 map 分到固定的行数。"),
    ],
    [
      { kind: "key-value" },
      t("KeyValueTextInputFormat cuts each line in two.", "KeyValueTextInputFormat：把每行分成键和值。"),
    ],
    [
      { kind: "csv" },
      t(
        "A record may have line breaks inside quotes. Files are not split.",
        "记录的引号内可以有换行，文件不切片。",
      ),
    ],
    [
      { kind: "sequence-file", key: ["text"], value: ["int"] },
      t("Reads typed pairs. The mapper's “line” is the value.", "读取带类型的键值对，Mapper 的“行”就是值。"),
    ],
  ];
  return (
    <SlotControl
      slot="inputFormat"
      kinds={kinds}
      options={(pick, set) => (
        <>
          {pick.kind === "n-line" && (
            <TextInput label={t("Lines per map", "每个 map 行数")} placeholder="1" {...linesPerMap} />
          )}
          {pick.kind === "key-value" && (
            <EscapedInput label={t("Key ends at", "键的结束符")} placeholder="\t" {...separator} />
          )}
          {pick.kind === "csv" && (
            <EscapedInput
              label={t("Between cells", "单元格之间")}
              placeholder={t("the mapper's separator, or a comma", "Mapper 的分隔符，或逗号")}
              value={pick.separator ?? ""}
              onChange={(separator) => set({ ...pick, separator: separator || undefined })}
            />
          )}
          {pick.kind === "sequence-file" && (
            <>
              <TypesInput
                label={t("Key type", "键类型")}
                value={pick.key}
                onChange={(key) => set({ ...pick, key })}
              />
              <TypesInput
                label={t("Value type", "值类型")}
                value={pick.value}
                onChange={(value) => set({ ...pick, value })}
              />
            </>
          )}
        </>
      )}
    />
  );
}

function TypesInput({
  label,
  value,
  onChange,
}: {
  label: string;
  value: Schema;
  onChange: (value: Schema) => void;
}) {
  const t = useText();
  return (
    <ListInput<FieldType>
      label={label}
      note={writableName(value)}
      addLabel={t("Add a field", "添加字段")}
      items={value}
      fresh="text"
      onChange={onChange}
    >
      {(type, set, name) => (
        <Select bare label={name} value={type} choices={fieldTypeNames(t)} onChange={set} />
      )}
    </ListInput>
  );
}

export function OutputFormatControl() {
  const t = useText();
  const kinds: Kind<"outputFormat">[] = [
    [{ kind: "text" }, t("One part file for each reducer.", "每个 reducer 写一个 part 文件。")],
    [
      { kind: "named-files", rules: [{ contains: "baidu", file: "baidu.log" }], default: "other.log" },
      t("Sends each record to a file by what its key contains.", "按键所含的文本把记录写入指定的文件。"),
    ],
    [
      { kind: "sequence-file" },
      t(
        "Binary pairs that keep their types, for the next job.",
        "二进制键值对，保留类型，供下一个作业读取。",
      ),
    ],
  ];
  return (
    <SlotControl
      slot="outputFormat"
      kinds={kinds}
      options={(pick, set) => (
        <>
          {pick.kind === "named-files" && (
            <>
              <ListInput
                label={t("Rule", "规则")}
                note={t("key contains → file", "键包含 → 文件")}
                addLabel={t("Add a rule", "添加规则")}
                items={pick.rules}
                fresh={{ contains: "?", file: `file${pick.rules.length}.log` }}
                onChange={(rules) => set({ ...pick, rules })}
              >
                {(rule, onChange, name) => (
                  <>
                    <TextInput
                      bare
                      label={t(`${name} text`, `${name} 的文本`)}
                      value={rule.contains}
                      onChange={(contains) => onChange({ ...rule, contains })}
                    />
                    <TextInput
                      bare
                      label={t(`${name} file`, `${name} 的文件`)}
                      value={rule.file}
                      onChange={(file) => onChange({ ...rule, file })}
                    />
                  </>
                )}
              </ListInput>
              <TextInput
                label={t("Other keys", "其余的键")}
                value={pick.default}
                onChange={(file) => set({ ...pick, default: file })}
              />
              <EscapedInput
                label={t("Record end", "记录结束符")}
                value={pick.terminator ?? "\n"}
                onChange={(terminator) => set({ ...pick, terminator })}
              />
            </>
          )}
          {pick.kind !== "sequence-file" && (
            <EscapedInput
              label={t("After the key", "键值分隔符")}
              value={pick.separator ?? "\t"}
              onChange={(separator) => set({ ...pick, separator })}
            />
          )}
          {pick.kind !== "named-files" && (
            <OutputCompression isSequenceFile={pick.kind === "sequence-file"} />
          )}
        </>
      )}
    />
  );
}
