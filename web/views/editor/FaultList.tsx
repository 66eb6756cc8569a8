import { withItem, withoutItem } from "../../collections/list.ts";
import { useStore } from "../../state/store.ts";
import { ErrorText } from "../../ui/ErrorText.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { NumberInput } from "../../ui/inputs.tsx";
import { useText } from "../../ui/useText.ts";
import type { Cluster } from "../../wasm/engine.js";
import { explainWrongField, wrongFieldOf } from "./clusterFields.ts";

type Kind = "killedNodes" | "slowNodes" | "failedMaps" | "failedReduces";
type Fault<K extends Kind> = NonNullable<Cluster[K]>[number];

/** What is to go wrong. Faults are made in the Cluster view, and can be changed or removed here. */
export function FaultList() {
  const t = useText();
  const failure: [keyof Fault<"failedMaps">, string][] = [
    ["attempt", t("attempt", "尝试")],
    ["percent", t("at %", "进度 %")],
  ];
  return (
    <>
      <Faults
        kind="killedNodes"
        fields={[
          ["node", t("Kill node", "宕机节点")],
          ["second", t("at second", "时间（秒）")],
        ]}
      />
      <Faults
        kind="slowNodes"
        fields={[
          ["node", t("Slow node", "慢节点")],
          ["factor", t("times slower", "慢几倍")],
        ]}
      />
      <Faults kind="failedMaps" fields={[["task", t("Fail map", "失败的 map")], ...failure]} />
      <Faults kind="failedReduces" fields={[["task", t("Fail reducer", "失败的 reducer")], ...failure]} />
    </>
  );
}

function Faults<K extends Kind>({ kind, fields }: { kind: K; fields: [keyof Fault<K>, label: string][] }) {
  const t = useText();
  const { draft, runner } = useStore();
  const wrong = wrongFieldOf(runner.failure.value);
  const faults: Fault<K>[] = draft.cluster.value?.[kind] ?? [];
  const set = (next: Fault<K>[]) => draft.setCluster({ [kind]: next });
  return (
    <>
      {faults.map((fault, index) => {
        const name = fields.map(([field, label]) => `${label} ${fault[field]}`).join(" ");
        const isWrong = (field: keyof Fault<K>) =>
          wrong?.path === `${kind}.${String(field)}` && wrong.value === fault[field];
        return (
          <div key={index} class="fault">
            {fields.map(([field, label]) => (
              <NumberInput
                key={label}
                label={label}
                value={fault[field] as number}
                isWrong={isWrong(field)}
                onChange={(value) => set(withItem(faults, index, { ...fault, [field]: value }))}
              />
            ))}
            <IconButton
              icon="close"
              label={t(`Remove: ${name}`, `移除：${name}`)}
              onClick={() => set(withoutItem(faults, index))}
            />
            {wrong && fields.some(([field]) => isWrong(field)) && (
              <ErrorText text={explainWrongField(t, wrong)} />
            )}
          </div>
        );
      })}
    </>
  );
}
