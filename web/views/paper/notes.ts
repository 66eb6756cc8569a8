// Says which run the estimates come from, and what makes them uncertain.

import type { Translate } from "../../text/translate.ts";
import { count } from "../../text/units.ts";
import type { PaperEstimate } from "../../wasm/engine.js";
import { exactSize, rough } from "./amounts.ts";

export function sourceNote(t: Translate, { shape, shuffle, settings }: PaperEstimate): string {
  if (!shape)
    return t(
      "Spills and bytes are estimated from a run. Run a job that reads a file and succeeds, and open this again.",
      "溢写次数和字节数要根据一次运行来估算。请先成功运行一个读取文件的作业，再打开这里。",
    );
  const { sample } = shape;
  if (settings.reducers === 0)
    return t(
      "With no reducers, nothing is spilled, merged or shuffled.",
      "没有 reducer 时，不会有溢写、归并和 Shuffle。",
    );
  if (sample.reducers === 0)
    return t(
      "This run has no reducers, so it does not show how large its pairs are. Run it with a reducer to estimate the shuffle.",
      "本次运行没有 reducer，无法得知键值对的大小。请加上 reducer 再运行，才能估算 Shuffle。",
    );
  if (!shuffle)
    return t(
      "With records like those of this run, these maps write no pairs.",
      "按本次运行的记录来算，这些 map 不会输出键值对。",
    );
  const read = count(t, sample.inputRecords, "record");
  const [record, pairs, pair] = [shape.bytesPerRecord, shape.pairsPerRecord, shape.bytesPerPair].map(rough);
  return t(
    `These assume records like the ${read} (${exactSize(sample.inputBytes)}) of this run. Bytes per record: ${record}. Pairs per record: ${pairs}. Bytes per pair: ${pair}.`,
    `以下假设记录与本次运行的 ${read}（${exactSize(sample.inputBytes)}）相似：平均每条 ${record} 字节，产生 ${pairs} 个键值对，每个键值对 ${pair} 字节。`,
  );
}

export function cautions(t: Translate, { shape, shuffle }: PaperEstimate): string[] {
  if (!shape || !shuffle) return [];
  const { sample } = shape;
  const kept = `${rough((100 * sample.recordsInSpills) / sample.pairs)}%`;
  const combiner = t(
    `This job has a combiner, which left ${kept} of the pairs in this run's spills. That share does not scale, because a larger spill has more repeats of each key. So these are ranges: from no new keys at all, to the same share as now. A larger run narrows them. The number of spills does not depend on the combiner.`,
    `这个作业有 Combiner，本次运行溢写时它留下了 ${kept} 的键值对。这个比例不能照搬：溢写越大，每个键重复得越多。所以下面给出范围：一端是不再出现新的键，另一端是比例不变。用更大的输入运行，范围会变窄。溢写次数与 Combiner 无关。`,
  );
  const left = `${rough(100 * shape.compression)}%`;
  const compression = t(
    `The map output is compressed. These figures assume that ${left} of its bytes are left, as in this run. Large segments usually compress much better than small ones.`,
    `map 输出经过压缩。这里按本次运行的情况，假设压缩后剩下 ${left}。大的段通常比小的段压缩得好得多。`,
  );
  const isCompressed = sample.shuffledBytes !== sample.plainShuffledBytes;
  return [...(sample.hasCombiner ? [combiner] : []), ...(isCompressed ? [compression] : [])];
}
