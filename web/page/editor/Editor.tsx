import type { VNode } from "preact";
import type { Control } from "../../element/attributes.ts";
import { useShown, useStore, useText } from "../state/store.ts";
import { GroupingControl, SortControl } from "./ComparatorControls.tsx";
import { MapCompressionControl } from "./CompressionControls.tsx";
import { InputFormatControl, OutputFormatControl } from "./FormatControls.tsx";
import { InputFiles } from "./InputFiles.tsx";
import { MapperControl } from "./MapperControl.tsx";
import { PartitionerControl } from "./PartitionerControl.tsx";
import { Properties } from "./Properties.tsx";
import { ReducerControl } from "./ReducerControl.tsx";
import { Sizes } from "./Sizes.tsx";

/** The sections of controls. An embed may leave out any control. */
export function Editor() {
  const t = useText();
  const isShown = useShown("controls");
  return (
    <>
      {isShown("input") && <InputFiles />}
      <Section
        title={t("Job", "作业")}
        controls={[
          [["mapper"], <MapperControl key="mapper" />],
          [["partitioner"], <PartitionerControl key="partitioner" />],
          [["sort"], <SortControl key="sort" />],
          [["grouping"], <GroupingControl key="grouping" />],
          [["combiner"], <ReducerControl key="combiner" slot="combiner" />],
          [["reducer"], <ReducerControl key="reducer" slot="reducer" />],
          [["reducers", "split-size", "buffer-size"], <Sizes key="sizes" />],
        ]}
      />
      <Section
        title={t("Formats", "格式")}
        controls={[
          [["input-format"], <InputFormatControl key="input" />],
          [["map-compression"], <MapCompressionControl key="compression" />],
          [["output-format"], <OutputFormatControl key="output" />],
        ]}
      />
      {isShown("properties") && <Properties />}
    </>
  );
}

function Section({ title, controls }: { title: string; controls: [names: Control[], control: VNode][] }) {
  const isShown = useShown("controls");
  const shown = controls.filter(([names]) => names.some(isShown)).map(([, control]) => control);
  if (shown.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      {shown}
    </section>
  );
}

export function JobFileText() {
  const t = useText();
  return (
    <details class="job-file">
      <summary>{t("This job as job.json", "此作业的 job.json")}</summary>
      <pre>{JSON.stringify(useStore().draft.job.value, null, 2)}</pre>
    </details>
  );
}
