import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { figure } from "../text/units.ts";
import { useHeight } from "./useHeight.ts";

const ROW_PIXELS = 26;
/** Browsers cap an element's height, Firefox at 17 million pixels. A longer list scrolls in proportion. */
const MAX_PIXELS = 8_000_000;
const SPARE_ROWS = 8;

export interface ListRow {
  content: ComponentChildren;
  /** Extra attributes, for styling by state. */
  attributes?: Record<string, unknown>;
  selected?: boolean;
}

interface VirtualListProps {
  label: string;
  /** The class that lays out the header and the rows as columns. */
  layout: string;
  headings?: string[] | undefined;
  total: number;
  /** The most rows shown at once. With "fill", the list takes the height that its parent gives it. */
  height: number | "fill";
  style?: Record<string, string>;
  /** Stands over rows that are blank for now. */
  cover?: string | false;
  /** A row to scroll to. Each new object scrolls again. With `scrollsPane`, what lies around the list scrolls too. */
  target?: { row: number; scrollsPane?: boolean } | undefined;
  row: (index: number) => ListRow | undefined;
  /** With a pointer, `pressed` is the element under it. */
  onActivate: (index: number, pressed?: Element) => void;
  onWindow?: (start: number, end: number) => void;
}

/** A list of any length that draws only the rows in sight. Arrow keys move through it, and Enter chooses. */
export function VirtualList(props: VirtualListProps) {
  const { label, layout, headings, total, height, cover, target, row, onActivate, onWindow } = props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const [scrolled, setScrolled] = useState(0);
  const [wanted, setActive] = useState(0);
  const active = Math.min(wanted, total - 1);

  const fills = height === "fill";
  const room = Math.max(1, Math.floor(useHeight(fills ? scroller : undefined) / ROW_PIXELS));
  const shown = Math.min(total, fills ? room : height);
  const pixels = Math.min(total * ROW_PIXELS, MAX_PIXELS);
  const pixelsPerRow = total > shown ? (pixels - shown * ROW_PIXELS) / (total - shown) : ROW_PIXELS;
  const top = Math.min(scrolled / pixelsPerRow, total - shown);
  const start = Math.max(0, Math.floor(top) - SPARE_ROWS);
  const end = Math.min(total, Math.ceil(top) + shown + SPARE_ROWS);

  useLayoutEffect(() => onWindow?.(start, end), [onWindow, start, end]);
  useLayoutEffect(() => target && reveal(target.row, shown >> 1), [target, total]);
  useLayoutEffect(() => {
    if (!target?.scrollsPane) return;
    // The row is drawn once the list has scrolled.
    const frame = requestAnimationFrame(() =>
      document.getElementById(`${id}-${target.row}`)?.firstElementChild?.scrollIntoView({ block: "nearest" }),
    );
    return () => cancelAnimationFrame(frame);
  }, [target]);

  /** Scrolls a row that is out of sight to this far from the top. */
  function reveal(index: number, margin: number): void {
    setActive(index);
    if (!scroller.current || (index >= top && index <= top + shown - 1)) return;
    scroller.current.scrollTop = Math.max(0, index - margin) * pixelsPerRow;
    setScrolled(scroller.current.scrollTop);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const moves = { ArrowUp: -1, ArrowDown: 1, PageUp: -shown, PageDown: shown, Home: -total, End: total };
    if (event.key in moves) {
      const next = Math.max(0, Math.min(total - 1, active + moves[event.key as keyof typeof moves]));
      reveal(next, next < active ? 0 : shown - 1);
    } else if (event.key === "Enter" || event.key === " ") {
      onActivate(active);
    } else {
      return;
    }
    event.preventDefault();
  }

  const rows = Array.from({ length: end - start }, (_, offset) => {
    const index = start + offset;
    const { content, attributes, selected = false } = row(index) ?? { content: "…" };
    return (
      // biome-ignore lint/a11y: the list has the focus and takes the keys, and names its active row
      <div
        key={index}
        id={`${id}-${index}`}
        role="option"
        class={index === active ? "row active" : "row"}
        aria-selected={selected}
        aria-posinset={index + 1}
        aria-setsize={total}
        onClick={(event) => {
          setActive(index);
          onActivate(index, event.target as Element);
        }}
        {...attributes}
      >
        {content}
      </div>
    );
  });

  return (
    <div class={`list ${layout}`} data-fills={fills} style={{ ...props.style, "--row": `${ROW_PIXELS}px` }}>
      <div
        ref={scroller}
        class="list-scroller"
        style={fills ? undefined : { maxHeight: `${(height + (headings ? 1 : 0)) * ROW_PIXELS}px` }}
        role="listbox"
        aria-label={label}
        aria-activedescendant={active >= start && active < end ? `${id}-${active}` : undefined}
        tabIndex={0}
        onScroll={(event) => setScrolled(event.currentTarget.scrollTop)}
        onKeyDown={onKeyDown}
      >
        {headings && (
          <div class="row headings" aria-hidden="true">
            {headings.map((heading, column) => (
              <span key={column}>{heading}</span>
            ))}
          </div>
        )}
        <div class="list-body" style={{ height: `${pixels}px` }}>
          <div style={{ translate: `0 ${top * pixelsPerRow - (top - start) * ROW_PIXELS}px` }}>{rows}</div>
        </div>
      </div>
      {total > shown && !fills && (
        <p class="list-position" aria-hidden="true">
          {figure(Math.round(top) + 1)}–{figure(Math.round(top) + shown)} / {figure(total)}
        </p>
      )}
      {cover && <p class="list-cover">{cover}</p>}
    </div>
  );
}
