import { useText } from "../state/store.ts";
import { EscapedInput, ListInput, TextInput } from "./inputs.tsx";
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
  ];
  return (
    <SlotControl
      slot="inputFormat"
      kinds={kinds}
      options={({ kind }) => (
        <>
          {kind === "n-line" && (
            <TextInput label={t("Lines per map", "每个 map 行数")} placeholder="1" {...linesPerMap} />
          )}
          {kind === "key-value" && (
            <EscapedInput label={t("Key ends at", "键的结束符")} placeholder="\t" {...separator} />
          )}
        </>
      )}
    />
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
          <EscapedInput
            label={t("After the key", "键值分隔符")}
            value={pick.separator ?? "\t"}
            onChange={(separator) => set({ ...pick, separator })}
          />
        </>
      )}
    />
  );
}
