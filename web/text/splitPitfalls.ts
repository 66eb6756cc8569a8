// Advice on what `String.split` made of a line.

import type { Cut, SplitFault } from "../wasm/engine.js";
import type { Words } from "./advice.ts";
import type { Wording } from "./pitfallWording.ts";
import { code, type Translate } from "./translate.ts";

export const SPLIT_PITFALLS = {
  regexSeparator: (t, { separator, example, cut }) => ({
    title: t(
      `${code("split")} reads ${code(separator)} as a regular expression`,
      `${code("split")} 把 ${code(separator)} 当成了正则表达式`,
    ),
    detail:
      (cut
        ? t(
            `There it has a special meaning, so ${code(example)} gives ${listPieces(t, cut)}. `,
            `它在正则表达式里有特殊含义，所以 ${code(example)} 切分后得到 ${listPieces(t, cut)}。`,
          )
        : t(
            "It is not a valid one, so the call throws a PatternSyntaxException. ",
            "它不是合法的正则表达式，所以这次调用会抛出 PatternSyntaxException。",
          )) +
      t(
        "To split at the character itself, put two backslashes before it.",
        "要按这个字符本身切分，请在它前面加两个反斜杠。",
      ),
    fix: t("Escape it", "转义这个字符"),
  }),

  badSplit: (t, { cut, fault }) => {
    const words = explainFault(t, fault);
    const pieces = t(
      `For the line in question, ${code(cut.call)} gives ${listPieces(t, cut)}. `,
      `对于出问题的那一行，${code(cut.call)} 得到 ${listPieces(t, cut)}。`,
    );
    return { ...words, detail: pieces + words.detail };
  },

  emptyKey: (t, { cut, isColumn, emptied }) => ({
    title: t("The mapper writes an empty key", "Mapper 输出了空的 key"),
    detail:
      t(
        `For one line, ${code(cut.call)} gives ${listPieces(t, cut)}. `,
        `对于某一行，${code(cut.call)} 得到 ${listPieces(t, cut)}。`,
      ) + explainEmptyPiece(t, isColumn, emptied),
    fix: t("Skip the empty pieces", "跳过空串"),
  }),

  unexplainedEmptyKey: (t, { line }) => ({
    title: t("The mapper writes an empty key", "Mapper 输出了空的 key"),
    detail:
      (line.trim()
        ? t(`It does so for the line ${code(line)}. `, `处理 ${code(line)} 这一行时出现了这种情况。`)
        : t("It does so for a blank line. ", "处理空行时出现了这种情况。")) +
      t(
        "An empty key is a key like any other. If you do not want it, test the text before you write it.",
        "空的 key 和其他 key 一样会被处理。如果不需要它，请在输出之前先判断文本是否为空。",
      ),
  }),
} satisfies Partial<Wording>;

function explainEmptyPiece(t: Translate, isColumn: boolean, emptied: string | null | undefined): string {
  if (emptied)
    return t(
      `The code then changes the piece ${code(emptied)}, and nothing is left of it. That becomes a key like any other.`,
      `随后代码改动了 ${code(emptied)} 这一段，把它变成了空串。这个空串会和其他片段一样成为 key。`,
    );
  if (isColumn)
    return t(
      "The key's piece is empty, and all such lines become one group.",
      "用作 key 的那一段是空的，所有这样的行会被归为同一组。",
    );
  return t(
    "An empty line, a separator at the start, or two separators in a row give an empty piece. " +
      "It becomes a key like any other.",
    "空行、行首的分隔符、连续的两个分隔符，都会切出一个空串。它会和其他片段一样成为 key。",
  );
}

function listPieces(t: Translate, { pieces, count }: Cut): string {
  if (count === 0) return t("no pieces at all", "0 段");
  const shown = pieces.map((piece) => (piece === "" ? t("(empty)", "（空串）") : code(piece)));
  if (count > pieces.length) shown.push("…");
  return t(
    `${count} ${count === 1 ? "piece" : "pieces"}: ${shown.join(", ")}`,
    `${count} 段：${shown.join("、")}`,
  );
}

function explainFault(t: Translate, fault: SplitFault): Words {
  switch (fault.kind) {
    case "droppedTail":
      return {
        title: t(`${code("split")} drops the empty pieces at the end`, `${code("split")} 丢掉了末尾的空串`),
        detail: t(
          "The line ends in a separator, and trailing empty pieces are kept only if the second argument is -1.",
          "这一行以分隔符结尾，而只有第二个参数是 -1 时，末尾的空串才会保留。",
        ),
        fix: t("Keep them, with -1", "传入 -1，保留空串"),
      };
    case "trimmed":
      return {
        title: t("The line lost a separator before it was split", "这一行在切分之前少了一个分隔符"),
        detail: t(
          `The line has more pieces, but the code changes it first. ${code("trim()")} also removes the tabs at its ends.`,
          `原来的行能切出更多段，但代码先改动了它。${code("trim()")} 也会去掉两端的制表符。`,
        ),
      };
    case "otherSeparator": {
      const separator = nameSeparator(t, fault.separator);
      return {
        title: t("The line has a different separator from the code's", "这一行的分隔符和代码里的不一样"),
        detail: t(
          `It has ${separator}, and none of the code's separator.`,
          `这一行里有${separator}，却没有代码所用的分隔符。`,
        ),
        fix: t(`Split at ${separator}`, `改为按${separator}切分`),
      };
    }
    case "tooFew":
      return {
        title: t(`The line has no piece ${fault.index}`, `这一行没有下标为 ${fault.index} 的那一段`),
        detail: t(
          "Pieces count from 0. Check the index, or test the array's length and skip such lines.",
          "下标从 0 开始。请检查下标，或者先判断数组的长度，跳过这样的行。",
        ),
      };
    case "emptyPiece":
      return {
        title: t("The piece that should be a number is empty", "应当是数字的那一段是空串"),
        detail: t(
          "A separator at the start, or two in a row, give an empty piece. Either a value is missing, or the columns have moved.",
          "行首的分隔符或连续的两个分隔符会切出一个空串。可能是缺了一个值，也可能是各列因此错位了。",
        ),
        fix: t("Split at any run of spaces", "改为按连续的空白切分"),
      };
    case "insideQuotes":
      return {
        title: t(`${code("split")} cuts a quoted cell in two`, `${code("split")} 把带引号的单元格切开了`),
        detail: t(
          "It knows nothing of CSV's quotes, so the columns after that cell have moved.",
          "它不认识 CSV 的引号，所以这个单元格后面的各列都错位了。",
        ),
      };
  }
}

/** Some cannot be seen, and some look like others. */
function nameSeparator(t: Translate, separator: string): string {
  const names: Record<string, string> = {
    "\t": t("tabs", "制表符"),
    " ": t("spaces", "空格"),
    ",": t("commas", "英文逗号"),
    "，": t("full-width commas", "中文逗号"),
    ";": t("semicolons", "英文分号"),
    "；": t("full-width semicolons", "中文分号"),
    "|": t("vertical bars", "竖线"),
    "\u3000": t("full-width spaces", "全角空格"),
    "\u00a0": t("no-break spaces", "不间断空格"),
  };
  return names[separator] ?? code(separator);
}
