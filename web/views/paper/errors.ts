// Puts into words why there is no estimate.

import { explainFailure } from "../../text/failures.ts";
import { code, type Translate } from "../../text/translate.ts";
import { figure } from "../../text/units.ts";
import type { PaperError, PaperField, PaperLimit, PaperTypo } from "../../wasm/engine.js";
import { exactSize } from "./amounts.ts";

export function fieldName(t: Translate, field: PaperField): string {
  return {
    files: t("File sizes", "文件大小"),
    blockSize: t("Block size", "块大小"),
    minSplitSize: t("Min split size", "切片下限"),
    maxSplitSize: t("Max split size", "切片上限"),
    unpackedRatio: t("Times larger when unpacked", "解压后是原来的几倍"),
    replication: t("Replication", "副本数"),
    nodes: t("Nodes", "节点数"),
    mapsPerNode: t("Maps at once on a node", "每个节点同时运行的 map 数"),
  }[field];
}

export function explainPaperError(t: Translate, error: PaperError): string {
  switch (error.code) {
    case "typo":
      return fieldName(t, error.field) + t(": ", "：") + explainTypo(t, error.typo, error.field);
    case "pastLimit":
      return explainLimit(t, error.limit, error.max);
    case "setting":
      return explainFailure(t, { problem: error.fault, slot: null, exception: null, task: null, line: null });
  }
}

function example(field: PaperField): string {
  if (field === "files") return "10 x 1.5 GB, 200 MB";
  return field.endsWith("Size") ? "128 MB" : "3";
}

function explainTypo(t: Translate, typo: PaperTypo, field: PaperField): string {
  const like = code(example(field));
  switch (typo.kind) {
    case "empty":
      return t(`type something like ${like}.`, `请输入，例如 ${like}。`);
    case "unexpected":
      return t(
        `${code(typo.text)} is not understood here. Type something like ${like}.`,
        `这里的 ${code(typo.text)} 无法识别。可以这样写：${like}。`,
      );
    case "noUnit":
      return t(
        `${code(typo.text)} has no unit. Add B, KB, MB, GB, TB or PB.`,
        `${code(typo.text)} 没有单位。请加上 B、KB、MB、GB、TB 或 PB。`,
      );
    case "ambiguousComma": {
      const [one, several] = ["", ", "].map((comma) => code(typo.text.replaceAll(",", comma)));
      return t(
        `${code(typo.text)} could be one number or a list. Write ${one} or ${several}.`,
        `${code(typo.text)} 可能是一个数，也可能是几个数。请写成 ${one} 或 ${several}。`,
      );
    }
    case "notWhole":
      return t(`${code(typo.text)} must be a whole number.`, `${code(typo.text)} 必须是整数。`);
    case "outOfRange":
      return t(
        `the number must be from ${figure(typo.min)} to ${figure(typo.max)}.`,
        `必须在 ${figure(typo.min)} 到 ${figure(typo.max)} 之间。`,
      );
    case "notOneSize":
      return t(`type just one size, like ${like}.`, `只能输入一个大小，例如 ${like}。`);
    case "zeroSize":
      return t("the size must be at least 1 B.", "至少要有 1 B。");
    case "tooLong":
      return t(
        `the text has more than ${figure(typo.max)} characters. Write equal files as ${code("500 x 2 MB")}.`,
        `超过了 ${figure(typo.max)} 个字符。大小相同的文件可以写成 ${code("500 x 2 MB")}。`,
      );
  }
}

function explainLimit(t: Translate, limit: PaperLimit, max: number): string {
  const most = figure(max);
  return {
    files: t(`That is more than the limit of ${most} files.`, `超过了 ${most} 个文件的上限。`),
    bytes: t(`That is more than the limit of ${exactSize(max)}.`, `超过了 ${exactSize(max)} 的上限。`),
    splits: t(
      `That is more than the limit of ${most} splits. Use larger splits, or less input.`,
      `超过了 ${most} 个切片的上限。请增大切片，或减少输入。`,
    ),
    pairs: t(
      `The maps would write more than the limit of ${most} pairs. Use less input.`,
      `map 输出会超过 ${most} 个键值对的上限。请减少输入。`,
    ),
    spillsOfOneMap: t(
      `One map would have more than the limit of ${most} spills. Use a larger buffer, or smaller splits.`,
      `单个 map 会超过 ${most} 次溢写的上限。请增大缓冲区，或减小切片。`,
    ),
  }[limit];
}
