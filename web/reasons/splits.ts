// Why the splits are as they are. A formula is given only for an input format that uses it.

import { className, fileName } from "../text/names.ts";
import { code, type Translate } from "../text/translate.ts";
import { count, figure, size } from "../text/units.ts";
import type { Chunk, InputFile, SizeRule, SplitSettings, Summary } from "../wasm/engine.js";
import type { Reasons } from "./reasons.ts";

const SHOWN_TERMS = 12;

export function splitSize(t: Translate, { inputRules: { splits }, settings }: Summary): string {
  const { maxSize, linesPerMap } = settings.splits;
  switch (splits.kind) {
    case "bySize":
      return size(splits.splitSize);
    case "byLines":
      return count(t, linesPerMap, "line");
    case "combined":
      return maxSize ? size(maxSize) : "∞";
    case "wholeFiles":
      return t("one file", "整个文件");
    case "byPath":
    case "other":
      return t("set by the input format", "由输入格式决定");
  }
}

export function splitSizeReasons(
  t: Translate,
  { inputRules: { splits }, settings, streaming }: Summary,
): Reasons {
  switch (splits.kind) {
    case "bySize":
      return formula(t, splits, settings.splits, Boolean(streaming));
    case "byLines": {
      const property = code("mapreduce.input.lineinputformat.linespermap");
      return [
        t(
          `NLineInputFormat goes by ${property}, and not by size.`,
          `NLineInputFormat 只看 ${property}，不看大小。`,
        ),
      ];
    }
    case "combined":
      return [
        t(
          "A format that combines files goes by the maximum split size alone. With none, all the input is one split.",
          "合并小文件的输入格式只看切片大小的最大值。没有设置时，全部输入就是一个切片。",
        ),
      ];
    case "wholeFiles":
      return [
        t(
          "A CSV record may hold line breaks inside quotes. " +
            "A map that starts in the middle of a file cannot know whether it is inside quotes. " +
            "So each file is one split, whatever its size.",
          "CSV 记录的引号内可以有换行。" +
            "从文件中间开始读的 map 无法知道自己是否在引号内，所以不论文件多大，每个文件都只有一个切片。",
        ),
      ];
    case "byPath":
      return [
        t(
          "MultipleInputs asks the input format of each path for its splits, so no one size holds for the whole job.",
          "MultipleInputs 让每个路径的输入格式各自切片，所以整个作业没有统一的切片大小。",
        ),
      ];
    case "other": {
      const format = code(className(splits.class));
      const method = code("getSplits");
      return [
        t(
          `The splits are those that ${method} of ${format} returned. ` +
            "Its own code decides, so Hadoop's usual formula need not hold.",
          `切片就是 ${format} 的 ${method} 返回的那些。它们由这个类自己的代码决定，不一定符合 Hadoop 通常的公式。`,
        ),
      ];
    }
  }
}

function formula(
  t: Translate,
  rule: SizeRule,
  { maxSize, blockSize }: SplitSettings,
  isStreaming: boolean,
): Reasons {
  const setting = code(isStreaming ? "-D mapreduce.job.maps=3" : "setNumMapTasks");
  const { goal, minSize, splitSize, splittable } = rule;
  const maps = code("mapreduce.job.maps");
  const maximum = code("mapreduce.input.fileinputformat.split.maxsize");
  return [
    code(`max(minSize, min(${goal ? "goalSize" : "maxSize"}, blockSize))`),
    code(`= max(${minSize}, min(${goal ? goal.size : (maxSize ?? "∞")}, ${blockSize})) = ${splitSize}`),
    goal && code(`goalSize = totalSize / numSplits = ${goal.totalSize} / ${goal.maps} = ${goal.size}`),
    goal &&
      t(
        `The old API aims at a number of splits, ${maps}, and never reads ${maximum}. ` +
          `The local runner always sets that number to 1, even after ${setting}. ` +
          "On a cluster it is 2 unless set.",
        `旧 API 按期望的切片个数 ${maps} 来切，从不读取 ${maximum}。` +
          `本地运行时这个数总是被设为 1，用 ${setting} 也改不了；在集群上默认是 2。`,
      ),
    rule.isMinRaised &&
      t(
        "SequenceFileInputFormat raises minSize to at least 102400, the distance between sync marks.",
        "SequenceFileInputFormat 会把 minSize 提高到至少 102400，即同步标记的间隔。",
      ),
    splittable.kind === "own" &&
      t(
        `This holds only for a file for which ${code("isSplitable")} of ` +
          `${code(className(splittable.class))} returns true. Any other is one split.`,
        `只有 ${code(className(splittable.class))} 的 ${code("isSplitable")} 返回 true 的文件才这样切；其他文件整个是一个切片。`,
      ),
    t(
      `The local runner's block is 32 MiB unless ${code("fs.local.block.size")} says otherwise. On HDFS it is 128 MiB, or ${code("dfs.blocksize")}.`,
      `本地运行时块大小默认是 32 MiB，可用 ${code("fs.local.block.size")} 修改；HDFS 上默认是 128 MiB，可用 ${code("dfs.blocksize")} 修改。`,
    ),
  ];
}

/** `chunks` are the file's own, in order. There is no file if no split names one. */
export function splitCountReasons(
  t: Translate,
  summary: Summary,
  file: InputFile | undefined,
  chunks: Chunk[],
): Reasons {
  return [
    ...(file ? cutting(t, summary, file, chunks) : splitSizeReasons(t, summary)),
    t(
      "Each split is one map. Hadoop sorts the splits longest first, and only then numbers the maps.",
      "一个切片对应一个 map。Hadoop 先把切片按长度从大到小排序，再给 map 编号。",
    ),
  ];
}

function cutting(t: Translate, summary: Summary, file: InputFile, chunks: Chunk[]): Reasons {
  const { splits } = summary.inputRules;
  switch (splits.kind) {
    case "bySize":
      return cuttingBySize(t, splits, file, chunks);
    case "combined":
      return combining(t, summary, file, chunks);
    case "byLines": {
      const name = code(fileName(file.path));
      const { linesPerMap } = summary.settings.splits;
      return [
        t(
          `${name} is cut after every ${count(t, linesPerMap, "line")}. ` +
            "Each cut is then moved back one byte, so that the usual rule for owning lines gives just those.",
          `${name} 每 ${linesPerMap} 行切一刀。每个切点再前移一个字节，这样按通常的行归属规则，读到的正好是这些行。`,
        ),
      ];
    }
    default:
      return splitSizeReasons(t, summary);
  }
}

function notSplittable(t: Translate, { path }: InputFile): string {
  const name = code(fileName(path));
  return t(
    `${name} is compressed, and can only be read from its start, so it is never cut.`,
    `${name} 是压缩文件，只能从头读起，所以不会被切开。`,
  );
}

function cuttingBySize(
  t: Translate,
  { splitSize, slop, splittable }: SizeRule,
  file: InputFile,
  chunks: Chunk[],
): Reasons {
  if (file.compressed && splittable.kind === "unlessCompressed") return [notSplittable(t, file)];
  const name = code(fileName(file.path));
  const last = chunks.at(-1)?.length ?? 0;
  // Rounding hides the error of binary fractions, as in 110.00000000000001.
  const most = Number((slop * splitSize).toPrecision(15));
  if (splittable.kind === "own" && last > most) {
    const format = code(className(splittable.class));
    const method = code("isSplitable");
    return [
      t(
        `${method} of ${format} returned false for ${name}, so it is not cut.`,
        `${format} 的 ${method} 对 ${name} 返回 false，所以它不会被切开。`,
      ),
    ];
  }

  const limit = `${slop} × ${splitSize} = ${most}`;
  const cuts = Math.round((file.length - last) / splitSize);
  return [
    t(
      `Each file is cut alone. A full split is cut off while the rest is more than ${code(limit)} bytes.`,
      `每个文件单独切片。只要剩余部分大于 ${code(limit)} 字节，就切下一个完整的切片。`,
    ),
    cuts > 0
      ? t(
          `${name} has ${count(t, file.length, "byte")}, and loses ${count(t, cuts, "split")} that way. ` +
            `The ${last} left are not over that, and stay together.`,
          `${name} 有 ${file.length} 字节，这样切下了 ${figure(cuts)} 个切片。剩下的 ${last} 字节没有超过这个数，不再切分。`,
        )
      : t(`${name} has ${count(t, last, "byte")}, so it is not cut.`, `${name} 有 ${last} 字节，所以不切。`),
  ];
}

function combining(
  t: Translate,
  { settings, maps, cluster }: Summary,
  file: InputFile,
  chunks: Chunk[],
): Reasons {
  const name = code(fileName(file.path));
  const { maxSize } = settings.splits;
  if (!maxSize)
    return [
      t("No maximum is set, so all the files share one split.", "没有设置最大值，所以所有文件共用一个切片。"),
    ];
  const own = maps.flatMap(({ split }, map) =>
    split.some((chunk) => chunk.file === file.path) ? [{ split, map }] : [],
  );
  return [
    file.compressed
      ? notSplittable(t, file)
      : t(
          `Files are first cut into virtual chunks of at most ${size(maxSize)}, ` +
            `and a rest of between one and two of those is halved. ${name} gives ${code(lengths(chunks))}.`,
          `文件先被切成不超过 ${size(maxSize)} 的虚拟块，剩余部分介于一倍和两倍之间时对半分。` +
            `${name} 得到 ${code(lengths(chunks))}。`,
        ),
    cluster
      ? t(
          `On a cluster, each block is cut by itself. The nodes then take turns to fill a split with chunks that they store, until it has ${size(maxSize)} or more. The racks do the same with what is left, and the rest is packed in order.`,
          `在集群上，每个数据块单独切分。然后各节点轮流用自己存放的虚拟块装切片，达到或超过 ${size(maxSize)} 就封口；剩下的由各机架照样处理，最后余下的按顺序装。`,
        )
      : t(
          `Chunks then join a split in order, until it has ${size(maxSize)} or more. What is left over is the last split.`,
          `然后按顺序把虚拟块装进切片，达到或超过 ${size(maxSize)} 就封口；最后剩下的自成一个切片。`,
        ),
    ...own.slice(0, SHOWN_TERMS).map(({ split, map }) => {
      const total = split.reduce((sum, chunk) => sum + chunk.length, 0);
      return `${t("split", "切片")} ${map}: ${code(`${lengths(split)} = ${total} ${total < maxSize ? "<" : "≥"} ${maxSize}`)}`;
    }),
  ];
}

function lengths(chunks: Chunk[]): string {
  const shown = chunks.slice(0, SHOWN_TERMS).map((chunk) => chunk.length);
  return shown.join(" + ") + (chunks.length > SHOWN_TERMS ? " + …" : "");
}
