// Advice on a job's properties, and on how its input is cut and read.

import type { BadBytes, Content, Finding } from "../wasm/engine.js";
import type { Words } from "./advice.ts";
import { pointToCluster } from "./differenceAdvice.ts";
import { classNames } from "./names.ts";
import { code, type Translate } from "./translate.ts";
import { count, figure, size } from "./units.ts";

const CODES = [
  "misspeltProperty",
  "idleProperty",
  "sortMbOverridden",
  "lessonSizes",
  "unknownProperty",
  "slop",
  "uncutFile",
  "smallFiles",
  "splitWithoutLine",
  "sequenceTypes",
  "notUtf8",
  "byteOrderMark",
] as const;

export type InputFinding = Extract<Finding, { code: (typeof CODES)[number] }>;

export function isAboutInput(found: Finding): found is InputFinding {
  return CODES.some((code) => code === found.code);
}

export function describeInput(t: Translate, found: InputFinding): Words {
  switch (found.code) {
    // Properties.
    case "misspeltProperty":
      return {
        title: t(`${code(found.name)} is ignored`, `${code(found.name)} 没有生效`),
        detail: t(
          `Did you mean ${code(found.meant)}? Hadoop says nothing about a name that it does not know.`,
          `是不是想写 ${code(found.meant)}？遇到不认识的属性名，Hadoop 不会给出任何提示。`,
        ),
        fix: t("Correct the name", "改正属性名"),
      };
    case "idleProperty": {
      const instead = found.instead && code(found.instead);
      return {
        title: t(`${code(found.name)} has no effect here`, `${code(found.name)} 在这里不起作用`),
        detail:
          (found.isForCluster
            ? t(
                `Only a cluster reads it, and this job ran on the local runner. ${pointToCluster(t)}`,
                `只有集群会读取它，而这个作业是在本地运行的。${pointToCluster(t)}`,
              )
            : t(
                "It is a real Hadoop property, but this job does not use what it applies to.",
                "它确实是 Hadoop 的属性，但本作业没有用到它针对的功能。",
              )) +
          (instead
            ? t(` To change the splits here, set ${instead}.`, `要在这里改变切片，请设置 ${instead}。`)
            : ""),
        fix: t(`Set ${found.instead} instead`, `改为设置 ${found.instead}`),
      };
    }
    case "sortMbOverridden": {
      const megabytes = code("mapreduce.task.io.sort.mb");
      const bytes = code("shufflescope.sort.buffer.bytes");
      return {
        title: t(
          `${megabytes} has no effect while the buffer is sized in bytes`,
          `缓冲区按字节设置时，${megabytes} 不起作用`,
        ),
        detail: t(
          `Buffer size sets ${bytes}, which only Shufflescope has, and which comes first.`,
          `“缓冲区大小”设置的是 Shufflescope 独有的 ${bytes}，它的优先级更高。`,
        ),
        fix: t("Clear Buffer size", "清空“缓冲区大小”"),
      };
    }
    case "lessonSizes":
      return {
        title: t(
          `Lesson-sized settings make ${count(t, found.maps, "map")} and ${count(t, found.spills, "spill")} of this input`,
          `教学用的小尺寸让这份输入产生了 ${figure(found.maps)} 个 map、${figure(found.spills)} 次溢写`,
        ),
        detail: t(
          "The split size or the buffer is tiny, so that a few lines can show a shuffle. " +
            "Hadoop's own are 32 MiB and 100 MiB, and far faster on this much data.",
          "切片大小或缓冲区被调得很小，是为了用几行文本演示 shuffle。" +
            "Hadoop 默认分别是 32 MiB 和 100 MiB，处理这么多数据会快得多。",
        ),
        fix: t("Clear both sizes", "清空这两项设置"),
      };
    case "unknownProperty":
      return {
        title: t(`Nothing reads ${code(found.name)}`, `${code(found.name)} 没有被用到`),
        detail: t(
          "The job runs as it would without this property. If it should have had an effect, check its name.",
          "有没有这个属性，作业都一样运行。如果它本应起作用，请检查属性名。",
        ),
      };

    // The number of maps.
    case "slop":
      return {
        title: t(
          `A split of ${size(found.length)} is longer than the split size, ${size(found.splitSize)}`,
          `有一个切片长 ${size(found.length)}，超过了切片大小 ${size(found.splitSize)}`,
        ),
        detail: t(
          "Hadoop stops cutting once at most 1.1 times the split size is left. " +
            `That saves ${code(found.file)} a map for its last ${size(found.length - found.splitSize)}.`,
          "剩余部分不超过切片大小的 1.1 倍时，Hadoop 就不再切分。" +
            `所以 ${code(found.file)} 最后的 ${size(found.length - found.splitSize)} 没有单独占用一个 map。`,
        ),
      };
    case "uncutFile":
      return {
        title: t(
          `${code(found.file)} is one split of ${size(found.length)}`,
          `${code(found.file)} 整个是一个切片，长 ${size(found.length)}`,
        ),
        detail: t(
          `The split size is ${size(found.splitSize)}, but gzip, ` +
            "deflate and Snappy can only be read from the start, so Hadoop never cuts them. " +
            "For more maps, unpack the file, divide it into several, or compress it with bzip2.",
          `切片大小是 ${size(found.splitSize)}，但 gzip、deflate 和 Snappy 只能从头读起，` +
            "所以 Hadoop 从不切分它们。想要更多 map，请先解压、分成多个文件，或改用 bzip2 压缩。",
        ),
      };
    case "smallFiles":
      return {
        title: t(
          `${figure(found.files)} small files take a map each`,
          `${figure(found.files)} 个小文件各占一个 map`,
        ),
        detail: t(
          "Hadoop cuts each file alone, " +
            `so even a file far below the split size of ${size(found.splitSize)} is a split. ` +
            "On a cluster, starting such a map takes longer than running it.",
          `Hadoop 对每个文件单独切片，所以远小于切片大小（${size(found.splitSize)}）的文件也是一个切片。` +
            "在集群上，启动这样的 map 比运行它还费时。",
        ),
        fix: t("Use CombineTextInputFormat", "改用 CombineTextInputFormat"),
      };
    case "splitWithoutLine":
      return {
        title:
          found.maps === 1
            ? t(`Map ${found.map} reads no line`, `map ${found.map} 一行也没有读到`)
            : t(`${figure(found.maps)} maps read no line`, `${figure(found.maps)} 个 map 一行也没有读到`),
        detail: t(
          `The split of map ${found.map}, ` +
            `${size(found.length)} from byte ${figure(found.start)} of ${code(found.file)}, ` +
            "lies within one line. " +
            "A map always finishes its last line, so an earlier split's map reads it whole, " +
            "and nothing is lost.",
          `map ${found.map} 的切片（${code(found.file)} 从第 ${figure(found.start)} 字节起的 ` +
            `${size(found.length)}）整个落在一行之内。` +
            "map 总会读完自己的最后一行，所以这一行由前面切片的 map 完整读取，数据没有丢失。",
        ),
      };

    // The input's bytes.
    case "sequenceTypes": {
      const file = code(found.file);
      const classes = classNames(found.classes);
      const cause = found.asText
        ? t(
            "This job reads its bytes as lines of text, which Hadoop allows without a word. The result is nonsense.",
            "本作业把它的字节当作文本行来读，Hadoop 对此不会报错，但结果毫无意义。",
          )
        : t(
            "A SequenceFile names its classes in its header, and the job must take just those.",
            "SequenceFile 的文件头写明了键和值的类，作业必须按这两个类来读。",
          );
      const obstacle = !found.known
        ? t(
            " Shufflescope reads only Text, IntWritable, LongWritable, DoubleWritable, " +
              "NullWritable and the beans of its own jobs.",
            "Shufflescope 只能读 Text、IntWritable、LongWritable、DoubleWritable、NullWritable，以及它自己的作业写出的 bean。",
          )
        : found.mixed &&
          t(
            " The input files are not all of one kind, and a job has one input format: remove the odd ones.",
            "输入文件不全是同一种，而一个作业只有一种输入格式：请移除不一致的文件。",
          );
      return {
        title: t(`${file} is a SequenceFile of ${classes}`, `${file} 是存有 ${classes} 的 SequenceFile`),
        detail: cause + (obstacle || ""),
        fix: t(`Read it as ${classes}`, `按 ${classes} 读取`),
      };
    }
    case "notUtf8":
      return {
        title: t(`${code(found.file)} is not UTF-8`, `${code(found.file)} 不是 UTF-8 编码`),
        detail: explainContent(t, found.looksLike, found.bytes),
      };
    case "byteOrderMark":
      return {
        title: t(
          `${code(found.file)} has a byte order mark inside it`,
          `${code(found.file)} 的中间有一个字节顺序标记（BOM）`,
        ),
        detail: t(
          "Hadoop drops this invisible character, U+FEFF, only at the very start of a file. " +
            "Anywhere else it stays in the text, and makes a key that looks like another. " +
            "It often comes of joining files: delete it, or keep the files apart.",
          "Hadoop 只会去掉文件最开头的这个不可见字符（U+FEFF）。" +
            "在别处它会留在文本里，造成看起来相同、实际不同的键。" +
            "它多半是拼接文件时带进来的：请删掉它，或不要拼接文件。",
        ),
      };
  }
}

function explainBadBytes(t: Translate, bytes: BadBytes): string {
  switch (bytes) {
    case "replaced":
      return t(
        "Hadoop decodes text as UTF-8 and turns what it cannot read into �, so different words can become one key.",
        "Hadoop 按 UTF-8 解码文本，读不懂的字节都变成 �，不同的词可能因此变成同一个键。",
      );
    case "copied":
      return t(
        "This Mapper copies the bytes as they are. So they do not match the same text in UTF-8, and show as � in the output.",
        "这个 Mapper 原样复制这些字节。所以它们与 UTF-8 的同一段文字并不相等，在输出里会显示为 �。",
      );
    case "unmatched":
      return t(
        "These bytes reach no key or value. " +
          "But the Mapper's pattern sees them as �, so it can miss the text that it looks for.",
        "这些字节没有进入键或值。但 Mapper 的正则表达式看到的是 �，可能因此匹配不到要找的文字。",
      );
    case "mayHoldSeparator":
      return t(
        "In GBK, Big5 and Shift_JIS, the second byte of a character can be the same as this separator. " +
          "The Mapper then cuts inside that character, and reads the wrong columns after it.",
        "在 GBK、Big5 和 Shift_JIS 中，一个字的第二个字节可能与这个分隔符相同。" +
          "这时 Mapper 会从这个字的中间切开，后面读到的列就都错了。",
      );
    case "unread":
      return t("These bytes reach no key or value.", "这些字节没有进入键或值。");
  }
}

function explainContent(t: Translate, content: Content, bytes: BadBytes): string {
  switch (content) {
    case "otherCharset":
      return (
        t("It may be GBK or another older charset. ", "它可能是 GBK 或其他旧编码。") +
        explainBadBytes(t, bytes) +
        t(" Save the file as UTF-8.", "请把文件另存为 UTF-8。")
      );
    case "utf16":
      return t(
        "It looks like UTF-16, which Windows calls “Unicode”. " +
          "Hadoop reads it as UTF-8, and finds a zero byte beside every letter. Save the file as UTF-8.",
        "它像是 UTF-16，即 Windows 所说的“Unicode”。" +
          "Hadoop 按 UTF-8 读取，每个字母旁边都会多出一个零字节。请把文件另存为 UTF-8。",
      );
    case "gzip":
      return t(
        "It looks like gzip, but Hadoop unpacks a file only if its name ends in .gz, and only once. Rename it, or unpack it.",
        "它像是 gzip 文件，但 Hadoop 只解压以 .gz 结尾的文件，而且只解压一次。请改名，或先解压。",
      );
    case "bzip2":
      return t(
        "It looks like bzip2, but Hadoop unpacks a file only if its name ends in .bz2, and only once. Rename it, or unpack it.",
        "它像是 bzip2 文件，但 Hadoop 只解压以 .bz2 结尾的文件，而且只解压一次。请改名，或先解压。",
      );
    case "zip":
      return t(
        "It looks like a zip archive, or an Excel or Word file, and Hadoop reads its bytes as text. " +
          "Unpack it, or save it as CSV or text in UTF-8.",
        "它像是 zip 压缩包，或 Excel、Word 文件，而 Hadoop 会把它的字节当作文本来读。" +
          "请先解压，或另存为 UTF-8 编码的 CSV 或文本。",
      );
  }
}
