// The figures that follow from sizes alone: blocks, splits and waves.

import type { Reasons } from "../../reasons/reasons.ts";
import { code, type Translate } from "../../text/translate.ts";
import { count, figure } from "../../text/units.ts";
import type { PaperEstimate, PaperFormat } from "../../wasm/engine.js";
import { exactSize } from "./amounts.ts";
import type { Figure } from "./figure.ts";
import { MAPS } from "./form.ts";

export function inputFigures(t: Translate, estimate: PaperEstimate, format: PaperFormat): Figure[] {
  const { input, splits, cluster, settings, waves } = estimate;
  const block = exactSize(settings.splits.blockSize);
  const [total, stored] = [exactSize(input.bytes), exactSize(input.storedBytes)];
  const atOnce = `${figure(cluster.nodes)} × ${figure(cluster.mapsPerNode)}`;
  const hasOneBlockEach = input.blocks <= input.files;
  // HDFS packs combined splits by the places of the blocks, and never makes a piece of two blocks.
  const isExact = format !== "combine-text" || (cluster.nodes === 1 && hasOneBlockEach);
  return [
    {
      name: t("Blocks", "块数"),
      value: figure(input.blocks),
      isExact: true,
      reasons: [
        t(
          `The input is ${count(t, input.files, "file")}, with ${total} (${count(t, input.bytes, "byte")}) in all. Each file takes its size ÷ ${block} blocks, rounded up. Two files never share a block.`,
          `输入是 ${count(t, input.files, "file")}，共 ${total}（${count(t, input.bytes, "byte")}）。每个文件的块数是它的大小 ÷ ${block}，向上取整。两个文件不会共用一个块。`,
        ),
        t(
          `With its replicas, the input takes ${cluster.replicas} × ${total} = ${stored} on HDFS. A node holds at most one replica of a block.`,
          `算上副本，输入在 HDFS 上占 ${cluster.replicas} × ${total} = ${stored}。一个节点最多保存同一个块的一个副本。`,
        ),
      ],
    },
    {
      name: t("Splits, one for each map", "切片数（即 map 数）"),
      value: figure(splits.count),
      isExact,
      reasons: splitReasons(t, estimate, format),
    },
    {
      name: t("Their sizes", "各切片的大小"),
      value: [
        ...splits.groups.map((group) => `${figure(group.count)}\u00a0×\u00a0${exactSize(group.bytes)}`),
        ...(splits.unlisted > 0
          ? [t(`and ${figure(splits.unlisted)} shorter`, `另有 ${figure(splits.unlisted)} 个更小的`)]
          : []),
      ].join(t(", ", "，")),
      isExact,
      reasons: [
        t("Hadoop starts with the longest split.", "Hadoop 从最大的切片开始运行。"),
        ...splits.groups.map(({ bytes, chunks }) => {
          const pieces = chunks.length > 1 ? `${chunks.map(exactSize).join(" + ")} = ` : "";
          return `${pieces}${exactSize(bytes)} = ${count(t, bytes, "byte")}`;
        }),
      ],
    },
    {
      name: t("Waves of maps", "map 分几批运行"),
      value: figure(waves),
      reasons: [
        t(
          `The nodes run ${atOnce} maps at once. ${figure(splits.count)} ÷ (${atOnce}), rounded up, is ${figure(waves)}.`,
          `所有节点能同时运行 ${atOnce} 个 map。${figure(splits.count)} ÷ (${atOnce})，向上取整，得 ${figure(waves)}。`,
        ),
        t(
          "This assumes that all maps take the same time, and that nothing else runs on the nodes.",
          "这里假设每个 map 用时相同，而且节点上没有运行别的任务。",
        ),
      ],
    },
  ];
}

function splitReasons(t: Translate, { splits, settings }: PaperEstimate, format: PaperFormat): Reasons {
  const { blockSize, minSize, maxSize } = settings.splits;
  if (format === "gzip")
    return [
      t(
        "A gzip file can only be read from its start. So each file is one split, however many blocks it has.",
        "gzip 文件只能从头读起，所以不论有多少个块，一个文件就是一个切片。",
      ),
    ];
  if (splits.splitSize === null) return combinedReasons(t, maxSize);

  const size = exactSize(splits.splitSize);
  const upper = splits.goal?.[1] ?? maxSize;
  const formula = `max(${exactSize(minSize)}, min(${upper === null ? "∞" : exactSize(upper)}, ${exactSize(blockSize)})) = ${size}`;
  const longest = `${splits.slop} × ${size} = ${exactSize(splits.slop * splits.splitSize)}`;
  return [
    splits.goal
      ? t(
          `The old API aims at ${count(t, splits.goal[0], "map")} (${code(MAPS)}), so its goal size is ${exactSize(splits.goal[1])}. The split size is max(minimum, min(goal size, block size)) = ${formula}.`,
          `旧 API 以 ${count(t, splits.goal[0], "map")}（${code(MAPS)}）为目标，所以目标大小是 ${exactSize(splits.goal[1])}。切片大小 = max(下限, min(目标大小, 块大小)) = ${formula}。`,
        )
      : t(
          `The split size is max(minimum, min(maximum, block size)) = ${formula}.`,
          `切片大小 = max(下限, min(上限, 块大小)) = ${formula}。`,
        ),
    t(
      `Each file is cut on its own. Once the rest of a file is at most ${longest}, that rest is its last split.`,
      `每个文件单独切分。剩余部分不超过 ${longest} 时就不再切，整个作为最后一个切片。`,
    ),
  ];
}

function combinedReasons(t: Translate, maxSize: number | null): Reasons {
  const max = exactSize(maxSize ?? 0);
  return [
    maxSize === null
      ? t("With no maximum, all the files go into one split.", "没有上限时，所有文件进入同一个切片。")
      : t(
          `Each file is cut into pieces of at most ${max}. A rest between one and two times that size is cut in half. The pieces join a split, in the order that you typed, until it has ${max} or more.`,
          `先把每个文件切成不超过 ${max} 的小片；剩余部分在它的一倍到两倍之间时，平分成两片。再按你输入的顺序把小片放进切片，达到 ${max} 就开始下一个切片。`,
        ),
    t(
      "This is the rule on one machine. HDFS first groups the blocks by node and by rack, so a cluster can give other splits.",
      "这是单机上的规则。HDFS 会先按节点和机架给块分组，所以集群上的切片可能不同。",
    ),
  ];
}
