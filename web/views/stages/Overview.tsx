// The textbook's picture of the job, with its own records in it.

import { Fragment } from "preact";
import { fileName } from "../../text/names.ts";
import type { Translate } from "../../text/translate.ts";
import { count, sum } from "../../text/units.ts";
import { Icon } from "../../ui/Icon.tsx";
import { PartitionTag } from "../../ui/Partition.tsx";
import { Fields, InlinePair, Visible } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import type { Column, Listing, Pair, RowContent, Summary } from "../../wasm/engine.js";
import { Lazy } from "../common/Lazy.tsx";
import { Rows } from "../common/Rows.tsx";
import { Unrecorded, whyUnrecorded } from "./notes.tsx";
import { PrintedLine } from "./PrintedLine.tsx";
import type { StageProps } from "./stageProps.ts";

interface ColumnText {
  title: string;
  amount: string;
  label: string;
  empty: string;
}

function columnsOf(t: Translate, summary: Summary): [Column, ColumnText][] {
  const { maps, reduces, settings, failure, outline } = summary;
  const pairs = sum(maps, (map) => map.pairs);
  const groups = sum(reduces, (reduce) => reduce.groups);
  const hasReducers = settings.reducers > 0;
  const unrecorded = (amount: number) => amount > 0 && whyUnrecorded(t, summary);
  const columns: Record<Column, ColumnText> = {
    input: {
      title: t("Input", "输入"),
      // The maps of a failed job have not read it all.
      amount: failure
        ? ""
        : count(
            t,
            sum(maps, (map) => map.lines),
            summary.inputRules.records.kind === "lines" ? "line" : "record",
          ),
      label: t("Lines that the maps read", "map 读入的行"),
      empty: t("There is no input.", "没有输入。"),
    },
    map: {
      title: "Map",
      amount: count(t, pairs, "pair"),
      label: t("Pairs that the maps wrote", "map 写出的键值对"),
      empty: unrecorded(pairs) || t("The mapper wrote nothing.", "Mapper 没有输出。"),
    },
    shuffle: {
      title: "Shuffle",
      amount: count(t, groups, "group") + (outline.hasCombiner ? t(", combined", "，已合并") : ""),
      label: t("Groups that the reducers got", "reducer 收到的分组"),
      empty: unrecorded(groups) || t("Nothing reached a reducer.", "没有记录到达 reducer。"),
    },
    output: {
      title: hasReducers ? t("Reduce: output", "Reduce：输出") : t("Output", "输出"),
      amount: failure ? "" : count(t, hasReducers ? sum(reduces, (one) => one.written) : pairs, "record"),
      label: t("The job's answer", "作业的结果"),
      empty: failure
        ? t("The job failed, so there is no output.", "作业失败了，没有输出。")
        : t("No file was written.", "没有写出文件。"),
    },
  };
  return (Object.entries(columns) as [Column, ColumnText][]).filter(
    ([it]) => hasReducers || it !== "shuffle",
  );
}

export function Overview({ run }: StageProps) {
  const t = useText();
  return (
    <>
      {!run.summary.picks && (
        <Lazy load={() => import("./CacheStrip.tsx")}>{(code) => <code.CacheStrip run={run} />}</Lazy>
      )}
      <div class="overview">
        {columnsOf(t, run.summary).map(([column, { title, amount, label, empty }]) => (
          <div key={column} class="overview-column" data-column={column}>
            <div class="overview-head">
              <h3>{title}</h3>
              <span class="muted small">{amount}</span>
              {column !== "output" && <Icon name="right" />}
            </div>
            <Rows
              run={run}
              listing={{ kind: "overview", column }}
              label={label}
              layout="overview-rows"
              height="fill"
              empty={empty}
            >
              {(row) => <Content row={row} column={column} summary={run.summary} />}
            </Rows>
          </div>
        ))}
      </div>
      <Unrecorded run={run} />
    </>
  );
}

function Content({ row, column, summary }: { row: RowContent; column: Column; summary: Summary }) {
  switch (row.kind) {
    case "heading":
      return <Heading listing={row.listing} isEmpty={row.rows === 0} summary={summary} />;
    case "line": {
      const text = row.pieces.map((piece) => piece.text).join("");
      return (
        <span class="data">
          <Visible text={text.replace(/\r?\n$/, "")} words={column === "input"} />
        </span>
      );
    }
    case "group":
      return <Group row={row} />;
    case "printed":
      return <PrintedLine line={row} summary={summary} />;
    default:
      return "pair" in row && <InlinePair pair={row.pair} />;
  }
}

function Heading({ listing, isEmpty, summary }: { listing: Listing; isEmpty: boolean; summary: Summary }) {
  const t = useText();
  switch (listing.kind) {
    case "input":
      return fileName(listing.file);
    case "pairs":
      return `map ${listing.map}`;
    case "groups":
      return (
        <span>
          <PartitionTag partition={listing.reducer} /> reducer {listing.reducer}
        </span>
      );
    case "output": {
      const task = summary.outputs.find(({ name }) => name === listing.file)?.task;
      return (
        <span>
          {task?.kind === "reduce" && <PartitionTag partition={task.number} />} {listing.file}
          {isEmpty && t(" (empty)", "（空）")}
        </span>
      );
    }
    default:
      return null;
  }
}

/** As in `the → [1, 1, 1]`. */
function Group({ row: { pairs, values } }: { row: Extract<RowContent, { kind: "group" }> }) {
  const t = useText();
  const [first] = pairs;
  const hasMore = values > pairs.length;
  // A grouping comparator can put different keys in one call, and the key then changes with the value.
  const keys = new Set(pairs.map(({ key }) => key.join("\t"))).size;
  return (
    <span class="group data">
      {first && <Fields pair={first} part="key" />}
      {keys > 1 && <span class="badge">{t("and other keys", "等多个键")}</span>}
      {" → ["}
      {pairs.map((pair, at) => (
        <Fragment key={at}>
          {at > 0 && ", "}
          {hasFields(pair) && "("}
          <Fields pair={pair} part="value" />
          {hasFields(pair) && ")"}
        </Fragment>
      ))}
      {hasMore ? ", …] " : "]"}
      {hasMore && <span class="badge">{count(t, values, "value")}</span>}
    </span>
  );
}

/** Without brackets, the last field of one value would seem to belong with the first of the next. */
function hasFields({ value, valueFields = [] }: Pair): boolean {
  return (valueFields.length || value.length) > 1;
}
