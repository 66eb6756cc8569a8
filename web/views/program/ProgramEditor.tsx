import { useState } from "preact/hooks";
import type { Program } from "../../state/program.ts";
import { chooseMain, writeAgainFromPicks } from "../../state/programChanges.ts";
import { useShown, useStore } from "../../state/store.ts";
import { useText } from "../../ui/useText.ts";
import { ChangedPicks } from "../codeEditor/ChangedPicks.tsx";
import { SourceEncoding } from "../codeEditor/SourceEncoding.tsx";
import { ByteSizes } from "../editor/ByteSizes.tsx";
import { JobTabs } from "../editor/JobTabs.tsx";
import { MoreSettings } from "../editor/MoreSettings.tsx";
import { Properties } from "../editor/Properties.tsx";
import { RunnerControl } from "../editor/RunnerControl.tsx";
import { ReducerCount } from "../editor/Sizes.tsx";
import { joinArguments, splitArguments } from "./arguments.ts";
import { DebugButton } from "./DebugButton.tsx";
import { DriverChoices } from "./DriverChoices.tsx";
import { useProgramRun } from "./report.ts";
import { Sources } from "./Sources.tsx";
import { useStyles } from "./useStyles.ts";

export function ProgramEditor() {
  const { draft } = useStore();
  const program = draft.program.value;
  const section = useStyles<HTMLElement>();
  const hasCode = useShown("controls")("java");
  if (!program) return null;
  return (
    <>
      <section class="program" ref={section}>
        <JobTabs />
        {hasCode && (
          <ChangedPicks
            language="Java"
            onWriteAgain={() => writeAgainFromPicks(draft)}
            onKeep={() => draft.setProgram({ picksWhenLeft: undefined })}
          />
        )}
        {hasCode && (
          <SourceEncoding sources={program.sources} onChange={(sources) => draft.setProgram({ sources })} />
        )}
        {hasCode && <Sources program={program} />}
        {hasCode && <Launch program={program} />}
      </section>
      <RunnerControl />
      <MoreSettings>
        <section>
          <DriverChoices program={program} />
          <div class="sizes">
            <ReducerCount />
          </div>
          <ByteSizes />
        </section>
        <Properties />
      </MoreSettings>
    </>
  );
}

function Launch({ program }: { program: Program }) {
  const t = useText();
  const { draft } = useStore();
  const check = useProgramRun().run?.check;
  // What is typed stays as it is, though it would be written otherwise.
  const [typing, setTyping] = useState<string>();
  return (
    <div class="launch">
      {check && check.drivers.length > (check.main === null ? 0 : 1) && (
        <label>
          {t("Main class", "主类")}
          <select
            value={check.main ?? ""}
            onChange={({ currentTarget: { value } }) => {
              const driver = check.drivers.find((driver) => driver.class === value);
              if (driver) chooseMain(draft, driver);
            }}
          >
            {check.main === null && <option value="" disabled />}
            {check.drivers.map((driver) => (
              <option key={driver.class}>{driver.class}</option>
            ))}
          </select>
        </label>
      )}
      <label>
        {t("Arguments", "命令行参数")}
        <input
          type="text"
          spellcheck={false}
          autocapitalize="off"
          value={typing ?? joinArguments(program.args)}
          onBlur={() => setTyping(undefined)}
          onInput={({ currentTarget: { value } }) => {
            setTyping(value);
            draft.setProgram({ args: splitArguments(value) });
          }}
        />
      </label>
      <DebugButton at="start" />
    </div>
  );
}
