import type { ComponentChildren } from "preact";
import type { Run } from "../engine/client.ts";
import { useShown, useStore } from "../state/store.ts";
import { useText } from "../ui/useText.ts";
import { Lazy } from "./common/Lazy.tsx";
import { AdviceList } from "./results/AdviceList.tsx";
import { OpenNotice } from "./results/OpenNotice.tsx";
import { Player } from "./results/Player.tsx";
import { RunStatus } from "./results/RunStatus.tsx";
import { Stages } from "./stages/Stages.tsx";

const loadProgramReport = () => import("./program/ProgramReport.tsx");
const loadPythonReport = () => import("./python/PythonReport.tsx");

/** `card` says what the job is about. It scrolls away with the views. */
export function Results({ card }: { card?: ComponentChildren }) {
  const t = useText();
  const isShown = useShown("panes");
  const { draft, runner, viewer, isEmbedded } = useStore();
  const run = runner.run.value;
  const program = draft.program.value;
  const shown = run ?? (draft.isCodeBlank.value ? undefined : runner.lastGoodRun.value);
  const isDebugging = viewer.isDebugging.value && program !== undefined;
  const isLive = Boolean(run) && !runner.slow.value;
  // Nothing in a dimmed run takes the focus, so the keyboard scrolls it from the pane itself.
  // With -1 the pane keeps that focus when the next result arrives.
  const scrollerFocus =
    shown && !isLive && !isDebugging
      ? ({ tabIndex: 0, role: "group", "aria-label": t("Earlier result", "之前的结果") } as const)
      : { tabIndex: -1 };
  // A page that embeds us has a main landmark of its own.
  const Landmark = isEmbedded ? "div" : "main";
  const landmark = {
    class: "results",
    id: "results",
    tabIndex: -1,
    "aria-label": isEmbedded ? undefined : t("Results", "运行结果"),
    "aria-busy": runner.pending.value,
  };
  if (viewer.isPredicting.value) {
    return (
      <Landmark {...landmark}>
        <div class="results-scroller">
          <OpenNotice />
          <Lazy key="predict" load={() => import("./predict/Predict.tsx")}>
            {(code) => <code.Predict key={draft.opened.value} />}
          </Lazy>
        </div>
      </Landmark>
    );
  }
  return (
    <Landmark
      {...landmark}
      data-following={viewer.followed.value !== undefined || isDebugging}
      data-has-run={Boolean(shown) || isDebugging}
    >
      <div class="results-scroller" {...(!isEmbedded && scrollerFocus)}>
        <OpenNotice />
        {card}
        {isEmbedded && <Messages />}
        {isDebugging && (
          <Lazy load={() => import("./debugger/Debugger.tsx")}>{(code) => <code.Debugger />}</Lazy>
        )}
        {program && !isDebugging && <Lazy load={loadProgramReport}>{(code) => <code.JobChoice />}</Lazy>}
        {draft.python.value && <Lazy load={loadPythonReport}>{(code) => <code.JobChoice />}</Lazy>}
        {shown && !run && !isDebugging && (
          <p class="hint outdated">
            {t(
              "This is the last result that worked, from before your edit.",
              "这是修改之前最后一次成功的结果。",
            )}
          </p>
        )}
        {shown && <RunView run={shown} isLive={isLive} isHidden={isDebugging} />}
      </div>
      {/* In the page they lie under the answer, so that it stays where it is as they come and go. */}
      {!isEmbedded && <Messages />}
      {run && !isDebugging && (
        <div class="dock" inert={runner.slow.value}>
          {viewer.followed.value && (
            <Lazy load={() => import("./results/TrailBar.tsx")} onFailure={() => viewer.follow(null)}>
              {(code) => <code.TrailBar run={run} />}
            </Lazy>
          )}
          {isShown("player") && <Player run={run} />}
        </div>
      )}
    </Landmark>
  );
}

/** A run that is not live has lost its worker. It keeps the rows that it had, dimmed. */
function RunView({ run, isLive, isHidden }: { run: Run; isLive: boolean; isHidden: boolean }) {
  const { viewer, isEmbedded } = useStore();
  const hasDiagram = useShown("panes")("flow") && (isEmbedded || viewer.showsDiagram.value);
  return (
    <div class="run" inert={!isLive} hidden={isHidden}>
      {hasDiagram && !run.summary.failure && (
        <Lazy load={() => import("./results/FlowDiagram.tsx")}>
          {(code) => <code.FlowDiagram run={run} />}
        </Lazy>
      )}
      <Stages run={run} />
    </div>
  );
}

/** Progress, errors, advice and the console. */
function Messages() {
  const isShown = useShown("panes");
  const { draft, runner } = useStore();
  const run = runner.run.value;
  const isLarge = runner.hasActivity.value || runner.isLarge.value;
  return (
    <div class="messages">
      <RunStatus />
      {(isLarge || runner.failure.value?.problem.code === "cluster") && (
        <Lazy load={() => import("./results/TinySizes.tsx")}>{(code) => <code.TinySizes />}</Lazy>
      )}
      {isLarge && <Lazy load={() => import("./large/LargeRun.tsx")}>{(code) => <code.LargeRun />}</Lazy>}
      {draft.program.value && <Lazy load={loadProgramReport}>{(code) => <code.ProgramReport />}</Lazy>}
      {run && !runner.slow.value && isShown("advice") && <AdviceList run={run} />}
      {/* A reducer's traceback is long, and the advice above it may name the cause in the mapper. */}
      {draft.python.value && <Lazy load={loadPythonReport}>{(code) => <code.PythonReport />}</Lazy>}
    </div>
  );
}
