import type { Translate } from "./translate.ts";

const grouped = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

/** English and Chinese both group digits with commas. */
export function figure(value: number | bigint): string {
  return grouped.format(value);
}

const compact = new Intl.NumberFormat("en", { notation: "compact" });

/** For a label with little room: exact up to four digits, and then such as 57K or 1.2M. */
export function abbreviated(value: number): string {
  return value < 10_000 ? figure(value) : compact.format(value);
}

const NOUNS = {
  byte: ["byte", "bytes", "字节"],
  call: ["call", "calls", "次调用"],
  column: ["column", "columns", "列"],
  field: ["field", "fields", "个字段"],
  file: ["file", "files", "个文件"],
  group: ["group", "groups", "组"],
  item: ["item", "items", "项"],
  line: ["line", "lines", "行"],
  map: ["map", "maps", "个 map"],
  pair: ["pair", "pairs", "个键值对"],
  record: ["record", "records", "条记录"],
  reducer: ["reducer", "reducers", "个 reducer"],
  segment: ["segment", "segments", "个段"],
  spill: ["spill", "spills", "次溢写"],
  split: ["split", "splits", "个切片"],
  value: ["value", "values", "个值"],
} as const;

export function count(t: Translate, amount: number, noun: keyof typeof NOUNS): string {
  const [one, many, chinese] = NOUNS[noun];
  return `${figure(amount)} ${t(amount === 1 ? one : many, chinese)}`;
}

/** Exact up to 100 KiB, because single bytes matter in a lesson. */
export function size(bytes: number): string {
  if (bytes < 100 * 2 ** 10) return `${figure(bytes)} B`;
  return bytes < 2 ** 20 ? `${figure(Math.round(bytes / 2 ** 10))} KiB` : `${figure(bytes / 2 ** 20)} MiB`;
}

/** A compressed size beside the plain one. Very short data grows when it is compressed. */
export function compressedSize(t: Translate, stored: number, plain: number): string {
  const percent = Math.floor((100 * Math.abs(plain - stored)) / plain);
  const change =
    stored > plain ? t(`${percent}% more`, `多了 ${percent}%`) : t(`${percent}% less`, `省了 ${percent}%`);
  const sizes = t(`${size(stored)} in place of ${size(plain)}`, `${size(stored)}，不压缩则是 ${size(plain)}`);
  return plain > 0 ? t(`${sizes}, ${change}`, `${sizes}，${change}`) : sizes;
}

export function sum<T>(items: T[], amount: (item: T) => number): number {
  return items.reduce((total, item) => total + amount(item), 0);
}

/** The bytes of a size such as `128MB` or `1.5 KiB`. As in Hadoop, a kilobyte has 1,024. */
export function bytesOfSize(text: string): number | undefined {
  const [, amount, prefix = ""] =
    /^\s*(\d+(?:\.\d+)?)\s*(?:([kmg])i?)?(?:b|bytes?|字节)?\s*$/i.exec(text) ?? [];
  const power = ["", "k", "m", "g"].indexOf(prefix.toLowerCase());
  return amount === undefined ? undefined : Math.round(Number(amount) * 1024 ** power);
}
