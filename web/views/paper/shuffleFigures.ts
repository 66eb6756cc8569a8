// The figures that also depend on the records: spills, merges and bytes. All are estimates.

import { code, type Translate } from "../../text/translate.ts";
import { figure } from "../../text/units.ts";
import type { PaperEstimate, PaperShape, PaperShuffle, PaperTotals } from "../../wasm/engine.js";
import { exactSize, range, rough, roughSize } from "./amounts.ts";
import type { Figure } from "./figure.ts";
import { SORT_MB } from "./form.ts";

type Total = keyof PaperTotals;

export function mapFigures(
  t: Translate,
  { settings: { ring, mergeFactor } }: PaperEstimate,
  shape: PaperShape,
  shuffle: PaperShuffle,
): Figure[] {
  const [pairs, perSpill] = [rough(shuffle.mapPairs), rough(shuffle.pairsPerSpill)];
  const pairsOfMap = `${roughSize(shuffle.mapInputBytes)} ÷ ${rough(shape.bytesPerRecord)} B × ${rough(shape.pairsPerRecord)} ≈ ${pairs}`;
  const inRing = `(${rough(shape.bytesPerPair)} + 16) B`;
  const percent = `${rough(100 * ring.spillPercent)}%`;
  const limit = `${percent} × ${exactSize(ring.capacity)}`;
  const spills = figure(shuffle.mapSpills);
  const sortMb = shuffle.sortMbForOneSpill;
  const needed = `${pairs} × ${inRing} ≈ ${roughSize(shuffle.mapRingBytes)}`;
  return [
    {
      name: t("Spills of the largest map", "最大的 map 的溢写次数"),
      value: spills,
      reasons: [
        t(
          `Its pairs are its input ÷ bytes per record × pairs per record: ${pairsOfMap}.`,
          `它输出的键值对数 = 输入大小 ÷ 每条记录的字节数 × 每条记录的键值对数：${pairsOfMap}。`,
        ),
        t(
          `A pair also needs a descriptor of 16 bytes. So a spill takes ${limit} ÷ ${inRing} ≈ ${perSpill} pairs. ${pairs} ÷ ${perSpill}, rounded up, is ${spills}.`,
          `每个键值对还需要 16 字节的元数据，所以一次溢写有 ${limit} ÷ ${inRing} ≈ ${perSpill} 个键值对。${pairs} ÷ ${perSpill}，向上取整，得 ${spills}。`,
        ),
        t(
          `All maps together have ${figure(shuffle.spills)}.`,
          `所有 map 一共溢写 ${figure(shuffle.spills)} 次。`,
        ),
      ],
    },
    {
      name: t("Its merge passes", "它的归并轮数"),
      value: figure(shuffle.mapPasses),
      reasons: [
        shuffle.mapSpills === 1
          ? t("A single spill is only renamed, not merged.", "只有一个溢写文件时，只改名，不归并。")
          : t(
              `A pass merges at most ${mergeFactor} files into one. So each partition needs (${spills} − 1) ÷ (${mergeFactor} − 1) passes, rounded up.`,
              `一轮最多把 ${mergeFactor} 个文件归并成一个，所以每个分区需要 (${spills} − 1) ÷ (${mergeFactor} − 1) 轮，向上取整。`,
            ),
      ],
    },
    {
      name: t("io.sort.mb for one spill", "只溢写一次所需的 io.sort.mb"),
      value: sortMb === null ? t("None up to 2047", "2047 以内都不够") : figure(sortMb),
      reasons: [
        t(
          `The largest map's pairs and descriptors take ${needed}. That must fit in ${percent} of ${code(SORT_MB)}.`,
          `最大的 map 的键值对和元数据共占 ${needed}，必须能放进 ${code(SORT_MB)} 的 ${percent}。`,
        ),
        sortMb === null
          ? t(
              "Hadoop allows at most 2047. Give each map less input.",
              "Hadoop 最多允许 2047。请减少每个 map 的输入。",
            )
          : t(
              "This is the smallest such value, so add a little in a real job. The map's Java heap must be larger still.",
              "这是最小的取值，实际作业中请留一些余量。map 的 Java 堆还要比它更大。",
            ),
      ],
    },
  ];
}

export function jobFigures(
  t: Translate,
  { settings, cluster }: PaperEstimate,
  shape: PaperShape,
  { totals }: PaperShuffle,
): Figure[] {
  const amount = (total: Total) => range(t, totals, (one) => one[total]);
  const whole = (total: Total) => range(t, totals, (one) => one[total], figure);
  const bytes = (total: Total) => range(t, totals, (one) => one[total], roughSize);
  const stored = `${rough(shape.storedBytesPerPair)} B${shape.compression < 1 ? ` × ${rough(100 * shape.compression)}%` : ""}`;
  const { singleLimit, mergeThreshold } = settings.fetch;
  const nodes = figure(cluster.nodes);
  return [
    {
      name: t("Shuffled bytes", "Shuffle 字节数"),
      value: bytes("shuffledBytes"),
      reasons: [
        t(
          `The reducers copy ${amount("shuffledRecords")} records. With its two lengths, each takes ${stored}. Each map also adds 6 bytes for each reducer, to end its segment.`,
          `reducer 共拷贝 ${amount("shuffledRecords")} 条记录。算上两个长度字段，每条占 ${stored}。每个 map 给每个 reducer 的段末尾还有 6 字节。`,
        ),
      ],
    },
    {
      name: t("Merge passes of a reducer", "每个 reducer 的归并轮数"),
      value: whole("reducerPasses"),
      reasons: [
        t(
          `With equal shares, a reducer gets the shuffled bytes ÷ ${figure(settings.reducers)} = ${bytes("reducerBytes")}. A very common key would give its reducer much more.`,
          `平均分配时，每个 reducer 得到 Shuffle 字节数 ÷ ${figure(settings.reducers)} = ${bytes("reducerBytes")}。如果某个键特别多（数据倾斜），它的 reducer 会多得多。`,
        ),
        t(
          `Segments of up to ${roughSize(singleLimit)} go into memory. They are merged to disk when they reach ${roughSize(mergeThreshold)}, and usually at the end.`,
          `不超过 ${roughSize(singleLimit)} 的段先进内存，累计到 ${roughSize(mergeThreshold)} 就归并到磁盘；拷贝结束时通常也会归并一次。`,
        ),
        t(
          `Passes from memory to disk: ${whole("memoryMerges")}. From disk to disk: ${whole("diskMerges")}. One last pass feeds ${code("reduce")}.`,
          `从内存到磁盘 ${whole("memoryMerges")} 轮，从磁盘到磁盘 ${whole("diskMerges")} 轮，最后还有一轮把记录交给 ${code("reduce")}。`,
        ),
      ],
    },
    {
      name: "Spilled Records",
      value: amount("spilledRecords"),
      reasons: [
        t(
          "A record counts each time that it goes through a local disk.",
          "一条记录每经过一次本地磁盘，就计数一次。",
        ),
        t(
          `In spills: ${amount("recordsInSpills")}. In the maps' merges: ${amount("recordsInMapMerges")}. In the reducers: ${amount("recordsInReducers")}.`,
          `溢写：${amount("recordsInSpills")}；map 端归并：${amount("recordsInMapMerges")}；reduce 端：${amount("recordsInReducers")}。`,
        ),
      ],
    },
    {
      name: t("Written to local disks", "写入本地磁盘"),
      value: bytes("diskBytes"),
      reasons: [
        t(
          `This is Spilled Records × ${stored}, and 6 bytes for each segment. The same amount is read back. The input and the output are on HDFS, and are not counted.`,
          `等于 Spilled Records × ${stored}，每个段再加 6 字节。读回的量与此相同。输入和输出在 HDFS 上，不计在内。`,
        ),
      ],
    },
    {
      name: t("Network: the shuffle", "网络：Shuffle"),
      value: bytes("networkBytes"),
      reasons: [
        t(
          `A reducer finds 1/${nodes} of its input on its own node. So the shuffled bytes × (1 − 1/${nodes}) cross the network.`,
          `reducer 的输入有 1/${nodes} 就在本节点上，所以经过网络的是 Shuffle 字节数 × (1 − 1/${nodes})。`,
        ),
        t(
          "This assumes that each map runs on a node that has its input.",
          "这里假设每个 map 都在存有其输入的节点上运行。",
        ),
      ],
    },
  ];
}

export function outputFigures(t: Translate, { output, cluster, settings, shape }: PaperEstimate): Figure[] {
  if (!output || !shape) return [];
  const { sample } = shape;
  const [wrote, read] = [exactSize(sample.outputBytes), exactSize(sample.inputBytes)];
  const isOfMaps = settings.reducers === 0 && sample.reducers > 0;
  return [
    {
      name: t("Output", "输出大小"),
      value: range(t, output, (one) => one.bytes, roughSize),
      reasons: [
        isOfMaps
          ? t(
              `With no reducers, the maps write their own pairs, of about ${rough(shape.bytesPerPair)} bytes each.`,
              `没有 reducer 时，map 直接写出自己的键值对，每个约 ${rough(shape.bytesPerPair)} 字节。`,
            )
          : t(
              `This run wrote ${wrote} for ${read} of input, so the output in proportion is the input × ${wrote} ÷ ${read}.`,
              `本次运行读入 ${read}，写出 ${wrote}。按比例算，输出 = 输入 × ${wrote} ÷ ${read}。`,
            ),
        output[0].bytes === output[1].bytes
          ? ""
          : t(
              "But this reducer writes fewer records than it reads. If more input brings no new keys, the output does not grow at all. That is the other end of the range.",
              "但这个 reducer 写出的记录比读入的少。如果更多的输入不带来新的键，输出就完全不会变大。这就是范围的另一端。",
            ),
      ],
    },
    {
      name: t("Network: output replicas", "网络：输出的副本"),
      value: range(t, output, (one) => one.networkBytes, roughSize),
      reasons: [
        t(
          `The first replica stays on the node that writes it. So the output × (${cluster.replicas} − 1) crosses the network.`,
          `第一个副本留在写它的节点上，所以经过网络的是输出大小 × (${cluster.replicas} − 1)。`,
        ),
      ],
    },
  ];
}
