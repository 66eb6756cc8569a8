import { useStore } from "../../state/store.ts";
import { Check, EscapedInput, FieldSelect, NumberInput, TextInput } from "../../ui/inputs.tsx";
import { useText } from "../../ui/useText.ts";
import type { ReducerPick } from "../../wasm/engine.js";

export function ReducerOptions({ pick, set }: { pick: ReducerPick; set: (pick: ReducerPick) => void }) {
  const t = useText();
  const { value } = useStore().runner.schema.value;
  const { kind } = pick;
  return (
    <>
      {(kind === "first" || kind === "top") && (
        <NumberInput
          label={t("How many", "个数")}
          value={pick.count ?? (kind === "top" ? 3 : 1)}
          onChange={(count) => set({ ...pick, count })}
        />
      )}
      {(kind === "mean" || kind === "min" || kind === "max" || kind === "top" || kind === "min-max-mean") && (
        <FieldSelect
          label={t("Of", "依据")}
          whole={t("the whole value", "整个值")}
          schema={value}
          value={pick.field}
          onChange={(field) => set({ ...pick, field })}
        />
      )}
      {kind === "top" && (
        <Check
          label={t("the least instead", "改取最小的")}
          value={pick.ascending}
          onChange={(ascending) => set({ ...pick, ascending })}
        />
      )}
      {(kind === "identity" || kind === "first") && (
        <Check
          label={t("swap key and value", "交换键和值")}
          value={pick.swap}
          onChange={(swap) => set({ ...pick, swap })}
        />
      )}
      {kind === "concat" && (
        <EscapedInput
          label={t("Between", "连接符")}
          value={pick.separator ?? ","}
          onChange={(separator) => set({ ...pick, separator })}
        />
      )}
      {kind === "join" && (
        <TextInput
          label={t("Left tag has", "左表标记含")}
          value={pick.left}
          onChange={(left) => set({ ...pick, left })}
        />
      )}
    </>
  );
}
