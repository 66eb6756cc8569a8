// Advice on what happens between the mapper and the output: partitions, the combiner, groups and order.

import type { Advice, Check, CombinerFault, Finding, JobFile } from "../wasm/engine.js";
import type { Words } from "./advice.ts";
import type { InputFinding } from "./inputAdvice.ts";
import type { TableFinding } from "./tables.ts";
import { code, type Translate } from "./translate.ts";
import { count, figure } from "./units.ts";

type ShuffleFinding = Exclude<Finding, InputFinding | TableFinding | { code: "differsOnCluster" }>;

export function describeShuffle(t: Translate, found: ShuffleFinding, advice: Advice): Words {
  switch (found.code) {
    // Partitions.
    case "illegalPartition":
      return {
        title: t(
          `Partition ${found.partition}, where ${code(found.key)} goes, has no reducer`,
          `${code(found.key)} 被分到的分区 ${found.partition} 没有对应的 reducer`,
        ),
        detail:
          found.needed === null
            ? t(
                "Partitions count from 0, and this partitioner can give a negative one. No number of reducers makes that legal.",
                "分区从 0 开始编号，而这个分区器会给出负数。无论有多少个 reducer，负数分区都不合法。",
              )
            : t(
                "Each partition needs a reducer of its own. " +
                  `The partitioner names partitions up to ${found.needed - 1}, ` +
                  `so the job needs ${found.needed} reducers, not ${found.reducers}.`,
                "每个分区都需要自己的 reducer。" +
                  `分区器给出的最大分区是 ${found.needed - 1}，所以作业需要 ${found.needed} 个 reducer，` +
                  `而不是 ${found.reducers} 个。`,
              ),
        fix: useReducers(t, found.needed),
      };
    case "partitionerUnused":
      return {
        title: t("With 1 reducer, the partitioner never runs", "只有 1 个 reducer 时，分区器不会运行"),
        detail: t(
          "Hadoop puts every record in partition 0 without asking it. That also hides any mistake in the partitioner.",
          "Hadoop 不调用分区器，直接把所有记录放进分区 0。分区器里即使有错，也不会暴露出来。",
        ),
        fix: useReducers(t, found.needed),
      };
    case "widePrefix":
      return {
        title: t(
          `The row ${code(found.row)} also catches ${code(found.key)}`,
          `分区表的 ${code(found.row)} 这一行也匹配了 ${code(found.key)}`,
        ),
        detail: t(
          `The table matches prefixes, and the first row that fits wins. ${code(found.key)} starts with ${code(found.row)}, ` +
            `so it goes to partition ${found.partition}.`,
          `分区表按前缀匹配，并采用第一个匹配的行。${code(found.key)} 以 ${code(found.row)} 开头，所以被分到了分区 ${found.partition}。`,
        ),
        fix: t("Match the whole text", "改为完全匹配"),
      };
    case "unmatchedRow":
      return {
        title: t(
          `The row ${code(found.row)} matches no key`,
          `分区表的 ${code(found.row)} 这一行没有匹配任何键`,
        ),
        detail: t(
          `The table is given texts such as ${code(found.key)}. That one fits no row, so it goes to the default partition, ${found.default}. ` +
            "Capitals and spaces count. A key of several fields is looked up as one text, unless you choose a field.",
          `分区表查找的是 ${code(found.key)} 这样的文本。它不匹配任何一行，所以被分到了默认分区 ${found.default}。` +
            "匹配时区分大小写和空格；如果没有指定字段，由多个字段组成的键会作为一整段文本来查找。",
        ),
        fix: t("Make the row match this key", "让这一行匹配这个键"),
      };
    case "skew":
      return {
        title: t(
          `Reducer ${found.partition} gets ${figure(found.records)} of the ${figure(found.total)} records`,
          `reducer ${found.partition} 分到了 ${figure(found.total)} 条记录中的 ${figure(found.records)} 条`,
        ),
        detail:
          t(
            "The load is skewed, and a job lasts as long as its busiest reducer. ",
            "负载发生了倾斜，而作业的耗时取决于最忙的 reducer。",
          ) +
          (found.key === null
            ? t(
                "A combiner can shrink a frequent key, and another partitioner can spread many keys more evenly.",
                "Combiner 可以减少高频键的记录，换一个分区器可以把众多的键分得更均匀。",
              )
            : t(
                `The key ${code(found.key)} alone has ${figure(found.keyRecords)}, and more reducers cannot share one key.`,
                `仅键 ${code(found.key)} 就有 ${figure(found.keyRecords)} 条，而增加 reducer 也拆不开同一个键。`,
              )),
        fix: t("Sum in a Combiner first", "先用 Combiner 求和"),
      };
    case "emptyPartitions":
      return {
        title:
          found.empty === 1
            ? t(`Reducer ${found.first} gets no records`, `reducer ${found.first} 没有分到记录`)
            : t(
                `${figure(found.empty)} of the ${figure(found.reducers)} reducers get no records`,
                `${figure(found.reducers)} 个 reducer 中有 ${figure(found.empty)} 个没有分到记录`,
              ),
        detail:
          (found.reachable === null
            ? t(
                "The partitioner does not try to fill every reducer, " +
                  `and put the job's ${count(t, found.groups, "group")} elsewhere. `,
                `分区器不会刻意让每个 reducer 都有记录，这 ${figure(found.groups)} 组键都被分到了别处。`,
              )
            : t(
                `The partitioner names no partition above ${found.reachable - 1}. `,
                `分区器不会给出大于 ${found.reachable - 1} 的分区。`,
              )) +
          t(
            "A reducer without records still runs, and its output is empty. Nothing is lost.",
            "没有记录的 reducer 照样运行，只是输出为空。数据没有丢失。",
          ),
        fix: useReducers(t, found.reachable),
      };

    // The combiner.
    case "combinerChangesAnswer":
      return {
        title: t(
          `The Combiner changes ${code(found.key)} from ${code(found.without)} to ${code(found.answer)}`,
          `Combiner 把 ${code(found.key)} 的结果从 ${code(found.without)} 变成了 ${code(found.answer)}`,
        ),
        detail: explainCombiner(t, found.cause),
        fix: soundCombiner(t, advice.fix),
      };
    case "combinerDependsOnSpills":
      return {
        title: t(
          `${code(found.key)} gives ${code(found.answer)} here, ` +
            `but could give ${code(found.other)} with its values in ${count(t, found.spills, "spill")}`,
          `${code(found.key)} 这次的结果是 ${code(found.answer)}，但它的值若分 ${found.spills} 次溢写，` +
            `就可能是 ${code(found.other)}`,
        ),
        detail: explainCombiner(t, found.cause),
        fix: soundCombiner(t, advice.fix),
      };
    case "combinerChangesKey":
      return {
        title: t(
          `The Combiner changes the key ${code(found.key)} to ${code(found.written)}`,
          `Combiner 把键 ${code(found.key)} 改成了 ${code(found.written)}`,
        ),
        detail: t(
          "What a Combiner writes is neither partitioned nor sorted again, so groups break up. " +
            "It must keep the key that it is given.",
          "Combiner 的输出不会重新分区和排序，同一组的记录会因此散开。Combiner 不能改变键。",
        ),
        fix: soundCombiner(t, advice.fix),
      };
    case "combinerSkipped":
      return {
        title: t("With 0 reducers, the Combiner never runs", "reducer 数为 0 时，Combiner 不会运行"),
        detail: t(
          "A Combiner runs when a map spills or merges. " +
            "Without reducers there is no ring buffer and no spill: " +
            "the Mapper's pairs go straight to the output.",
          "Combiner 在 map 溢写和归并时运行。没有 reducer 就没有环形缓冲区，也没有溢写：Mapper 的键值对直接写入输出。",
        ),
        fix: useReducers(t, 1),
      };
    case "spilledRecords":
      return {
        title: t(
          `Spilled Records is ${figure(found.spilled)}, from ${count(t, found.records, "record")}`,
          `只有 ${figure(found.records)} 条记录，Spilled Records 却是 ${figure(found.spilled)}`,
        ),
        detail: t(
          "A record counts each time that a map writes it to disk or a reducer reads it from there. " +
            `A merge takes ${found.factor} segments at a time and has up to ${figure(found.segments)} ` +
            "here, so its extra passes count records again.",
          "map 每把一条记录写入磁盘一次，或 reducer 每从磁盘读它一次，都会计数。" +
            `归并每轮只处理 ${found.factor} 个段，而这里多达 ${figure(found.segments)} 个，` +
            "多出来的几轮会重复计数。",
        ),
        fix: t(`Merge ${found.segments} segments at a time`, `每轮归并 ${found.segments} 个段`),
      };

    // Numbers as text.
    case "keysSortAsText":
      return {
        title: t(
          `${code(found.first)} sorts before ${code(found.second)}`,
          `${code(found.first)} 排在了 ${code(found.second)} 前面`,
        ),
        detail: t(
          "These keys are text, which is compared character by character, whatever number it spells. " +
            "Each reducer's output is sorted on its own.",
          "这些键是文本，按字符逐个比较，与数值大小无关。另外，每个 reducer 的输出是各自排序的。",
        ),
        fix: t("Sort them as numbers", "按数值排序"),
      };
    case "valuesCompareAsText":
      return {
        title: t(
          `For ${code(found.key)}, ${code(found.lesser)} counts as greater than ${code(found.greater)}`,
          `在 ${code(found.key)} 的值中，${code(found.lesser)} 被当成比 ${code(found.greater)} 大`,
        ),
        detail: t(
          "The Mapper emits these numbers as text, so the Reducer compares them character by character.",
          "Mapper 把这些数字作为文本输出，所以 Reducer 是按字符逐个比较的。",
        ),
        fix: t("Read the field as a number", "把字段类型改为数字"),
      };

    // Groups.
    case "groupAcrossPartitions":
      return {
        title: t(
          `${code(found.key)} and ${code(found.other)} are one group, but go to different reducers`,
          `${code(found.key)} 和 ${code(found.other)} 属于同一组，却去了不同的 reducer`,
        ),
        detail: t(
          "Grouping joins keys only within a reducer, " +
            `so reducers ${found.partitions[0]} and ${found.partitions[1]} each get a part of the ` +
            "group, and write it to different part files. The partitioner must treat alike all keys that group together.",
          "分组只在一个 reducer 内部进行，" +
            `所以 reducer ${found.partitions[0]} 和 ${found.partitions[1]} 各自只拿到这一组的一部分，并写进不同的输出文件。` +
            "分区器必须把同一组的键分到同一个分区。",
        ),
        fix:
          advice.fix?.partitioner?.kind === "hash-fields"
            ? t("Partition by the grouping fields", "按分组字段分区")
            : t("Partition by ranges of the sort order", "按排序的范围分区"),
      };
    case "groupNotAdjacent":
      return {
        title: t(
          `${code(found.key)} and ${code(found.other)} are one group, but are not neighbours`,
          `${code(found.key)} 和 ${code(found.other)} 属于同一组，却不相邻`,
        ),
        detail: t(
          "Grouping joins only neighbouring keys, " +
            `and the sort puts ${code(found.between)} between these. ` +
            "So the group gets several reduce calls, each with a part of its values.",
          `分组只合并相邻的键，而排序把 ${code(found.between)} 排在了两者之间。` +
            "于是这一组被分成多次 reduce 调用，每次只拿到一部分值。",
        ),
        fix: t("Sort by the grouping fields first", "先按分组字段排序"),
      };

    // Order.
    case "valuesUnsorted":
      return {
        title: t(
          `The sort does not order the values: for ${code(found.key)}, ${code(found.first)} comes before ${code(found.second)}`,
          `排序管不到值：在 ${code(found.key)} 的值中，${code(found.first)} 排在了 ${code(found.second)} 前面`,
        ),
        detail: t(
          "A sort comparator sees only keys, and these numbers are in the value. " +
            "To order them, put them in the key, and group by the key's other fields. That is called a secondary sort.",
          "排序比较器只比较键，而这些数字在值里。要给它们排序，请把它们放进键里，再按键的其余字段分组，这就是二次排序。",
        ),
        fix: t("Move the number into the key, and sort by it", "把这个数字移到键里，并按它排序"),
      };
    case "sortTies":
      return {
        title: t(
          `${code(found.lost)} ties with ${code(found.kept)}, and is not in the output`,
          `${code(found.lost)} 与 ${code(found.kept)} 并列，没有出现在输出中`,
        ),
        detail: t(
          "The sort comparator is the grouping too, so keys that tie share one reduce call. " +
            "This Reducer does not write every key of a call, and which it keeps is chance.",
          "排序比较器同时决定分组，所以并列的键共用一次 reduce 调用。这个 Reducer 不会写出其中的每个键，留下哪个全凭偶然。",
        ),
        fix: t("Break ties by the other fields", "并列时再比较其余字段"),
      };
    case "keyMoves":
      return {
        title: t(
          `The group of ${code(found.first)} is written under ${code(found.last)}`,
          `${code(found.first)} 所在的组，输出的键是 ${code(found.last)}`,
        ),
        detail:
          t(
            "Hadoop refills one key object as the values go by, so after the loop it holds the group's last key.",
            "遍历值的过程中，Hadoop 会不断改写同一个键对象，所以循环结束后它是这一组的最后一个键。",
          ) +
          (found.ties
            ? t(
                " These two tie under the sort, so which comes last is chance.",
                "这两个键在排序中并列，谁在最后全凭偶然。",
              )
            : t(
                " Its fields beyond the grouping ones belong to the last value alone.",
                "其中分组字段以外的部分，只属于最后一个值。",
              )),
      };
    case "valueOrder":
      return {
        title: t(
          `${code(found.key)} gives ${code(found.answer)} by chance`,
          `${code(found.key)} 的结果 ${code(found.answer)} 是偶然的`,
        ),
        detail:
          t(
            `Hadoop promises no order among a key's values, and in another order the answer is ${code(found.other)}. `,
            `Hadoop 不保证同一个键的值按什么顺序到达，换一种顺序，结果就是 ${code(found.other)}。`,
          ) +
          (found.dropped > 0
            ? t(
                `The Reducer keeps what comes first, and drops ${count(t, found.dropped, "value")} of this key. `,
                `Reducer 只保留先到的值，这个键有 ${figure(found.dropped)} 个值被丢弃。`,
              )
            : "") +
          t(
            "To settle the order, put the value in the key and use a secondary sort.",
            "要确定顺序，请把值放进键里，做二次排序。",
          ),
        fix: t("Write every value", "写出每一个值"),
      };
    case "rounding":
      return {
        title: t(
          `The last digits for ${code(found.key)} depend on the order of its values`,
          `${code(found.key)} 的结果，末几位取决于值的顺序`,
        ),
        detail: t(
          "Doubles are rounded at each addition, " +
            `so it is ${code(found.answer)} here and ${code(found.other)} in another order. ` +
            "Neither is a mistake. For exact sums, count in whole units such as cents.",
          `double 每做一次加法都会舍入，所以这次是 ${code(found.answer)}，` +
            `换一种顺序则是 ${code(found.other)}。两者都不算错。需要精确求和时，请改用整数单位，比如“分”。`,
        ),
      };

    case "unchecked": {
      const what = checkName(t, found.check);
      const sampled = figure(found.sampled);
      const records = figure(found.records);
      return {
        title:
          found.sampled > 0
            ? t(
                `Only ${sampled} of the ${records} records were checked for ${what}`,
                `${records} 条记录中，只有 ${sampled} 条检查过${what}`,
              )
            : t(`This run was not checked for ${what}`, `这次运行没有检查${what}`),
        detail:
          found.sampled > 0
            ? t(
                "That sample shows no fault, but the other records could. " +
                  "A job of up to 1 MiB and 20,000 records is checked in full.",
                "这份抽样没有问题，但其余记录仍可能有。不超过 1 MiB 和 20,000 条记录的作业会被完整检查。",
              )
            : t(
                "No sample of this input gave records that could be checked. Run the job on a small part of it.",
                "从这份输入里抽不出可供检查的记录。请用它的一小部分运行作业。",
              ),
      };
    }
  }
}

function useReducers(t: Translate, reducers: number | null): string {
  return t(`Use ${count(t, reducers ?? 1, "reducer")}`, `改用 ${count(t, reducers ?? 1, "reducer")}`);
}

function checkName(t: Translate, check: Check): string {
  switch (check) {
    case "grouping":
      return t("groups that break up", "分组是否被拆散");
    case "combiner":
      return t("answers that the Combiner changes", "结果是否被 Combiner 改变");
    case "order":
      return t("answers that depend on the order of values", "结果是否取决于值的顺序");
    case "numbers":
      return t("numbers that are compared as text", "数字是否被当作文本比较");
  }
}

function explainCombiner(t: Translate, cause: CombinerFault): string {
  const rule = t(
    "Hadoop may run a Combiner any number of times, on any subset of a key's values, so it must not affect the answer.",
    "Hadoop 可能对一个键的任意一部分值运行 Combiner，次数也不确定，所以它不能影响最终结果。",
  );
  const cast = t(
    " A Combiner must write the type that it reads, so this one casts its mean to a whole number, and the fraction is lost.",
    "Combiner 写出的类型必须与读入的相同，所以它把平均值强制转换成了整数，小数部分就丢了。",
  );
  const means = t(" A mean of means is not the mean.", "平均值的平均值不等于总平均值。");
  const remedy = t(
    " Carry sums and counts, and divide only in the Reducer.",
    "应当传递总和与个数，只在 Reducer 里做除法。",
  );
  switch (cause) {
    case "cast":
      return rule + cast + remedy;
    case "meanOfMeans":
      return rule + means + remedy;
    case "meanOfMeansAndCast":
      return rule + means + cast + remedy;
    case "countsCombined":
      return (
        rule +
        t(
          " The Reducer counts the values that the Combiner wrote, and one of those can stand for many records.",
          "Reducer 数的是 Combiner 写出的值，而其中一个值可能代表多条记录。",
        )
      );
    case "other":
      return rule;
  }
}

function soundCombiner(t: Translate, fix: JobFile | null): string {
  switch (fix?.combiner?.kind) {
    case "sum":
      return t("Sum in both Combiner and Reducer", "Combiner 和 Reducer 都改为求和");
    case "sum-and-count":
      return t("Combine sums and counts", "让 Combiner 传递总和与个数");
    default:
      return t("Remove the Combiner", "去掉 Combiner");
  }
}
