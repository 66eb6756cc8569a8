import { NumberInput } from "../../ui/inputs.tsx";
import { useText } from "../../ui/useText.ts";
import { type Kind, SlotControl, useIdleWithoutReducers } from "./SlotControl.tsx";

export function GroupingControl() {
  const t = useText();
  const kinds: Kind<"grouping">[] = [
    [
      { kind: "same-as-sort" },
      t("Keys that tie in the sort share a reduce call.", "排序时相等的键进入同一次 reduce 调用。"),
    ],
    [
      { kind: "first-fields", count: 1 },
      t("Neighbours whose first fields agree share a call.", "前几个字段相同的相邻键进入同一次调用。"),
    ],
  ];
  return (
    <SlotControl
      slot="grouping"
      kinds={kinds}
      idle={useIdleWithoutReducers()}
      options={(pick, set) =>
        pick.kind === "first-fields" && (
          <NumberInput
            label={t("Fields", "字段数")}
            value={pick.count}
            onChange={(count) => set({ ...pick, count })}
          />
        )
      }
    />
  );
}
