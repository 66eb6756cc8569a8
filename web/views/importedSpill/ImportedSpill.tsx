import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Run } from "../../engine/client.ts";
import { Connection } from "../../engine/connection.ts";
import type { SpillRequest } from "../../engine/messages.ts";
import { createStore, useStore } from "../../state/store.ts";
import { explainDamage } from "../../text/damage.ts";
import { didNotLoad } from "../../text/explained.ts";
import { count, figure, size, sum } from "../../text/units.ts";
import { ErrorText } from "../../ui/ErrorText.tsx";
import { Select, TextInput } from "../../ui/inputs.tsx";
import { useQuery } from "../../ui/useQuery.ts";
import { useText } from "../../ui/useText.ts";
import type { Codec, Listing } from "../../wasm/engine.js";
import { StoreProvider } from "../common/StoreProvider.tsx";
import { IFileView } from "../stages/FileView.tsx";
import { useStageStyles } from "../stages/withStyles.tsx";

const USUAL_TYPES = [
  "Text",
  "IntWritable",
  "LongWritable",
  "DoubleWritable",
  "FloatWritable",
  "NullWritable",
];
/** With a wrong codec every segment looks damaged, so only this many are listed and the rest are counted. */
const SHOWN_DAMAGE = 5;

const isIndex = (file: File) => file.name.endsWith(".index");

/** Decodes a spill or map output of a real Hadoop job. */
export function ImportedSpill({ files: dropped }: { files: File[] }) {
  const t = useText();
  const { language } = useStore();
  const chooser = useRef<HTMLInputElement>(null);
  const [files, setFiles] = useState<File[]>([]);
  const [key, setKey] = useState("Text");
  const [value, setValue] = useState("IntWritable");
  const [codec, setCodec] = useState<Codec | "none">("none");
  // These rows belong to no run, so the page's player and followed record must not reach them.
  const ownStore = useMemo(() => createStore(language), [language]);

  const file = files.findLast((file) => !isIndex(file));
  const index = files.findLast(isIndex);
  /** An index may be added to the open file, but does not outlive it. */
  const add = (added: File[]) => setFiles(file && !added.every(isIndex) ? added : [...files, ...added]);
  useEffect(() => add(dropped), [dropped]);
  return (
    <>
      <p>
        {t(
          "Open a spill0.out or file.out of your own Hadoop job, with its .index if you have it. " +
            "The file does not say what types it holds, so name them. " +
            "For a bean, list what its write method writes: ",
          "打开你自己的 Hadoop 作业留下的 spill0.out 或 file.out，有 .index 的话一并选上。" +
            "文件里没有记录类型，需要你来填写。如果是 bean，请按顺序列出 write 方法写出的字段：",
        )}
        <code>String, long, long</code>
      </p>
      <div class="actions" ref={useStageStyles<HTMLDivElement>()}>
        <button type="button" class="button" onClick={() => chooser.current?.click()}>
          {t("Choose files…", "选择文件…")}
        </button>
        <span class="muted small">{t("or drop them here", "或拖到这里")}</span>
        <input
          ref={chooser}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            add([...(currentTarget.files ?? [])]);
            // Otherwise choosing the same path again, as after the job has rerun, is no change.
            currentTarget.value = "";
          }}
        />
      </div>
      <div class="options">
        <TextInput label={t("Key type", "键的类型")} list="writables" value={key} onChange={setKey} />
        <TextInput label={t("Value type", "值的类型")} list="writables" value={value} onChange={setValue} />
        <Select
          label={t("Codec", "编解码器")}
          value={codec}
          onChange={setCodec}
          choices={[
            ["none", t("not compressed", "未压缩")],
            ["zlib", "DefaultCodec"],
            ["gzip", "GzipCodec"],
            ["snappy", "SnappyCodec"],
            ["bzip2", "BZip2Codec"],
          ]}
        />
        <datalist id="writables">
          {USUAL_TYPES.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </div>
      {index && !file && (
        <p class="hint">
          {t("Now choose the file that this index belongs to.", "请再选择这个索引对应的文件。")}
        </p>
      )}
      <StoreProvider store={ownStore}>
        {file && <Decoded file={file} index={index} codec={codec} types={[key, value]} />}
      </StoreProvider>
    </>
  );
}

interface DecodedProps extends Pick<SpillRequest, "codec" | "types"> {
  file: File;
  index: File | undefined;
}

const bytesOf = async (file: File) => new Uint8Array(await file.arrayBuffer());

function Decoded({ file, index, codec, types }: DecodedProps) {
  const t = useText();
  const [crash, setCrash] = useState<unknown>();
  const connection = useMemo(() => new Connection("full", setCrash), [file]);
  useEffect(() => () => connection.end(), [connection]);
  const opened = useQuery(async () => {
    const report = await connection.call(async (remote) =>
      remote.openSpill({
        name: file.name,
        file: await bytesOf(file),
        index: index && (await bytesOf(index)),
        codec,
        types,
      }),
    );
    setCrash(undefined);
    const page = (_: "page", __: Listing, start: number, end: number) =>
      connection.call((remote) => remote.spillPage(start, end));
    return { ...report, source: { ask: page as Run["ask"] } };
  }, [connection, index, codec, ...types]);

  if (crash) return <ErrorText text={didNotLoad(t, crash)} />;
  if (!opened) return <div class="list-placeholder" />;
  const { segments } = opened.file;
  const records = sum(segments, (segment) => segment.records);
  const unshown = opened.damage.length - SHOWN_DAMAGE;
  return (
    <>
      <div role="status">
        <p>
          {[size(file.size), count(t, segments.length, "segment"), count(t, records, "record"), index?.name]
            .filter(Boolean)
            .join(" · ")}
          {opened.damage.length === 0 && t(" · every CRC is right", " · CRC 全部正确")}
        </p>
        {opened.damage.slice(0, SHOWN_DAMAGE).map((damage, at) => (
          <ErrorText key={at} text={explainDamage(t, damage)} />
        ))}
        {unshown > 0 && (
          <p class="hint">{t(`And ${figure(unshown)} more.`, `另有 ${figure(unshown)} 处。`)}</p>
        )}
      </div>
      <IFileView
        run={opened.source}
        file={opened.file}
        types={types}
        codec={codec === "none" ? null : codec}
        hasIndex
      />
    </>
  );
}
