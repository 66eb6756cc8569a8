import { fileName } from "../../text/names.ts";
import { code, type Translate } from "../../text/translate.ts";
import { count, figure, size } from "../../text/units.ts";
import type { Chunk, InputFile, Summary } from "../../wasm/engine.js";
import type { Reasons } from "../ui/Why.tsx";

export function splitSizeReasons(t: Translate, { job, settings }: Summary): Reasons {
  const { minSize, maxSize, blockSize, splitSize } = settings.splits;
  if (job.inputFormat?.kind === "n-line") {
    const property = code("mapreduce.input.lineinputformat.linespermap");
    return [
      t(
        `NLineInputFormat goes by ${property}, and not by size.`,
        `NLineInputFormat 只看 ${property}，不看大小。`,
      ),
    ];
  }
  if (job.inputFormat?.kind === "combine-text") {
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

function cutting(t: Translate, { job, settings }: Summary, file: InputFile, chunks: Chunk[]): Reasons {
  const { splitSize, maxSize, linesPerMap } = settings.splits;
  const [name, last] = [code(fileName(file.path)), chunks.at(-1)?.length ?? 0];
  if (job.inputFormat?.kind === "n-line") {
    return [
      t(
        `${name} is cut after every ${count(t, linesPerMap, "line")}. Each cut is then moved back one byte, so that the usual rule for owning lines gives just those.`,
        `${name} 每 ${linesPerMap} 行切一刀。每个切点再前移一个字节，这样按通常的行归属规则，读到的正好是这些行。`,
      ),
    ];
  }
  if (job.inputFormat?.kind === "combine-text") {
    const lengths =
      chunks
        .slice(0, 12)
        .map((chunk) => chunk.length)
        .join(" + ") + (chunks.length > 12 ? " + …" : "");
    return maxSize
      ? [
          t(
            `Files are first cut into virtual chunks of at most ${size(maxSize)}, and a rest of between one and two of those is halved. ${name} gives ${code(lengths)}.`,
            `文件先被切成不超过 ${size(maxSize)} 的虚拟块，剩余部分介于一倍和两倍之间时对半分。${name} 得到 ${code(lengths)}。`,
          ),
          t(
            `Chunks then join a split in order, until it has ${size(maxSize)} or more.`,
            `然后按顺序把虚拟块装进切片，达到或超过 ${size(maxSize)} 就封口。`,
          ),
        ]
      : [
          t(
            "No maximum is set, so all the files share one split.",
            "没有设置最大值，所以所有文件共用一个切片。",
          ),
        ];
  }
  if (file.compressed) {
    return [
      t(
        `${name} is compressed, and can only be read from its start, so it is one split.`,
        `${name} 是压缩文件，只能从头读起，所以只有一个切片。`,
      ),
    ];
  }
  const ratio = (bytes: number) =>
    code(`${bytes} / ${splitSize} = ${Number((bytes / splitSize).toPrecision(3))}`);
  const cuts = Math.round((file.length - last) / splitSize);
  return [
    t(
      `Each file is cut alone. A full split is cut off while the rest is more than 1.1 times the split size.`,
      `每个文件单独切片。只要剩余部分大于切片大小的 1.1 倍，就切下一个完整的切片。`,
    ),
    cuts > 0 &&
      t(
        `${name} starts at ${ratio(file.length)}, and loses ${count(t, cuts, "split")} that way.`,
        `${name} 一开始是 ${ratio(file.length)}，这样切下了 ${figure(cuts)} 个切片。`,
      ),
    cuts > 0
      ? t(
          `Then ${ratio(last)}, so the last ${size(last)} stay together.`,
          `最后 ${ratio(last)}，剩下的 ${size(last)} 不再切分。`,
        )
      : t(`For ${name}, ${ratio(last)}, so it is not cut.`, `对 ${name} 来说 ${ratio(last)}，所以不切。`),
  ];
}

export function ownershipReasons(t: Translate): Reasons {
  return [
    t(
      "A cut falls at a byte, with no regard for lines. So each map but a file's first skips all up to its first line end, and each reads on past its split to finish its last line.",
      "切点落在字节上，不管行在哪里结束。所以除了文件的第一个切片，每个 map 都先跳过开头直到第一个换行；每个 map 又都会越过切片末尾，读完最后一行。",
    ),
    t(
      "A line that starts exactly on a cut belongs to the split before it. A split inside one long line reads nothing.",
      "恰好从切点开始的行属于前一个切片。整个落在一行之内的切片什么也读不到。",
    ),
  ];
}
