// Advice on plain Java that gives a wrong value without an error: comparisons, divisions and sums.

import type { Words } from "./advice.ts";
import type { MistakeOf, Wording } from "./pitfallWording.ts";
import { code, type Translate } from "./translate.ts";

export const VALUE_PITFALLS = {
  unrelatedTypes: (t, { held, sought, isSearch }, edit) => ({
    title: isSearch
      ? t(
          `This never finds anything: it looks for ${code(sought)} among ${code(held)}`,
          `这里永远找不到：在 ${code(held)} 里查找的却是 ${code(sought)}`,
        )
      : t(
          `This is never true: it compares ${code(held)} with ${code(sought)}`,
          `这个比较永远不成立：一边是 ${code(held)}，一边是 ${code(sought)}`,
        ),
    detail: t(
      "Objects of these two classes are never equal, even if they print the same. " +
        "The method takes any object, so the compiler does not complain. Convert one to the other's class first.",
      "这两个类的对象即使打印出来一样，也永远不相等。这个方法接受任何对象，所以编译器不会报错。请先把两者转换成同一种类型。",
    ),
    fix: t(`Write ${code(edit)}`, `改为 ${code(edit)}`),
  }),

  otherCase: (t, found) => ({
    title: t(
      `After ${code(found.method)}, a text never equals or contains ${code(found.text)}`,
      `经过 ${code(found.method)} 之后，文本不可能等于或包含 ${code(found.text)}`,
    ),
    detail: t(
      `Write both in the same case. For whole texts, there is also ${code("equalsIgnoreCase")}.`,
      `请让两边的大小写一致。比较整个文本时，也可以改用 ${code("equalsIgnoreCase")}。`,
    ),
  }),

  comparesNan: (t) => ({
    title: t(`No number equals ${code("NaN")}`, `任何数都不等于 ${code("NaN")}`),
    detail: t(
      `Not even ${code("NaN")} does. So ${code("==")} is always false here, and ${code("!=")} is always true.`,
      `连 ${code("NaN")} 自己也不等于。所以这里的 ${code("==")} 永远是 false，${code("!=")} 永远是 true。`,
    ),
    fix: t(`Use ${code("Double.isNaN")}`, `改用 ${code("Double.isNaN")}`),
  }),

  comparesIdentity: (t, found) => ({
    title: t(
      `${code("==")} compares these ${found.class}s as objects`,
      `${code("==")} 比较的是两个 ${found.class} 是否为同一对象`,
    ),
    detail:
      found.class === "String"
        ? t(
            "Equal strings that were read or built are different objects, so it is false for them.",
            "读入或拼接得到的字符串即使内容相同，也是不同的对象，结果为 false。",
          )
        : /Text|Writable/.test(found.class)
          ? t(
              "It asks whether they are one object, and never looks at their contents. " +
                "Hadoop also refills one object with record after record.",
              "它只判断两者是不是同一个对象，并不比较内容。而且 Hadoop 会用一条条记录反复填充同一个对象。",
            )
          : t(
              "Java shares boxed whole numbers only from -128 to 127, " +
                "so this can pass on a small sample and fail on real data.",
              "Java 只缓存 -128 到 127 的装箱整数，所以小样本上可能正确，真实数据上却会出错。",
            ),
    fix: t(`Use ${code("equals")}`, `改用 ${code("equals")}`),
  }),

  treeMapTies: (t) => ({
    title: t("Records with the same score replace each other", "分数相同的记录会互相覆盖"),
    detail: t(
      "A TreeMap holds one value for each key, so this ranking loses all but one record of a tie. " +
        "Keep a list for each score, or use a PriorityQueue.",
      "TreeMap 的每个 key 只对应一个值，所以这个排名里并列的记录只会留下一条。" +
        "可以为每个分数保存一个列表，或改用 PriorityQueue。",
    ),
  }),

  integerDivision: (t, { division, to }, edit) => ({
    title: t(`${code(division)} loses its fraction`, `${code(division)} 丢掉了小数部分`),
    detail: t(
      `Both sides are whole numbers, so Java drops the fraction before it makes the result a ${code(to)}. ` +
        "The mean of 70 and 75 would be 72.0, and not 72.5. Cast the left side before you divide.",
      `两边都是整数，所以 Java 先舍去小数部分，再把结果转换成 ${code(to)}。` +
        "这样 70 和 75 的平均值就成了 72.0，而不是 72.5。请先转换被除数的类型，再做除法。",
    ),
    fix: t(`Write ${code(edit)}`, `改为 ${code(edit)}`),
  }),

  intOverflow: describeOverflow,

  longOverflow: describeOverflow,
} satisfies Partial<Wording>;

function describeOverflow(t: Translate, found: MistakeOf<"intOverflow" | "longOverflow">): Words {
  const isInt = found.code === "intOverflow";
  const type = code(isInt ? "int" : "long");
  const [wider, writable] = isInt ? [code("long"), code("LongWritable")] : [code("BigInteger"), code("Text")];
  return {
    title:
      found.key === null
        ? t(`A sum overflows ${type}`, `求和超出了 ${type} 的范围`)
        : t(
            `The sum for ${code(found.key)} overflows ${type}`,
            `${code(found.key)} 的求和超出了 ${type} 的范围`,
          ),
    detail: t(
      `It reached ${found.sum}, which does not fit, and became ${found.wrapped}. ` +
        "Java wraps around without an error, so Hadoop gives the same wrong result. " +
        `Add in a ${wider}, and write it as a ${writable}.`,
      `它达到了 ${found.sum}，${type} 存不下，于是变成了 ${found.wrapped}。` +
        "Java 溢出时不会报错，所以 Hadoop 也会给出同样错误的结果。" +
        `请用 ${wider} 累加，并用 ${writable} 输出。`,
    ),
  };
}
