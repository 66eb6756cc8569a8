import { mergeCombinerReasons, passReasons } from "../../reasons/merges.ts";
import { fileSizeReasons } from "../../reasons/spills.ts";
import { useStore } from "../../state/store.ts";
import { figure, size, sum } from "../../text/units.ts";
import { useText } from "../../ui/useText.ts";
import { Facts } from "../common/Facts.tsx";
import { FileView } from "./FileView.tsx";
import { MergeTree } from "./MergeTree.tsx";
import { ClusterNote } from "./notes.tsx";
import { StageHead } from "./StageHead.tsx";
import type { StageProps } from "./stageProps.ts";
import { TaskPicker, useChosen, useTask } from "./TaskPicker.tsx";

export function MergeStage({ run }: StageProps) {
  const t = useText();
  const { viewer } = useStore();
  const task = useTask(run, "map");
  const partition = useChosen(run, "reduce").number;
  if (!task) return <div class="list-placeholder" />;

  const { summary } = task.run;
  const spills = task.spills.length;
  const merged = task.files.slice(spills);
  const output = merged.at(-1);
  const file = merged.find(({ path }) => path === viewer.view.value.file) ?? output;
  const passes = task.merges.filter((pass) => pass.partition === partition);
  const combined = task.merges.some((pass) => pass.combined);
  return (
    <>
      <StageHead>
        <TaskPicker run={run} kind="map" />
        {spills > 1 && <TaskPicker run={run} kind="reduce" asPartition />}
        {output && (
          <Facts
            facts={[
              [
                t("Passes", "归并轮数"),
                spills > 1 ? figure(passes.length) : t("none", "无"),
                passReasons(t, spills, summary.settings),
              ],
              [
                "Combiner",
                combined ? t("ran again", "再次运行") : t("did not run", "未运行"),
                mergeCombinerReasons(t, spills, combined, summary),
              ],
              [
                "file.out",
                size(sum(output.segments, ({ index }) => index.partLength)),
                fileSizeReasons(t, output, summary.settings),
              ],
            ]}
          />
        )}
      </StageHead>
      {file ? (
        <div class="beside">
          {spills > 1 && <MergeTree summary={run.summary} passes={passes} open={file.path} />}
          <FileView run={task.run} file={file} combined={combined && file === output} />
        </div>
      ) : (
        <p class="empty">{t("This map failed before its merge.", "这个 map 在归并之前就失败了。")}</p>
      )}
      <ClusterNote
        run={run}
        topic={t("heartbeats", "心跳")}
        text={t(
          "A task reports its progress to the job's ApplicationMaster every few seconds, and one that falls silent is run again elsewhere. " +
            "When a map has finished file.out it says so, and reducers learn of it the next time that they ask for news.",
          "任务每隔几秒向作业的 ApplicationMaster 汇报一次进度，长时间没有消息的任务会在别处重跑。" +
            "map 写完 file.out 后会报告完成，reducer 在下一次询问时得知。",
        )}
        locally={t(
          "On the local runner, the tasks simply run one after another.",
          "本地运行时，任务只是一个接一个地运行。",
        )}
      />
    </>
  );
}
