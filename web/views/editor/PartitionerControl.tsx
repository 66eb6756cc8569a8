import { useStore } from "../../state/store.ts";
import { useText } from "../../ui/useText.ts";
import { Lazy } from "../common/Lazy.tsx";
import { type Kind, SlotControl, useIdleWithoutReducers } from "./SlotControl.tsx";

export function PartitionerControl() {
  const t = useText();
  const { runner } = useStore();
  const reducers = runner.run.value?.summary.settings.reducers;
  const isText = runner.schema.value.key[0] === "text";
  const boundaries = Array.from({ length: Math.min((reducers ?? 2) - 1, 25) }, (_, at) => {
    const fraction = (at + 1) / Math.min(reducers ?? 2, 26);
    return isText ? String.fromCharCode(97 + Math.floor(26 * fraction)) : String(Math.round(100 * fraction));
  });
  const kinds: Kind<"partitioner">[] = [
    [
      { kind: "hash" },
      t(
        "Hadoop's default: the key's hash, modulo the reducers.",
        "Hadoop 的默认做法：键的哈希值对 reducer 个数取余。",
      ),
    ],
    [
      { kind: "hash-fields", fields: [0] },
      t("Hashes only some fields of the key.", "只对键的部分字段取哈希。"),
    ],
    [
      { kind: "table", rows: [{ text: isText ? "t" : "1", partition: 0 }], default: 1 },
      t("Looks the key up in a table.", "按对照表给键分配分区。"),
    ],
    [
      { kind: "ranges", boundaries },
      t("Cuts the sorted keys at boundaries that you give.", "在你给出的分界点处切开有序的键。"),
    ],
    [
      { kind: "sampled-ranges" },
      t("Finds the boundaries by sampling, for a total order.", "抽样确定分界点，得到全局有序的结果。"),
    ],
  ];
  const idle =
    useIdleWithoutReducers() ||
    (reducers === 1 && t("Never called: there is one reducer.", "不会被调用：只有一个 reducer。"));
  return (
    <SlotControl
      slot="partitioner"
      kinds={kinds}
      idle={idle}
      options={(pick, set) =>
        pick.kind !== "hash" && (
          <Lazy load={() => import("./PartitionerOptions.tsx")}>
            {(code) => <code.PartitionerOptions pick={pick} set={set} />}
          </Lazy>
        )
      }
    />
  );
}
