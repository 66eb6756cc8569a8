import type { ComponentChildren } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import type { Run } from "../../engine/client.ts";
import { useStore } from "../../state/store.ts";
import type { Translate } from "../../text/translate.ts";
import { figure } from "../../text/units.ts";
import { partitionColour } from "../../ui/Partition.tsx";
import { widthOfFields } from "../../ui/text.tsx";
import { useQuery } from "../../ui/useQuery.ts";
import { useText } from "../../ui/useText.ts";
import { VirtualList } from "../../ui/VirtualList.tsx";
import type { Listing, Row, RowContent, StepId } from "../../wasm/engine.js";
import { chooseRow } from "./chooseRow.ts";
import { type Matches, useMatches } from "./useMatches.ts";

/** Rows come from the worker in whole blocks, so that scrolling a little asks for nothing. */
const BLOCK_ROWS = 64;
/** A longer key or value is cut short, so that the next column stays within reach. */
const MAX_COLUMN_PIXELS = 560;
const HEADING_LETTER_PIXELS = 7;

/** A file's rows are `stored` if the job's format is a SequenceFile. */
type FileRow = "line" | "stored";

type ContentOf<L extends Listing, F extends FileRow> = Extract<
  RowContent,
  {
    kind: {
      input: F;
      output: F;
      pairs: "emitted" | "printed";
      records: "record" | "segmentEnd";
      combines: "inCall" | "printed";
      reduces: "inCall" | "printed";
      groups: "group" | "printed";
      overview: FileRow | "emitted" | "group" | "printed" | "heading";
    }[L["kind"]];
  }
>;

interface RowsProps<L extends Listing, F extends FileRow> {
  run: Pick<Run, "ask">;
  listing: L;
  label: string;
  layout: string;
  headings?: string[];
  height?: number | "fill";
  /** What to say when there are no rows. */
  empty: string;
  children: (content: ContentOf<L, F>, index: number) => ComponentChildren;
}

/**
 * One of a run's lists, or those of its rows that match the search. Choosing a row follows its record, and rows
 * that playback has not reached are blank.
 */
export function Rows<L extends Listing, F extends FileRow = "line">(props: RowsProps<L, F>) {
  return <PagedRows key={JSON.stringify(props.listing)} {...props} />;
}

function PagedRows<L extends Listing, F extends FileRow>({
  run,
  listing,
  height = 12,
  empty,
  children,
  ...list
}: RowsProps<L, F>) {
  const t = useText();
  const { viewer, playback, isEmbedded } = useStore();
  const followed = viewer.followed.value;
  const matches = useMatches(run, listing, viewer.query.value);
  const [page, onWindow] = usePage(run, listing, matches);
  const name = JSON.stringify(listing);
  const place = viewer.targets.value.find(([other]) => JSON.stringify(other) === name);
  const target = useMemo(() => {
    const row = place && (page?.numbers?.indexOf(place[1]) ?? place[1]);
    return row === undefined || row < 0 ? undefined : { row, scrollsPane: !isEmbedded && height !== "fill" };
  }, [place, page?.numbers]);

  if (!page) return <div class="list-placeholder" />;
  const { rows, start, numbers, total } = page;
  const isPartial = viewer.hasUnrecordedRows && isRecorded(listing);
  if (total === 0) return <p class="empty">{empty}</p>;
  if (matches && numbers?.length === 0)
    return <SearchNote matches={matches} kind="empty" isPartial={isPartial} />;

  // The input exists before any step.
  const isInput = listing.kind === "input" || (listing.kind === "overview" && listing.column === "input");
  const cursor = playback.cursor.value;
  const times = rows.map((_, at) => (cursor === null ? undefined : timeOf(rows, at, cursor)));
  const isUnreached = times.every((time, at) => time === "later" || rows[at]?.content.kind === "heading");
  return (
    <>
      <VirtualList
        {...list}
        total={numbers?.length ?? total}
        height={height}
        style={columnWidths(rows, list.headings)}
        cover={
          cursor !== null &&
          isUnreached &&
          !isInput &&
          t("Playback has not come this far yet.", "还没有播放到这里。")
        }
        target={target}
        onWindow={onWindow}
        onActivate={(index, pressed) => {
          const row = rows[index - start];
          if (row) chooseRow(viewer, run, row, pressed);
        }}
        row={(index) => {
          const row = rows[index - start];
          if (!row) return undefined;
          const { step, lit, content } = row;
          const time = times[index - start];
          return {
            content: children(content as ContentOf<L, F>, numbers?.[index] ?? index),
            selected: step === followed?.step && content.kind !== "printed",
            attributes: {
              "data-lit": lit,
              "data-time": isInput && time === "later" ? undefined : time,
              "data-kind": content.kind,
              "data-ends-call": "closes" in content ? content.closes : undefined,
              style: partitionColour("partition" in content ? content.partition : null),
            },
          };
        }}
      />
      {matches && (matches.state !== "whole" || isPartial) && (
        <SearchNote matches={matches} kind="hint" isPartial={isPartial} />
      )}
    </>
  );
}

/** The rows around those in sight. With `numbers`, the list is only the rows of those numbers. */
function usePage(run: Pick<Run, "ask">, listing: Listing, matches: Matches | undefined) {
  const followed = useStore().viewer.followed.value;
  const [blocks, setBlocks] = useState({ first: 0, count: 2 });
  const onWindow = useCallback((start: number, end: number) => {
    const first = Math.floor(start / BLOCK_ROWS);
    const count = Math.max(2, Math.ceil(end / BLOCK_ROWS) - first);
    setBlocks((old) => (old.first === first && old.count === count ? old : { first, count }));
  }, []);
  const numbers = matches?.rows;
  const page = useQuery(async () => {
    const start = blocks.first * BLOCK_ROWS;
    const end = start + blocks.count * BLOCK_ROWS;
    const page = await (numbers
      ? run.ask("rowsAt", listing, numbers.slice(start, end))
      : run.ask("page", listing, start, end));
    return page && { ...page, start, numbers };
  }, [run, blocks, followed, numbers]);
  return [page, onWindow] as const;
}

/** Whether a list comes from the recording, and not from a file. */
function isRecorded(listing: Listing): boolean {
  const name = listing.kind === "overview" ? listing.column : listing.kind;
  return !["input", "output", "records"].includes(name);
}

function SearchNote({ matches, kind, isPartial }: { matches: Matches; kind: string; isPartial: boolean }) {
  const t = useText();
  return (
    <p class={kind} aria-busy={matches.state === "searching"}>
      {isPartial && matches.state === "whole"
        ? t(
            "Only the recorded part of this run was searched. To find all of a key, trace it.",
            "只查找了这次运行中已录制的部分。要找全某个键，请追踪它。",
          )
        : describeSearch(t, matches)}
    </p>
  );
}

function describeSearch(t: Translate, { rows, state }: Matches): string {
  return {
    searching: t("Searching…", "正在查找…"),
    whole: t("No row matches the search.", "没有与查找内容匹配的行。"),
    cut: t(
      `Only the first ${figure(rows.length)} matches are shown.`,
      `只显示前 ${figure(rows.length)} 处匹配。`,
    ),
  }[state];
}

function columnWidths(rows: Row[], headings: string[] = []): Record<string, string> {
  const heading = Math.max(0, ...headings.map(({ length }) => length * HEADING_LETTER_PIXELS));
  const widthOf = (part: "key" | "value") => {
    const widths = rows.map(({ content }) => ("pair" in content ? widthOfFields(content.pair, part) : 0));
    return `${Math.min(MAX_COLUMN_PIXELS, Math.max(heading, ...widths))}px`;
  };
  return { "--key-width": widthOf("key"), "--value-width": widthOf("value") };
}

/** Whether a row is at the playback's cursor or after it. */
function timeOf(rows: Row[], at: number, cursor: StepId): "now" | "later" | undefined {
  const { step, content } = rows[at] as Row;
  if (content.kind === "heading") return undefined;
  if (content.kind !== "segmentEnd")
    return step === cursor ? "now" : (step ?? Number.POSITIVE_INFINITY) > cursor ? "later" : undefined;
  // The end of a segment is no step, and comes with the record nearest to it.
  const isRecord = (row: Row) => row.content.kind === "record";
  const nearest = rows.slice(0, at).findLast(isRecord) ?? rows.find(isRecord);
  return nearest && (nearest.step ?? Number.POSITIVE_INFINITY) > cursor ? "later" : undefined;
}
