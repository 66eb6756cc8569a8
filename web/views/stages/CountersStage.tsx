import { jobCounterReasons } from "../../reasons/clock.ts";
import { counterMeaning, termName } from "../../reasons/counters.ts";
import { figure } from "../../text/units.ts";
import { useText } from "../../ui/useText.ts";
import { Why } from "../../ui/Why.tsx";
import type { CounterRow, History } from "../../wasm/engine.js";
import type { StageProps } from "./stageProps.ts";

export function CountersStage({ run }: StageProps) {
  const t = useText();
  const own = run.summary.userCounters;
  return (
    <>
      <table class="figures counters">
        <thead>
          <tr>
            <th scope="col">Map-Reduce Framework</th>
            <th scope="col">{t("Value", "值")}</th>
            <th scope="col">{t("What it counts", "含义")}</th>
          </tr>
        </thead>
        <tbody>
          {run.summary.counters.map((row) => (
            <tr key={row.counter}>
              <th scope="row">{row.name}</th>
              <td class="figure">{figure(row.value)}</td>
              <td>
                <Why
                  about={row.name}
                  reasons={[
                    row.value === 0 && t("No finished task added to it.", "没有任何已完成的任务计入它。"),
                  ]}
                >
                  {row.value > 0 && <Terms row={row} />}
                </Why>{" "}
                <span class="muted">{counterMeaning(t, row.counter, run.summary)}</span>
              </td>
            </tr>
          ))}
        </tbody>
        {run.summary.cluster && <JobCounters history={run.summary.cluster} />}
        {[...new Set(own.map(({ group }) => group))].map((group) => (
          <tbody key={group}>
            <tr>
              <th scope="rowgroup" colSpan={3} class="group">
                {group}
              </th>
            </tr>
            {own
              .filter((counter) => counter.group === group)
              .map(({ name, value }) => (
                <tr key={name}>
                  <th scope="row">{name}</th>
                  <td class="figure">{figure(BigInt(value))}</td>
                  <td class="muted">
                    {run.summary.picks
                      ? t("Lines that the Mapper could not read", "Mapper 无法读取的行数")
                      : run.summary.streaming
                        ? t(
                            "The scripts' own, from reporter:counter lines on standard error",
                            "脚本自定义的计数器，来自标准错误中的 reporter:counter 行",
                          )
                        : t("The program's own", "程序自定义的计数器")}
                  </td>
                </tr>
              ))}
          </tbody>
        ))}
      </table>
      <p class="legend">
        {t(
          "Only tasks that finished are counted. " +
            "Hadoop's counters that depend on the machine, such as GC time and bytes on disk, are left out.",
          "只统计已完成的任务。Hadoop 中与机器有关的计数器（如 GC 时间、磁盘读写字节数）没有列出。",
        )}
      </p>
    </>
  );
}

function JobCounters({ history }: { history: History }) {
  const t = useText();
  return (
    <tbody>
      <tr>
        <th scope="rowgroup" colSpan={3} class="group">
          Job Counters
        </th>
      </tr>
      {history.counters.map(([name, value]) => (
        <tr key={name}>
          <th scope="row">{name}</th>
          <td class="figure">{figure(value)}</td>
          <td>
            <Why about={name} reasons={jobCounterReasons(t, history, name)} />
          </td>
        </tr>
      ))}
    </tbody>
  );
}

function Terms({ row }: { row: CounterRow }) {
  const t = useText();
  return (
    <table class="figures terms">
      <tbody>
        {row.terms.map(([term, amount], at) => (
          <tr key={at}>
            <td class="figure">
              {at > 0 && "+ "}
              {figure(amount)}
            </td>
            <td>{termName(t, term)}</td>
          </tr>
        ))}
        <tr class="total">
          <td class="figure">= {figure(row.value)}</td>
          <td>{row.name}</td>
        </tr>
      </tbody>
    </table>
  );
}
