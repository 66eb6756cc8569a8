import type { VNode } from "preact";
import type { Run } from "../../engine/client.ts";
import { useStore } from "../../state/store.ts";
import type { FileMode } from "../../state/view.ts";
import { CODEC_NAMES, fileName, shuffledNames } from "../../text/names.ts";
import { compressedSize, count, figure, size, sum } from "../../text/units.ts";
import { PartitionTag } from "../../ui/Partition.tsx";
import { Picker } from "../../ui/Picker.tsx";
import { Fields, InlinePair } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import type { Codec, StoredFile } from "../../wasm/engine.js";
import { Rows } from "../common/Rows.tsx";
import { SearchedList } from "../common/SearchedList.tsx";
import { CallList } from "./CallList.tsx";
import type { StageProps } from "./stageProps.ts";

const CRC_BYTES = 4;

interface FileProps extends StageProps {
  file: StoredFile;
}

/** All that the views of an IFile need. The file may belong to no run. */
interface IFileProps {
  run: Pick<Run, "ask">;
  file: StoredFile;
  types: [key: string, value: string];
  codec: Codec | null;
}

/** One of a run's own files. */
export function FileView({ run, file, combined }: FileProps & { combined: boolean }) {
  const { settings } = run.summary;
  return (
    <IFileView
      run={run}
      file={file}
      types={shuffledNames(run.summary, run.classes)}
      codec={settings.mapOutputCodec}
      // Files that hold one partition need no index, and Hadoop gives them none.
      hasIndex={/\/(spill\d+|file)\.out$/.test(file.path)}
      combiner={combined && <CallList run={run} listing={{ kind: "combines", file: file.path }} />}
    />
  );
}

/** An IFile, in any of the ways to look at it. */
export function IFileView({
  hasIndex,
  combiner,
  ...props
}: IFileProps & { hasIndex: boolean; combiner?: VNode | false }) {
  const t = useText();
  const { viewer } = useStore();
  const { file } = props;
  const names: Record<FileMode, string> = {
    records: t("Records", "记录"),
    combiner: t("Before and after the combiner", "Combiner 前后"),
    bytes: t("Bytes", "字节"),
    index: t("Index", "索引"),
  };
  const modes = (Object.keys(names) as FileMode[]).filter(
    (mode) => ({ records: true, combiner, bytes: true, index: hasIndex })[mode],
  );
  const chosen = Math.max(0, modes.indexOf(viewer.view.value.mode));
  const mode = modes[chosen];
  return (
    <div class="file-view">
      <div class="file-head">
        <h3>{file.path}</h3>
        <Picker
          label={t("Show the file as", "显示方式")}
          count={modes.length}
          chosen={chosen}
          choice={(at) => ({ name: names[modes[at] ?? "records"] })}
          onChoose={(at) => viewer.open({ mode: modes[at] ?? "records" })}
        />
      </div>
      <Saving {...props} />
      {mode === "records" && <Records {...props} />}
      {mode === "combiner" && combiner}
      {mode === "bytes" && <Bytes {...props} />}
      {mode === "index" && <Index file={file} />}
    </div>
  );
}

function Saving({ codec, file: { segments } }: IFileProps) {
  const t = useText();
  if (!codec) return null;
  const stored = sum(segments, ({ index }) => index.partLength);
  const plain = sum(segments, ({ index }) => index.rawLength + CRC_BYTES);
  return <p class="hint packing">{CODEC_NAMES[codec] + t(": ", "：") + compressedSize(t, stored, plain)}</p>;
}

function Records({ run, file, types }: IFileProps) {
  const t = useText();
  return (
    <Rows
      run={run}
      listing={{ kind: "records", file: file.path }}
      label={t(`Records of ${fileName(file.path)}`, `${fileName(file.path)} 的记录`)}
      layout="records"
      headings={[
        t("Partition", "分区"),
        `${t("Key", "键")} · ${types[0]}`,
        `${t("Value", "值")} · ${types[1]}`,
      ]}
      empty=""
    >
      {(row) => (
        <>
          <span>
            <PartitionTag partition={row.partition} />
          </span>
          {row.kind === "record" ? (
            <>
              <Fields pair={row.pair} part="key" />
              <Fields pair={row.pair} part="value" />
            </>
          ) : (
            <span class="segment-end">
              {t("end of segment: ", "段结束：")}
              {count(t, row.records, "record")}, {size(row.bytes)}
            </span>
          )}
        </>
      )}
    </Rows>
  );
}

function Bytes({ run, file, codec }: IFileProps) {
  const t = useText();
  return (
    <>
      <Rows
        run={run}
        listing={{ kind: "records", file: file.path }}
        label={t(`Bytes of ${fileName(file.path)}`, `${fileName(file.path)} 的字节`)}
        layout="bytes"
        headings={[t("Offset", "偏移"), t("Partition", "分区"), t("Meaning", "含义"), t("Bytes", "字节")]}
        empty=""
      >
        {(row) => (
          <>
            <span class="figure">{row.offset}</span>
            <span>
              <PartitionTag partition={row.partition} />
            </span>
            {row.kind === "record" ? (
              <InlinePair pair={row.pair} />
            ) : (
              <span class="muted">{t("end mark, CRC", "结束标记、CRC")}</span>
            )}
            <span class="data">
              {(row.kind === "record"
                ? Object.entries(row.hex)
                : [
                    ["lengths", "ff ff"],
                    ["crc", row.crc],
                  ]
              ).map(([part, hex]) => (
                <span key={part} class={`hex ${part}`}>
                  {hex}
                </span>
              ))}
            </span>
          </>
        )}
      </Rows>
      <p class="legend">
        <span class="hex lengths">{t("key length, value length", "键长度、值长度")}</span>
        <span class="hex key">{t("key", "键")}</span>
        <span class="hex value">{t("value", "值")}</span>
        <span class="hex crc">CRC-32</span>
        {t(
          "A Text starts with its own length again. Two lengths of −1 end a segment.",
          "Text 的开头还会再写一次自己的长度。两个 −1 表示段结束。",
        )}
        {codec &&
          t(
            " This file is compressed: these are each segment's bytes after unpacking, and the CRC is that of the packed ones.",
            "这个文件经过压缩：这里显示的是每个段解压后的字节，CRC 则是对压缩后的字节计算的。",
          )}
      </p>
    </>
  );
}

function Index({ file }: { file: StoredFile }) {
  const t = useText();
  const { viewer } = useStore();
  return (
    <>
      <SearchedList
        label={t(`Index of ${fileName(file.path)}`, `${fileName(file.path)} 的索引`)}
        layout="index"
        textOf={(at) => `P${file.segments[at]?.partition}`}
        headings={[t("Partition", "分区"), "startOffset", "rawLength", "partLength"]}
        total={file.segments.length}
        height={12}
        onActivate={(at) => viewer.open({ reducer: file.segments[at]?.partition ?? 0 })}
        row={(at) => {
          const segment = file.segments[at];
          if (!segment) return undefined;
          const { offset, rawLength, partLength } = segment.index;
          const figures = [offset, rawLength, partLength].map((value, column) => (
            <span key={column} class="figure">
              {figure(value)}
            </span>
          ));
          return {
            content: (
              <>
                <span>
                  <PartitionTag partition={segment.partition} />
                </span>
                {figures}
              </>
            ),
          };
        }}
      />
      <p class="legend">
        {t(
          "The index has three longs for each partition, which is how the merge, or a reducer, " +
            "finds its segment. rawLength is before compression and without the CRC; partLength is as stored.",
          "索引为每个分区保存三个 long，归并和 reducer 靠它找到需要的段。" +
            "rawLength 是压缩前、不含 CRC 的长度；partLength 是实际存储的长度。",
        )}
      </p>
    </>
  );
}
