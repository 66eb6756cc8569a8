// Why the engine refuses a setting's value.

import type { Expected, Fault } from "../wasm/engine.js";
import { code, type Translate } from "./translate.ts";

export type SettingFault = Extract<Fault, { code: "badSetting" | "unsupportedSetting" }>;

export function explainSetting(t: Translate, problem: SettingFault): string {
  if (problem.code === "badSetting")
    return t(
      `${code(problem.name)} must be ${expectation(t, problem.expected)}, not ${code(problem.value)}.`,
      `${code(problem.name)} 必须是${expectation(t, problem.expected)}，不能是 ${code(problem.value)}。`,
    );
  if (problem.value.includes("${"))
    return t(
      `${code(problem.name)} is ${code(problem.value)}, which cannot be expanded here. A variable must be one that the job itself defines, and there can be at most 19 substitutions.`,
      `${code(problem.name)} 的值是 ${code(problem.value)}，这里无法展开。变量必须由作业自己定义，而且最多替换 19 次。`,
    );
  return t(
    `Setting ${code(problem.name)} to ${code(problem.value)} changes what Hadoop does, and Shufflescope does not support it. Remove it.`,
    `把 ${code(problem.name)} 设为 ${code(problem.value)} 会改变 Hadoop 的行为，而 Shufflescope 不支持。请删除它。`,
  );
}

function expectation(t: Translate, expected: Expected): string {
  switch (expected.kind) {
    case "wholeNumber":
      return expected.max === null
        ? t(`a whole number of at least ${expected.min}`, `不小于 ${expected.min} 的整数`)
        : t(
            `a whole number from ${expected.min} to ${expected.max}`,
            ` ${expected.min} 到 ${expected.max} 的整数`,
          );
    case "fraction":
      return expected.zero
        ? t("a number from 0 to 1", " 0 到 1 之间的数")
        : t("a number above 0 and at most 1", "大于 0 且不超过 1 的数");
    case "size":
      return t(
        `a number of bytes above 0, or a size such as ${code("128m")}`,
        `大于 0 的字节数，或 ${code("128m")} 这样的大小`,
      );
    case "fileName":
      return t("a plain file name", "普通的文件名");
    case "codec": {
      const [first, second, third, fourth] = [
        "org.apache.hadoop.io.compress.DefaultCodec",
        "GzipCodec",
        "SnappyCodec",
        "BZip2Codec",
      ].map(code);
      return t(
        `${first}, or that package's ${second}, ${third} or ${fourth}`,
        ` ${first}，或同一个包里的 ${second}、${third}、${fourth}`,
      );
    }
    case "compressionType":
      return t("NONE, RECORD or BLOCK, in capitals", "大写的 NONE、RECORD 或 BLOCK");
  }
}
