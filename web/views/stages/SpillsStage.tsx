import { fileSizeReasons, spillCombinerReasons, triggerName, triggerReasons } from "../../reasons/spills.ts";
import { useStore } from "../../state/store.ts";
import { fileName } from "../../text/names.ts";
import { figure, size, sum } from "../../text/units.ts";
import { Picker } from "../../ui/Picker.tsx";
import { useText } from "../../ui/useText.ts";
import { Facts } from "../common/Facts.tsx";
import { FileView } from "./FileView.tsx";
import { StageHead } from "./StageHead.tsx";
import type { StageProps } from "./stageProps.ts";
import { TaskPicker, useTask } from "./TaskPicker.tsx";

export function SpillsStage({ run }: StageProps) {
  const t = useText();
  const { viewer } = useStore();
  const task = useTask(run, "map");
  if (!task) return <div class="list-placeholder" />;

  const { spills, files } = task;
  const { summary } = task.run;
  const chosen = Math.max(
    0,
    spills.findIndex(({ file }) => file === viewer.view.value.file),
  );
  const spill = spills[chosen];
  const file = files[chosen];
  return (
    <>
      <StageHead>
        <TaskPicker run={run} kind="map" />
        {spill && (
          <Picker
            label={t("Choose a spill", "选择溢写文件")}
            count={spills.length}
            chosen={chosen}
            choice={(at) => {
              const path = spills[at]?.file ?? "";
              return { name: fileName(path), lit: viewer.passesFile(path) };
            }}
            onChoose={(at) => viewer.open({ file: spills[at]?.file ?? "" })}
          />
        )}
        {spill && file && (
          <Facts
            facts={[
              [
                t("Tripped by", "触发原因"),
                triggerName(t, spill),
                triggerReasons(t, spill, summary.settings),
              ],
              [
                "Combiner",
                spill.combined
                  ? `${figure(spill.records)} → ${figure(spill.recordsWritten)}`
                  : t("did not run", "未运行"),
                spillCombinerReasons(t, spill, summary),
              ],
              [
                t("Size", "大小"),
                size(sum(file.segments, ({ index }) => index.partLength)),
                fileSizeReasons(t, file, summary.settings),
              ],
            ]}
          />
        )}
      </StageHead>
      {spill && file ? (
        <FileView run={task.run} file={file} combined={spill.combined} />
      ) : (
        <p class="empty">{t("This map never spilled.", "这个 map 没有发生溢写。")}</p>
      )}
    </>
  );
}
