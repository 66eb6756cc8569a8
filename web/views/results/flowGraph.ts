// The flow diagram's boxes and ribbons: what each is called, what it opens, and how much passes through.

import { type View, viewOfFile } from "../../state/view.ts";
import { fileName } from "../../text/names.ts";
import type { Translate } from "../../text/translate.ts";
import { count } from "../../text/units.ts";
import type { Amount, Band, Flow, Summary, TaskId } from "../../wasm/engine.js";
import { bandNames } from "../common/bandNames.ts";

/** The shuffle is all that lies between this stage and the reducers. */
export const MAP_STAGE = 2;
const MERGE_STAGE = 4;
const REDUCE_STAGE = 5;

export interface FlowBox {
  stage: number;
  name: string;
  /** The name in full, for a tooltip. */
  title: string;
  amount: Amount;
  /** What went in, where a combiner may have made it less. */
  before?: Amount;
  partition?: number | undefined;
  opens: Partial<View>;
  /** What the box stands for, to tell whether the followed record passes through it. */
  covers: { files: string[] } | { kind: TaskId["kind"]; band: Band };
}

export interface FlowRibbon {
  from: FlowBox;
  to: FlowBox;
  amount: Amount;
  partition?: number | undefined;
}

export interface FlowGraph {
  headings: string[];
  boxes: FlowBox[];
  ribbons: FlowRibbon[];
  /** The box of the distributed cache. Its files are not split, so it has wires to the tasks and no ribbon. */
  cache?: { box: FlowBox; tasks: FlowBox[] };
}

function total(amounts: (Amount | undefined)[]): Amount {
  const sum = (measure: keyof Amount) => amounts.reduce((sum, amount) => sum + (amount?.[measure] ?? 0), 0);
  return { records: sum("records"), bytes: sum("bytes") };
}

export function flowGraph(t: Translate, summary: Summary, flow: Flow, cacheFiles: string[]): FlowGraph {
  const hasReducers = flow.reduces.length > 0;
  const headings = [t("Files", "文件"), t("Splits", "切片"), "Map"];
  if (hasReducers) headings.push(t("Spills", "溢写"), t("Merge", "归并"), "Reduce");
  headings.push(t("Part files", "输出文件"));

  const graph: FlowGraph = { headings, boxes: [], ribbons: [] };
  const box = (
    stage: number,
    name: string | { name: string; title: string },
    rest: Omit<FlowBox, "stage" | "name" | "title">,
  ) => {
    const made = { stage, ...(typeof name === "string" ? { name, title: name } : name), ...rest };
    graph.boxes.push(made);
    return made;
  };
  const join = (from: FlowBox | undefined, to: FlowBox, amount: Amount | undefined, partition?: number) => {
    if (from && amount) graph.ribbons.push({ from, to, amount, partition });
  };
  const outputBox = (from: FlowBox, kind: TaskId["kind"], band: Band, amount: Amount) => {
    const isOwn = (task: TaskId | null) =>
      task?.kind === kind && task.number >= band.first && task.number < band.first + band.count;
    const files = summary.outputs.filter(({ task }) => isOwn(task)).map(({ name }) => name);
    const [output = ""] = files;
    const name = files.length === 1 ? output : count(t, files.length, "file");
    const { partition } = from;
    join(
      from,
      box(headings.length - 1, name, {
        amount,
        partition,
        opens: { stage: "parts", output },
        covers: { files },
      }),
      amount,
      partition,
    );
  };

  const files = flow.files.map((band, at) => {
    const paths = summary.inputs.slice(band.first, band.first + band.count).map(({ path }) => path);
    const [input = ""] = paths;
    const amount = total(flow.maps.map((map) => map.input[at]));
    const name = band.count === 1 ? fileName(input) : count(t, band.count, "file");
    return box(0, name, { amount, opens: { stage: "splits", input }, covers: { files: paths } });
  });

  const partitions = flow.reduces.map(({ band }) => band.first);
  const merges = flow.maps.map(({ band, input, read, emitted, spills, output }) => {
    const map = band.first;
    const owner = bandNames("map", band).title;
    const covers = { kind: "map", band } as const;
    const opens = { stage: "splits", map, input: summary.maps[map]?.split[0]?.file ?? "" } as const;
    const split = box(1, bandNames(t("split", "切片"), band), { amount: read, opens, covers });
    const mapper = box(MAP_STAGE, bandNames("map", band), {
      amount: emitted,
      opens: { stage: "map", map },
      covers,
    });
    for (const [at, amount] of input.entries()) join(files[at], split, amount);
    join(split, mapper, split.amount);
    if (!hasReducers) return void outputBox(mapper, "map", band, emitted);

    const merge = box(
      MERGE_STAGE,
      { name: "file.out", title: `${owner} · file.out` },
      {
        amount: total(output),
        opens: { stage: "merge", map, file: "" },
        covers,
      },
    );
    for (const { band: own, file, taken, written } of spills) {
      const name = own.count === 1 ? fileName(file).replace(".out", "") : count(t, own.count, "spill");
      const spill = box(
        3,
        { name, title: `${owner} · ${name}` },
        {
          amount: total(written),
          before: taken,
          opens: viewOfFile(file),
          covers: own.count === 1 ? { files: [file] } : covers,
        },
      );
      join(mapper, spill, taken);
      for (const [at, amount] of written.entries()) join(spill, merge, amount, partitions[at]);
    }
    return merge;
  });

  for (const [at, { band, written }] of flow.reduces.entries()) {
    const fetched = flow.maps.map((map) => map.output[at]);
    const reducer = box(REDUCE_STAGE, bandNames("reducer", band), {
      amount: total(fetched),
      partition: band.first,
      opens: { stage: "reduce", reducer: band.first },
      covers: { kind: "reduce", band },
    });
    for (const [map, amount] of fetched.entries()) join(merges[map], reducer, amount, band.first);
    outputBox(reducer, "reduce", band, written);
  }
  if (cacheFiles.length > 0) {
    const name = cacheFiles.length === 1 ? `${cacheFiles[0]}` : count(t, cacheFiles.length, "file");
    const title = t("Distributed cache: ", "分布式缓存：") + cacheFiles.join(", ");
    graph.cache = {
      tasks: graph.boxes.filter(({ stage }) => stage === MAP_STAGE || stage === REDUCE_STAGE),
      box: box(
        0,
        { name, title },
        { amount: total([]), opens: { stage: "overview" }, covers: { files: [] } },
      ),
    };
  }
  graph.boxes.sort((a, b) => a.stage - b.stage);
  return graph;
}
