import type {
  Advice,
  BadBytes,
  Check,
  CombinerFault,
  Content,
  Finding,
  InputLine,
  JobFile,
} from "../wasm/engine.js";
import { classNames } from "./names.ts";
import { describeTable, isAboutTable } from "./tables.ts";
import { code, plain, type Translate } from "./translate.ts";
import { count, figure, size } from "./units.ts";

export interface AdviceText {
  title: string;
  detail: string;
  /** Says what the fix does, so it serves as a button's label and as a line in a terminal. */
  fix: string | null;
}

/** The findings that quote a key's answer, which in a sample is not the run's. */
const QUOTING_ANSWERS: Finding["code"][] = [
  "combinerChangesAnswer",
  "combinerDependsOnSpills",
  "sortTies",
  "keyMoves",
  "valueOrder",
  "valuesCompareAsText",
  "rounding",
];

export function describeAdvice(t: Translate, advice: Advice): AdviceText {
  const { title, detail, fix } = describe(t, advice);
  const words = { title, detail, fix: advice.fix ? (fix ?? null) : null };
  if (!advice.isFromSample || !QUOTING_ANSWERS.includes(advice.finding.code)) return words;
  return {
    ...words,
    title: t(`In a sample of the input: ${title}`, `在输入的抽样中：${title}`),
    detail:
      detail +
      t(
        " This job is large, so a sample of its input was checked. The figures above are the sample's, and not those of the output.",
        "这个作业较大，所以检查的是输入的抽样。上面的数字来自抽样，不是输出里的结果。",
      ),
  };
}

/**
 * All that a terminal or a program is told, in lines of plain text. `quoted` is a line of input that the reader has
 * just been shown.
 */
export function adviceLines(t: Translate, advice: Advice, quoted: InputLine | null = null): string[] {
  const [{ title, detail, fix }, { line }] = [describeAdvice(t, advice), advice];
  const lines = [title];
  if (line && (line.file !== quoted?.file || line.number !== quoted.number))
    lines.push(`${line.file}:${line.number} | ${code(line.text)}`);
  lines.push(detail);
  const [step, ...more] = [fix, describeByHand(t, advice)].filter((step) => step !== null);
  if (step) lines.push(t("Fix: ", "改法：") + step, ...more.map((step) => `  ${step}`));
  return lines.map(plain);
}

/** Where there is no button: what to write in the job file, or how to convert the input. */
function describeByHand(t: Translate, { finding, fix }: Advice): string | null {
  if (fix && finding.code === "openQuote") return `"inputFormat": ${JSON.stringify(fix.inputFormat)}`;
  if (fix && isAboutTable(finding)) return `"mapper": ${JSON.stringify(fix.mapper)}`;
  if (finding.code !== "notUtf8" || finding.looksLike === "gzip" || finding.looksLike === "zip") return null;
  const command = code(`iconv -f ${finding.looksLike === "utf16" ? "UTF-16" : "GBK"} -t UTF-8 OLD > NEW`);
  return t(
    `Run ${command}, with the file's encoding after -f, and give the job NEW in place of OLD. In Excel, save as “CSV UTF-8”.`,
    `运行 ${command}（-f 后面写文件的实际编码），再让作业读 NEW 而不是 OLD。在 Excel 里可另存为“CSV UTF-8”。`,
  );
}

function describe(t: Translate, advice: Advice): { title: string; detail: string; fix?: string } {
  const found = advice.finding;
  if (isAboutTable(found)) return describeTable(t, found, advice);
  switch (found.code) {
    // Properties.
    case "misspeltProperty":
      return {
        title: t(`${code(found.name)} is ignored`, `${code(found.name)} 没有生效`),
        detail: t(
          `Did you mean ${code(found.meant)}? Hadoop says nothing about a name that it does not know.`,
          `是不是想写 ${code(found.meant)}？遇到不认识的属性名，Hadoop 不会给出任何提示。`,
        ),
        fix: t("Correct the name", "改正属性名"),
      };
    case "idleProperty": {
      const instead = found.instead && code(found.instead);
      return {
        title: t(`${code(found.name)} has no effect here`, `${code(found.name)} 在这里不起作用`),
        detail:
          t(
            "It is a real Hadoop property, but for a cluster or for a feature that this job does not use. Jobs run here as on Hadoop's local runner.",
            "它确实是 Hadoop 的属性，但针对的是集群，或本作业没有用到的功能。这里的作业按 Hadoop 的本地模式运行。",
          ) + (instead ? t(` To change the splits, set ${instead}.`, `要改变切片，请设置 ${instead}。`) : ""),
        fix: t(`Set ${found.instead} instead`, `改为设置 ${found.instead}`),
      };
    }
    case "sortMbOverridden": {
      const [megabytes, bytes] = [code("mapreduce.task.io.sort.mb"), code("shufflescope.sort.buffer.bytes")];
      return {
        title: t(
          `${megabytes} has no effect while the buffer is sized in bytes`,
          `缓冲区按字节设置时，${megabytes} 不起作用`,
        ),
        detail: t(
          `Buffer size sets ${bytes}, which only Shufflescope has, and which comes first.`,
          `“缓冲区大小”设置的是 Shufflescope 独有的 ${bytes}，它的优先级更高。`,
        ),
        fix: t("Clear Buffer size", "清空“缓冲区大小”"),
      };
    }
    case "lessonSizes":
      return {
        title: t(
          `Lesson-sized settings make ${count(t, found.maps, "map")} and ${count(t, found.spills, "spill")} of this input`,
          `教学用的小尺寸让这份输入产生了 ${figure(found.maps)} 个 map、${figure(found.spills)} 次溢写`,
        ),
        detail: t(
          "The split size or the buffer is tiny, so that a few lines can show a shuffle. Hadoop's own are 32 MiB and 100 MiB, and far faster on this much data.",
          "切片大小或缓冲区被调得很小，是为了用几行文本演示 shuffle。Hadoop 默认分别是 32 MiB 和 100 MiB，处理这么多数据会快得多。",
        ),
        fix: t("Clear both sizes", "清空这两项设置"),
      };
    case "unknownProperty":
      return {
        title: t(`Nothing reads ${code(found.name)}`, `${code(found.name)} 没有被用到`),
        detail: t(
          "The job runs as it would without this property. If it should have had an effect, check its name.",
          "有没有这个属性，作业都一样运行。如果它本应起作用，请检查属性名。",
        ),
      };

    // The number of maps.
    case "slop":
      return {
        title: t(
          `A split of ${size(found.length)} is longer than the split size, ${size(found.splitSize)}`,
          `有一个切片长 ${size(found.length)}，超过了切片大小 ${size(found.splitSize)}`,
        ),
        detail: t(
          `Hadoop stops cutting once at most 1.1 times the split size is left. That saves ${code(found.file)} a map for its last ${size(found.length - found.splitSize)}.`,
          `剩余部分不超过切片大小的 1.1 倍时，Hadoop 就不再切分。所以 ${code(found.file)} 最后的 ${size(found.length - found.splitSize)} 没有单独占用一个 map。`,
        ),
      };
    case "uncutFile":
      return {
        title: t(
          `${code(found.file)} is one split of ${size(found.length)}`,
          `${code(found.file)} 整个是一个切片，长 ${size(found.length)}`,
        ),
        detail: t(
          `The split size is ${size(found.splitSize)}, but gzip, deflate and Snappy can only be read from the start, so Hadoop never cuts them. For more maps, unpack the file or divide it into several.`,
          `切片大小是 ${size(found.splitSize)}，但 gzip、deflate 和 Snappy 只能从头读起，所以 Hadoop 从不切分它们。想要更多 map，请先解压，或分成多个文件。`,
        ),
      };
    case "smallFiles":
      return {
        title: t(
          `${figure(found.files)} small files take a map each`,
          `${figure(found.files)} 个小文件各占一个 map`,
        ),
        detail: t(
          `Hadoop cuts each file alone, so even a file far below the split size of ${size(found.splitSize)} is a split. On a cluster, starting such a map takes longer than running it.`,
          `Hadoop 对每个文件单独切片，所以远小于切片大小（${size(found.splitSize)}）的文件也是一个切片。在集群上，启动这样的 map 比运行它还费时。`,
        ),
        fix: t("Use CombineTextInputFormat", "改用 CombineTextInputFormat"),
      };
    case "splitWithoutLine":
      return {
        title:
          found.maps === 1
            ? t(`Map ${found.map} reads no line`, `map ${found.map} 一行也没有读到`)
            : t(`${figure(found.maps)} maps read no line`, `${figure(found.maps)} 个 map 一行也没有读到`),
        detail: t(
          `The split of map ${found.map}, ${size(found.length)} from byte ${figure(found.start)} of ${code(found.file)}, lies within one line. A map always finishes its last line, so an earlier split's map reads it whole, and nothing is lost.`,
          `map ${found.map} 的切片（${code(found.file)} 从第 ${figure(found.start)} 字节起的 ${size(found.length)}）整个落在一行之内。map 总会读完自己的最后一行，所以这一行由前面切片的 map 完整读取，数据没有丢失。`,
        ),
      };

    // The input's bytes.
    case "sequenceTypes": {
      const [file, classes] = [code(found.file), classNames(found.classes)];
      const cause = found.asText
        ? t(
            "This job reads its bytes as lines of text, which Hadoop allows without a word. The result is nonsense.",
            "本作业把它的字节当作文本行来读，Hadoop 对此不会报错，但结果毫无意义。",
          )
        : t(
            "A SequenceFile names its classes in its header, and the job must take just those.",
            "SequenceFile 的文件头写明了键和值的类，作业必须按这两个类来读。",
          );
      const obstacle = !found.known
        ? t(
            " Shufflescope reads only Text, IntWritable, LongWritable, DoubleWritable, NullWritable and the beans of its own jobs.",
            "Shufflescope 只能读 Text、IntWritable、LongWritable、DoubleWritable、NullWritable，以及它自己的作业写出的 bean。",
          )
        : found.mixed &&
          t(
            " The input files are not all of one kind, and a job has one input format: remove the odd ones.",
            "输入文件不全是同一种，而一个作业只有一种输入格式：请移除不一致的文件。",
          );
      return {
        title: t(`${file} is a SequenceFile of ${classes}`, `${file} 是存有 ${classes} 的 SequenceFile`),
        detail: cause + (obstacle || ""),
        fix: t(`Read it as ${classes}`, `按 ${classes} 读取`),
      };
    }
    case "notUtf8":
      return {
        title: t(`${code(found.file)} is not UTF-8`, `${code(found.file)} 不是 UTF-8 编码`),
        detail: explainContent(t, found.looksLike, found.bytes),
      };
    case "byteOrderMark":
      return {
        title: t(
          `${code(found.file)} has a byte order mark inside it`,
          `${code(found.file)} 的中间有一个字节顺序标记（BOM）`,
        ),
        detail: t(
          "Hadoop drops this invisible character, U+FEFF, only at the very start of a file. Anywhere else it stays in the text, and makes a key that looks like another. It often comes of joining files: delete it, or keep the files apart.",
          "Hadoop 只会去掉文件最开头的这个不可见字符（U+FEFF）。在别处它会留在文本里，造成看起来相同、实际不同的键。它多半是拼接文件时带进来的：请删掉它，或不要拼接文件。",
        ),
      };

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
                `Each partition needs a reducer of its own. The partitioner names partitions up to ${found.needed - 1}, so the job needs ${found.needed} reducers, not ${found.reducers}.`,
                `每个分区都需要自己的 reducer。分区器给出的最大分区是 ${found.needed - 1}，所以作业需要 ${found.needed} 个 reducer，而不是 ${found.reducers} 个。`,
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
                `The partitioner does not try to fill every reducer, and put the job's ${count(t, found.groups, "group")} elsewhere. `,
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
          `${code(found.key)} gives ${code(found.answer)} here, but could give ${code(found.other)} with its values in ${count(t, found.spills, "spill")}`,
          `${code(found.key)} 这次的结果是 ${code(found.answer)}，但它的值若分 ${found.spills} 次溢写，就可能是 ${code(found.other)}`,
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
          "What a Combiner writes is neither partitioned nor sorted again, so groups break up. It must keep the key that it is given.",
          "Combiner 的输出不会重新分区和排序，同一组的记录会因此散开。Combiner 不能改变键。",
        ),
        fix: soundCombiner(t, advice.fix),
      };
    case "combinerSkipped":
      return {
        title: t("With 0 reducers, the Combiner never runs", "reducer 数为 0 时，Combiner 不会运行"),
        detail: t(
          "A Combiner runs when a map spills or merges. Without reducers there is no ring buffer and no spill: the Mapper's pairs go straight to the output.",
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
          `A record counts each time that a map writes it to disk or a reducer reads it from there. A merge takes ${found.factor} segments at a time and has up to ${figure(found.segments)} here, so its extra passes count records again.`,
          `map 每把一条记录写入磁盘一次，或 reducer 每从磁盘读它一次，都会计数。归并每轮只处理 ${found.factor} 个段，而这里多达 ${figure(found.segments)} 个，多出来的几轮会重复计数。`,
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
          "These keys are text, which is compared character by character, whatever number it spells. Each reducer's output is sorted on its own.",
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
          `Grouping joins keys only within a reducer, so reducers ${found.partitions[0]} and ${found.partitions[1]} each answer for a part of the group. The partitioner must treat alike all keys that group together.`,
          `分组只在一个 reducer 内部进行，所以 reducer ${found.partitions[0]} 和 ${found.partitions[1]} 各自只算了这一组的一部分。分区器必须把同一组的键分到同一个分区。`,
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
          `Grouping joins only neighbouring keys, and the sort puts ${code(found.between)} between these. So the group gets several reduce calls, each with a part of its values.`,
          `分组只合并相邻的键，而排序把 ${code(found.between)} 排在了两者之间。于是这一组被分成多次 reduce 调用，每次只拿到一部分值。`,
        ),
        fix: t("Sort by the grouping fields first", "先按分组字段排序"),
      };

    // Ties.
    case "sortTies":
      return {
        title: t(
          `${code(found.lost)} ties with ${code(found.kept)}, and is not in the output`,
          `${code(found.lost)} 与 ${code(found.kept)} 并列，没有出现在输出中`,
        ),
        detail: t(
          "The sort comparator is the grouping too, so keys that tie share one reduce call. This Reducer does not write every key of a call, and which it keeps is chance.",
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
          `Doubles are rounded at each addition, so it is ${code(found.answer)} here and ${code(found.other)} in another order. Neither is a mistake. For exact sums, count in whole units such as cents.`,
          `double 每做一次加法都会舍入，所以这次是 ${code(found.answer)}，换一种顺序则是 ${code(found.other)}。两者都不算错。需要精确求和时，请改用整数单位，比如“分”。`,
        ),
      };

    case "unchecked": {
      const [what, sampled, records] = [
        checkName(t, found.check),
        figure(found.sampled),
        figure(found.records),
      ];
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
                "That sample shows no fault, but the other records could. A job of up to 1 MiB and 20,000 records is checked in full.",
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
    "Hadoop may run a Combiner any number of times, on any share of a key's values, so it must not affect the answer.",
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

function explainBadBytes(t: Translate, bytes: BadBytes): string {
  switch (bytes) {
    case "replaced":
      return t(
        "Hadoop decodes text as UTF-8 and turns what it cannot read into �, so different words can become one key.",
        "Hadoop 按 UTF-8 解码文本，读不懂的字节都变成 �，不同的词可能因此变成同一个键。",
      );
    case "copied":
      return t(
        "This Mapper copies the bytes as they are. So they do not match the same text in UTF-8, and show as � in the output.",
        "这个 Mapper 原样复制这些字节。所以它们与 UTF-8 的同一段文字并不相等，在输出里会显示为 �。",
      );
    case "unmatched":
      return t(
        "These bytes reach no key or value. But the Mapper's pattern sees them as �, so it can miss the text that it looks for.",
        "这些字节没有进入键或值。但 Mapper 的正则表达式看到的是 �，可能因此匹配不到要找的文字。",
      );
    case "mayHoldSeparator":
      return t(
        "In GBK, Big5 and Shift_JIS, the second byte of a character can be the same as this separator. The Mapper then cuts inside that character, and reads the wrong columns after it.",
        "在 GBK、Big5 和 Shift_JIS 中，一个字的第二个字节可能与这个分隔符相同。这时 Mapper 会从这个字的中间切开，后面读到的列就都错了。",
      );
    case "unread":
      return t("These bytes reach no key or value.", "这些字节没有进入键或值。");
  }
}

function explainContent(t: Translate, content: Content, bytes: BadBytes): string {
  switch (content) {
    case "otherCharset":
      return (
        t("It may be GBK or another older charset. ", "它可能是 GBK 或其他旧编码。") +
        explainBadBytes(t, bytes) +
        t(" Save the file as UTF-8.", "请把文件另存为 UTF-8。")
      );
    case "utf16":
      return t(
        "It looks like UTF-16, which Windows calls “Unicode”. Hadoop reads it as UTF-8, and finds a zero byte beside every letter. Save the file as UTF-8.",
        "它像是 UTF-16，即 Windows 所说的“Unicode”。Hadoop 按 UTF-8 读取，每个字母旁边都会多出一个零字节。请把文件另存为 UTF-8。",
      );
    case "gzip":
      return t(
        "It looks like gzip, but Hadoop unpacks a file only if its name ends in .gz, and only once. Rename it, or unpack it.",
        "它像是 gzip 文件，但 Hadoop 只解压以 .gz 结尾的文件，而且只解压一次。请改名，或先解压。",
      );
    case "zip":
      return t(
        "It looks like a zip archive, or an Excel or Word file, and Hadoop reads its bytes as text. Unpack it, or save it as CSV or text in UTF-8.",
        "它像是 zip 压缩包，或 Excel、Word 文件，而 Hadoop 会把它的字节当作文本来读。请先解压，或另存为 UTF-8 编码的 CSV 或文本。",
      );
  }
}
