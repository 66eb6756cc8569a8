import { useStore } from "../../state/store.ts";
import { EscapedInput, FieldSelect, ListInput, NumberInput, Select, TextInput } from "../../ui/inputs.tsx";
import { useText } from "../../ui/useText.ts";
import type { PartitionerPick } from "../../wasm/engine.js";

export function PartitionerOptions({
  pick,
  set,
}: {
  pick: PartitionerPick;
  set: (pick: PartitionerPick) => void;
}) {
  const t = useText();
  const { key } = useStore().runner.schema.value;
  switch (pick.kind) {
    case "hash":
      return null;
    case "hash-fields":
      return (
        <ListInput
          label={t("Hashed field", "参与哈希的字段")}
          addLabel={t("Add a hashed field", "添加字段")}
          items={pick.fields}
          fresh={pick.fields.length}
          onChange={(fields) => set({ ...pick, fields })}
        >
          {(field, onChange, name) => (
            <FieldSelect
              bare
              label={name}
              schema={key}
              value={field}
              onChange={(field = 0) => onChange(field)}
            />
          )}
        </ListInput>
      );
    case "table":
      return (
        <>
          <FieldSelect
            label={t("Look up", "查找")}
            whole={t("the whole key", "整个键")}
            schema={key}
            value={pick.field}
            onChange={(field) => set({ ...pick, field })}
          />
          <Select
            label={t("Match", "匹配方式")}
            value={pick.match ?? "prefix"}
            choices={[
              ["prefix", t("starts with", "以…开头")],
              ["whole", t("equals", "完全相等")],
            ]}
            onChange={(match) => set({ ...pick, match })}
          />
          <ListInput
            label={t("Row", "对照表")}
            note={t("text → partition", "文本 → 分区")}
            addLabel={t("Add a row", "添加一行")}
            items={pick.rows}
            fresh={{ text: "?", partition: pick.rows.length }}
            onChange={(rows) => set({ ...pick, rows })}
          >
            {(row, onChange, name) => (
              <>
                <TextInput
                  bare
                  label={t(`${name} text`, `${name} 的文本`)}
                  value={row.text}
                  onChange={(text) => onChange({ ...row, text })}
                />
                <NumberInput
                  bare
                  signed
                  label={t(`${name} partition`, `${name} 的分区`)}
                  value={row.partition}
                  onChange={(partition) => onChange({ ...row, partition })}
                />
              </>
            )}
          </ListInput>
          <NumberInput
            signed
            label={t("Otherwise", "其余")}
            value={pick.default}
            onChange={(fallback) => set({ ...pick, default: fallback })}
          />
        </>
      );
    case "ranges":
      return (
        <ListInput
          label={t("Boundary", "分界点")}
          note={key.length > 1 ? t("\\t between fields", "字段之间用 \\t") : undefined}
          addLabel={t("Add a boundary", "添加分界点")}
          items={pick.boundaries}
          fresh=""
          onChange={(boundaries) => set({ ...pick, boundaries })}
        >
          {(boundary, onChange, name) => (
            <EscapedInput bare label={name} value={boundary} onChange={onChange} />
          )}
        </ListInput>
      );
    case "sampled-ranges":
      return (
        <NumberInput
          label={t("Lines sampled", "抽样行数")}
          value={pick.records ?? 1000}
          onChange={(records) => set({ ...pick, records })}
        />
      );
  }
}
