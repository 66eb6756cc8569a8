import { lengthOf } from "../../formats/workspace.ts";
import { slotName } from "../../text/names.ts";
import type { Translate } from "../../text/translate.ts";
import { count, figure, size, sum } from "../../text/units.ts";
import type { JobFile, Slot, Summary } from "../../wasm/engine.js";
import { COMPARED_FILES, COMPARED_LINES, type Snapshot } from "../state/comparison.ts";
import { totalBytes } from "../state/inputFile.ts";
import { useStore, useText } from "../state/store.ts";
import { Visible } from "../ui/text.tsx";
import { useQuery } from "../ui/useQuery.ts";
import type { StageProps } from "./shared.tsx";

const SLOTS: Slot[] = [
  "inputFormat",
  "mapper",
  "partitioner",
  "sort",
  "grouping",
  "combiner",
  "reducer",
  "outputFormat",
];

export function CompareStage({ run }: StageProps) {
  const t = useText();
  const { comparison } = useStore();
  const pinned = comparison.pinned.value;
  const now = useQuery(() => comparison.snapshot(), [run]);
  if (!pinned) {
    return (
      <p class="empty">
        {t(
          "Press Pin under the diagram, then change something. The two runs will stand side by side here.",
          "先点流程图下方的“固定”，再改动点什么，两次运行就会在这里并排显示。",
        )}
      </p>
    );
  }
  if (!now) return <div class="list-placeholder" />;

  const changes = settingsOf(t, pinned, now).filter(([, before, after]) => before !== after);
  const [figuresBefore, figuresAfter] = [figuresOf(t, pinned.summary), figuresOf(t, now.summary)];
  const names = [...new Set([...pinned.outputs.keys(), ...now.outputs.keys()])];
  const sides = [t("Pinned", "已固定"), t("Now", "现在")] as const;
  return (
    <>
      <div class="file-head">
        <h3>
          {changes.length > 0
            ? t("The pinned run and this one", "固定的运行与这次运行")
            : t("Pinned. Now change something in the job.", "已固定。现在改动一下作业吧。")}
        </h3>
        <button type="button" class="button" onClick={() => comparison.unpin()}>
          {t("Unpin", "取消固定")}
        </button>
      </div>
      <div class="beside even">
        <table class="figures comparison" aria-label={t("Figures", "各项数字")}>
          <thead>
            <tr>
              <td />
              {[...sides, t("Change", "变化")].map((side) => (
                <th key={side} scope="col">
                  {side}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {changes.map(([name, before, after]) => (
              <tr key={name} class="setting">
                <th scope="row">{name}</th>
                <td>{before}</td>
                <td>{after}</td>
                <td />
              </tr>
            ))}
            {figuresBefore.map(([name, before, show], at) => {
              const after = figuresAfter[at]?.[1] ?? 0;
              return (
                <tr key={name}>
                  <th scope="row">{name}</th>
                  <td class="figure">{show(before)}</td>
                  <td class="figure">{show(after)}</td>
                  <td class="figure">
                    {after !== before && (
                      <mark>{(after > before ? "+" : "−") + show(Math.abs(after - before))}</mark>
                    )}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
        <div class="compared-files">
          {names.map((name) => (
            <>
              <Output key={`${name} before`} name={name} side={sides[0]} own={pinned} other={now} />
              <Output key={`${name} after`} name={name} side={sides[1]} own={now} other={pinned} />
            </>
          ))}
        </div>
      </div>
      <p class="legend">
        {t(
          `Marked lines are missing from the other run's file of that name. The first ${COMPARED_LINES} lines of the first ${COMPARED_FILES} files are compared.`,
          `带标记的行在另一次运行的同名文件中不存在。只对比前 ${COMPARED_FILES} 个文件的前 ${COMPARED_LINES} 行。`,
        )}
      </p>
    </>
  );
}

function Output({ name, side, own, other }: { name: string; side: string; own: Snapshot; other: Snapshot }) {
  const t = useText();
  const file = own.outputs.get(name);
  const theirs = new Set(other.outputs.get(name)?.lines);
  return (
    <section aria-label={`${side}: ${name}`}>
      <h4>
        {name}{" "}
        <span class="muted">
          {side}, {file ? count(t, file.total, "line") : t("no such file", "没有这个文件")}
        </span>
      </h4>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="data" tabIndex={0}>
        {file?.lines.map((line, at) => (
          <div key={at}>
            {theirs.has(line) ? (
              <Visible text={line} />
            ) : (
              <mark>
                <Visible text={line} />
              </mark>
            )}
          </div>
        ))}
      </div>
    </section>
  );
}

/** Everything that could have been changed, as it is in each run. */
function settingsOf(
  t: Translate,
  before: Snapshot,
  after: Snapshot,
): [name: string, before: string, after: string][] {
  const [old = {}, now = {}]: (Partial<JobFile> | undefined)[] = [before, after].map(
    ({ summary }) => summary.picks?.job,
  );
  const pick = ({ kind, ...options }: { kind?: string } = {}) =>
    `${kind} ${JSON.stringify(options).slice(1, -1).replaceAll('"', "")}`;
  const input = ({ files }: Snapshot) => `${count(t, files.length, "file")}, ${size(totalBytes(files))}`;
  const isSameInput =
    before.files.length === after.files.length &&
    before.files.every(({ name, text, bytes }, at) => {
      const other = after.files[at];
      return other?.name === name && other.text === text && lengthOf(other.bytes) === lengthOf(bytes);
    });
  return [
    [t("Input", "输入"), input(before), input(after) + (isSameInput ? "" : t(" (edited)", "（已修改）"))],
    ...SLOTS.map((slot): [string, string, string] => [slotName(t, slot), pick(old[slot]), pick(now[slot])]),
    ...Object.keys({ ...old.conf, ...now.conf }).map((name): [string, string, string] => {
      return [name, String(old.conf?.[name] ?? "–"), String(now.conf?.[name] ?? "–")];
    }),
  ];
}

function figuresOf(
  t: Translate,
  { maps, reduces, counters }: Summary,
): [name: string, value: number, show: typeof size][] {
  const counter = (id: string) => counters.find((row) => row.counter === id)?.value ?? 0;
  return [
    [t("Splits", "切片数"), maps.length, figure],
    [t("Map output records", "map 输出记录"), counter("mapOutputRecords"), figure],
    [t("Spills", "溢写次数"), sum(maps, (map) => map.spills), figure],
    [t("Size of the spills", "溢写文件大小"), sum(maps, (map) => map.spillBytes), size],
    ["Spilled Records", counter("spilledRecords"), figure],
    [t("Shuffled bytes", "shuffle 字节数"), counter("reduceShuffleBytes"), size],
    [t("Shuffled records", "shuffle 记录数"), counter("reduceInputRecords"), figure],
    [
      t("Busiest reducer's records", "最忙 reducer 的记录数"),
      Math.max(0, ...reduces.map((reduce) => reduce.records)),
      figure,
    ],
    [t("Reduce calls", "reduce 调用次数"), counter("reduceInputGroups"), figure],
    [t("Reduce output records", "reduce 输出记录"), counter("reduceOutputRecords"), figure],
  ];
}
