import { Select, TextInput } from "../../ui/inputs.tsx";
import { useText } from "../../ui/useText.ts";
import type { PaperField, PaperFormat } from "../../wasm/engine.js";
import { fieldName } from "./errors.ts";
import { type Form, MAPS, MORE_PROPERTIES, REDUCERS, SORT_MB, withProperty } from "./form.ts";

interface FieldsProps {
  form: Form;
  onChange: (form: Form) => void;
}

export function Fields({ form, onChange }: FieldsProps) {
  const t = useText();
  const { format } = form;
  const field = (name: PaperField, key: PaperField | "combinedSize" = name) => (
    <TextInput
      label={fieldName(t, name)}
      value={form[key]}
      onChange={(text) => onChange({ ...form, [key]: text })}
    />
  );
  const property = (name: string, label = name) => (
    <TextInput
      key={name}
      label={label}
      value={form.properties[name] ?? ""}
      onChange={(text) => onChange(withProperty(form, name, text))}
    />
  );
  const formats: [PaperFormat, string][] = [
    ["text", "TextInputFormat"],
    ["combine-text", "CombineTextInputFormat"],
    ["gzip", t("gzip, which cannot be split", "gzip（不可切分）")],
    ["old-text", t("Text, old API or Streaming", "文本（旧 API 或 Streaming）")],
  ];
  return (
    <>
      {field("files")}
      <p class="hint">
        {t("For example ", "例如 ")}
        <code>1.7, 5.1 MB</code>
        {t(" or ", " 或 ")}
        <code>10000 x 100 KB</code>
        {t(". As in Hadoop, 1 MB is 1024 × 1024 bytes.", "。与 Hadoop 一样，1 MB = 1024 × 1024 字节。")}
      </p>
      <Select
        label={t("Input format", "输入格式")}
        value={format}
        choices={formats}
        onChange={(format) => onChange({ ...form, format })}
      />
      <div class="paper-pairs">
        {format === "combine-text" && field("maxSplitSize", "combinedSize")}
        {format === "gzip" && field("unpackedRatio")}
        {format === "old-text" && property(MAPS)}
        {field("blockSize")}
        {field("nodes")}
        {property(REDUCERS, t("Reducers", "Reducer 个数"))}
        {property(SORT_MB, "io.sort.mb")}
      </div>
      <details>
        <summary>{t("More settings", "更多设置")}</summary>
        <div class="paper-pairs">
          {field("replication")}
          {field("mapsPerNode")}
          {(format === "text" || format === "old-text") && field("minSplitSize")}
          {format === "text" && field("maxSplitSize")}
        </div>
        {Object.keys(MORE_PROPERTIES).map((name) => property(name))}
      </details>
    </>
  );
}
