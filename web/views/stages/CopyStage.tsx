import { shuffleMemoryReasons } from "../../reasons/merges.ts";
import { useStore } from "../../state/store.ts";
import { taskOfFile, viewOfFile } from "../../state/view.ts";
import { count, figure, size, sum } from "../../text/units.ts";
import { useText } from "../../ui/useText.ts";
import type { Segment } from "../../wasm/engine.js";
import { Facts } from "../common/Facts.tsx";
import { SearchedList } from "../common/SearchedList.tsx";
import { FileView } from "./FileView.tsx";
import { MergeTree } from "./MergeTree.tsx";
import { ClusterNote } from "./notes.tsx";
import { StageHead } from "./StageHead.tsx";
import type { StageProps } from "./stageProps.ts";
import { TaskPicker, useTask } from "./TaskPicker.tsx";

export function CopyStage({ run }: StageProps) {
  const t = useText();
  const { viewer } = useStore();
  const task = useTask(run, "reduce");
  if (!task) return <div class="list-placeholder" />;

  const { fetches, merges, files } = task;
  const file = files.find(({ path }) => path === viewer.view.value.file) ?? files.at(-1);
  const inMemory = fetches.filter((segment) => segment.inMemory).length;
  return (
    <>
      <StageHead>
        <TaskPicker run={run} kind="reduce" />
        <Facts
          facts={[
            [
              t("Copied", "拷贝"),
              size(sum(fetches, ({ index }) => index.partLength)),
              [
                t(
                  "The reducer takes its own partition's segment from each map's file.out, " +
                    `even an empty one: ${count(t, fetches.length, "segment")}, ` +
                    "with their end marks and CRCs.",
                  "reducer 从每个 map 的 file.out 中取走属于自己分区的那一段，空段也不例外：" +
                    `共 ${figure(fetches.length)} 个段，含结束标记和 CRC。`,
                ),
                t(
                  "Segments enter the merge shortest first, not by map number, which decides the order of equal keys.",
                  "各段按长度从短到长进入归并，而不是按 map 编号；相同键的先后顺序由此决定。",
                ),
              ],
            ],
            [
              t("To memory / disk", "到内存 / 磁盘"),
              `${figure(inMemory)} / ${figure(fetches.length - inMemory)}`,
              shuffleMemoryReasons(t, task.run.summary),
            ],
          ]}
        />
      </StageHead>
      <div class="beside">
        <div>
          <MergeTree summary={run.summary} passes={merges} open={file?.path} />
          {fetches.length > 0 && <FetchList fetches={fetches} />}
        </div>
        {file && (
          <FileView
            run={task.run}
            file={file}
            combined={merges.some(({ output, combined }) => combined && output === file.path)}
          />
        )}
      </div>
      <ClusterNote
        run={run}
        topic={t("copying over HTTP", "通过 HTTP 拷贝")}
        text={t(
          "Reducers start while maps still run, and ask the ApplicationMaster every second which have finished. " +
            "Five copier threads each take a random machine that has output ready, and copy from it over HTTP. " +
            "Segments arrive in no fixed order, so values under one key may too.",
          "map 还没全部结束，reducer 就已启动，并且每秒向 ApplicationMaster 询问哪些 map 完成了。" +
            "五个拷贝线程各自随机挑一台有输出的机器，通过 HTTP 拷贝。各段到达的顺序不固定，同一个键下各个值的顺序也就不固定。",
        )}
        locally={t(
          "On the local runner here, a reducer copies in task order, after the last map.",
          "在这里本地运行时，reducer 在所有 map 结束之后按任务顺序拷贝。",
        )}
      />
    </>
  );
}

function FetchList({ fetches }: { fetches: Segment[] }) {
  const t = useText();
  const { viewer, playback } = useStore();
  const action = playback.moment.value?.action;
  // On a cluster, the segments arrive in any order.
  const maps = fetches.map(({ file }) => taskOfFile(file).number);
  const current = action?.kind === "fetch" ? maps.indexOf(action.map) : Number.POSITIVE_INFINITY;
  return (
    <SearchedList
      label={t("Copied segments", "拷贝的各段")}
      layout="fetches"
      textOf={(at) => `map ${maps[at]}`}
      headings={[t("Copied from", "来源"), t("Offset", "偏移"), t("Size", "大小"), t("To", "去向")]}
      total={fetches.length}
      height={6}
      onActivate={(at) => viewer.open(viewOfFile(fetches[at]?.file ?? ""))}
      row={(at) => {
        const { index, inMemory, partition } = fetches[at] as Segment;
        const map = maps[at] as number;
        return {
          attributes: {
            "data-time": at < current ? undefined : at > current ? "later" : "now",
            "data-lit": viewer.passesTask("map", map) && viewer.passesTask("reduce", partition),
          },
          content: (
            <>
              <span>map {map}</span>
              <span class="figure">{figure(index.offset)}</span>
              <span class="figure">{size(index.partLength)}</span>
              <span>{inMemory ? t("memory", "内存") : t("disk", "磁盘")}</span>
            </>
          ),
        };
      }}
    />
  );
}
