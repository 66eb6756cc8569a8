import { useShown, useStore } from "../../state/store.ts";
import { Picker } from "../../ui/Picker.tsx";
import { useText } from "../../ui/useText.ts";

/** The job's heading, with the choice between picks and Java. */
export function JobTabs() {
  const t = useText();
  const { draft, opener } = useStore();
  const canSwitch = useShown("controls")("java");
  const chosen = draft.program.value ? 1 : 0;
  const names = [t("Picks", "预设组件"), chosen ? "Java" : t("Edit as Java", "用 Java 编写")];
  return (
    <div class="section-head">
      <h2>{t("Job", "作业")}</h2>
      {canSwitch && (
        <Picker
          label={t("How the job is written", "作业的写法")}
          count={names.length}
          chosen={chosen}
          choice={(at) => ({ name: names[at] ?? "" })}
          onChoose={(at) => at !== chosen && opener.withProgram((code) => code.switchTabs(draft))}
        />
      )}
    </div>
  );
}
