import { useMemo } from "preact/hooks";
import { nodeNames } from "../../reasons/clock.ts";
import { ownershipReasons, readsLines } from "../../reasons/records.ts";
import { splitCountReasons, splitSize, splitSizeReasons } from "../../reasons/splits.ts";
import { useStore } from "../../state/store.ts";
import { fileName } from "../../text/names.ts";
import { figure, size, sum } from "../../text/units.ts";
import { Picker } from "../../ui/Picker.tsx";
import { Visible } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import type { Chunk, InputFile, Summary } from "../../wasm/engine.js";
import { Facts } from "../common/Facts.tsx";
import { Rows } from "../common/Rows.tsx";
import { SearchedList } from "../common/SearchedList.tsx";
import { PaperButton } from "../paper/PaperButton.tsx";
import { Bzip2Blocks } from "./Bzip2Blocks.tsx";
import { ClusterNote } from "./notes.tsx";
import { PackingNote } from "./PackingNote.tsx";
import { SequenceInput } from "./SequenceRecords.tsx";
import { StageHead } from "./StageHead.tsx";
import type { StageProps } from "./stageProps.ts";

/** With more than this many in a bar, chunks and blocks would be too thin to tell apart. */
const MAX_MARKS = 200;
const MIN_LABELLED_FRACTION = 0.06;

interface MapChunk extends Chunk {
  map: number;
  /** Alternates from split to split along the file. */
  shade: number;
  /** Whether it is all of its split. */
  isWhole: boolean;
}

function chunksOf({ maps }: Summary, path: string | undefined): MapChunk[] {
  const chunks = maps.flatMap(({ split }, map) =>
    split
      .filter(({ file }) => file === path)
      .map((chunk) => ({ ...chunk, map, shade: 0, isWhole: split.length === 1 })),
  );
  chunks.sort((a, b) => a.start - b.start);
  for (const [at, chunk] of chunks.entries()) {
    const last = chunks[at - 1];
    if (last) chunk.shade = last.map === chunk.map ? last.shade : 1 - last.shade;
  }
  return chunks;
}

export function SplitsStage({ run }: StageProps) {
  const t = useText();
  const { viewer } = useStore();
  const { summary } = run;
  const chosen = Math.max(
    0,
    summary.inputs.findIndex(({ path }) => path === viewer.view.value.input),
  );
  const file = summary.inputs[chosen];
  const chunks = useMemo(() => chunksOf(summary, file?.path), [summary, file]);

  return (
    <>
      <StageHead>
        {file && (
          <Picker
            label={t("Choose an input file", "选择输入文件")}
            count={summary.inputs.length}
            chosen={chosen}
            choice={(at) => {
              const path = summary.inputs[at]?.path ?? "";
              return { name: fileName(path), lit: viewer.passesFile(path) };
            }}
            onChoose={(at) => viewer.open({ input: summary.inputs[at]?.path ?? "" })}
          />
        )}
        <Facts
          facts={[
            [t("Split size", "切片大小"), splitSize(t, summary), splitSizeReasons(t, summary)],
            [t("Splits", "切片数"), figure(summary.maps.length), splitCountReasons(t, summary, file, chunks)],
            [
              readsLines(summary) ? t("Lines read", "读入行数") : t("Records read", "读入记录数"),
              figure(sum(summary.maps, (map) => map.lines)),
              ownershipReasons(t, summary),
            ],
          ]}
        />
      </StageHead>
      {file ? (
        <>
          <ByteBar file={file} chunks={chunks} blockSize={summary.settings.splits.blockSize} />
          {file.bzip2 && <Bzip2Blocks run={run} file={file} chunks={chunks} />}
          <PackingNote run={run} listing={{ kind: "input", file: file.path }} length={file.length} />
          {file.sequence ? (
            <SequenceInput run={run} file={file.path} />
          ) : (
            <Lines run={run} file={file} chunks={chunks} />
          )}
        </>
      ) : (
        <p class="empty">
          {t(
            "These splits are not FileSplits, so they name no file to show. The program's own RecordReader makes the records.",
            "这些切片不是 FileSplit，没有指明可以显示的文件。记录由程序自己的 RecordReader 产生。",
          )}
        </p>
      )}
      <SplitList summary={summary} />
      <PaperButton />
      <ClusterNote
        run={run}
        topic={t("replicas and locality", "副本与数据本地性")}
        text={t(
          "HDFS stores each block on three machines by default. A split names the machines that have its block, " +
            "and YARN tries to start the map on one of them, or at least in the same rack. That is why splits are the size of blocks.",
          "HDFS 默认把每个块存放在三台机器上。切片记录了哪些机器有它的块，YARN 会尽量在其中一台、或至少在同一机架上启动 map。" +
            "这就是切片默认与块一样大的原因。",
        )}
        locally={t(
          "The local runner has one machine and no replica.",
          "本地运行时只有一台机器，也没有副本。",
        )}
      />
    </>
  );
}

function Lines({ run, file, chunks }: StageProps & { file: InputFile; chunks: MapChunk[] }) {
  const t = useText();
  const shades = useMemo(() => new Map(chunks.map(({ map, shade }) => [map, shade])), [chunks]);
  const failed = run.summary.failure?.line;
  // Each row is then a record, and its number is not that of its line.
  const isDelimited = run.summary.inputRules.records.kind === "delimited";
  const hasFailed = (index: number, offset: number) =>
    failed?.file === file.path && (isDelimited ? failed.offset === offset : failed.number === index + 1);
  const numberHeading = isDelimited ? t("Record", "记录") : t("Line", "行");
  return (
    <>
      <Rows
        run={run}
        listing={{ kind: "input", file: file.path }}
        label={t(`Lines of ${fileName(file.path)}`, `${fileName(file.path)} 的各行`)}
        layout="input-lines"
        headings={[numberHeading, t("Offset", "偏移"), t("Read by", "读取者"), t("Text", "内容")]}
        height={10}
        empty={t("This file is empty.", "这个文件是空的。")}
      >
        {({ offset, pieces, readers }, index) => (
          <>
            <span class={hasFailed(index, offset) ? "figure failed" : "figure"}>{index + 1}</span>
            <span class="figure">{offset}</span>
            <span>{readers.length > 0 ? `map ${readers.join(", ")}` : "–"}</span>
            <span class="data">
              {pieces.map(({ text, split, cut }, at) => {
                const isOverread =
                  readsLines(run.summary) && split !== null && readers.length > 0 && !readers.includes(split);
                return (
                  <span
                    key={at}
                    class={isOverread ? "piece overread" : "piece"}
                    data-shade={split === null ? undefined : shades.get(split)}
                    data-cut={cut ? `✂ ${t("split", "切片")} ${split}` : undefined}
                    title={
                      isOverread
                        ? t(
                            `map ${split} skips these bytes, and map ${readers[0]} reads them`,
                            `map ${split} 跳过这些字节，由 map ${readers[0]} 读取`,
                          )
                        : undefined
                    }
                  >
                    <Visible text={text} words />
                  </span>
                );
              })}
            </span>
          </>
        )}
      </Rows>
      {readsLines(run.summary) && (
        <p class="legend">
          <span class="piece overread">{t("Underlined", "带下划线")}</span>
          {t(
            "bytes are skipped by the map whose split they lie in. " +
              "The map that owns the line reads on past its own split to get them.",
            "的字节被所在切片的 map 跳过；这一行所属的 map 会越过自己的切片来读取它们。",
          )}
        </p>
      )}
    </>
  );
}

/** The file from its first byte to its last, with its chunks and the edges of its blocks. */
function ByteBar({ file, chunks, blockSize }: { file: InputFile; chunks: MapChunk[]; blockSize: number }) {
  const t = useText();
  if (file.length === 0 || chunks.length > MAX_MARKS) return null;
  const percentOf = (bytes: number) => `${(100 * bytes) / file.length}%`;
  const blocks = Math.ceil(file.length / blockSize);
  return (
    <div class="byte-bar">
      <div class="chunks">
        {chunks.map(({ start, length, map, shade, isWhole }, at) => (
          <span
            key={at}
            data-shade={shade}
            style={{ left: percentOf(start), width: percentOf(length) }}
            title={`${t("split", "切片")} ${map}: ${start}+${length}`}
          >
            {length >= file.length * MIN_LABELLED_FRACTION &&
              (isWhole
                ? `${t("split", "切片")} ${map} · ${size(length)}`
                : t(`${size(length)} of split ${map}`, `切片 ${map} 中的 ${size(length)}`))}
          </span>
        ))}
      </div>
      <div class="blocks">
        {Array.from({ length: blocks <= MAX_MARKS ? blocks : 0 }, (_, block) => (
          <span
            key={block}
            style={{ width: percentOf(Math.min(blockSize, file.length - block * blockSize)) }}
          >
            {blockSize >= file.length * MIN_LABELLED_FRACTION && `${t("block", "块")} ${block}`}
            {blocks === 1 &&
              t(
                `: a block holds ${size(blockSize)}, so the whole file is in one`,
                `：一个块有 ${size(blockSize)}，整个文件都在里面`,
              )}
          </span>
        ))}
      </div>
    </div>
  );
}

function SplitList({ summary }: { summary: Summary }) {
  const t = useText();
  const { viewer } = useStore();
  return (
    <SearchedList
      label={t("All splits, in task order", "全部切片，按任务顺序")}
      layout="split-list"
      textOf={(map) => `map ${map} ${summary.maps[map]?.split.map(({ file }) => file).join(" ")}`}
      headings={[
        "Map",
        t("Length", "长度"),
        readsLines(summary) ? t("Lines", "行数") : t("Records", "记录数"),
        t("Split, as file:start+length", "切片（文件:起点+长度）"),
      ]}
      total={summary.maps.length}
      height={6}
      onActivate={(map) => viewer.open({ map, input: summary.maps[map]?.split[0]?.file ?? "" })}
      row={(map) => {
        const { split = [], lines = 0 } = summary.maps[map] ?? {};
        const hosts = summary.cluster?.splitHosts[map];
        const chunks = split
          .slice(0, MAX_MARKS)
          .map(({ file, start, length }) => `${fileName(file)}:${start}+${length}`);
        return {
          attributes: { "data-lit": viewer.passesTask("map", map) },
          content: (
            <>
              <span>map {map}</span>
              <span class="figure">{split.length > 0 ? size(sum(split, (chunk) => chunk.length)) : "–"}</span>
              <span class="figure">{figure(lines)}</span>
              {split.length > 0 ? (
                <span class="data">
                  {chunks.join(", ") + (split.length > MAX_MARKS ? ", …" : "")}
                  {hosts?.length ? <span class="muted">{` @ ${nodeNames(t, hosts)}`}</span> : null}
                </span>
              ) : (
                <span class="muted">{t("names no file", "没有指明文件")}</span>
              )}
            </>
          ),
        };
      }}
    />
  );
}
