import type { Snapshot } from "../../../state/snapshot.ts";
import { figure } from "../../../text/units.ts";
import { useText } from "../../../ui/useText.ts";
import type { Change } from "./changes.ts";
import { type Figure, figuresOf } from "./figures.ts";
import type { Both } from "./outputs.ts";

/** A folder of a thousand files must not push the figures out of sight. */
const SHOWN_CHANGES = 30;

interface FigureTableProps {
  runs: Both<Snapshot>;
  changes: Change[];
  /** The ids of the figures that a lesson is about. */
  leading: string[];
}

/** The leading figures, what was changed, and then the other figures of both runs. */
export function FigureTable({ runs, changes, leading }: FigureTableProps) {
  const t = useText();
  const isChain = runs.some(({ jobs }) => jobs.length > 1);
  const figures = figuresOf(t, runs);
  const first = leading.flatMap((id) => figures.filter((it) => it.id === id));
  const others = figures.filter((it) => !first.includes(it));
  const hidden = changes.length - SHOWN_CHANGES;
  return (
    <table class="figures comparison" aria-label={t("Figures", "各项数字")}>
      {isChain && (
        <caption>
          {t(
            "Figures are totals over all the jobs of a run, except for the busiest reducer.",
            "除最忙的 reducer 外，数字都是一次运行中所有作业的总和。",
          )}
        </caption>
      )}
      <thead>
        <tr>
          <td />
          <th scope="col">{t("Pinned", "已固定")}</th>
          <th scope="col">{t("Now", "现在")}</th>
          <th scope="col">{t("Change", "变化")}</th>
        </tr>
      </thead>
      <tbody>
        {first.map((it) => (
          <FigureRow key={it.id} figure={it} isLeading />
        ))}
        {changes.slice(0, SHOWN_CHANGES).map(([name, old, now], at) => (
          <tr key={at} class="setting">
            <th scope="row">{name}</th>
            <td>{old}</td>
            <td>{now}</td>
            <td />
          </tr>
        ))}
        {hidden > 0 && (
          <tr class="setting">
            <td colSpan={4}>{t(`and ${figure(hidden)} more`, `另有 ${figure(hidden)} 处改动`)}</td>
          </tr>
        )}
        {others.map((it) => (
          <FigureRow key={it.id} figure={it} />
        ))}
      </tbody>
    </table>
  );
}

function FigureRow({ figure: { name, values, show }, isLeading }: { figure: Figure; isLeading?: boolean }) {
  const [old, now] = values;
  return (
    <tr class={isLeading ? "leading" : undefined}>
      <th scope="row">{name}</th>
      <td class="figure">{show(old)}</td>
      <td class="figure">{show(now)}</td>
      <td class="figure">
        {now !== old && <mark>{now > old ? `+${show(now - old)}` : `−${show(old - now)}`}</mark>}
      </td>
    </tr>
  );
}
