import { useState } from "preact/hooks";
import type { Adjustment } from "../../state/adoptCommands.ts";
import type { SourceFile } from "../../state/program.ts";
import type { Python } from "../../state/python.ts";
import { writeAgainFromPicks } from "../../state/pythonChanges.ts";
import { useShown, useStore } from "../../state/store.ts";
import { slotName } from "../../text/names.ts";
import { useText } from "../../ui/useText.ts";
import { ChangedPicks } from "../codeEditor/ChangedPicks.tsx";
import { SourceEncoding } from "../codeEditor/SourceEncoding.tsx";
import { JobTabs } from "../editor/JobTabs.tsx";
import { MoreSettings } from "../editor/MoreSettings.tsx";
import { RunnerControl } from "../editor/RunnerControl.tsx";
import { Adjustments } from "./Adjustments.tsx";
import { CommandButtons } from "./CommandButtons.tsx";
import { MrjobLaunch } from "./MrjobLaunch.tsx";
import { Scripts } from "./Scripts.tsx";
import { StepOptions } from "./StepOptions.tsx";
import { Steps } from "./Steps.tsx";
import { useStyles } from "./useStyles.ts";

export function PythonEditor() {
  const t = useText();
  const { draft } = useStore();
  const python = draft.python.value;
  const section = useStyles<HTMLElement>();
  const hasCode = useShown("controls")("python");
  const [adjustments, setAdjustments] = useState<Adjustment[]>();
  if (!python) return null;
  const convert = (sources: SourceFile[]) =>
    draft.setPython({
      scripts: sources.map((script, at) => (python.scripts[at]?.bytes ? declaredUtf8(script) : script)),
    });
  return (
    <>
      <section class="program python" ref={section}>
        <JobTabs />
        {hasCode && (
          <>
            <ChangedPicks
              language="Python"
              onWriteAgain={() => writeAgainFromPicks(draft, t)}
              onKeep={() => draft.setPython({ picksWhenLeft: undefined })}
            />
            <UnsupportedPick python={python} />
            <SourceEncoding sources={python.scripts} onChange={convert} />
            <Scripts python={python} />
          </>
        )}
        {python.isMrjob ? hasCode && <MrjobLaunch python={python} /> : <Steps python={python} />}
        {hasCode && <CommandButtons python={python} onPasted={setAdjustments} />}
        {adjustments && <Adjustments adjustments={adjustments} onClose={() => setAdjustments(undefined)} />}
      </section>
      <RunnerControl />
      {!python.isMrjob && (
        <MoreSettings>
          <StepOptions python={python} />
        </MoreSettings>
      )}
    </>
  );
}

/** Python would go on reading the script in the encoding that its first lines name. */
function declaredUtf8(script: SourceFile): SourceFile {
  return {
    ...script,
    text: script.text.replace(/^((?:.*\r?\n)??[ \t]*#.*?coding[:=][ \t]*)[\w.-]+/, "$1utf-8"),
  };
}

function UnsupportedPick({ python: { isGenerated, unsupportedPick } }: { python: Python }) {
  const t = useText();
  if (!isGenerated || !unsupportedPick) return null;
  const slot = slotName(t, unsupportedPick);
  return (
    <div class="notice warning source-notice" role="status">
      <p>
        {t(
          `Your pick for “${slot}” cannot be written as Python that gives the same records for this input. These scripts are a word count to start from, and not your job.`,
          `你为“${slot}”选的预设组件无法写成对这份输入给出相同记录的 Python。这里的脚本只是一个供你修改的单词计数，并不是你的作业。`,
        )}
      </p>
    </div>
  );
}
