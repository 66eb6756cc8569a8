import { useStore } from "../../state/store.ts";
import { useText } from "../../ui/useText.ts";
import { Lazy } from "../common/Lazy.tsx";
import { type Kind, SlotControl, useIdleWithoutReducers } from "./SlotControl.tsx";

/** The combiner and the reducer choose from the same kinds, except for two that only a combiner has. */
export function ReducerControl({ slot }: { slot: "combiner" | "reducer" }) {
  const t = useText();
  const { draft, runner } = useStore();
  const { value } = runner.schema.value;
  const number = value.findIndex((type) => type !== "text");
  const field = value.length > 1 && number >= 0 ? number : undefined;

  const all: Kind<typeof slot>[] = [
    [{ kind: "none" }, t("Spills hold every pair.", "每个键值对都写入溢写文件。")],
    [{ kind: "identity" }, t("Writes every pair as it comes.", "原样写出每个键值对。")],
    [{ kind: "sum" }, t("Adds up each key's values.", "把每个键的值加起来。")],
    [{ kind: "count" }, t("Counts each key's values, as sum++ does.", "数每个键有几个值，相当于 sum++。")],
    [{ kind: "mean", field }, t("The mean of each key's values.", "每个键的平均值。")],
    [
      { kind: "sum-and-count" },
      t("Carries a sum and a count, for the mean reducer.", "携带总和与个数，交给 mean Reducer。"),
    ],
    [{ kind: "min", field }, t("Each key's least value.", "每个键的最小值。")],
    [{ kind: "max", field }, t("Each key's greatest value.", "每个键的最大值。")],
    [
      { kind: "min-max-mean", field },
      t("The least and greatest record, and the mean.", "最小和最大的那条记录，以及平均值。"),
    ],
    [
      { kind: "first" },
      t("The first values to arrive. The rest are dropped.", "只取最先到达的值，其余丢弃。"),
    ],
    [{ kind: "top", field }, t("Each key's greatest few values.", "每个键最大的前几个值。")],
    [{ kind: "distinct" }, t("Each key's values, without repeats.", "每个键的值，去掉重复的。")],
    [
      { kind: "concat" },
      t("Joins the values into text, in order of arrival.", "按到达顺序把值连成一段文本。"),
    ],
    [
      { kind: "join", left: draft.files.value[0]?.name ?? "" },
      t("Joins two tables by the tag in the value's first field.", "按值的第一个字段（标记）连接两张表。"),
    ],
  ];
  const kinds = all.filter(
    ([{ kind }]) => slot === "combiner" || (kind !== "none" && kind !== "sum-and-count"),
  );
  return (
    <SlotControl
      slot={slot}
      kinds={kinds}
      idle={useIdleWithoutReducers()}
      options={(pick, set) =>
        pick.kind !== "none" &&
        pick.kind !== "sum" && (
          <Lazy load={() => import("./ReducerOptions.tsx")}>
            {(code) => <code.ReducerOptions pick={pick} set={set} />}
          </Lazy>
        )
      }
    />
  );
}
