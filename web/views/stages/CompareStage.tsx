import { useMemo } from "preact/hooks";
import { type Snapshot, snapshotOf } from "../../state/snapshot.ts";
import { useStore } from "../../state/store.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Sentence } from "../../ui/text.tsx";
import { useQuery } from "../../ui/useQuery.ts";
import { useText } from "../../ui/useText.ts";
import { ComparedFiles } from "./compare/ComparedFiles.tsx";
import { CompareHead } from "./compare/CompareHead.tsx";
import { changesOf } from "./compare/changes.ts";
import { FigureTable } from "./compare/FigureTable.tsx";
import { JobLoads } from "./compare/JobLoads.tsx";
import { OtherInput } from "./compare/OtherInput.tsx";
import type { Both } from "./compare/outputs.ts";
import { finalOutputs, verdictOf } from "./compare/verdict.ts";
import type { StageProps } from "./stageProps.ts";

export function CompareStage({ run }: StageProps) {
  const { comparison } = useStore();
  const pinned = comparison.pinned.value;
  if (pinned) return <BesidePinned run={run} pinned={pinned} />;
  return comparison.pinning.value ? <Pinning /> : <Invitation />;
}

function Invitation() {
  const t = useText();
  const { comparison, draft, opener } = useStore();
  return (
    <div class="empty compare-invitation">
      {comparison.couldNotPin.value && (
        <p>
          {t("The pinned job did not start, so it cannot be compared.", "固定的作业没能启动，所以无法对比。")}
        </p>
      )}
      <p>
        {t(
          "Pin this run, then change something. The two runs will stand side by side here.",
          "先固定这次运行，再改动点什么，两次运行就会在这里并排显示。",
        )}
      </p>
      <button type="button" class="button" onClick={() => comparison.pin()}>
        <Icon name="pin" />
        {t("Pin this run", "固定这次运行")}
      </button>
      {draft.lesson.value?.before && (
        <button type="button" class="button" onClick={() => opener.pinBefore()}>
          {t("Pin the lesson's other program", "固定本课的另一个程序")}
        </button>
      )}
    </div>
  );
}

function Pinning() {
  const t = useText();
  const { comparison } = useStore();
  return (
    <div class="empty compare-invitation" aria-busy="true">
      <p>{t("The pinned job is running…", "正在运行固定的作业……")}</p>
      <button type="button" class="button" onClick={() => comparison.unpin()}>
        {t("Unpin", "取消固定")}
      </button>
    </div>
  );
}

function BesidePinned({ run, pinned }: StageProps & { pinned: Snapshot }) {
  const t = useText();
  const { comparison, draft, runner } = useStore();
  // Every job of a chain is of the same run, whichever of them is open.
  const whole = runner.chain.value ?? run;
  const taken = useQuery(() => snapshotOf(runner).then((now) => now && { now, whole }), [whole]);
  const runs = useMemo(() => taken && ([pinned, taken.now] as Both<Snapshot>), [pinned, taken]);
  const changes = useMemo(() => (runs ? changesOf(t, runs) : []), [t, runs]);
  const verdict = useMemo(() => (runs ? verdictOf(t, runs) : []), [t, runs]);
  if (!runs) return <div class="list-placeholder" />;

  const outputs = finalOutputs(runs);
  const leading = (comparison.setAside.value && (draft.lesson.value ?? pinned.work.lesson)?.figures) ?? [];
  // The bars show these two figures better than a row does.
  const loadsLead = leading.some((id) => id === "busiestReducer" || id === "jobs");
  const isStale = taken?.whole !== whole;
  const [headline = "", ...notes] = isStale ? [t("Comparing…", "正在对比……")] : verdict;
  return (
    <>
      <CompareHead
        title={
          changes.length > 0
            ? t("The pinned run and this one", "固定的运行与这次运行")
            : t("Pinned. Now change something in the job.", "已固定。现在改动一下作业吧。")
        }
        pinned={pinned.work}
      />
      <OtherInput works={[pinned.work, runs[1].work]} />
      <p class="verdict" role="status" aria-busy={isStale}>
        <strong>{headline}</strong> <Sentence text={notes.join(t(" ", ""))} />
      </p>
      {loadsLead && <JobLoads runs={runs} />}
      <div class="beside even">
        <FigureTable runs={runs} changes={changes} leading={leading} />
        <div class="compared-output">
          {outputs && <ComparedFiles outputs={outputs} />}
          {!loadsLead && <JobLoads runs={runs} />}
        </div>
      </div>
    </>
  );
}
