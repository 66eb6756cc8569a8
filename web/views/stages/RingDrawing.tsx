import { arc } from "d3-shape";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { bytesInUse, DESCRIPTOR_BYTES, mapperPointers } from "../../reasons/ring.ts";
import { useStore } from "../../state/store.ts";
import { figure, size } from "../../text/units.ts";
import { partitionColour } from "../../ui/Partition.tsx";
import { useText } from "../../ui/useText.ts";
import type { Pointers, RingRecord, RingSettings, RingState } from "../../wasm/engine.js";

const INNER = 84;
const OUTER = 124;
const GAUGE_INNER = 66;
const GAUGE_OUTER = 72;
/** A piece of less than this fraction of the ring has no room for its number. */
const MIN_LABELLED_FRACTION = 0.016;

/** Part of a ring, clockwise from the top. Fractions are of the whole circle. */
function band(fraction: number, innerRadius = INNER, outerRadius = OUTER): string {
  return arc()({ innerRadius, outerRadius, startAngle: 0, endAngle: 2 * Math.PI * fraction }) ?? "";
}

/**
 * Turns its children to a fraction of the circle. CSS animates the turn, so the angle is chosen to make it
 * take the shorter way.
 */
function Turned({
  to,
  children,
}: {
  to: number;
  children: (upright: Record<string, string>) => ComponentChildren;
}) {
  const turns = useRef(to);
  turns.current = to + Math.round(turns.current - to);
  return (
    <g class="turned" style={{ rotate: `${turns.current}turn` }}>
      {children({ rotate: `${-turns.current}turn` })}
    </g>
  );
}

/** A label that stays upright, at a radius and a fraction of the circle. */
function Label({
  at,
  radius,
  kind,
  children,
}: {
  at: number;
  radius: number;
  kind: string;
  children: ComponentChildren;
}) {
  return (
    <Turned to={at}>
      {(upright) => (
        <g transform={`translate(0 ${-radius})`}>
          <text class={`turned ${kind}`} style={upright}>
            {children}
          </text>
        </g>
      )}
    </Turned>
  );
}

/** Offset 0 is at the top, and offsets rise clockwise. */
export function RingDrawing({ state, settings }: { state: RingState; settings: RingSettings }) {
  const t = useText();
  const { capacity, softLimit } = settings;
  const { equator, dataEnd, nextSlot, wrapAt } = mapperPointers(state);
  const { beside } = state;
  const fraction = (bytes: number) => bytes / capacity;
  const piece = (start: number, length: number, kind: string) => (
    <path class={kind} d={band(fraction(length))} transform={`rotate(${360 * fraction(start)})`} />
  );
  const lowestSlot = nextSlot + DESCRIPTOR_BYTES;
  const dataOf = ({ equator, dataEnd }: Pointers) => (dataEnd - equator + capacity) % capacity;
  const taken = bytesInUse(state, capacity);
  const used = `${figure(taken)} / ${size(beside ? capacity : softLimit)}`;
  // The older records come first, so that each set keeps its elements when the sort makes it the one listed.
  const sets = beside ? (state.spilling ? [state, beside] : [beside, state]) : [state];

  return (
    <figure class="ring-drawing">
      <svg
        viewBox="-182 -156 364 312"
        role="img"
        data-spilling={state.spilling}
        aria-label={t(`The ring buffer, with ${used} in use`, `环形缓冲区，已占用 ${used}`)}
      >
        <defs>
          <pattern id="gap" width="5" height="5" patternUnits="userSpaceOnUse">
            <path d="M0 5L5 0" />
          </pattern>
        </defs>
        <path class="free" d={band(1)} />
        {sets.map((set, age) => (
          <g key={age} data-held={age < sets.length - 1}>
            {set.records.length < set.count && (
              <>
                {piece(set.pointers.equator, dataOf(set.pointers), "key")}
                {piece(set.pointers.nextSlot + DESCRIPTOR_BYTES, set.count * DESCRIPTOR_BYTES, "descriptor")}
              </>
            )}
            {set.records.map((record, at) => (
              <Record
                key={record.step}
                record={record}
                number={set === state ? at + 1 : undefined}
                capacity={capacity}
              />
            ))}
          </g>
        ))}
        {wrapAt < capacity && piece(wrapAt, capacity - wrapAt, "gap")}

        <path class="free" d={band(1, GAUGE_INNER, GAUGE_OUTER)} />
        <path class="gauge" d={band(fraction(taken), GAUGE_INNER, GAUGE_OUTER)} />
        <path
          class="limit"
          d={`M0 ${-GAUGE_INNER + 6}V${-GAUGE_OUTER - 6}`}
          transform={`rotate(${360 * fraction(softLimit)})`}
        />
        <text class="percent" y={-10}>
          {Math.round(100 * fraction(taken))}%
        </text>
        <text class="remark" y={16}>
          {state.spilling || beside
            ? t("spilling", "正在溢写")
            : t(
                `spills at ${Math.round(100 * settings.spillPercent)}%`,
                `到 ${Math.round(100 * settings.spillPercent)}% 溢写`,
              )}
        </text>

        <Turned to={fraction(dataEnd)}>
          {() => <path class="arrow" d={`M3 ${-(INNER + OUTER) / 2 - 6}l8 6-8 6z`} />}
        </Turned>
        <Turned to={fraction(lowestSlot)}>
          {() => <path class="arrow" d={`M-3 ${-(INNER + OUTER) / 2 - 6}l-8 6 8 6z`} />}
        </Turned>
        <Turned to={fraction(equator)}>
          {() => <path class="equator" d={`M0 ${-INNER + 6}V${-OUTER - 9}`} />}
        </Turned>
        <Label
          at={fraction(equator)}
          radius={OUTER + 23 + 14 * Math.abs(Math.sin(2 * Math.PI * fraction(equator)))}
          kind="equator-name"
        >
          {t("equator", "赤道")}
        </Label>
      </svg>
      <figcaption class="legend">
        <span>
          <i class="key" /> {t("key", "键")} <i class="value" /> {t("value ↻", "值 ↻")}
        </span>
        <span>
          <i class="descriptor" /> {t("descriptor, 16 B ↺", "元数据，16 B ↺")}
        </span>
        {beside && (
          <span>
            <i class="held" /> {t("held by the spill", "被溢写占用")}
          </span>
        )}
        {wrapAt < capacity && (
          <span>
            <i class="gap" /> {t("gap left by a moved key", "键挪走后留下的空隙")}
          </span>
        )}
      </figcaption>
    </figure>
  );
}

function Record({
  record,
  number,
  capacity,
}: {
  record: RingRecord;
  number: number | undefined;
  capacity: number;
}) {
  const { viewer } = useStore();
  const keyAt = record.keyStart / capacity;
  const valueAt = record.valueStart / capacity;
  const slotAt = record.slot / capacity;
  const value = record.valueLength / capacity;
  const slot = DESCRIPTOR_BYTES / capacity;
  const data = valueAt - keyAt + value;
  const middle = (INNER + OUTER) / 2;
  return (
    // biome-ignore lint/a11y: the list of descriptors beside the drawing does the same by keyboard
    <g
      class="record"
      style={partitionColour(record.partition)}
      data-lit={record.lit}
      data-written={record.written}
      onClick={() => viewer.follow(record.step)}
    >
      <title>{[...record.pair.key, ...record.pair.value].join(" ")}</title>
      <path class="key" d={band(valueAt - keyAt)} transform={`rotate(${360 * keyAt})`} />
      <path class="value" d={band(value)} transform={`rotate(${360 * valueAt})`} />
      <Turned to={slotAt}>{() => <path class="descriptor" d={band(slot)} />}</Turned>
      {number && slot >= MIN_LABELLED_FRACTION && (
        <Label at={slotAt + slot / 2} radius={middle} kind="number">
          {number}
        </Label>
      )}
      {number && data >= MIN_LABELLED_FRACTION && (
        <Label at={keyAt + data / 2} radius={OUTER + 8} kind="number outside">
          {number}
        </Label>
      )}
    </g>
  );
}
