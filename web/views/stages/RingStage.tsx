import { BUFFER_SIZE } from "../../formats/properties.ts";
import {
  bytesInUse,
  capacityReasons,
  DESCRIPTOR_BYTES,
  mapperPointers,
  overlapNote,
  softLimitReasons,
  usedReasons,
} from "../../reasons/ring.ts";
import { useStore } from "../../state/store.ts";
import { fileName } from "../../text/names.ts";
import { count, size } from "../../text/units.ts";
import { PartitionTag } from "../../ui/Partition.tsx";
import { InlinePair } from "../../ui/text.tsx";
import { useQuery } from "../../ui/useQuery.ts";
import { useText } from "../../ui/useText.ts";
import type { RingState } from "../../wasm/engine.js";
import { type Fact, Facts } from "../common/Facts.tsx";
import { Rows } from "../common/Rows.tsx";
import { DescriptorList } from "./DescriptorList.tsx";
import { ClusterNote, Unrecorded } from "./notes.tsx";
import { RingDrawing } from "./RingDrawing.tsx";
import { StageHead } from "./StageHead.tsx";
import type { StageProps } from "./stageProps.ts";
import { TaskPicker, useChosen, useTask } from "./TaskPicker.tsx";

const LESSON_RING_BYTES = 320;
/** Less than this fraction of a ring is too thin to see. */
const MIN_VISIBLE_FRACTION = 0.02;

export function RingStage({ run }: StageProps) {
  const t = useText();
  const { viewer, playback } = useStore();
  const map = useChosen(run, "map").number;
  const task = useTask(run, "map");
  const followed = viewer.followed.value;
  const ring = useQuery(async () => {
    // With nothing playing, the ring is shown as it holds the followed record.
    const usual = await run.ask("ring", map, playback.cursor.value);
    const emitted = followed?.trail.stops.find(
      ({ first }) => first.action.kind === "emit" && first.task.number === map,
    )?.first;
    const isElsewhere =
      playback.cursor.value === null && emitted && !usual?.records.some((record) => record.lit);
    const state = isElsewhere ? await run.ask("ring", map, emitted.step) : usual;
    return state === undefined ? undefined : { state, settings: run.summary.settings };
  }, [run, map, playback.cursor.value, followed]);
  const { state, settings } = ring ?? { state: undefined, settings: run.summary.settings };

  const spare = Math.round(100 * (1 - settings.ring.spillPercent));
  const spill = task?.spills[state?.spill ?? -1];
  const facts: Fact[] = [
    [t("Buffer", "缓冲区"), size(settings.ring.capacity), capacityReasons(t)],
    [t("Soft limit", "溢写阈值"), size(settings.ring.softLimit), softLimitReasons(t, settings)],
  ];
  const { capacity } = settings.ring;
  if (state)
    facts.push([t("In use", "已占用"), size(bytesInUse(state, capacity)), usedReasons(t, state, capacity)]);
  return (
    <>
      <StageHead>
        <TaskPicker run={run} kind="map" />
        <Facts facts={facts} />
      </StageHead>
      {state === undefined && <div class="list-placeholder" />}
      {state === null && (
        <p class="empty">
          {run.summary.traced
            ? t("The ring is not recorded while one key is traced.", "只追踪一个键时，不会录制缓冲区。")
            : t(
                "This map emitted nothing, or came after the end of the recording.",
                "这个 map 没有输出，或者不在录制范围内。",
              )}
        </p>
      )}
      {state && (
        <div class="ring">
          <RingDrawing key={`${map} ${settings.ring.capacity}`} state={state} settings={settings.ring} />
          <div class="ring-side">
            <RingTitle state={state} capacity={settings.ring.capacity} />
            {state.beside && (
              <p class="hint">{overlapNote(t, state, spill, run.summary.maps[map]?.pairs ?? 0)}</p>
            )}
            <DescriptorList state={state} />
            <Pointers state={state} />
          </div>
          {task && spill && <SpillPreview run={task.run} file={spill.file} />}
        </div>
      )}
      <Unrecorded run={run} />
      <ClusterNote
        run={run}
        topic={t("writing while a spill runs", "溢写期间继续写入")}
        text={t(
          `A second thread does the spill, and meanwhile the mapper goes on writing into the spare ${spare}%, from the new equator. ` +
            "It waits only if one side of that equator runs out of room. So the records in each spill can vary from run to run.",
          `溢写由另一个线程完成，与此同时 Mapper 从新的赤道开始，继续写入剩下的 ${spare}% 空间，赤道的某一侧放不下了才会等待。` +
            "因此每次溢写包含哪些记录，可能每次运行都不同。",
        )}
        locally={t(
          "On the local runner here, each spill ends before the next record arrives, which is one of the orders that Hadoop may take.",
          "在这里本地运行时，每次溢写都在下一条记录到来之前结束，这是 Hadoop 可能出现的顺序之一。",
        )}
      />
    </>
  );
}

function RingTitle({ state, capacity }: { state: RingState; capacity: number }) {
  const t = useText();
  const { draft, playback } = useStore();
  const records = count(t, state.count, "record");
  const isSpeck = state.used / capacity < MIN_VISIBLE_FRACTION && capacity > LESSON_RING_BYTES * 100;
  // Just under half of what it holds, so that the map spills a few times.
  const shrunk = Math.max(
    LESSON_RING_BYTES,
    DESCRIPTOR_BYTES * Math.round((0.45 * state.used) / DESCRIPTOR_BYTES),
  );
  return (
    <div class="ring-title">
      <h3>
        {state.spilling
          ? t(`Sorted, and spilling ${records}`, `已排序，正在溢写 ${records}`)
          : t(`Holding ${records}`, `缓冲区中有 ${records}`)}
      </h3>
      {isSpeck && (
        <button type="button" class="button" onClick={() => draft.setProperty(BUFFER_SIZE, String(shrunk))}>
          {t(`Too large to see: shrink it to ${size(shrunk)}`, `大得看不清：缩小到 ${size(shrunk)}`)}
        </button>
      )}
      {playback.cursor.value !== state.step && (
        <button
          type="button"
          class="button quiet"
          onClick={() => {
            playback.seek(state.step);
            playback.toggle();
          }}
        >
          {t("Play on from here", "从这里接着播放")}
        </button>
      )}
    </div>
  );
}

/** The file that the ring's records go to. In playback it fills as they are written. */
function SpillPreview({ run, file }: StageProps & { file: string }) {
  const t = useText();
  return (
    <div class="ring-spill">
      <div class="ring-title">
        <h3>→ {fileName(file)}</h3>
      </div>
      <Rows
        run={run}
        listing={{ kind: "records", file }}
        label={t(`Records of ${fileName(file)}`, `${fileName(file)} 的记录`)}
        layout="preview"
        height={10}
        empty=""
      >
        {(row) => (
          <>
            <span>
              <PartitionTag partition={row.partition} />
            </span>
            {row.kind === "record" ? (
              <InlinePair pair={row.pair} />
            ) : (
              <span class="segment-end">{t("end of segment", "段结束")}</span>
            )}
          </>
        )}
      </Rows>
    </div>
  );
}

/** Under Hadoop's own names, for those who go on to read MapTask.java. */
function Pointers({ state }: { state: RingState }) {
  const t = useText();
  const pointers = mapperPointers(state);
  // It stays open while the player passes through other views.
  const { showsPointers } = useStore().viewer;
  const rows: [string, number, string][] = [
    ["equator", pointers.equator, t("Where data and descriptors both start", "赤道：数据和元数据共同的起点")],
    ["bufindex", pointers.dataEnd, t("Where the next byte of data goes", "下一个数据字节的位置")],
    [
      "kvindex",
      pointers.nextSlot / Int32Array.BYTES_PER_ELEMENT,
      t(
        `Where the next descriptor goes, in ints: byte ${pointers.nextSlot}`,
        `下一条元数据的位置，以 int 计，即第 ${pointers.nextSlot} 字节`,
      ),
    ],
    ["bufvoid", pointers.wrapAt, t("Where data wraps around to 0", "数据绕回 0 的位置")],
  ];
  return (
    <details
      class="pointers"
      open={showsPointers.value}
      onToggle={({ currentTarget }) => {
        showsPointers.value = currentTarget.open;
      }}
    >
      <summary>{t("Hadoop's pointers", "Hadoop 的指针")}</summary>
      <dl>
        {rows.map(([name, value, meaning]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
            <dd class="muted">{meaning}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
