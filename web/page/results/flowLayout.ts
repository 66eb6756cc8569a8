// Places the flow diagram. One scale holds throughout, so that a combiner's saving and a reducer's skew can be seen.

import type { Amount } from "../../wasm/engine.js";
import type { FlowBox, FlowGraph, FlowRibbon } from "./flowGraph.ts";

const MIN_HEIGHT = 132;
/** Room for a label. A box is taller than its ribbons where they are thinner than this. */
const MIN_BOX = 20;
const GAP = 4;
/** The share of the width that boxes take. Ribbons have the rest. */
const BOX_SHARE = 0.62;

export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface FlowLayout {
  height: number;
  columns: { left: number; width: number }[];
  frames: Map<FlowBox, Frame>;
  ribbons: { ribbon: FlowRibbon; path: string }[];
}

export function layOutFlow(graph: FlowGraph, measure: keyof Amount, width: number): FlowLayout {
  const ribbons = graph.ribbons.filter(({ amount }) => amount[measure] > 0);
  const through = (box: FlowBox, end: "from" | "to") =>
    ribbons.reduce((sum, ribbon) => sum + (ribbon[end] === box ? ribbon.amount[measure] : 0), 0);
  const loads = new Map(graph.boxes.map((box) => [box, Math.max(through(box, "from"), through(box, "to"))]));
  const stacks = graph.headings.map((_, column) => graph.boxes.filter((box) => box.column === column));

  const height = Math.max(MIN_HEIGHT, ...stacks.map((stack) => stack.length * (MIN_BOX + GAP) + MIN_BOX));
  const boxHeight = (box: FlowBox, scale: number) => Math.max(MIN_BOX, (loads.get(box) ?? 0) * scale);
  const stackHeight = (stack: FlowBox[], scale: number) =>
    stack.reduce((sum, box) => sum + boxHeight(box, scale) + GAP, -GAP);
  let scale = height / Math.max(1, ...loads.values());
  while (stacks.some((stack) => stackHeight(stack, scale) > height)) scale *= 0.97;

  const boxWidth = (width * BOX_SHARE) / Math.max(7, stacks.length);
  const pitch = (width - boxWidth) / (stacks.length - 1);
  const columns = stacks.map((_, column) => ({ left: column * pitch, width: boxWidth }));
  const frames = new Map<FlowBox, Frame>();
  for (const [column, stack] of stacks.entries()) {
    const spare = (height - stackHeight(stack, scale)) / stack.length;
    let top = spare / 2;
    for (const box of stack) {
      frames.set(box, { left: column * pitch, top, width: boxWidth, height: boxHeight(box, scale) });
      top += boxHeight(box, scale) + GAP + spare;
    }
  }

  /** Hands out each box's edge to its ribbons from the top down, with the bundle centred. */
  const edge = (end: "from" | "to") => {
    const used = new Map<FlowBox, number>();
    return (box: FlowBox, thickness: number) => {
      const frame = frames.get(box) as Frame;
      const y = used.get(box) ?? frame.top + (frame.height - through(box, end) * scale) / 2;
      used.set(box, y + thickness);
      return [end === "from" ? frame.left + frame.width : frame.left, y] as const;
    };
  };
  const [leave, arrive] = [edge("from"), edge("to")];
  const drawn = ribbons.map((ribbon) => {
    const thickness = ribbon.amount[measure] * scale;
    const [[x0, y0], [x1, y1]] = [leave(ribbon.from, thickness), arrive(ribbon.to, thickness)];
    const [middle, seen] = [(x0 + x1) / 2, Math.max(1, thickness)];
    const path = `M${x0},${y0} C${middle},${y0} ${middle},${y1} ${x1},${y1} v${seen} C${middle},${y1 + seen} ${middle},${y0 + seen} ${x0},${y0 + seen}z`;
    return { ribbon, path };
  });
  return { height, columns, frames, ribbons: drawn };
}
