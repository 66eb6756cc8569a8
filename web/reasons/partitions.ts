import { className } from "../text/names.ts";
import { code, type Translate } from "../text/translate.ts";
import type { Moment, PartitionReason, Summary } from "../wasm/engine.js";
import type { Reasons } from "./reasons.ts";

const SHOWN_TERMS = 24;

export function partitionReasons(
  t: Translate,
  reason: PartitionReason | null,
  { pair, partition }: Pick<Moment, "pair" | "partition">,
  summary: Summary,
): Reasons {
  const { reducers } = summary.settings;
  const key = code(pair?.key.join(" ") ?? "");
  switch (reason?.kind) {
    case undefined:
      return [withoutArithmetic(t, key, partition, summary)];
    case "hash":
      return [
        hashOrigin(t, reason, key),
        t(
          `Clear the sign bit: ${code(`${reason.hash} & Integer.MAX_VALUE = ${reason.masked}`)}`,
          `去掉符号位：${code(`${reason.hash} & Integer.MAX_VALUE = ${reason.masked}`)}`,
        ),
        t(
          `Take the remainder by the reducers: ${code(`${reason.masked} % ${reducers} = ${partition}`)}`,
          `对 reducer 个数取余：${code(`${reason.masked} % ${reducers} = ${partition}`)}`,
        ),
      ];
    case "table":
      return [
        reason.row === null
          ? t(
              `No row of the table matches ${code(reason.text)}, so it gets the default, ${partition}.`,
              `对照表中没有一行匹配 ${code(reason.text)}，所以取默认分区 ${partition}。`,
            )
          : t(
              `The first row that matches ${code(reason.text)} is ${code(reason.row)}, which gives ${partition}.`,
              `第一个匹配 ${code(reason.text)} 的行是 ${code(reason.row)}，对应分区 ${partition}。`,
            ),
      ];
    case "ranges":
      return [
        reason.from !== null &&
          t(
            `In sort order, ${key} is at or after the boundary ${code(reason.from)}.`,
            `按排序规则，${key} 不在分界点 ${code(reason.from)} 之前。`,
          ),
        reason.before !== null &&
          t(
            `${key} comes before the boundary ${code(reason.before)}.`,
            `${key} 排在分界点 ${code(reason.before)} 之前。`,
          ),
        t(
          `Its partition is the number of boundaries that it has reached: ${partition}.`,
          `它越过的分界点个数就是分区号：${partition}。`,
        ),
      ];
  }
}

function withoutArithmetic(
  t: Translate,
  key: string,
  partition: number | null,
  { settings, java, streaming }: Summary,
): string {
  if (settings.reducers === 1) {
    return t(
      "With one reducer, Hadoop never calls the partitioner. Every key goes to partition 0.",
      "只有一个 reducer 时，Hadoop 不会调用分区器，所有键都进入分区 0。",
    );
  }
  const method = code("getPartition");
  const partitioner = (java ?? streaming)?.partitioner;
  const owner = partitioner ? code(className(partitioner)) : t("the partitioner", "分区器");
  return t(
    `${method} of ${owner} returned ${partition} for the pair with the key ${key}.`,
    `${owner} 的 ${method} 对键为 ${key} 的这一对返回了 ${partition}。`,
  );
}

function hashOrigin(
  t: Translate,
  { of, seed, terms, hash }: Extract<PartitionReason, { kind: "hash" }>,
  key: string,
): string {
  const list = code(terms.slice(0, SHOWN_TERMS).join(", ") + (terms.length > SHOWN_TERMS ? ", …" : ""));
  const rule = code("h = 31 × h + x");
  const result = code(hash);
  return {
    textBytes: t(
      `Text hashes the UTF-8 bytes of ${key}, which as Java's signed bytes are ${list}. ` +
        `From h = 1, ${rule} for each gives ${result}, in 32 bits. ` +
        "A String starts from 0, and has another hash.",
      `Text 对 ${key} 的 UTF-8 字节（Java 的 byte 有符号）${list} 求哈希：从 h = 1 开始，` +
        `对每个字节计算 ${rule}（32 位），得到 ${result}。String 从 0 开始，哈希值与此不同。`,
    ),
    number: t(
      `The hash of ${key} is ${result}. ` +
        "An IntWritable is its own hash, a long or double gives its low 32 bits, and a NullWritable gives 0.",
      `${key} 的哈希值是 ${result}。IntWritable 的哈希值就是它本身，long 和 double 取低 32 位，NullWritable 为 0。`,
    ),
    fields: t(
      `The hashed fields of ${key} have the hashes ${list}. From h = ${seed}, ${rule} for each gives ${result}, in 32 bits.`,
      `${key} 中参与计算的字段，哈希值是 ${list}。从 h = ${seed} 开始依次计算 ${rule}（32 位），得到 ${result}。`,
    ),
    keyFields: t(
      `KeyFieldBasedPartitioner hashes only the part of ${key} that its options choose. As numbers, that part is ${list}. ` +
        `From h = 0, ${rule} for each gives ${result}, in 32 bits.`,
      `KeyFieldBasedPartitioner 只对 ${key} 中由选项指定的部分求哈希，这部分用数字表示是 ${list}。` +
        `从 h = 0 开始依次计算 ${rule}（32 位），得到 ${result}。`,
    ),
    ownMethod: t(
      `The key's own ${code("hashCode()")} gives ${result} for ${key}.`,
      `键自己的 ${code("hashCode()")} 对 ${key} 返回 ${result}。`,
    ),
  }[of];
}
