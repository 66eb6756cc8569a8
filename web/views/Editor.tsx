import { Fragment } from "preact";
import { useShown, useStore } from "../state/store.ts";
import { Lazy } from "./common/Lazy.tsx";
import { InputFiles } from "./editor/InputFiles.tsx";
import { JobTabs } from "./editor/JobTabs.tsx";
import { MapperControl } from "./editor/MapperControl.tsx";
import { MoreSettings } from "./editor/MoreSettings.tsx";
import { PartitionerControl } from "./editor/PartitionerControl.tsx";
import { ReducerControl } from "./editor/ReducerControl.tsx";
import { RunnerControl } from "./editor/RunnerControl.tsx";
import { Section } from "./editor/Section.tsx";
import { ReducerCount } from "./editor/Sizes.tsx";
import { SortControl } from "./editor/SortControl.tsx";

/** The sections of controls. An embed may leave out any control. */
export function Editor() {
  const isShown = useShown("controls");
  const { program, python, opened } = useStore().draft;
  return (
    // A text box keeps what was typed in it, to show and to undo. None of that may reach the next piece of
    // work.
    <Fragment key={opened.value}>
      {isShown("input") && <InputFiles />}
      {program.value && (
        <Lazy load={() => import("./program/ProgramEditor.tsx")}>{(code) => <code.ProgramEditor />}</Lazy>
      )}
      {python.value && (
        <Lazy load={() => import("./python/PythonEditor.tsx")}>{(code) => <code.PythonEditor />}</Lazy>
      )}
      {!program.value && !python.value && <Picks />}
    </Fragment>
  );
}

function Picks() {
  return (
    <>
      <Section
        head={<JobTabs />}
        controls={[
          [["mapper"], <MapperControl key="mapper" />],
          [["partitioner"], <PartitionerControl key="partitioner" />],
          [["sort"], <SortControl key="sort" />],
          [["combiner"], <ReducerControl key="combiner" slot="combiner" />],
          [["reducer"], <ReducerControl key="reducer" slot="reducer" />],
          [["reducers"], <ReducerCount key="reducers" />],
        ]}
      />
      <RunnerControl />
      <MoreSettings>
        <Lazy load={() => import("./editor/OtherPicks.tsx")}>{(code) => <code.OtherPicks />}</Lazy>
      </MoreSettings>
    </>
  );
}
