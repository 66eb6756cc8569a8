import type { Excess, Quota } from "../wasm/engine.js";
import { code, type Translate } from "./translate.ts";
import { figure, size } from "./units.ts";

/** Which of Shufflescope's own limits a job is past, and how to stay within it. */
export function explainExcess(t: Translate, { quota, limit, path }: Excess): string {
  const file = code(path ?? "");
  const most = figure(limit);
  const bytes = limit < 2 ** 30 ? size(limit) : `${limit / 2 ** 30} GiB`;
  return {
    inputBytes: t(
      `With ${file}, the input is larger than ${bytes} once unpacked, which is the limit. Use a part of it.`,
      `算上 ${file}，输入解压后超过了上限 ${bytes}。请只取其中一部分。`,
    ),
    lineBytes: t(
      `${file} has a line of more than ${bytes}, which is the limit. Check that it is text, with line ends.`,
      `${file} 中有一行超过了上限 ${bytes}。请确认它是带换行符的文本。`,
    ),
    splits: t(
      `That makes more than ${most} splits, which is the limit. Use a larger split size, or for n-line more lines to a map.`,
      `切片数超过了上限 ${most}。请加大切片大小；如果用的是 n-line，请增加每个 map 的行数。`,
    ),
    fetches: t(
      `Maps times reducers is more than ${most}, which is the limit. Use fewer reducers, or larger splits.`,
      `map 数乘以 reducer 数超过了上限 ${most}。请减少 reducer，或加大切片。`,
    ),
    spills: t(
      `The maps spilled more than ${most} times, which is the limit. Use a larger buffer.`,
      `溢写次数超过了上限 ${most}。请加大缓冲区。`,
    ),
    segments: t(
      `Spills times reducers is more than ${most}, which is the limit. Use a larger buffer, or fewer reducers.`,
      `溢写次数乘以 reducer 数超过了上限 ${most}。请加大缓冲区，或减少 reducer。`,
    ),
    outputBytes: t(
      `The output is larger than ${bytes}, which is the limit. In a join, look for a key with many rows on both sides.`,
      `输出超过了上限 ${bytes}。如果是连接，请检查是否有某个键在两边都有很多行。`,
    ),
    memoryBytes: t(
      `Input, spills and output all stay in memory, and would take more than ${bytes}, ` +
        "which is the limit. Use less input, a combiner, or compressed map output.",
      `输入、溢写和输出都保存在内存中，合计将超过上限 ${bytes}。请减少输入、使用 Combiner，或压缩 map 输出。`,
    ),
  }[quota];
}

/** The limits that a program reaches if it never stops writing. */
const WRITTEN: Quota[] = ["spills", "segments", "outputBytes", "memoryBytes"];

/** Unlike a pick, the user's own code can loop, and then no setting helps. */
export function explainProgramExcess(t: Translate, excess: Excess): string {
  if (!WRITTEN.includes(excess.quota)) return explainExcess(t, excess);
  const loop = t(
    " If the input is small, look for an endless loop that writes.",
    "如果输入很小，请检查是否有死循环在不停地写。",
  );
  return explainExcess(t, excess) + loop;
}
