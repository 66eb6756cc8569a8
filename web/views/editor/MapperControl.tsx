import { useStore } from "../../state/store.ts";
import { useText } from "../../ui/useText.ts";
import type { FieldPick } from "../../wasm/engine.js";
import { Lazy } from "../common/Lazy.tsx";
import { type Kind, SlotControl } from "./SlotControl.tsx";

const SEPARATORS = ["\t", ",", ";", "|"];
const ONE: FieldPick = { constant: "1", type: "int" };

export function MapperControl() {
  const t = useText();
  // Only a first suggestion, which stands in the box for the user to change.
  const [firstLine = ""] = useStore().draft.files.value[0]?.text.split("\n", 1) ?? [];
  const { viewer, isEmbedded } = useStore();
  const showsAll = isEmbedded || viewer.showsAllSettings.value;
  const separator = SEPARATORS.find((separator) => firstLine.includes(separator));
  const kinds: Kind<"mapper">[] = [
    [{ kind: "words" }, t("Emits (word, 1) for each word.", "每个单词输出 (单词, 1)。")],
    [{ kind: "lines" }, t("Emits each line as a key, with no value.", "每行作为键输出，没有值。")],
    [
      { kind: "fields", separator, key: [{ column: 0 }], value: [ONE] },
      t("Cuts each line into columns, counted from 0.", "把每行切成若干列，从 0 数起。"),
    ],
    [
      { kind: "regex", pattern: "(\\w+)", key: [{ group: 1 }], value: [ONE] },
      t("Emits a pair for each match of a Java regex.", "Java 正则表达式每匹配一次，输出一对。"),
    ],
    [{ kind: "identity" }, t("Passes the input's key and line through.", "原样输出输入的键和这一行。")],
  ];
  return (
    <SlotControl
      slot="mapper"
      kinds={kinds}
      options={(pick, set) =>
        (showsAll || pick.filter || "key" in pick) && (
          <Lazy load={() => import("./MapperOptions.tsx")}>
            {(code) => <code.MapperOptions pick={pick} set={set} />}
          </Lazy>
        )
      }
    />
  );
}
