// Advice on what happens between a program's mapper and its reducer: partitions, the combiner, groups and order.

import type { Obstacle } from "../wasm/engine.js";
import { simple, type Wording } from "./pitfallWording.ts";
import { code, type Translate } from "./translate.ts";

export const SHUFFLE_PITFALLS = {
  illegalPartition: (t, found) => ({
    title: t(`Partition ${found.partition} does not exist`, `分区 ${found.partition} 不存在`),
    detail:
      t(
        `With ${found.reducers} reducers, a partition is from 0 to ${found.reducers - 1}. `,
        `有 ${found.reducers} 个 reducer 时，分区号只能是 0 到 ${found.reducers - 1}。`,
      ) +
      (found.partition < 0
        ? t(
            `A hash can be negative, so use ${code("(hash & Integer.MAX_VALUE) % n")}.`,
            `哈希值可能是负数，请写成 ${code("(hash & Integer.MAX_VALUE) % n")}。`,
          )
        : t(
            "The job needs a reducer for each partition that the partitioner returns.",
            "分区器返回几种分区号，作业就需要几个 reducer。",
          )),
    fix: t("Add reducers", "增加 reducer"),
  }),

  partitionerUnused: (t, found) => ({
    title: t(`${code(simple(found.class))} never runs`, `${code(simple(found.class))} 没有运行`),
    detail: t(
      "With one reducer Hadoop calls no partitioner, which also hides its faults.",
      "只有一个 reducer 时，Hadoop 不会调用分区器，它的错误也就暴露不出来。",
    ),
    fix: t("Add reducers", "增加 reducer"),
  }),

  combinerTypes: (t) => ({
    title: t("The combiner writes other types than the mapper", "Combiner 输出的类型与 Mapper 不同"),
    detail: t(
      "What a combiner writes goes to the reducer instead of the mapper's pairs, " +
        "so it must have their types. A reducer that changes the types cannot be its own combiner.",
      "Combiner 的输出会代替 Mapper 的输出交给 Reducer，所以类型必须相同。会改变类型的 Reducer 不能兼作 Combiner。",
    ),
    fix: t("Take the combiner out", "去掉 Combiner"),
  }),

  combinerChangesAnswer: (t, found) => ({
    title: found.needsSpills
      ? t("With more spills, the combiner would change the answer", "溢写次数更多时，Combiner 会改变结果")
      : t("The combiner changes the answer", "Combiner 改变了结果"),
    detail:
      contrastLines(t, found.with, found.without) +
      t(
        " A combiner may run any number of times, on any subset of a key's values. " +
          "So add values rather than count them, and for a mean carry the sum and the count. " +
          "A combiner that rounds, or divides whole numbers, also loses the fraction too early. " +
          "Leave any filtering of totals to the reducer.",
        "Combiner 可能运行任意多次，每次只看到部分 value。" +
          "所以要累加而不是计数；求平均值时要同时传递总和与个数。" +
          "Combiner 如果取整或做整数除法，还会过早丢掉小数部分。按总和筛选的工作请留给 Reducer。",
      ),
    fix: t("Take the combiner out", "去掉 Combiner"),
  }),

  combinerNeeded: (t) => ({
    title: t("The job fails without its combiner", "没有 Combiner，作业就会失败"),
    detail: explainNeededCombiner(t),
  }),

  combinerFailsWithSpills: (t) => ({
    title: t("With more spills, the combiner would fail the job", "溢写次数更多时，Combiner 会让作业失败"),
    detail: t(
      "When a map has spilled three times or more, " +
        "Hadoop runs the combiner again on the combiner's own output. " +
        "So it must write values in the same form as the mapper does.",
      "map 溢写三次或更多时，Hadoop 会对 Combiner 自己的输出再运行一次 Combiner。" +
        "所以它输出的 value 必须和 Mapper 的格式相同。",
    ),
    fix: t("Take the combiner out", "去掉 Combiner"),
  }),

  combinerChangesKey: (t, found) => ({
    title: t("The combiner changes the key", "Combiner 改变了 key"),
    detail: t(
      `For ${code(found.key)} it wrote ${code(found.written)}. ` +
        "Its output is neither partitioned nor sorted again, so groups can break up. " +
        "Change keys in the mapper or the reducer.",
      `它把 ${code(found.key)} 写成了 ${code(found.written)}。` +
        "Combiner 的输出不会重新分区和排序，分组可能因此被打散。请在 Mapper 或 Reducer 里改 key。",
    ),
    fix: t("Take the combiner out", "去掉 Combiner"),
  }),

  valueOrder: (t, found) => ({
    title: t("The output depends on the order of values", "输出取决于 value 的顺序"),
    detail:
      contrastOrders(t, found.shown, found.other) +
      t(
        " Hadoop promises no order among a key's values. If it matters, sort them in the reducer, or use a secondary sort.",
        "Hadoop 不保证同一个 key 的 value 的顺序。如果顺序重要，请在 Reducer 里排序，或使用二次排序。",
      ),
  }),

  brokenGroup: (t, found) => ({
    title: t("A group is broken up", "同一组被拆开了"),
    detail:
      t(
        `${code(found.key)} and ${code(found.other)} belong together, and got separate calls. `,
        `${code(found.key)} 和 ${code(found.other)} 属于同一组，却分属两次调用。`,
      ) +
      (found.isParted
        ? t(
            "They went to different reducers. Partition on the fields that the grouping compares.",
            "它们被分到了不同的 reducer。请按分组所用的字段分区。",
          )
        : t(
            "Grouping joins only neighbours, so sort by the group's fields first.",
            "分组只合并相邻的 key，所以要先按分组字段排序。",
          )),
  }),

  droppedTies: (t, found) => ({
    title: t("Records that tie are dropped", "并列的记录丢失了"),
    detail: t(
      `${code(found.kept)} and ${code(found.lost)} compare as equal, ` +
        `so they share one call of ${code("reduce")}, which writes only once. ` +
        "Write inside a loop over the values, or compare more fields.",
      `${code(found.kept)} 和 ${code(found.lost)} 比较的结果是相等，` +
        `所以它们共用一次 ${code("reduce")} 调用，而这次调用只输出了一条。` +
        "请在遍历 value 的循环里输出，或者再多比较几个字段。",
    ),
    fix: t("Write once for each value", "为每个 value 各输出一次"),
  }),

  neverEqual: (t, found) => ({
    title: t(`No two ${code(found.class)} keys are ever equal`, `任何两个 ${code(found.class)} 都不相等`),
    detail: t(
      `${code("compareTo")} never returns 0, ` +
        `so each record gets a call of ${code("reduce")} to itself. That suits a plain sort. ` +
        "To group records, return 0 for equal keys.",
      `${code("compareTo")} 从不返回 0，所以每条记录都单独调用一次 ${code("reduce")}。` +
        "只做排序时这没有问题；如果要分组，相等的 key 应当返回 0。",
    ),
  }),

  numbersAsText: (t, found) => ({
    title: t(
      `${code(found.first)} sorts before ${code(found.second)}`,
      `${code(found.first)} 排在了 ${code(found.second)} 前面`,
    ),
    detail:
      t(
        "The numbers in a Text key are compared as text, byte by byte. ",
        "Text 类型的 key 逐字节比较，其中的数字也被当作文本。",
      ) +
      (Number.isNaN(Number(found.first))
        ? t(
            "For numeric order, use a key class with a field for each number, or pad the numbers with zeros.",
            "要按数值排序，请自定义 key 类，每个数字一个字段；或者在数字前面补零。",
          )
        : t(
            "For numeric order, make the key an IntWritable, a LongWritable or a DoubleWritable.",
            "要按数值排序，请改用 IntWritable、LongWritable 或 DoubleWritable。",
          )),
  }),

  combinerSampled: (t) => ({
    title: t(
      "This job is large, so some checks of its combiner used only a sample of the input",
      "这个作业较大，所以对 Combiner 的部分检查只用了输入的样本",
    ),
    detail: t(
      "They found no mistake, but the other records could show one. " +
        "The output must be the same however often the combiner runs, and if it never runs.",
      "这些检查没有发现错误，但其余记录仍可能暴露错误。无论 Combiner 运行多少次，或者一次都不运行，输出都必须相同。",
    ),
  }),

  unchecked: (t, found) => ({
    title:
      t(
        "The combiner, the grouping and the order of values were not all checked: ",
        "未能完整检查 Combiner、分组和 value 的顺序：",
      ) + explainObstacle(t, found.obstacle),
    detail: t(
      "Those checks run copies of the program, on a sample of its input if that is large. " +
        "This does not mean that anything is wrong.",
      "这些检查需要运行程序的副本；输入较大时只用它的样本。这并不表示程序有错。",
    ),
  }),
} satisfies Partial<Wording>;

export function explainNeededCombiner(t: Translate): string {
  return t(
    "The reducer depends on the combiner running exactly once, " +
      "and Hadoop may run it several times or not at all. " +
      "Have the mapper write the keys and values that the reducer expects, " +
      "and let the combiner only merge them.",
    "Reducer 依赖 Combiner 恰好运行一次，而 Hadoop 可能运行它多次，也可能一次都不运行。" +
      "请让 Mapper 直接输出 Reducer 需要的 key 和 value，Combiner 只负责合并。",
  );
}

/** An empty line means that the other has no counterpart. */
function contrastLines(t: Translate, withIt: string, without: string): string {
  if (withIt === "")
    return t(`With it the line ${code(without)} is missing.`, `有它时少了 ${code(without)} 这一行。`);
  if (without === "")
    return t(`With it there is an extra line, ${code(withIt)}.`, `有它时多了 ${code(withIt)} 这一行。`);
  return t(
    `With it a line is ${code(withIt)}, and without it ${code(without)}.`,
    `有它时某一行是 ${code(withIt)}，没有它时是 ${code(without)}。`,
  );
}

function contrastOrders(t: Translate, here: string, other: string): string {
  if (here === "" || other === "")
    return t(
      `Whether the line ${code(here || other)} is written depends on the buffer's size.`,
      `是否输出 ${code(here || other)} 这一行，取决于缓冲区的大小。`,
    );
  return t(
    `A line is ${code(here)} here, and ${code(other)} with another buffer size.`,
    `某一行在这里是 ${code(here)}，换一个缓冲区大小就成了 ${code(other)}。`,
  );
}

function explainObstacle(t: Translate, obstacle: Obstacle): string {
  return {
    tooCostly: t(
      "the program takes too much time or memory to run again",
      "再次运行这个程序需要太多时间或内存",
    ),
    failsAgain: t("the program did not finish when it was run again", "再次运行时，程序没能完成"),
    varies: t("the output changes from run to run", "每次运行的输出都不一样"),
  }[obstacle];
}
