import { code, type Translate } from "../text/translate.ts";
import { count } from "../text/units.ts";
import type { Pointers, RingState, Settings, Spill } from "../wasm/engine.js";
import type { Reasons } from "./reasons.ts";

export const DESCRIPTOR_BYTES = 16;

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
      `That is the buffer's size times ${code("mapreduce.map.sort.spill.percent")}, rounded down. ` +
        "Data and descriptors both count against it.",
      `即缓冲区大小乘以 ${code("mapreduce.map.sort.spill.percent")}，向下取整。数据和元数据都计算在内。`,
    ),
  ];
}

export function capacityReasons(t: Translate): Reasons {
  const megabytes = code("mapreduce.task.io.sort.mb");
  const bytes = code("shufflescope.sort.buffer.bytes");
  return [
    t(
      `Hadoop sizes the ring in whole MiB, with ${megabytes}, and the default is 100. ` +
        `Buffer size sets ${bytes}, which only Shufflescope has, so that a few lines can spill. ` +
        "It is rounded down to a multiple of 16.",
      `Hadoop 用 ${megabytes} 以 MiB 为单位设置环形缓冲区，默认 100。` +
        `“缓冲区大小”设置的 ${bytes} 是 Shufflescope 独有的，好让几行文本也能溢写；它会向下取整到 16 的倍数。`,
    ),
  ];
}

/** For a ring that holds both a running spill's records and the mapper's new ones. `pairs` are all the map's. */
export function overlapNote(t: Translate, state: RingState, spill: Spill | undefined, pairs: number): string {
  const beside = count(t, state.beside?.count ?? 0, "record");
  if (!state.spilling)
    return t(
      `A spill of ${beside} is running in another thread, and still holds their space. Meanwhile the mapper writes into the spare part, from a new equator.`,
      `另一个线程正在溢写 ${beside}，它们的空间还被占着。与此同时，Mapper 从新的赤道开始写入剩余的空间。`,
    );
  const written = t(
    `The mapper has written ${beside} since this spill started. `,
    `这次溢写开始之后，Mapper 又写入了 ${beside}。`,
  );
  if (!spill || spill.overlap.wait === 0)
    return (
      written +
      t(
        "The spill ends before the mapper runs out of room, so the mapper never waits.",
        "Mapper 的空间用完之前溢写就结束了，所以 Mapper 不必等待。",
      )
    );
  if (spill.first + spill.records + spill.overlap.pairs === pairs)
    return (
      written +
      t(
        "Those were its last, and now it waits for the spill to end.",
        "这是它最后的输出，现在它在等溢写结束。",
      )
    );
  return (
    written +
    t(
      "Now one side of the new equator has no room for the next record, so the mapper is blocked until the spill ends. Room on the other side does not help.",
      "现在新赤道的一侧已经放不下下一条记录，Mapper 被阻塞，直到溢写结束。另一侧即使还有空间也用不上。",
    )
  );
}

/** Hadoop has one set of pointers, which go with the mapper to the new equator when a spill starts. */
export function mapperPointers({ spilling, beside, pointers }: RingState): Pointers {
  return spilling && beside ? beside.pointers : pointers;
}

/** All the bytes that are taken, with those that a running spill holds. */
export function bytesInUse({ used, beside }: RingState, capacity: number): number {
  // Only the mapper has a next descriptor, and both sets of pointers count one.
  return beside ? used + span(beside.pointers, capacity) - DESCRIPTOR_BYTES : used;
}

function span({ nextSlot, dataEnd }: Pointers, capacity: number): number {
  return (dataEnd - nextSlot + capacity) % capacity;
}

export function usedReasons(t: Translate, state: RingState, capacity: number): Reasons {
  const { used, dataBytes, count: records } = state;
  if (state.beside) {
    const [all, fresh] = [bytesInUse(state, capacity), span(mapperPointers(state), capacity)];
    return [
      code(`${all - fresh} + ${fresh} = ${all}`),
      t(
        "That is what the running spill holds, and what the mapper has taken around the new equator, with the slot for its next descriptor. " +
          "Only the second part counts toward the next spill.",
        "依次是：正在进行的溢写占用的字节；Mapper 在新赤道两侧用掉的字节，含下一条元数据的位置。只有后者计入下一次溢写的阈值。",
      ),
    ];
  }
  const gaps = used - dataBytes - (records + 1) * DESCRIPTOR_BYTES;
  return [
    code(`${dataBytes} + (${records} + 1) × ${DESCRIPTOR_BYTES} + ${gaps} = ${used}`),
    t(
      "That is the keys and values, a descriptor for each record and for the next one, and the gaps: " +
        "descriptors start from a multiple of 16, and a key that wraps is moved to offset 0.",
      "依次是：键和值的字节；每条记录以及下一条记录的元数据；空隙。" +
        "空隙的来源是元数据要从 16 的倍数处开始，跨过末尾的键要整个挪到偏移 0。",
    ),
  ];
}
