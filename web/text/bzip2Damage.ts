// What is wrong with a bzip2 file.

import type { Bzip2Damage } from "../wasm/engine.js";
import type { Translate } from "./translate.ts";

export function bzip2Damage(t: Translate, file: string, damage: Bzip2Damage): string {
  switch (damage.kind) {
    case "otherFormat":
      return t(
        `${file} has the name of a bzip2 file, but it is not one. Compress it with bzip2, or take .bz2 off its name.`,
        `${file} 的名字以 .bz2 结尾，但它不是 bzip2 文件。请用 bzip2 压缩它，或去掉名字里的 .bz2。`,
      );
    case "cut":
      return t(
        `${file} is incomplete: it ends inside the bzip2 block that starts at byte ${damage.offset}. Copy or download it again.`,
        `${file} 不完整：从第 ${damage.offset} 字节开始的 bzip2 块还没结束，文件就结束了。请重新复制或下载。`,
      );
    case "corrupt":
      return t(
        `${file} is damaged: the bzip2 data at byte ${damage.offset} cannot be unpacked. Copy or download it again.`,
        `${file} 已损坏：第 ${damage.offset} 字节处的 bzip2 数据无法解压。请重新复制或下载。`,
      );
  }
}
