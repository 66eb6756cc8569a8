import { useStore } from "../../state/store.ts";
import { fieldTypeNames } from "../../text/kinds.ts";
import { writableName } from "../../text/names.ts";
import { Check, EscapedInput, ListInput, NumberInput, Select, TextInput } from "../../ui/inputs.tsx";
import { useText } from "../../ui/useText.ts";
import type { FieldPick, LineFilter, MapperPick, RecordPart } from "../../wasm/engine.js";
import { Lazy } from "../common/Lazy.tsx";
import { type Kind, SlotControl } from "./SlotControl.tsx";

const SEPARATORS = ["\t", ",", ";", "|"];
const ONE: FieldPick = { constant: "1", type: "int" };

export function MapperControl() {
  const t = useText();
  // Only a first suggestion, which stands in the box for the user to change.
  const [firstLine = ""] = useStore().draft.files.value[0]?.text.split("\n", 1) ?? [];
  const { viewer, isEmbedded } = useStore();
  const showsAll = isEmbedded || viewer.showsAllSettings.value;
  const separator = SEPARATORS.find((separator) => firstLine.includes(separator));
  const kinds: Kind<"mapper">[] = [
    [{ kind: "words" }, t("Emits (word, 1) for each word.", "每个单词输出 (单词, 1)。")],
    [{ kind: "lines" }, t("Emits each line as a key, with no value.", "每行作为键输出，没有值。")],
    [
      { kind: "fields", separator, key: [{ column: 0 }], value: [ONE] },
      t("Cuts each line into columns, counted from 0.", "把每行切成若干列，从 0 数起。"),
    ],
    [
      { kind: "regex", pattern: "(\\w+)", key: [{ group: 1 }], value: [ONE] },
      t("Emits a pair for each match of a Java regex.", "Java 正则表达式每匹配一次，输出一对。"),
    ],
    [{ kind: "identity" }, t("Passes the input's key and line through.", "原样输出输入的键和这一行。")],
  ];
  return (
    <SlotControl
      slot="mapper"
      kinds={kinds}
      options={(pick, set) => (
        <>
          {pick.kind === "fields" && (
            <SeparatorInput value={pick.separator} onChange={(separator) => set({ ...pick, separator })} />
          )}
          {pick.kind === "fields" && (
            <Lazy load={() => import("./ColumnTable.tsx")}>
              {(code) => <code.ColumnTable pick={pick} set={set} />}
            </Lazy>
          )}
          {pick.kind === "regex" && (
            <TextInput
              label={t("Pattern", "正则")}
              value={pick.pattern}
              onChange={(pattern) => set({ ...pick, pattern })}
            />
          )}
          {(pick.kind === "fields" || pick.kind === "regex") && <PairInput pick={pick} set={set} />}
          {(showsAll || pick.filter || "key" in pick) && (
            <FilterInput value={pick.filter} onChange={(filter) => set({ ...pick, filter })} />
          )}
          {pick.kind === "fields" && (
            <>
              <Check
                label={t("First line is a header", "第一行是表头")}
                value={pick.header}
                onChange={(on) => set({ ...pick, header: on || undefined })}
              />
              <Check
                label={t("Decimal comma, as in 1,5", "小数点是逗号，如 1,5")}
                value={pick.decimalComma}
                onChange={(on) => set({ ...pick, decimalComma: on || undefined })}
              />
              <Check
                label={t("Skip and count bad lines", "跳过坏行并计数")}
                value={pick.skipBadLines}
                onChange={(on) => set({ ...pick, skipBadLines: on || undefined })}
              />
            </>
          )}
        </>
      )}
    />
  );
}

interface ValueProps<T> {
  value: T;
  onChange: (value: T) => void;
}

function SeparatorInput({ value, onChange }: ValueProps<string | undefined>) {
  const t = useText();
  return (
    <EscapedInput
      label={t("Separator", "分隔符")}
      placeholder={t("whitespace; or type , or \\t", "空白；也可输入 , 或 \\t")}
      value={value ?? ""}
      onChange={(separator) => onChange(separator || undefined)}
    />
  );
}

function FilterInput({ value, onChange }: ValueProps<LineFilter | undefined>) {
  const t = useText();
  return (
    <>
      <Select
        label={t("Line filter", "行过滤")}
        value={value?.kind ?? ""}
        choices={[
          ["", t("every line", "所有行")],
          ["keep", t("keep lines that match", "只保留匹配的行")],
          ["drop", t("drop lines that match", "丢弃匹配的行")],
        ]}
        onChange={(kind) => onChange(kind ? { kind, pattern: value?.pattern ?? "^#" } : undefined)}
      />
      {value && (
        <TextInput
          label={t("Filter regex", "过滤正则")}
          value={value.pattern}
          onChange={(pattern) => onChange({ ...value, pattern })}
        />
      )}
    </>
  );
}

type FieldsPick = Extract<MapperPick, { key: unknown }>;

function PairInput({ pick, set }: { pick: FieldsPick; set: (pick: FieldsPick) => void }) {
  const t = useText();
  const schema = useStore().runner.schema.value;
  const piece = pick.kind === "fields" ? "column" : "group";
  const used = [...pick.key, ...(pick.value ?? [])].map((field) => field[piece] ?? -1);
  const sides = [
    ["key", t("Key", "键"), t("Add a key field", "添加键字段")],
    ["value", t("Value", "值"), t("Add a value field", "添加值字段")],
  ] as const;
  return sides.map(([side, label, addLabel]) => (
    <ListInput<FieldPick>
      key={side}
      label={label}
      note={writableName(schema[side])}
      addLabel={addLabel}
      items={pick[side] ?? []}
      fresh={{ [piece]: Math.max(-1, ...used) + 1 }}
      onChange={(fields) => set({ ...pick, [side]: fields })}
    >
      {(field, onChange, name) => <FieldInput name={name} piece={piece} value={field} onChange={onChange} />}
    </ListInput>
  ));
}

function FieldInput({
  name,
  piece,
  value,
  onChange,
}: ValueProps<FieldPick> & { name: string; piece: "column" | "group" }) {
  const t = useText();
  const { type = "text", constant, from } = value;
  const index = value[piece];
  const pieceName = piece === "column" ? t("column", "列") : t("group", "捕获组");
  return (
    <>
      <Select<"piece" | "constant" | RecordPart>
        bare
        label={t(`${name} source`, `${name} 的来源`)}
        value={from ?? (constant === undefined ? "piece" : "constant")}
        choices={[
          ["piece", pieceName],
          ["constant", t("constant", "常量")],
          ["line", t("whole line", "整行")],
          ["file-name", t("file name", "文件名")],
          ["input-key", t("input key", "输入的键")],
        ]}
        onChange={(source) => {
          if (source === "piece") onChange({ [piece]: 1, type });
          else if (source === "constant") onChange({ constant: "1", type });
          else onChange({ from: source, type: "text" });
        }}
      />
      {index !== undefined && (
        <NumberInput
          bare
          label={`${name} ${pieceName}`}
          value={index}
          onChange={(index) => onChange({ [piece]: index, type })}
        />
      )}
      {constant !== undefined && (
        <TextInput
          bare
          label={t(`${name} constant`, `${name} 的常量`)}
          value={constant}
          onChange={(constant) => onChange({ constant, type })}
        />
      )}
      <Select
        bare
        label={t(`${name} type`, `${name} 的类型`)}
        value={type}
        choices={fieldTypeNames(t)}
        onChange={(type) => onChange({ ...value, type })}
      />
    </>
  );
}
