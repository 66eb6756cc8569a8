import type { JobSnapshot, Snapshot } from "../../../state/snapshot.ts";
import { figure } from "../../../text/units.ts";
import { PartitionTag, partitionColour } from "../../../ui/Partition.tsx";
import { useText } from "../../../ui/useText.ts";
import { ownCounter, ownCounters } from "./figures.ts";
import type { Both } from "./outputs.ts";

const SHOWN_JOBS = 12;
const SHOWN_REDUCERS = 12;
const SHOWN_COUNTERS = 3;

const loadsOf = ({ summary }: JobSnapshot) => summary?.reduces.map(({ records }) => records) ?? [];

/** What totals hide: each reducer's share of each job, on one scale, and a chain's own counters job by job. */
export function JobLoads({ runs }: { runs: Both<Snapshot> }) {
  const t = useText();
  const isChain = runs.some(({ jobs }) => jobs.length > 1);
  const loads = runs.flatMap(({ jobs }) => jobs.slice(0, SHOWN_JOBS).map(loadsOf));
  if (!isChain && loads.every(({ length }) => length < 2)) return null;
  const most = loads.flat().reduce((most, records) => Math.max(most, records), 1);
  const title = t("Records that each reducer got", "每个 reducer 收到的记录数");
  return (
    <div class="job-loads">
      <h4>{title}</h4>
      {runs.map((run, at) => {
        const side = at === 0 ? t("Pinned", "已固定") : t("Now", "现在");
        const counters = isChain ? ownCounters([run]).slice(0, SHOWN_COUNTERS) : [];
        const hidden = run.jobs.length - SHOWN_JOBS;
        return (
          <section key={at} aria-label={`${side}: ${title}`}>
            {run.jobs.slice(0, SHOWN_JOBS).map((job, index) => (
              <div key={index}>
                <p class="muted">
                  <span>{isChain ? t(`${side}, job ${index + 1}`, `${side}，作业 ${index + 1}`) : side}</span>
                  {counters.map((id) => (
                    <span key={id}>
                      {id.split(" / ").at(-1)}: <strong>{figure(ownCounter(job, id))}</strong>
                    </span>
                  ))}
                </p>
                <Bars loads={loadsOf(job)} most={most} />
              </div>
            ))}
            {hidden > 0 && (
              <p class="muted">{t(`and ${figure(hidden)} more`, `另有 ${figure(hidden)} 个`)}</p>
            )}
          </section>
        );
      })}
    </div>
  );
}

/** Of many reducers it shows the busiest, since a job waits for those. */
function Bars({ loads, most }: { loads: number[]; most: number }) {
  const t = useText();
  if (loads.length === 0) return <p>{t("No reducer ran.", "没有 reducer 运行。")}</p>;
  const shown = [...loads.entries()]
    .sort(([, a], [, b]) => b - a)
    .slice(0, SHOWN_REDUCERS)
    .sort(([a], [b]) => a - b);
  const all = figure(loads.length);
  return (
    <>
      <ul>
        {shown.map(([partition, records]) => (
          <li key={partition} style={{ ...partitionColour(partition), "--share": records / most }}>
            <PartitionTag partition={partition} /> <span class="load-bar" /> {figure(records)}
          </li>
        ))}
      </ul>
      {shown.length < loads.length && (
        <p class="muted">
          {t(`The busiest ${shown.length} of ${all}`, `${all} 个中最忙的 ${shown.length} 个`)}
        </p>
      )}
    </>
  );
}
