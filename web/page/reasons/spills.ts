import { CODEC_NAMES } from "../../text/names.ts";
import { code, type Translate } from "../../text/translate.ts";
import { count, figure, saving, size } from "../../text/units.ts";
import type { RingState, Settings, Spill, StoredFile, Summary } from "../../wasm/engine.js";
import type { Reasons } from "../ui/Why.tsx";

export const DESCRIPTOR_BYTES = 16;

export function spillTrigger(t: Translate, { trigger }: Spill, { ring }: Settings): string {
  switch (trigger.kind) {
    case "softLimit":
      return t(
        `The next record finds ${size(trigger.used)} in use, and the soft limit is ${size(ring.softLimit)}.`,
        `下一条记录到来时已占用 ${size(trigger.used)}，而溢写阈值是 ${size(ring.softLimit)}。`,
      );
    case "noRoom":
      return t(
        `Midway through the next record, a write of ${size(trigger.write)} finds ${size(trigger.room)} free, and data must stay 32 B clear of the descriptors.`,
        `下一条记录写到一半，一次要写 ${size(trigger.write)}，空闲的只有 ${size(trigger.room)}，而数据必须与元数据相隔 32 B 以上。`,
      );
    case "oversized":
      return t(
        "Even with all else spilled, this record finds no room from where the equator stands, so it is a spill of its own.",
        "即使其他记录都已溢写，从赤道当前的位置起也放不下这条记录，所以它单独成为一次溢写。",
      );
    case "endOfInput":
      return t(
        "The map's input has ended, so what is left is spilled.",
        "map 的输入读完了，剩下的记录全部溢写。",
      );
  }
}

export function triggerName(t: Translate, { trigger }: Spill): string {
  return {
    softLimit: t("soft limit", "达到阈值"),
    noRoom: t("no room", "空间不足"),
    oversized: t("oversized record", "记录过大"),
    endOfInput: t("end of input", "输入结束"),
  }[trigger.kind];
}

export function triggerReasons(t: Translate, spill: Spill, settings: Settings): Reasons {
  const { records, bytes, trigger } = spill;
  const sum = code(`${bytes} + ${records} × ${DESCRIPTOR_BYTES} = ${bytes + records * DESCRIPTOR_BYTES}`);
  return [
    spillTrigger(t, spill, settings),
    trigger.kind !== "oversized" &&
      t(
        `The ring held ${count(t, records, "record")}, and each takes its data and a descriptor: ${sum} bytes.`,
        `这 ${figure(records)} 条记录占用的是数据加上每条一份元数据：${sum} 字节。`,
      ),
    trigger.kind === "softLimit" &&
      t(
        "Hadoop also counts the arriving record's descriptor, and any gap at the equator or the ring's end. That record goes into the next spill.",
        "Hadoop 还会算上新记录的那条元数据，以及赤道和缓冲区末尾处的空隙。这条新记录归入下一次溢写。",
      ),
  ];
}

export function softLimitReasons(t: Translate, { ring }: Settings): Reasons {
  const percent = Number(ring.spillPercent.toPrecision(6));
  return [
    code(`(int) (${ring.capacity} * ${percent}f) = ${ring.softLimit}`),
    ring.softLimit !== Math.floor(ring.capacity * percent) &&
      t(
        "Hadoop multiplies in a 32-bit float, so the last digits are a little off.",
        "Hadoop 用 32 位浮点数做乘法，所以末几位略有出入。",
      ),
    t(
      `That is the buffer's size times ${code("mapreduce.map.sort.spill.percent")}, rounded down. Data and descriptors both count against it.`,
      `即缓冲区大小乘以 ${code("mapreduce.map.sort.spill.percent")}，向下取整。数据和元数据都计算在内。`,
    ),
  ];
}

export function capacityReasons(t: Translate): Reasons {
  const [megabytes, bytes] = [code("mapreduce.task.io.sort.mb"), code("shufflescope.sort.buffer.bytes")];
  return [
    t(
      `Hadoop sizes the ring in whole MiB, with ${megabytes}, and the default is 100. Buffer size sets ${bytes}, which only Shufflescope has, so that a few lines can spill. It is rounded down to a multiple of 16.`,
      `Hadoop 用 ${megabytes} 以 MiB 为单位设置环形缓冲区，默认 100。“缓冲区大小”设置的 ${bytes} 是 Shufflescope 独有的，好让几行文本也能溢写；它会向下取整到 16 的倍数。`,
    ),
  ];
}

export function usedReasons(t: Translate, { used, dataBytes, count: records }: RingState): Reasons {
  const gaps = used - dataBytes - (records + 1) * DESCRIPTOR_BYTES;
  return [
    code(`${dataBytes} + (${records} + 1) × ${DESCRIPTOR_BYTES} + ${gaps} = ${used}`),
    t(
      "That is the keys and values, a descriptor for each record and for the next one, and the gaps: descriptors start from a multiple of 16, and a key that wraps is moved to offset 0.",
      "依次是：键和值的字节；每条记录以及下一条记录的元数据；空隙。空隙的来源是元数据要从 16 的倍数处开始，跨过末尾的键要整个挪到偏移 0。",
    ),
  ];
}

export function spillCombinerReasons(t: Translate, spill: Spill, { job }: Summary): Reasons {
  if (spill.combined) {
    return [
      t(
        `The combiner runs at every spill, once for each partition that has records. Here it turned ${count(t, spill.records, "record")} into ${figure(spill.recordsWritten)}.`,
        `每次溢写时，Combiner 对每个有记录的分区各运行一次。这次它把 ${figure(spill.records)} 条记录变成了 ${figure(spill.recordsWritten)} 条。`,
      ),
    ];
  }
  return job.combiner?.kind === "none"
    ? [t("The job has no combiner.", "作业没有设置 Combiner。")]
    : [t("A record that spills alone never meets the combiner.", "单独溢写的记录不经过 Combiner。")];
}

export function fileSizeReasons(
  t: Translate,
  { segments }: StoredFile,
  { mapOutputCodec }: Settings,
): Reasons {
  const raw = segments.reduce((sum, { index }) => sum + index.rawLength, 0);
  const stored = segments.reduce((sum, { index }) => sum + index.partLength, 0);
  const ends = segments.length;
  return [
    t(
      `Each record is two lengths, a key and a value: ${size(raw - 2 * ends)} in all. Each partition's segment then ends in a 2-byte mark and a 4-byte CRC, even an empty one.`,
      `每条记录由两个长度、键和值组成，共 ${size(raw - 2 * ends)}。每个分区的段末尾还有 2 字节的结束标记和 4 字节的 CRC，空段也不例外。`,
    ),
    code(`${raw - 2 * ends} + ${ends} × 6 = ${raw + 4 * ends}`),
    mapOutputCodec &&
      t(
        `${CODEC_NAMES[mapOutputCodec]} makes that ${saving(t, stored, raw + 4 * ends)}. Hadoop reads these bytes, but its own library may pack them a little differently.`,
        `经 ${CODEC_NAMES[mapOutputCodec]} 压缩后是 ${saving(t, stored, raw + 4 * ends)}。Hadoop 能读取这些字节，但它自己的压缩库压出来可能略有不同。`,
      ),
  ];
}
