import { useStore } from "../../state/store.ts";
import { Check, FieldSelect, ListInput } from "../../ui/inputs.tsx";
import { useText } from "../../ui/useText.ts";
import type { SortField, SortPick } from "../../wasm/engine.js";

export function SortOptions({ pick, set }: { pick: SortPick; set: (pick: SortPick) => void }) {
  const t = useText();
  const { key } = useStore().runner.schema.value;
  const descending = t("descending", "降序");
  return (
    <>
      {(pick.kind === "numeric" || pick.kind === "ignore-case") && (
        <Check
          label={descending}
          value={pick.descending}
          onChange={(descending) => set({ ...pick, descending })}
        />
      )}
      {pick.kind === "fields" && (
        <ListInput<SortField>
          label={t("Sort by", "排序依据")}
          addLabel={t("Then by", "再按")}
          items={pick.by}
          fresh={{
            field: [...key.keys()].find((field) => pick.by.every((by) => by.field !== field)) ?? 0,
          }}
          onChange={(by) => set({ ...pick, by })}
        >
          {(by, onChange, name) => (
            <>
              <FieldSelect
                bare
                label={name}
                schema={key}
                value={by.field}
                onChange={(field = 0) => onChange({ ...by, field })}
              />
              <Check
                label={descending}
                value={by.descending}
                onChange={(descending) => onChange({ ...by, descending })}
              />
            </>
          )}
        </ListInput>
      )}
    </>
  );
}
