import { Fragment, type VNode } from "preact";
import type { Control } from "../../element/attributes.ts";
import { useShown, useStore, useText } from "../state/store.ts";
import { useCode } from "../ui/useCode.ts";
import { GroupingControl, SortControl } from "./ComparatorControls.tsx";
import { MapCompressionControl } from "./CompressionControls.tsx";
import { InputFormatControl, OutputFormatControl } from "./FormatControls.tsx";
import { InputFiles } from "./InputFiles.tsx";
import { JobTabs } from "./JobTabs.tsx";
import { MapperControl } from "./MapperControl.tsx";
import { PartitionerControl } from "./PartitionerControl.tsx";
import { Properties } from "./Properties.tsx";
import { ReducerControl } from "./ReducerControl.tsx";
import { Sizes } from "./Sizes.tsx";

/** The sections of controls. An embed may leave out any control. */
export function Editor() {
  const isShown = useShown("controls");
  const { program, opened } = useStore().draft;
  return (
    // A text box keeps what was typed in it, to show and to undo. None of that may reach the next piece of work.
    <Fragment key={opened.value}>
      {isShown("input") && <InputFiles />}
      {program.value ? <Java /> : <Picks />}
      {isShown("properties") && <Properties />}
    </Fragment>
  );
}

function Java() {
  const code = useCode(() => import("../program/ProgramEditor.tsx"));
  return code ? <code.ProgramEditor /> : <div class="list-placeholder" />;
}

function Picks() {
  const t = useText();
  return (
    <>
      <Section
        head={<JobTabs />}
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
        head={<h2>{t("Formats", "格式")}</h2>}
        controls={[
          [["input-format"], <InputFormatControl key="input" />],
          [["map-compression"], <MapCompressionControl key="compression" />],
          [["output-format"], <OutputFormatControl key="output" />],
        ]}
      />
    </>
  );
}

function Section({ head, controls }: { head: VNode; controls: [names: Control[], control: VNode][] }) {
  const isShown = useShown("controls");
  const shown = controls.filter(([names]) => names.some(isShown)).map(([, control]) => control);
  if (shown.length === 0) return null;
  return (
    <section>
      {head}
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
