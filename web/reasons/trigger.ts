// This is separate from the other reasons for a spill, because the player needs it before any stage has
// loaded.

import type { Translate } from "../text/translate.ts";
import { size } from "../text/units.ts";
import type { Settings, Spill } from "../wasm/engine.js";

export function spillTrigger(t: Translate, { trigger, overlap }: Spill, { ring }: Settings): string {
  switch (trigger.kind) {
    case "softLimit":
      // The mapper has written on since then, so the ring now shows more in use.
      if (overlap.pairs > 0)
        return t(
          `The spill started with ${size(trigger.used)} in use, and the soft limit is ${size(ring.softLimit)}.`,
          `溢写开始时已占用 ${size(trigger.used)}，而溢写阈值是 ${size(ring.softLimit)}。`,
        );
      return t(
        `The next record finds ${size(trigger.used)} in use, and the soft limit is ${size(ring.softLimit)}.`,
        `下一条记录到来时已占用 ${size(trigger.used)}，而溢写阈值是 ${size(ring.softLimit)}。`,
      );
    case "noRoom":
      return t(
        "Midway through the next record, " +
          `a write of ${size(trigger.write)} finds ${size(trigger.room)} free, ` +
          "and data must stay 32 B clear of the descriptors.",
        `下一条记录写到一半，一次要写 ${size(trigger.write)}，空闲的只有 ${size(trigger.room)}，` +
          "而数据必须与元数据相隔 32 B 以上。",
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
