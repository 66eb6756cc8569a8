// What the reader has typed, and the examples that fill it in. The engine reads and checks the text.

import type { Translate } from "../../text/translate.ts";
import type { PaperField, PaperFormat, PaperJob, PaperSample, Summary } from "../../wasm/engine.js";

export const REDUCERS = "mapreduce.job.reduces";
export const SORT_MB = "mapreduce.task.io.sort.mb";
export const MAPS = "mapreduce.job.maps";
const SPILL_PERCENT = "mapreduce.map.sort.spill.percent";
const SORT_FACTOR = "mapreduce.task.io.sort.factor";

/** The properties under "More settings", at Hadoop's defaults. */
export const MORE_PROPERTIES: Record<string, string> = {
  [SPILL_PERCENT]: "0.8",
  [SORT_FACTOR]: "10",
  "mapreduce.map.combine.minspills": "3",
  "mapreduce.reduce.memory.totalbytes": "1073741824",
  "mapreduce.reduce.shuffle.input.buffer.percent": "0.7",
  "mapreduce.reduce.shuffle.memory.limit.percent": "0.25",
  "mapreduce.reduce.shuffle.merge.percent": "0.66",
  "mapreduce.reduce.input.buffer.percent": "0",
};

export interface Form extends Record<PaperField, string> {
  format: PaperFormat;
  /** Combined splits have a maximum of their own here, so that choosing another format leaves it behind. */
  combinedSize: string;
  properties: Record<string, string>;
}

export interface Preset {
  name: string;
  form: Form;
}

const DEFAULTS: Form = {
  files: "128.1 MB",
  format: "text",
  blockSize: "128 MB",
  minSplitSize: "",
  maxSplitSize: "",
  combinedSize: "4 MB",
  unpackedRatio: "3",
  replication: "3",
  nodes: "3",
  mapsPerNode: "8",
  properties: { [REDUCERS]: "1", [SORT_MB]: "100", [MAPS]: "2", ...MORE_PROPERTIES },
};

export function presets(t: Translate, summary: Summary | undefined): [Preset, ...Preset[]] {
  const isMapOnly = summary?.settings.reducers === 0;
  const usual = isMapOnly ? withProperty(DEFAULTS, REDUCERS, "0") : DEFAULTS;
  return [
    { name: t("One file of 128.1 MB", "一个 128.1 MB 的文件"), form: usual },
    {
      name: t("Four small files", "四个小文件"),
      form: { ...usual, files: "1.7, 5.1, 3.4, 6.8 MB", format: "combine-text", nodes: "1" },
    },
    {
      name: t("This run at 1 TB on 1,000 nodes", "本次运行放大到 1 TB、1,000 个节点"),
      form: {
        ...withProperty(likeRun(summary), REDUCERS, isMapOnly ? "0" : "1000"),
        files: "1 TB",
        nodes: "1000",
      },
    },
  ];
}

/** A lesson's tiny splits and tiny ring are only there to be drawn, so they are not taken over. */
function likeRun(summary: Summary | undefined): Form {
  if (!summary) return DEFAULTS;
  const { ring, mergeFactor } = summary.settings;
  const { splits } = summary.inputRules;
  const sortMb = ring.capacity / 2 ** 20;
  return {
    ...DEFAULTS,
    format: splits.kind === "bySize" && splits.goal ? "old-text" : "text",
    properties: {
      ...DEFAULTS.properties,
      ...(Number.isInteger(sortMb) && { [SORT_MB]: String(sortMb) }),
      // The engine holds it as a float, which has six sure digits.
      [SPILL_PERCENT]: String(Number(ring.spillPercent.toPrecision(6))),
      [SORT_FACTOR]: String(mergeFactor),
    },
  };
}

export function withProperty(form: Form, name: string, value: string): Form {
  return { ...form, properties: { ...form.properties, [name]: value } };
}

/** A box that the format does not use is hidden, so what it holds is left out. */
export function jobOf({ combinedSize, properties, ...form }: Form, sample: PaperSample | null): PaperJob {
  const { format } = form;
  return {
    ...form,
    minSplitSize: format === "text" || format === "old-text" ? form.minSplitSize : "",
    maxSplitSize: { text: form.maxSplitSize, "combine-text": combinedSize, "old-text": "", gzip: "" }[format],
    properties: Object.entries(properties),
    sample,
  };
}
