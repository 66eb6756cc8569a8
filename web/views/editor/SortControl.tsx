import { useText } from "../../ui/useText.ts";
import { Lazy } from "../common/Lazy.tsx";
import { type Kind, SlotControl, useIdleWithoutReducers } from "./SlotControl.tsx";

export function SortControl() {
  const t = useText();
  const kinds: Kind<"sort">[] = [
    [
      { kind: "natural" },
      t("The key's own order. Text goes by its bytes.", "键自身的顺序。Text 按字节比较。"),
    ],
    [{ kind: "descending" }, t("The key's own order, reversed.", "与键自身的顺序相反。")],
    [
      { kind: "fields", by: [{ field: 0 }] },
      t("By some fields of the key, in turn.", "依次按键的若干字段排序。"),
    ],
    [{ kind: "numeric" }, t("Text keys, read as numbers.", "把 Text 键当作数字比较。")],
    [
      { kind: "ignore-case" },
      t("Text keys, with capitals and small letters alike.", "比较 Text 键，不区分大小写。"),
    ],
  ];
  return (
    <SlotControl
      slot="sort"
      kinds={kinds}
      idle={useIdleWithoutReducers()}
      options={(pick, set) =>
        pick.kind !== "natural" && (
          <Lazy load={() => import("./SortOptions.tsx")}>
            {(code) => <code.SortOptions pick={pick} set={set} />}
          </Lazy>
        )
      }
    />
  );
}
