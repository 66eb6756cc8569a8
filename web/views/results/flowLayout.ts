// Places the flow diagram. One scale holds throughout, so that a combiner's saving and a reducer's skew can
// be seen. The job runs *along* the diagram, sideways or on a phone downwards, and each stage's boxes stack
// *across* it.

import type { Amount } from "../../wasm/engine.js";
import type { FlowBox, FlowGraph, FlowRibbon } from "./flowGraph.ts";

const GAP = 4;
/** The far edge is left free for the cache's wire. */
const WIRE_LANE = 12;
const STAGES_WITH_REDUCERS = 7;
const LETTER_PIXELS = 7.5;
const MAX_READABLE_BREADTH = 720;

/**
 * Breadths are in pixels: a box gets `labelledBox` where its stack has room. Lengths are fractions of the
 * diagram's.
 */
const SHAPES = {
  sideways: { minBreadth: 132, minBox: 20, labelledBox: 35, box: 0.094, fileBox: 0.122 },
  upright: { minBreadth: 260, minBox: 24, labelledBox: 96, box: 0.07, fileBox: 0.07 },
};

export type Direction = keyof typeof SHAPES;

/** Fractions of the diagram's length or breadth. */
export interface Span {
  start: number;
  size: number;
}

export interface FlowLayout {
  breadth: number;
  /** The breadth in pixels that lets every name be read, where names run across the diagram. */
  readableBreadth: number;
  stages: Span[];
  /** Where each box stands across its stage. */
  boxes: Map<FlowBox, Span>;
  /** Paths in a square of side 1, with x along the diagram. */
  ribbons: { ribbon: FlowRibbon; path: string }[];
  /** The paths from the distributed cache to each task, in the same square. */
  wires: { line: string; arrows: string[] } | undefined;
}

export function layOutFlow(graph: FlowGraph, measure: keyof Amount, direction: Direction): FlowLayout {
  const shape = SHAPES[direction];
  const ribbons = graph.ribbons.filter(({ amount }) => amount[measure] > 0);
  const through = (box: FlowBox, end: "from" | "to") =>
    ribbons.reduce((sum, ribbon) => sum + (ribbon[end] === box ? ribbon.amount[measure] : 0), 0);
  const loads = new Map(graph.boxes.map((box) => [box, Math.max(through(box, "from"), through(box, "to"))]));
  const stacks = graph.headings.map((_, stage) => graph.boxes.filter((box) => box.stage === stage));

  // A box has room for its label, even where its ribbons are thinner. The tallest stack sets the scale.
  const lane = graph.cache ? WIRE_LANE : 0;
  const breadth =
    lane + Math.max(shape.minBreadth, ...stacks.map(({ length }) => (length + 1) * (shape.minBox + GAP)));
  const room = 1 - lane / breadth;
  const gap = GAP / breadth;
  const leastIn = stacks.map(({ length }) =>
    Math.min(shape.labelledBox / breadth, room / (length + 1) - gap),
  );
  let scale = 1 / Math.max(1, ...loads.values());
  const sizeOf = (box: FlowBox) => Math.max(leastIn[box.stage] ?? 0, (loads.get(box) ?? 0) * scale);
  const spareIn = (stack: FlowBox[]) => stack.reduce((spare, box) => spare - sizeOf(box) - gap, room + gap);
  while (stacks.some((stack) => spareIn(stack) < 0)) scale *= 0.97;

  const boxes = new Map(
    stacks.flatMap((stack) => spread(stack, sizeOf, gap + spareIn(stack) / stack.length, gap)),
  );
  const last = stacks.length - 1;
  // A job with no reducers has fewer stages, so each has more room.
  const stretch = STAGES_WITH_REDUCERS / stacks.length;
  const lengthOf = (stage: number) => stretch * (stage % last ? shape.box : shape.fileBox);
  const reach = (1 - 2 * lengthOf(0) - (last - 1) * lengthOf(1)) / last;
  const stages = spread([...stacks.keys()], lengthOf, reach, reach).map(([, span]) => span);

  /** Hands out each box's edge to its ribbons in turn, with the bundle centred. */
  const edge = (end: "from" | "to") => {
    const used = new Map<FlowBox, number>();
    return (box: FlowBox, thickness: number) => {
      const [along, across] = [stages[box.stage], boxes.get(box)] as [Span, Span];
      const y = used.get(box) ?? across.start + (across.size - through(box, end) * scale) / 2;
      used.set(box, y + thickness);
      return [end === "from" ? along.start + along.size : along.start, y] as const;
    };
  };
  const leave = edge("from");
  const arrive = edge("to");
  const drawn = ribbons.map((ribbon) => {
    const thickness = ribbon.amount[measure] * scale;
    const [x0, y0] = leave(ribbon.from, thickness);
    const [x1, y1] = arrive(ribbon.to, thickness);
    const middle = (x0 + x1) / 2;
    const seen = Math.max(1 / breadth, thickness);
    const there = `C${middle},${y0} ${middle},${y1} ${x1},${y1}`;
    const back = `C${middle},${y1 + seen} ${middle},${y0 + seen} ${x0},${y0 + seen}`;
    return { ribbon, path: `M${x0},${y0}${there}v${seen}${back}z` };
  });
  const roomFor = ({ name, stage }: FlowBox) => (name.length * LETTER_PIXELS + 10) / (leastIn[stage] ?? 1);
  const crowded = graph.boxes.filter(({ stage }) => (stacks[stage]?.length ?? 0) > 2);
  const readableBreadth = Math.min(MAX_READABLE_BREADTH, Math.max(0, ...crowded.map(roomFor)));
  const wires = graph.cache && wiresOf(graph.cache, { breadth, stages, boxes }, reach);
  return { breadth, readableBreadth, stages, boxes, ribbons: drawn, wires };
}

/** One line runs along the far edge, past the splits, and branches just before the maps and the reducers. */
function wiresOf(
  { box: cache, tasks }: NonNullable<FlowGraph["cache"]>,
  { breadth, stages, boxes }: Pick<FlowLayout, "breadth" | "stages" | "boxes">,
  reach: number,
): FlowLayout["wires"] {
  const lane = 1 - WIRE_LANE / 3 / breadth;
  const halfArrow = 4 / breadth;
  const startOf = ({ stage }: FlowBox) => (stages[stage] as Span).start;
  const middleOf = (box: FlowBox) => {
    const { start, size } = boxes.get(box) as Span;
    return start + size / 2;
  };
  const turnBefore = (task: FlowBox) => startOf(task) - reach / 2;
  const edge = (stages[cache.stage] as Span).size;
  const trunk = `M${edge},${middleOf(cache)}h${reach / 2}V${lane}H${Math.max(edge, ...tasks.map(turnBefore))}`;
  // Dashes that overlap would fill each other's gaps, so a branch starts where its neighbor's ends.
  const branches = tasks.map((task, at) => {
    const next = tasks.slice(at + 1).find(({ stage }) => stage === task.stage);
    return `M${turnBefore(task)},${next ? middleOf(next) : lane}V${middleOf(task)}H${startOf(task)}`;
  });
  return {
    line: trunk + branches.join(""),
    arrows: tasks.map(
      (task) => `M${startOf(task)},${middleOf(task)}l${-reach / 4},${-halfArrow}v${2 * halfArrow}z`,
    ),
  };
}

/**
 * Lines items up with a gap of `between`. The part of the gap above `least` is also divided between the two
 * ends.
 */
function spread<T>(items: T[], sizeOf: (item: T) => number, between: number, least: number): [T, Span][] {
  let next = (between - least) / 2;
  return items.map((item) => {
    const span = { start: next, size: sizeOf(item) };
    next += span.size + between;
    return [item, span];
  });
}
