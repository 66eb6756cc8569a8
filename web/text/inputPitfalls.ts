// Advice on what a program reads and writes: its files, its lines and their bytes.

import type { BadLine, BytesFrom } from "../wasm/engine.js";
import type { Words } from "./advice.ts";
import type { Wording } from "./pitfallWording.ts";
import { code, type Translate } from "./translate.ts";

export const INPUT_PITFALLS = {
  hiddenInput: (t, found) => ({
    title: t(`Hadoop skips ${code(found.path)}`, `Hadoop 跳过了 ${code(found.path)}`),
    detail: t(
      "A name that starts with _ or a dot is hidden, so for a job's input the file does not exist. To read it, rename it.",
      "以 _ 或 . 开头的文件是隐藏文件，对作业的输入来说它并不存在。要读取它，请给它改名。",
    ),
  }),

  subfolder: (t, found) => {
    const property = code("mapreduce.input.fileinputformat.input.dir.recursive");
    return {
      title: t(
        `${code(found.path)} is a folder inside the input`,
        `${code(found.path)} 是输入目录里的子目录`,
      ),
      detail: t(
        `Hadoop goes into subfolders only if ${property} is true. You can also move the folder, or name the files with a pattern such as ${code("in/*/*.txt")}.`,
        `只有 ${property} 为 true 时，Hadoop 才会读取子目录。也可以移走这个目录，或者用 ${code("in/*/*.txt")} 这样的通配符指定文件。`,
      ),
      fix: t("Read subfolders too", "同时读取子目录"),
    };
  },

  replacedInput: (t) => ({
    title: t(
      `${code("setInputPaths")} drops the paths that the job had`,
      `${code("setInputPaths")} 会丢掉作业已有的输入路径`,
    ),
    detail: t(
      `It replaces them, so the job reads only those of the last call. ${code("addInputPath")} keeps the earlier ones.`,
      `它是替换而不是追加，所以作业只读取最后一次给出的路径。${code("addInputPath")} 会保留之前的路径。`,
    ),
    fix: t("Add the path instead", "改为追加路径"),
  }),

  badRecord: (t, found) => explainBadLine(t, found.looksLike),

  textNotUtf8: (t, found) => ({
    title: t(
      `This ${code("Text")} gets bytes that are not UTF-8`,
      `放进这个 ${code("Text")} 的字节不是 UTF-8`,
    ),
    detail:
      explainBytes(t, found.from) +
      (found.isLost
        ? t(
            `${code("toString()")} reads them as UTF-8, and what it cannot read is lost. A line of the output is ${code(found.shown)}.`,
            `${code("toString()")} 会按 UTF-8 解码，解不出来的内容就丢失了。输出里有一行是 ${code(found.shown)}。`,
          )
        : t(
            `They reach the output as they are. Read as UTF-8, one of its lines is ${code(found.shown)}.`,
            `这些字节被原样写进了输出。按 UTF-8 来读，其中一行是 ${code(found.shown)}。`,
          )),
  }),

  offsetKeys: (t, found) => ({
    title: t("The output's lines start with a byte offset", "输出的行以字节偏移量开头"),
    detail:
      (found.hasDefaultMapper
        ? t(
            "The job uses Hadoop's default mapper, which writes the input's key as it is. ",
            "作业用的是 Hadoop 默认的 Mapper，它会原样输出输入的 key。",
          )
        : t("The mapper writes the input's key as it is. ", "Mapper 原样输出了输入的 key。")) +
      t(
        "With TextInputFormat, that is where the line starts in its file, and not the line's number. " +
          `To write only the line, have a mapper write it with a ${code("NullWritable")}.`,
        "在 TextInputFormat 里，这个 key 是该行在文件中的起始位置，而不是行号。" +
          `如果只想输出这一行，请让 Mapper 把它和 ${code("NullWritable")} 一起输出。`,
      ),
  }),

  outputExists: (t) => ({
    title: t("The output folder exists already", "输出目录已经存在"),
    detail: t(
      "Hadoop never writes over a result. Give the job a folder of its own, or delete the old one first.",
      "Hadoop 不会覆盖已有的结果。请给作业换一个输出目录，或者先删除旧目录。",
    ),
  }),

  noStandardInput: (t) => ({
    title: t(`${code("System.in")} is empty here`, `这里的 ${code("System.in")} 是空的`),
    detail: t(
      "The program read standard input, and got only its end, because the page has none. " +
        "Pass the value as an argument or in a file, or run the program on the command line.",
      "程序读取了标准输入，但页面里没有标准输入，所以它什么也没读到。请改用参数或文件传入，或者在命令行里运行这个程序。",
    ),
  }),
} satisfies Partial<Wording>;

function explainBytes(t: Translate, from: BytesFrom): string {
  switch (from.kind) {
    case "charset":
      return t(
        `They are in ${code(from.charset)}, and a Text neither checks nor converts them. `,
        `这些字节是 ${code(from.charset)} 编码的，而 Text 既不检查也不转换它们。`,
      );
    case "part":
      return t(
        "A character can be several bytes long, so a range of bytes can cut one in two. Cut the String instead. ",
        "一个字符可能占好几个字节，按字节截取会把字符切开，应当改为截取 String。",
      );
    case "elsewhere":
      return t(
        `A Text does not check its bytes. For data that is not text, use a ${code("BytesWritable")}. `,
        `Text 不会检查字节是否合法。不是文本的数据应当放进 ${code("BytesWritable")}。`,
      );
  }
}

function explainBadLine(t: Translate, looksLike: BadLine): Words {
  switch (looksLike) {
    case "header":
      return {
        title: t("This line may be a header", "这一行可能是表头"),
        detail: t(
          "To Hadoop a header or a title is data like any other line. " +
            "Take it out of the input, or return early for it. " +
            "A file's first line has the key 0, which is its byte offset.",
          "对 Hadoop 来说，表头、标题和其他行一样都是数据。" +
            "请把它从输入里删掉，或者在 map 里遇到它时直接返回。文件第一行的 key（字节偏移量）是 0。",
        ),
      };
    case "blank":
      return {
        title: t("The mapper was given an empty line", "Mapper 收到了一个空行"),
        detail: t(
          "Hadoop skips no line. Take it out of the input, or return early for it.",
          "Hadoop 不会跳过任何行。请删掉它，或者在 map 里遇到空行时直接返回。",
        ),
      };
    case "byteOrderMark":
      return {
        title: t("The number has a byte order mark before it", "数字前面有一个字节顺序标记（BOM）"),
        detail: t(
          "Windows puts this invisible character, U+FEFF, at the start of a file. " +
            "TextInputFormat drops it there, but Java's own readers do not. Save the file without a BOM.",
          "Windows 会在文件开头加上这个不可见字符（U+FEFF）。" +
            "TextInputFormat 会去掉开头的这一个，Java 自己的 Reader 不会。请把文件保存为不带 BOM 的 UTF-8。",
        ),
      };
    case "carriageReturn":
      return {
        title: t("The number ends in a carriage return", "数字的末尾有一个回车符"),
        detail: t(
          `Windows ends lines with CRLF, and cutting at LF alone leaves the CR. Call ${code("trim()")} before parsing.`,
          `Windows 的换行符是 CRLF，只按 LF 切分会留下 CR。请先调用 ${code("trim()")} 再解析。`,
        ),
      };
    case "cutByCarriageReturn":
      return {
        title: t("A carriage return has cut a line in two", "一个回车符把一行切成了两行"),
        detail: t(
          "Hadoop ends a line at a carriage return (CR) too, even within quotes. So the mapper got only a part of this row. " +
            `Take the CR out of the file, or set ${code("textinputformat.record.delimiter")} to the file's own line end.`,
          "Hadoop 遇到单独的回车符（CR）也会换行，即使它在引号里。所以 Mapper 只收到了这一行的一部分。" +
            `请从文件里删掉这个回车符，或者把 ${code("textinputformat.record.delimiter")} 设为文件实际使用的换行符。`,
        ),
      };
    case "padded":
      return {
        title: t("The number has spaces around it", "数字两边有空格"),
        detail: t(`Call ${code("trim()")} before parsing.`, `请先调用 ${code("trim()")} 再解析。`),
      };
    case "quoted":
      return {
        title: t("The number is in quotes", "数字带着引号"),
        detail: t(
          `${code("split")} knows nothing of CSV's quotes. Remove them before parsing.`,
          `${code("split")} 不认识 CSV 的引号。请先去掉引号再解析。`,
        ),
      };
    case "decimalComma":
      return {
        title: t("The number has a comma", "数字里有逗号"),
        detail: t(
          "Java takes none. Before parsing, replace a decimal comma with a point, or remove commas that group thousands.",
          "Java 不接受数字里的逗号。解析之前，请把小数逗号换成小数点，或去掉千位分隔符。",
        ),
      };
    case "other":
      return {
        title: t("This line is not what the mapper expects", "这一行不是 Mapper 预期的格式"),
        detail: t(
          "Compare the line, whose tabs show as →, " +
            "with the separator and the columns that the code uses. " +
            "Text that is copied from a web page often has spaces in place of tabs.",
          "请对照这一行（制表符显示为 →）检查代码里用的分隔符和列号。从网页复制的文本，制表符常常变成了空格。",
        ),
      };
  }
}
