// Why a program did not compile, or did not end well.

import { ChangeSet } from "@codemirror/state";
import type { ComponentChildren } from "preact";
import type { ExplainedDiagnostic } from "../../state/programRun.ts";
import { labelOf } from "../../state/sourceNames.ts";
import { useShown, useStore } from "../../state/store.ts";
import { withLineFeeds } from "../../state/textHistory.ts";
import { blamedTaskName } from "../../text/blame.ts";
import { Sentence, Visible } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import type { Ending, Exception, Failure, Halt, JobReport, Location } from "../../wasm/engine.js";
import { changed, placeIn } from "../codeEditor/sourceHistory.ts";
import { useLazyModule } from "../common/useLazyModule.ts";
import { fixOf } from "./code/imports.ts";
import { useProgramRun } from "./report.ts";
import { NoLimitButton } from "./TimeLimit.tsx";

const MAX_LISTED = 8;

export function SourceLink({ at }: { at: Location }) {
  const { viewer } = useStore();
  const { run, isCurrent } = useProgramRun();
  const place = `${labelOf(at.file, run?.sources ?? [])}:${at.line}`;
  const show = () => {
    if (isCurrent) viewer.sourceShown.value = { ...at };
  };
  if (!useShown("controls")("java")) return <code>{place}</code>;
  return (
    <button type="button" class="source-link" onClick={show}>
      {place}
    </button>
  );
}

function Trouble({
  title,
  level = "error",
  children,
}: {
  title: string;
  level?: string;
  children: ComponentChildren;
}) {
  return (
    <div class={`notice ${level}`} role="alert">
      <div>
        <h2>{title}</h2>
        {children}
      </div>
    </div>
  );
}

/** Features that Shufflescope lacks are listed separately from the user's own errors. */
export function CompileErrors({ diagnostics }: { diagnostics: ExplainedDiagnostic[] }) {
  const t = useText();
  const lacking = diagnostics.filter(({ problem }) => problem.code === "unsupported");
  const errors = diagnostics.filter((diagnostic) => !lacking.includes(diagnostic));
  const list = (all: ExplainedDiagnostic[]) => (
    <ul>
      {all.slice(0, MAX_LISTED).map((diagnostic, at) => (
        <li key={at}>
          <SourceLink at={diagnostic.at} /> <Sentence text={diagnostic.explain(t)} />{" "}
          <FixButton diagnostic={diagnostic} />
        </li>
      ))}
      {all.length > MAX_LISTED && (
        <li class="muted">
          {t(`and ${all.length - MAX_LISTED} more`, `还有 ${all.length - MAX_LISTED} 处`)}
        </li>
      )}
    </ul>
  );
  return (
    <>
      {errors.length > 0 && (
        <Trouble title={t("The program does not compile", "程序无法编译")}>{list(errors)}</Trouble>
      )}
      {lacking.length > 0 && (
        <Trouble title={t("Not supported here", "这里不支持")} level="warning">
          {list(lacking)}
        </Trouble>
      )}
    </>
  );
}

function FixButton({ diagnostic: { at, problem } }: { diagnostic: ExplainedDiagnostic }) {
  const t = useText();
  const { draft, viewer } = useStore();
  const { isCurrent } = useProgramRun();
  const canEdit = useShown("controls")("java");
  const fix = fixOf(t, problem);
  const sources = draft.program.value?.sources ?? [];
  const index = sources.findIndex(({ name }) => name === at.file);
  const source = sources[index];
  if (!fix || !canEdit || !source || source.bytes) return null;
  const apply = () => {
    const text = withLineFeeds(source.text);
    const [from, to] = [placeIn(source, at.start), placeIn(source, at.end)];
    const changes = ChangeSet.of(fix.changes(text, from, to), text.length);
    draft.typeSource(index, { name: source.name, ...changed(source, changes) });
    const end = changes.mapPos(to, 1);
    viewer.sourceShown.value = { ...at, start: end, end };
  };
  return (
    <button type="button" class="button" title={fix.label} disabled={!isCurrent} onClick={apply}>
      {problem.code === "unknownType"
        ? t("Add the import", "补上 import")
        : t("Fix the import", "改正 import")}
    </button>
  );
}

export function JobFailure({ job: { name, failure } }: { job: JobReport }) {
  const t = useText();
  if (!failure) return null;
  const { problem, line } = failure;
  const title = [
    t("The job failed, and wrote no output", "作业失败，没有任何输出"),
    name,
    blamedTaskName(failure),
  ];
  return (
    <Trouble title={title.filter(Boolean).join(" · ")}>
      {problem.code === "thrown" && <StackTrace exception={problem.exception} />}
      {problem.code === "halted" && <Halted halt={problem.halt} at={problem.at} />}
      {problem.code !== "thrown" && problem.code !== "halted" && <EngineFailure failure={failure} />}
      {line && (
        <pre>
          <span class="muted">{`${line.file}:${line.number} │ `}</span>
          <Visible text={line.text} />
        </pre>
      )}
      {problem.code === "thrown" && problem.key !== null && (
        <pre>
          <span class="muted">{t("key │ ", "键 │ ")}</span>
          <Visible text={problem.key} />
        </pre>
      )}
      {problem.code === "halted" && <NoLimitButton halt={problem.halt} />}
    </Trouble>
  );
}

export function DriverFailure({ ending }: { ending: Ending }) {
  const t = useText();
  if (ending.kind === "exit") return null;
  return ending.kind === "uncaught" ? (
    <Trouble title={t("The driver threw an exception", "Driver 抛出了异常")}>
      <StackTrace exception={ending.exception} />
    </Trouble>
  ) : (
    <Trouble title={t("The program was stopped", "程序被中止了")}>
      <Halted halt={ending.halt} at={ending.at} />
      <NoLimitButton halt={ending.halt} />
    </Trouble>
  );
}

function Halted({ halt, at }: { halt: Halt; at: Location | null }) {
  const t = useText();
  const wording = useLazyModule(() => import("../../text/compiler.ts"));
  return (
    <p>
      {at && <SourceLink at={at} />} {wording && <Sentence text={wording.explainHalt(t, halt)} />}
    </p>
  );
}

function StackTrace({
  exception: { text, frames, cause },
  lead = "",
}: {
  exception: Exception;
  lead?: string;
}) {
  return (
    <div class="stack-trace">
      <p>{lead + text}</p>
      {frames.slice(0, MAX_LISTED).map(({ method, at }, index) => (
        <p key={index} class="frame">
          at {method}(<SourceLink at={at} />)
        </p>
      ))}
      {cause && <StackTrace exception={cause} lead="Caused by: " />}
    </div>
  );
}

/** Most programs fail in their own code, so this wording loads on demand. */
function EngineFailure({ failure }: { failure: Failure }) {
  const t = useText();
  const wording = useLazyModule(() => import("../../text/failures.ts"));
  return <p>{wording && <Sentence text={wording.explainFailure(t, { ...failure, line: null })} />}</p>;
}
