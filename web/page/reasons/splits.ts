import { fileName } from "../../text/names.ts";
import { code, type Translate } from "../../text/translate.ts";
import { count, figure, size } from "../../text/units.ts";
import type { Chunk, InputFile, Summary } from "../../wasm/engine.js";
import type { Reasons } from "../ui/Why.tsx";

const SHOWN_TERMS = 12;

export function readsSequenceFiles({ outline }: Pick<Summary, "outline">): boolean {
  return outline.input === "sequence-file";
}

export function splitSizeReasons(t: Translate, { outline, settings }: Summary): Reasons {
  const { minSize, maxSize, blockSize, splitSize } = settings.splits;
  if (outline.input === "n-line") {
    const property = code("mapreduce.input.lineinputformat.linespermap");
    return [
      t(
        `NLineInputFormat goes by ${property}, and not by size.`,
        `NLineInputFormat 只看 ${property}，不看大小。`,
      ),
    ];
  }
  if (outline.input === "combine-text") {
    return [
      t(
        "CombineTextInputFormat goes by the maximum split size alone. With none, all the input is one split.",
        "CombineTextInputFormat 只看切片大小的最大值。没有设置时，全部输入就是一个切片。",
      ),
    ];
  }
  return [
    code("max(minSize, min(maxSize, blockSize))"),
    code(`= max(${minSize}, min(${maxSize ?? "∞"}, ${blockSize})) = ${splitSize}`),
    readsSequenceFiles({ outline }) &&
      t(
        "SequenceFileInputFormat raises minSize to at least 102400, the distance between sync marks.",
        "SequenceFileInputFormat 会把 minSize 提高到至少 102400，即同步标记的间隔。",
      ),
    t(
      `The local runner's block is 32 MiB unless ${code("fs.local.block.size")} says otherwise. On HDFS it is 128 MiB.`,
      `本地运行时块大小默认是 32 MiB，可用 ${code("fs.local.block.size")} 修改；HDFS 上是 128 MiB。`,
    ),
  ];
}

/** `chunks` are the file's own, in order. */
export function splitCountReasons(t: Translate, summary: Summary, file: InputFile, chunks: Chunk[]): Reasons {
  return [
    ...cutting(t, summary, file, chunks),
    t(
      "Each split is one map. Hadoop sorts the splits longest first, and only then numbers the maps.",
      "一个切片对应一个 map。Hadoop 先把切片按长度从大到小排序，再给 map 编号。",
    ),
  ];
}

function cutting(
  t: Translate,
  { outline, settings, maps }: Summary,
  file: InputFile,
  chunks: Chunk[],
): Reasons {
  const { splitSize, maxSize, linesPerMap } = settings.splits;
  const [name, last] = [code(fileName(file.path)), chunks.at(-1)?.length ?? 0];
  if (outline.input === "n-line") {
    return [
      t(
        `${name} is cut after every ${count(t, linesPerMap, "line")}. Each cut is then moved back one byte, so that the usual rule for owning lines gives just those.`,
        `${name} 每 ${linesPerMap} 行切一刀。每个切点再前移一个字节，这样按通常的行归属规则，读到的正好是这些行。`,
      ),
    ];
  }
  const isCombined = outline.input === "combine-text";
  if (isCombined && !maxSize)
    return [
      t("No maximum is set, so all the files share one split.", "没有设置最大值，所以所有文件共用一个切片。"),
    ];
  const uncut =
    file.compressed &&
    t(
      `${name} is compressed, and can only be read from its start, so it is never cut.`,
      `${name} 是压缩文件，只能从头读起，所以不会被切开。`,
    );
  if (isCombined && maxSize) {
    const own = maps.flatMap(({ split }, map) =>
      split.some((chunk) => chunk.file === file.path) ? [{ split, map }] : [],
    );
    return [
      uncut ||
        t(
          `Files are first cut into virtual chunks of at most ${size(maxSize)}, and a rest of between one and two of those is halved. ${name} gives ${code(lengths(chunks))}.`,
          `文件先被切成不超过 ${size(maxSize)} 的虚拟块，剩余部分介于一倍和两倍之间时对半分。${name} 得到 ${code(lengths(chunks))}。`,
        ),
      t(
        `Chunks then join a split in order, until it has ${size(maxSize)} or more. What is left over is the last split.`,
        `然后按顺序把虚拟块装进切片，达到或超过 ${size(maxSize)} 就封口；最后剩下的自成一个切片。`,
      ),
      ...own.slice(0, SHOWN_TERMS).map(({ split, map }) => {
        const total = split.reduce((sum, chunk) => sum + chunk.length, 0);
        return `${t("split", "切片")} ${map}: ${code(`${lengths(split)} = ${total} ${total < maxSize ? "<" : "≥"} ${maxSize}`)}`;
      }),
    ];
  }
  if (uncut) return [uncut];

  const limit = `1.1 × ${splitSize} = ${(11 * splitSize) / 10}`;
  const cuts = Math.round((file.length - last) / splitSize);
  return [
    t(
      `Each file is cut alone. A full split is cut off while the rest is more than ${code(limit)} bytes.`,
      `每个文件单独切片。只要剩余部分大于 ${code(limit)} 字节，就切下一个完整的切片。`,
    ),
    cuts > 0
      ? t(
          `${name} has ${file.length}, and loses ${count(t, cuts, "split")} that way. The ${last} left are not over that, and stay together.`,
          `${name} 有 ${file.length} 字节，这样切下了 ${figure(cuts)} 个切片。剩下的 ${last} 字节没有超过这个数，不再切分。`,
        )
      : t(`${name} has ${last}, so it is not cut.`, `${name} 有 ${last} 字节，所以不切。`),
  ];
}

function lengths(chunks: Chunk[]): string {
  const shown = chunks.slice(0, SHOWN_TERMS).map((chunk) => chunk.length);
  return shown.join(" + ") + (chunks.length > SHOWN_TERMS ? " + …" : "");
}

export function ownershipReasons(t: Translate, summary: Summary): Reasons {
  if (readsSequenceFiles(summary)) {
    return [
      t(
        "A cut falls at a byte, and nothing in a binary record shows where it starts. So a SequenceFile has a sync mark every 100 KiB or so, or before each compressed block.",
        "切点落在字节上，而二进制记录本身看不出从哪里开始。所以 SequenceFile 大约每 100 KiB 写一个同步标记；按块压缩时则每块之前写一个。",
      ),
      t(
        "Each map but a file's first skips to the first mark in its split, and each reads on to the first mark after its split. A split that has no mark reads nothing.",
        "除了文件的第一个切片，每个 map 都先跳到切片内的第一个标记；每个 map 又都会读到切片之后的第一个标记为止。不含标记的切片什么也读不到。",
      ),
    ];
  }
  return [
    t(
      "A cut falls at a byte, with no regard for lines. So each map but a file's first skips all up to its first line end, and each reads on past its split to finish its last line.",
      "切点落在字节上，不管行在哪里结束。所以除了文件的第一个切片，每个 map 都先跳过开头直到第一个换行；每个 map 又都会越过切片末尾，读完最后一行。",
    ),
    t(
      "A line that starts exactly on a cut belongs to the split before it. A split inside one long line reads nothing. In a compressed file, offsets count the unpacked bytes.",
      "恰好从切点开始的行属于前一个切片。整个落在一行之内的切片什么也读不到。压缩文件的偏移按解压后的字节计算。",
    ),
  ];
}
