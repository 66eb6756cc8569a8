import { useStore } from "../../state/store.ts";
import { fieldTypeNames } from "../../text/kinds.ts";
import { writableName } from "../../text/names.ts";
import { Check, EscapedInput, ListInput, NumberInput, Select, TextInput } from "../../ui/inputs.tsx";
import { useText } from "../../ui/useText.ts";
import type { FieldPick, LineFilter, MapperPick, RecordPart } from "../../wasm/engine.js";

import { ColumnTable } from "./ColumnTable.tsx";

export function MapperOptions({ pick, set }: { pick: MapperPick; set: (pick: MapperPick) => void }) {
  const t = useText();
  return (
    <>
      {pick.kind === "fields" && (
        <SeparatorInput value={pick.separator} onChange={(separator) => set({ ...pick, separator })} />
      )}
      {pick.kind === "fields" && <ColumnTable pick={pick} set={set} />}
      {pick.kind === "regex" && (
        <TextInput
          label={t("Pattern", "正则")}
          value={pick.pattern}
          onChange={(pattern) => set({ ...pick, pattern })}
        />
      )}
      {(pick.kind === "fields" || pick.kind === "regex") && <PairInput pick={pick} set={set} />}
      <FilterInput value={pick.filter} onChange={(filter) => set({ ...pick, filter })} />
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
