// Why a map of a bzip2 file reads the lines that it does.

import { code, type Translate } from "../text/translate.ts";
import type { Bzip2Block, Chunk } from "../wasm/engine.js";
import type { Reasons } from "./reasons.ts";

const SHOWN_MAPS = 6;

export interface MapBytes extends Chunk {
  map: number;
}

export function blockReasons(t: Translate): Reasons {
  return [
    t(
      "bzip2 compresses up to 900 KB of text at a time, into a block that can be unpacked alone. " +
        "These are not HDFS blocks. Each starts with the same 48 bits, which a map can search for. " +
        "That is why a bzip2 file can be split, and a gzip file cannot.",
      "bzip2 每次把最多约 900 KB 的文本压缩成一个块，每个块都能单独解压。它们不是 HDFS 的块。" +
        "每个块都以同样的 48 位标记开头，map 可以搜索这个标记。所以 bzip2 文件可以切分，而 gzip 文件不行。",
    ),
    t(
      "A map owns the blocks that start in its split, and unpacks each to its end. " +
        "A block may end in the middle of a line. So each map but the first skips all up to its first line end, " +
        "and each finishes its last line in the next block.",
      "从哪个切片里开始的块，就归哪个 map，由它完整解压。块可能在一行的中间结束。" +
        "所以除了第一个 map，每个 map 都先跳过开头直到第一个换行；每个 map 又都会到下一个块里读完最后一行。",
    ),
    t(
      "The key that a mapper gets is its split's start in the compressed file, plus the bytes that it has unpacked. " +
        "So only the first map's keys are the offsets in the list of lines, and two maps may get the same key.",
      "Mapper 得到的键，是切片在压缩文件里的起点加上这个 map 已解压的字节数。" +
        "所以只有第一个 map 的键等于行列表里的偏移，不同的 map 还可能得到相同的键。",
    ),
  ];
}

/** `idle` are the file's chunks whose maps read nothing. */
export function idleReasons(t: Translate, idle: MapBytes[], blocks: Bzip2Block[]): Reasons {
  const others = idle.length - SHOWN_MAPS;
  return [
    t(
      "Hadoop cuts the file by size, without looking for its blocks. " +
        "A split in which no block starts still gets a map, which has nothing to read. No line is lost.",
      "Hadoop 只按大小切分文件，并不查看块在哪里。没有块从中开始的切片照样占用一个 map，只是无事可做。不会丢失任何一行。",
    ),
    ...idle.slice(0, SHOWN_MAPS).map((chunk) => idleReason(t, chunk, blocks)),
    others > 0 && t(`And ${others} more.`, `还有 ${others} 个。`),
  ];
}

function idleReason(t: Translate, { map, start, length }: MapBytes, blocks: Bzip2Block[]): string {
  const own = blocks.findIndex(({ maps }) => maps.includes(map));
  if (own >= 0)
    return t(
      `map ${map} owns bzip2 block ${own}, but all its text belongs to a line that an earlier map reads.`,
      `bzip2 块 ${own} 归 map ${map}，但其中的文本都属于前面的 map 所读的一行。`,
    );
  const bytes = code(`${start}–${start + length - 1}`);
  const around = blocks.findLastIndex(({ offset }) => offset < start + length);
  const owner = blocks[around]?.maps[0];
  if (owner === undefined)
    return t(`map ${map}: no block starts in bytes ${bytes}.`, `map ${map}：字节 ${bytes} 里没有块的开头。`);
  return t(
    `map ${map}: no block starts in bytes ${bytes}. The last one before them is bzip2 block ${around}, which map ${owner} owns.`,
    `map ${map}：字节 ${bytes} 里没有块的开头。在它们之前开始的是 bzip2 块 ${around}，归 map ${owner}。`,
  );
}
