import { useStore, useText } from "../state/store.ts";
import { GroupingControl, SortControl } from "./ComparatorControls.tsx";
import { InputFormatControl, OutputFormatControl } from "./FormatControls.tsx";
import { InputFiles } from "./InputFiles.tsx";
import { MapperControl } from "./MapperControl.tsx";
import { PartitionerControl } from "./PartitionerControl.tsx";
import { Properties } from "./Properties.tsx";
import { ReducerControl } from "./ReducerControl.tsx";
import { Sizes } from "./Sizes.tsx";

export function Editor() {
  const t = useText();
  const { draft } = useStore();
  return (
    <aside class="editor" id="editor" aria-label={t("Job editor", "作业编辑器")}>
      {draft.canBringBack.value && (
        <p class="put-aside" role="status">
          {t("Your earlier work is kept.", "你之前的内容还在。")}
          <button type="button" class="button" onClick={() => draft.bringBack()}>
            {t("Bring it back", "恢复")}
          </button>
        </p>
      )}
      <InputFiles />
      <section>
        <h2>{t("Job", "作业")}</h2>
        <MapperControl />
        <PartitionerControl />
        <SortControl />
        <GroupingControl />
        <ReducerControl slot="combiner" />
        <ReducerControl slot="reducer" />
        <Sizes />
      </section>
      <section>
        <h2>{t("Formats", "格式")}</h2>
        <InputFormatControl />
        <OutputFormatControl />
      </section>
      <Properties />
      <JobFileText />
      <p class="small muted">
        {t(
          "Everything runs in this tab, and your files never leave it. Shufflescope is not affiliated with the Apache Software Foundation.",
          "一切都在这个标签页里运行，你的文件不会被上传。Shufflescope 与 Apache 软件基金会没有关联。",
        )}
      </p>
    </aside>
  );
}

function JobFileText() {
  const t = useText();
  return (
    <details class="job-file">
      <summary>{t("This job as job.json", "此作业的 job.json")}</summary>
      <pre>{JSON.stringify(useStore().draft.job.value, null, 2)}</pre>
    </details>
  );
}
