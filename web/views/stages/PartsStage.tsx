import { outputFiles } from "../../engine/outputFiles.ts";
import { fileCountReasons, strayNote } from "../../reasons/outputs.ts";
import { nextJob } from "../../state/nextJob.ts";
import { useStore } from "../../state/store.ts";
import { figure, size } from "../../text/units.ts";
import { download } from "../../ui/download.ts";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import { PartitionTag } from "../../ui/Partition.tsx";
import { Picker } from "../../ui/Picker.tsx";
import { Visible } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import type { OutputFile } from "../../wasm/engine.js";
import { Facts } from "../common/Facts.tsx";
import { Rows } from "../common/Rows.tsx";
import { PackingNote } from "./PackingNote.tsx";
import { SequenceOutput } from "./SequenceRecords.tsx";
import { StageHead } from "./StageHead.tsx";
import type { StageProps } from "./stageProps.ts";

/** More files than this are shown one at a time. */
const SIDE_BY_SIDE = 6;

export function PartsStage({ run }: StageProps) {
  const t = useText();
  const { draft, isEmbedded, opener, runner, viewer } = useStore();
  const { outputs } = run.summary;
  const isMarked = outputs.some(({ name }) => name === "_SUCCESS");
  const parts = outputFiles(run.summary);
  const chosen = Math.max(
    0,
    parts.findIndex(({ name }) => name === viewer.view.value.output),
  );
  const isCrowded = parts.length > SIDE_BY_SIDE;

  async function downloadZip(): Promise<void> {
    const [files, { zipFiles }] = await Promise.all([run.ask("outputs"), import("../../formats/zip.ts")]);
    if (files) download("output.zip", await zipFiles(files));
  }

  async function openNextJob(): Promise<void> {
    const files = await run.ask("outputs");
    if (!files || runner.pending.value) return;
    draft.keep();
    opener.resume(nextJob(run.summary, files));
    viewer.open({ stage: "splits" });
  }

  return (
    <>
      <StageHead>
        {isCrowded && (
          <Picker
            label={t("Choose a part file", "选择输出文件")}
            count={parts.length}
            chosen={chosen}
            choice={(at) => ({ name: parts[at]?.name ?? "", lit: viewer.passesFile(parts[at]?.name ?? "") })}
            onChoose={(at) => viewer.open({ output: parts[at]?.name ?? "" })}
          />
        )}
        <button
          type="button"
          class="button"
          onClick={() => downloadZip().catch((error) => opener.report(error))}
        >
          <Icon name="download" />
          {t("Download all as a zip", "打包下载全部")}
        </button>
        {/* An embed has no way back to work that is closed. */}
        {!isEmbedded && parts.length > 0 && run.summary.picks && (
          <button type="button" class="button" onClick={openNextJob}>
            <Icon name="right" />
            {t("Use as the next job's input", "作为下一个作业的输入")}
          </button>
        )}
        <Facts
          facts={[
            [
              t("Files", "文件"),
              figure(parts.length) + (isMarked ? " + _SUCCESS" : ""),
              [
                ...fileCountReasons(t, run.summary),
                parts.some(({ task }) => !task) &&
                  t(
                    "A file that is written straight into the output folder stays there, whoever wrote it.",
                    "直接写进输出目录的文件会留在那里，不管是谁写的。",
                  ),
                isMarked &&
                  t(
                    "_SUCCESS is an empty file that marks the job as committed.",
                    "_SUCCESS 是一个空文件，表示作业已经提交成功。",
                  ),
              ],
            ],
          ]}
        />
      </StageHead>
      <div class="part-files">
        {(isCrowded ? parts.slice(chosen, chosen + 1) : parts).map((file) => (
          <PartFile key={file.name} run={run} file={file} />
        ))}
      </div>
    </>
  );
}

function PartFile({ run, file: { name, length, task } }: StageProps & { file: OutputFile }) {
  const t = useText();
  async function save(): Promise<void> {
    const bytes = (await run.ask("outputs"))?.get(name);
    if (bytes) download(name, bytes);
  }
  return (
    <section aria-label={name}>
      <div class="file-head">
        {task?.kind === "reduce" && <PartitionTag partition={task.number} />}
        <h3>{name}</h3>
        <span class="muted small">{size(length)}</span>
        <IconButton icon="download" label={t(`Download ${name}`, `下载 ${name}`)} onClick={save} />
      </div>
      {!task && <p class="hint">{strayNote(t, run.summary)}</p>}
      <PackingNote run={run} listing={{ kind: "output", file: name }} length={length} />
      {run.summary.outputs.some((output) => output.name === name && output.classes) ? (
        <SequenceOutput run={run} file={name} />
      ) : (
        <Rows
          run={run}
          listing={{ kind: "output", file: name }}
          label={t(`Lines of ${name}`, `${name} 的各行`)}
          layout="output-lines"
          empty={t("This file is empty.", "这个文件是空的。")}
        >
          {({ pieces }) => (
            <span class="data">
              <Visible text={pieces.map(({ text }) => text).join("")} />
            </span>
          )}
        </Rows>
      )}
    </section>
  );
}
