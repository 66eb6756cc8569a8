import { methodName } from "../../reasons/methodName.ts";
import { pairsOutReason } from "../../reasons/pairsOut.ts";
import { ownershipReasons, readsLines } from "../../reasons/records.ts";
import { fileName, shuffledNames } from "../../text/names.ts";
import { code } from "../../text/translate.ts";
import { figure, size } from "../../text/units.ts";
import { PartitionTag } from "../../ui/Partition.tsx";
import { Fields } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import type { MapSummary, RowContent, Summary } from "../../wasm/engine.js";
import { Facts } from "../common/Facts.tsx";
import { Rows } from "../common/Rows.tsx";
import { Unrecorded, whyUnrecorded } from "./notes.tsx";
import { PrintedLine } from "./PrintedLine.tsx";
import { StageHead } from "./StageHead.tsx";
import type { StageProps } from "./stageProps.ts";
import { TaskPicker, useChosen } from "./TaskPicker.tsx";

export function MapStage({ run }: StageProps) {
  const t = useText();
  const map = useChosen(run, "map").number;
  const { lines, pairs, reads } = run.summary.maps[map] as MapSummary;
  const { settings } = run.summary;
  const [key, value] = shuffledNames(run.summary, run.classes);
  const ranges = reads
    .slice(0, 8)
    .map(({ file, start, end }) => `${code(fileName(file))} ${start}–${end - 1}`);
  return (
    <>
      <StageHead>
        <TaskPicker run={run} kind="map" />
        <Facts
          facts={[
            [
              readsLines(run.summary) ? t("Lines in", "读入行数") : t("Records in", "读入记录数"),
              figure(lines),
              [
                ranges.length > 0 &&
                  run.summary.inputRules.records.kind !== "other" &&
                  t(
                    `This map read the bytes ${ranges.join(", ")}.`,
                    `这个 map 读取的字节是 ${ranges.join("，")}。`,
                  ),
                ...ownershipReasons(t, run.summary),
              ],
            ],
            [
              t("Pairs out", "输出键值对"),
              figure(pairs),
              [
                pairsOutReason(t, run.summary, "map"),
                settings.reducers > 0 &&
                  t(
                    "Each gets its partition at once, and is serialized into the ring. " +
                      "Click a pair, and the “why?” beside its partition gives the reason.",
                    "每一对都会立刻算出分区，并序列化到环形缓冲区中。点击某一对，再点分区旁的“为什么”，可以看到原因。",
                  ),
              ],
            ],
          ]}
        />
      </StageHead>
      <Rows
        run={run}
        listing={{ kind: "pairs", map }}
        label={t(`Output of map ${map}`, `map ${map} 的输出`)}
        layout={run.summary.picks ? "pairs" : "pairs with-methods"}
        headings={[
          "#",
          t("Partition", "分区"),
          `${t("Key", "键")} · ${key}`,
          `${t("Value", "值")} · ${value}`,
          t("Size", "大小"),
          t("Goes to", "去向"),
        ]}
        empty={
          (pairs > 0 && whyUnrecorded(t, run.summary)) ||
          t("This map emitted nothing.", "这个 map 没有输出。")
        }
      >
        {(row) =>
          row.kind === "printed" ? (
            <PrintedLine line={row} summary={run.summary} />
          ) : (
            <EmittedPair row={row} summary={run.summary} />
          )
        }
      </Rows>
      <Unrecorded run={run} />
    </>
  );
}

function EmittedPair({ row, summary }: { row: Extract<RowContent, { kind: "emitted" }>; summary: Summary }) {
  const t = useText();
  const { pair, partition, bytes, spill, number, writtenIn } = row;
  return (
    <>
      <span class="figure">
        {writtenIn ? <span class="badge">{methodName(t, writtenIn, summary)}</span> : number + 1}
      </span>
      <span>{partition === null ? "–" : <PartitionTag partition={partition} />}</span>
      <Fields pair={pair} part="key" />
      <Fields pair={pair} part="value" />
      <span class="figure">{bytes !== null && size(bytes)}</span>
      <span class="muted">{spill !== null && `spill${spill}`}</span>
    </>
  );
}
