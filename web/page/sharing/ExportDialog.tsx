import { useState } from "preact/hooks";
import type { Project } from "../../wasm/engine.js";
import { Complaint } from "../editor/SlotControl.tsx";
import { JavaSource } from "../java/JavaSource.tsx";
import { useFullEngine } from "../java/useFullEngine.ts";
import { useStore, useText } from "../state/store.ts";
import { workspaceOfWork } from "../state/work.ts";
import { download } from "../ui/download.ts";
import { Icon } from "../ui/Icon.tsx";
import { Picker } from "../ui/Picker.tsx";

const FOLDER = "mapreduce-job";

export function ExportDialog() {
  const t = useText();
  const { draft, opener } = useStore();
  const work = draft.work.value;
  const { job, files } = workspaceOfWork(work);
  const answer = useFullEngine((remote) => remote.project(JSON.stringify(job), [...files.keys()]), [work]);
  if (!answer) return <p class="hint">{t("Loading…", "正在加载…")}</p>;
  if (!("value" in answer)) return <Complaint text={answer.explain(t)} />;
  return (
    <>
      <p>
        {t(
          "This job and its input as a Maven project for real Hadoop. Its README says how to run it on your own computer and with ",
          "把这个作业连同输入导出为 Maven 工程，在真正的 Hadoop 上运行。工程里的 README 说明了本机运行的方法，以及如何使用 ",
        )}
        <code>hadoop jar</code>
        {t(
          ", and which lesson-sized settings to drop on a cluster.",
          "；还列出了上集群时应当去掉的教学用设置。",
        )}
      </p>
      <button
        type="button"
        class="button primary"
        onClick={() => downloadProject(answer.value, files).catch((error) => opener.report(error))}
      >
        <Icon name="download" />
        {t("Download the project", "下载工程")}
      </button>
      <Sources project={answer.value} />
    </>
  );
}

function Sources({ project }: { project: Project }) {
  const t = useText();
  const [chosen, choose] = useState(0);
  const sources = project.files
    .filter(({ path }) => path.endsWith(".java"))
    .map(({ path, text }) => ({ name: path.slice(path.lastIndexOf("/") + 1), source: text }));
  const shown = sources[chosen];
  return (
    <>
      <Picker
        label={t("Source file", "源文件")}
        count={sources.length}
        chosen={chosen}
        choice={(at) => ({ name: sources[at]?.name ?? "" })}
        onChoose={choose}
      />
      {shown && <JavaSource key={shown.name} {...shown} />}
    </>
  );
}

async function downloadProject(
  { files, inputs }: Project,
  workspace: Map<string, Uint8Array>,
): Promise<void> {
  const { zipFiles } = await import("../../formats/zip.ts");
  const entries = [
    ...files.map(({ path, text }) => [path, new TextEncoder().encode(text)] as const),
    ...inputs.map(({ from, to }) => [to, workspace.get(from) as Uint8Array] as const),
  ];
  download(`${FOLDER}.zip`, await zipFiles(entries.map(([path, bytes]) => [`${FOLDER}/${path}`, bytes])));
}
