import { useEffect } from "preact/hooks";
import { baseName } from "../../state/inputFile.ts";
import { chooseMain } from "../../state/programChanges.ts";
import type { ProgramRun } from "../../state/programRun.ts";
import { useShown, useStore } from "../../state/store.ts";
import { code } from "../../text/translate.ts";
import { download } from "../../ui/download.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Sentence } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import type { Driver } from "../../wasm/engine.js";
import { Console } from "../results/Console.tsx";
import { JobPicker } from "../results/JobPicker.tsx";
import { DebugButton } from "./DebugButton.tsx";
import { ArgumentsHint, LostOverrides } from "./LaunchNotices.tsx";
import { MissingInput } from "./MissingInput.tsx";
import { Pitfalls } from "./Pitfalls.tsx";
import { CompileErrors, DriverFailure, JobFailure } from "./ProgramErrors.tsx";
import { ReleasedJob } from "./ReleasedJob.tsx";
import { exceptionsOf } from "./report.ts";
import { StillRunning } from "./TimeLimit.tsx";
import { useStyles } from "./useStyles.ts";

/** How the program ended, the advice on it, and what it printed. */
export function ProgramReport() {
  const { runner, draft } = useStore();
  const isShown = useShown("panes");
  const box = useStyles<HTMLDivElement>();
  const run = useEndedRun();
  return (
    <div class="program-report" ref={box}>
      {runner.slow.value && <StillRunning />}
      {draft.isCodeBlank.value ? <Invitation /> : run && <Ending run={run} />}
      {run && isShown("advice") && <Pitfalls run={run} />}
      {isShown("console") && <Console />}
    </div>
  );
}

/** Which job of a chain the views show. */
export function JobChoice() {
  const { runner } = useStore();
  const run = useEndedRun();
  // A replay's worker holds its memory until it is ended.
  useEffect(() => () => run?.replay.stop(), [run]);
  const job = runner.jobShown.value;
  const isReleased = runner.outcome.value.kind === "released" && !runner.pending.value;
  return (
    <>
      {run && <JobPicker names={run.report?.jobs.map(({ name }) => name) ?? []} />}
      {run && isReleased && <ReleasedJob key={job} replay={run.replay} job={job} />}
    </>
  );
}

function useEndedRun(): ProgramRun | undefined {
  const { runner } = useStore();
  const { kind } = runner.outcome.value;
  return kind === "stopped" || kind === "crashed" || runner.slow.value ? undefined : runner.program.value;
}

function Invitation() {
  const t = useText();
  return (
    <div class="notice">
      <p>
        {t(
          "Write a mapper, a reducer and a driver, or paste them just as a tutorial prints them. " +
            "They run here as you type, over the input beside them.",
          "编写 Mapper、Reducer 和 Driver，或者把教程里的原样粘贴进来。程序会随着你的输入在这里运行，读取的是旁边的输入文件。",
        )}
      </p>
    </div>
  );
}

function Ending({ run }: { run: ProgramRun }) {
  const t = useText();
  const { draft, runner } = useStore();
  const outcome = runner.outcome.value;
  const { diagnostics, report } = run;
  if (diagnostics.length > 0) return <CompileErrors diagnostics={diagnostics} />;
  const failed = report?.jobs.filter((job) => job.failure).slice(0, 3) ?? [];
  const isTold = failed.some((job) => job.failure?.problem.code === "halted");
  const hasFailed = failed.length > 0 || report?.ending.kind === "uncaught" || outcome.kind === "idle";
  const missing = hasFailed ? [...new Set(report?.missing)] : [];
  const mayNeedArguments =
    report &&
    report.ending.kind !== "halt" &&
    failed.length === 0 &&
    missing.length === 0 &&
    (report.jobs.length === 0 || report.ending.kind === "uncaught");
  const ignored = [...new Set(report?.ignored.map(([name]) => code(name)))].join(", ");
  return (
    <>
      {missing.slice(0, 3).map((path) => (
        <MissingInput key={path} path={path} found={report?.found ?? []} />
      ))}
      {report && <LostOverrides report={report} />}
      {failed.map((job, at) => (
        <JobFailure key={at} job={job} />
      ))}
      {report && !isTold && <DriverFailure ending={report.ending} />}
      {exceptionsOf(report).length > 0 && <DebugButton at="failure" />}
      {outcome.kind === "idle" && (
        <div class="notice" role="status">
          <p>
            <Sentence text={outcome.explain(t)} />
          </p>
          {run.check.main === null && <Drivers drivers={run.check.drivers} />}
        </div>
      )}
      {mayNeedArguments && <ArgumentsHint />}
      {ignored && (
        <p class="hint">
          <Sentence
            text={
              draft.cluster.value
                ? t(`Ignored by the model cluster: ${ignored}`, `模型集群忽略了：${ignored}`)
                : t(
                    `Ignored, as they are for a real cluster: ${ignored}`,
                    `这些是给真实集群的设置，已忽略：${ignored}`,
                  )
            }
          />
        </p>
      )}
      {report && report.looseFiles.length > 0 && <LooseFiles run={run} paths={report.looseFiles} />}
    </>
  );
}

function Drivers({ drivers }: { drivers: Driver[] }) {
  const t = useText();
  const { draft } = useStore();
  return (
    <div class="actions">
      {drivers.map((driver) => (
        <button key={driver.class} type="button" class="button" onClick={() => chooseMain(draft, driver)}>
          {t(`Run ${driver.class}`, `运行 ${driver.class}`)}
        </button>
      ))}
    </div>
  );
}

function LooseFiles({ run, paths }: { run: ProgramRun; paths: string[] }) {
  const t = useText();
  async function save(path: string): Promise<void> {
    const bytes = await run.read(path);
    if (bytes) download(baseName(path), bytes);
  }
  return (
    <p class="hint">
      {t("The driver also wrote: ", "Driver 还写了这些文件：")}
      {paths.slice(0, 20).map((path) => (
        <button key={path} type="button" class="button quiet" onClick={() => save(path)}>
          <Icon name="download" />
          {path}
        </button>
      ))}
    </p>
  );
}
