// The advice on a streaming job.

import type { Finding, StreamingFinding } from "../wasm/engine.js";
import type { Words } from "./advice.ts";
import { pointToCluster } from "./differenceAdvice.ts";
import { code, type Translate } from "./translate.ts";

type Of<Code extends StreamingFinding["code"]> = Extract<StreamingFinding, { code: Code }>;

const CODES: Record<StreamingFinding["code"], true> = {
  lastGroupLost: true,
  reducerAssumesOneKey: true,
  reducerAssumesOneReducer: true,
  reducerAssumesOrder: true,
  printBecomesRecord: true,
  numbersSortAsText: true,
  fieldOutsideKey: true,
  separatorMissing: true,
  combinerChangesOutput: true,
  keyOptionsUnused: true,
  mapsIgnored: true,
  python2RunsAs3: true,
  scriptNotShipped: true,
  badReporterLine: true,
};

const COMPARATOR =
  "-D mapreduce.job.output.key.comparator.class=org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedComparator";
const PARTITIONER = "-partitioner org.apache.hadoop.mapred.lib.KeyFieldBasedPartitioner";

export function isAboutCommands(finding: Finding | StreamingFinding): finding is StreamingFinding {
  return Object.hasOwn(CODES, finding.code);
}

export function describeCommands(t: Translate, found: StreamingFinding): Words {
  switch (found.code) {
    case "lastGroupLost":
      return {
        title: t(
          `The ${found.role} never prints its last key, ${code(found.key)}`,
          `${found.role} 没有输出最后一个键 ${code(found.key)}`,
        ),
        detail: t(
          "It prints a key when the next key begins, and the last key has no next. Print once more after the loop.",
          "它在下一个键开始时才输出上一个键，而最后一个键后面没有别的键。请在循环结束后再输出一次。",
        ),
      };
    case "reducerAssumesOneKey":
      return {
        title: t(
          `The reducer got ${found.keys} keys, and printed only ${code(found.line)}`,
          `reducer 收到了 ${found.keys} 个键，却只输出了 ${code(found.line)}`,
        ),
        detail: t(
          "Hadoop starts the script once for each reducer, and not once for each key. So the script must notice where the key changes: " +
            `print the result for the old key there, and start again. ${code("itertools.groupby")} can find those places.`,
          "Hadoop 为每个 reducer 启动一次脚本，而不是为每个键启动一次。所以脚本要自己发现键的变化：" +
            `在那里输出上一个键的结果，再重新开始计算。可以用 ${code("itertools.groupby")} 来分组。`,
        ),
      };
    case "reducerAssumesOneReducer":
      return {
        title: t("The output depends on the number of reducers", "输出取决于 reducer 的个数"),
        detail:
          t(
            `Each of the ${found.reducers} reducers sees only its own keys. When we gave their lines to a single reducer, the result was different. `,
            `${found.reducers} 个 reducer 各自只能看到分给自己的键。把它们的输入交给同一个 reducer 时，结果不一样。`,
          ) +
          onlyWith(t, t("Several reducers", "多个 reducer"), found.several) +
          onlyWith(t, t("One reducer", "单个 reducer"), found.single) +
          t(
            `For a total or a top ten, use ${code("-numReduceTasks 1")}, or add a step that joins the parts. ` +
              "If the script groups by a part of the key, partition by that part.",
            `要算总数或前十名，请使用 ${code("-numReduceTasks 1")}，或再加一步把各部分合起来。如果脚本只按键的一部分分组，就要按这一部分分区。`,
          ),
      };
    case "reducerAssumesOrder":
      return {
        title: t("The output depends on the order of a key's values", "输出取决于同一个键的值的顺序"),
        detail:
          t(
            "Hadoop sorts only the keys. A key's values may come in any order, and not in that of the input, of sort, or of mrjob's own runner. ",
            "Hadoop 只对键排序。同一个键的值可能以任意顺序到达，与输入、sort 命令或 mrjob 自带运行器给出的顺序都不一定相同。",
          ) +
          onlyWith(t, t("In this run", "这次运行"), found.written) +
          onlyWith(t, t("With the values reversed", "把值的顺序倒过来"), found.reversed) +
          t(
            `Collect the values before you use them, or put what they should sort by in the key. In mrjob, set ${code("SORT_VALUES = True")}.`,
            `请先把值收集起来再处理，或者把排序依据放进键里。在 mrjob 中可以设置 ${code("SORT_VALUES = True")}。`,
          ),
      };
    case "printBecomesRecord": {
      const { at, role, text } = found;
      const place = at
        ? t(`Line ${at.line} of ${code(at.file)} prints it. `, `它来自 ${code(at.file)} 第 ${at.line} 行。`)
        : "";
      return {
        title: t(
          `The ${role}'s line ${code(text)} became a record`,
          `${role} 打印的 ${code(text)} 变成了一条记录`,
        ),
        detail:
          place +
          t(
            `Every line of standard output is data for the next stage. If this one is only for you to read, write ${code("print(…, file=sys.stderr)")}.`,
            `标准输出的每一行都是交给下一阶段的数据。如果这一行只是给自己看的，请写成 ${code("print(…, file=sys.stderr)")}。`,
          ),
      };
    }
    case "numbersSortAsText": {
      const { first, second, field } = found;
      const before = Array.from({ length: field - 1 }, (_, at) => `-k${at + 1},${at + 1} `).join("");
      const options = code(`-D mapreduce.partition.keycomparator.options='${before}-k${field},${field}n'`);
      return {
        title: t(`${code(first)} comes before ${code(second)}`, `${code(first)} 排在了 ${code(second)} 前面`),
        detail: t(
          `Streaming keys are text, so they sort by their characters. To sort ${found.fields > 1 ? `field ${field}` : "them"} by size, ` +
            `use ${code(COMPARATOR)} and ${options}. Write ${code("nr")} for the largest first.`,
          `Streaming 的键都是文本，所以按字符排序。要让${found.fields > 1 ? `第 ${field} 个字段` : "键"}按数值排序，` +
            `请使用 ${code(COMPARATOR)} 和 ${options}。写成 ${code("nr")} 则从大到小。`,
        ),
      };
    }
    case "fieldOutsideKey":
      return describeField(t, found);
    case "separatorMissing": {
      if (found.found === "\t" && /^\\?t$/.test(found.separator)) return describeEscapedTab(t);
      const [wanted, used] = [separatorName(t, found.separator), separatorName(t, found.found)];
      return {
        title: t(
          `The mapper prints ${used} where Hadoop looks for ${wanted}`,
          `mapper 输出的是${used}，而 Hadoop 找的是${wanted}`,
        ),
        detail: t(
          `So all of ${code(found.line)} is the key, and its value is empty. Lines with different values can then go to different reducers, ` +
            `and each reaches its reducer with a tab at its end. Print ${wanted} between the key and the value.`,
          `所以整行 ${code(found.line)} 都是键，值为空。值不同的行可能被分到不同的 reducer，` +
            `而且 reducer 读到的每一行末尾都多了一个制表符。请在键和值之间输出${wanted}。`,
        ),
      };
    }
    case "combinerChangesOutput":
      return describeCombiner(t, found);
    case "keyOptionsUnused": {
      const name = code(
        `mapreduce.partition.key${found.isPartitioner ? "partitioner" : "comparator"}.options`,
      );
      const needed = code(found.isPartitioner ? PARTITIONER : COMPARATOR);
      return {
        title: t(`${name} has no effect`, `${name} 没有生效`),
        detail: t(
          `Only the class that it belongs to reads it. Add ${needed}.`,
          `只有对应的类才会读取它。请加上 ${needed}。`,
        ),
      };
    }
    case "mapsIgnored":
      return {
        title: t(
          `${code("mapreduce.job.maps")} has no effect here`,
          `${code("mapreduce.job.maps")} 在这里不起作用`,
        ),
        detail: t(
          `A cluster takes it as a hint, but Hadoop's local runner always sets it to 1. ${pointToCluster(t)} For more maps here, lower ${code("fs.local.block.size")}.`,
          `集群会把它当作参考，但 Hadoop 的本地运行器总是把它设为 1。${pointToCluster(t)}想在本地得到更多的 map，请调小 ${code("fs.local.block.size")}。`,
        ),
      };
    case "python2RunsAs3":
      return {
        title: t(`${code(found.command)} ran on Python 3`, `${code(found.command)} 实际是用 Python 3 运行的`),
        detail: t(
          `The page has no Python 2, and the result may differ. In Python 2, ${code("3 / 2")} is 1, and ${code("print(a, b)")} prints a tuple. If the script is Python 3, name ${code("python3")} in its command or its first line.`,
          `网页里没有 Python 2，结果可能不同。在 Python 2 中，${code("3 / 2")} 等于 1，${code("print(a, b)")} 打印的是元组。如果脚本本来就是 Python 3 的，请在命令或脚本第一行里写 ${code("python3")}。`,
        ),
      };
    case "scriptNotShipped":
      return {
        title: t(
          `A real cluster would not find ${code(found.path)}`,
          `在真实的集群上会找不到 ${code(found.path)}`,
        ),
        detail: t(
          `Here the tasks run in your own folder, even on the model cluster. On a real one they get only the files that ${code("-files")} names, with commas between them.`,
          `这里的任务在你自己的文件夹里运行，模型集群也是如此。在真实的集群上，任务只能得到 ${code("-files")} 列出的文件，多个文件用逗号分隔。`,
        ),
      };
    case "badReporterLine":
      return {
        title: t(`Hadoop ignores the line ${code(found.line)}`, `Hadoop 忽略了 ${code(found.line)} 这一行`),
        detail: t(
          `A counter is written as ${code("reporter:counter:Group,Name,1")}: three parts, with no space before the whole number, and then a line end.`,
          `计数器的写法是 ${code("reporter:counter:Group,Name,1")}：共三部分，整数前不能有空格，最后要换行。`,
        ),
      };
  }
}

function onlyWith(t: Translate, how: string, line: string | null): string {
  const shown = line === null ? t("no such line", "没有对应的行") : code(line);
  return t(`${how}: ${shown}. `, `${how}：${shown}。`);
}

function separatorName(t: Translate, separator: string): string {
  if (separator === "\t") return t("a tab", "制表符");
  return separator === " " ? t("a space", "空格") : t(code(separator), ` ${code(separator)} `);
}

function describeEscapedTab(t: Translate): Words {
  const name = code("stream.map.output.field.separator");
  return {
    title: t(`${name} is not a tab`, `${name} 不是制表符`),
    detail: t(
      "Neither the shell nor Hadoop turns \\t into a tab, so each whole line is a key. Remove the option: the default is a tab.",
      "shell 和 Hadoop 都不会把 \\t 变成制表符，所以每一整行都成了键。请去掉这个选项，默认值就是制表符。",
    ),
  };
}

function describeField(
  t: Translate,
  { property, field, fields, key, separator }: Of<"fieldOutsideKey">,
): Words {
  if (separator !== null) {
    const setting = code("mapreduce.map.output.key.field.separator");
    return {
      title: t(
        `${code("-k")} does not see the fields of ${code(key)}`,
        `${code("-k")} 看不到 ${code(key)} 里的字段`,
      ),
      detail: t(
        `${code(property)} has a separator of its own, so for it this key is one field. Set ${setting} to ${separatorName(t, separator)} too.`,
        `${code(property)} 使用另一个分隔符设置，所以在它看来这个键只有一个字段。请把 ${setting} 也设为${separatorName(t, separator)}。`,
      ),
    };
  }
  const fix = code(`-D stream.num.map.output.key.fields=${field}`);
  return {
    title: t(
      `${code(`-k${field}`)} names a field that is not in the key`,
      `${code(`-k${field}`)} 指定的字段不在键里`,
    ),
    detail: t(
      `${code(property)} sees only the key, such as ${code(key)}, which ends after field ${fields}. The rest of the line is the value. Use ${fix} to make the key longer.`,
      `${code(property)} 只能看到键，例如 ${code(key)}，它只有 ${fields} 个字段，这一行的其余部分都是值。请用 ${fix} 把键加长。`,
    ),
  };
}

function describeCombiner(t: Translate, found: Of<"combinerChangesOutput">): Words {
  const title = found.fails
    ? t("The job fails with the combiner, and works without it", "有 Combiner 时作业失败，去掉后就能运行")
    : found.hasHappened
      ? t("The combiner changes the answer", "Combiner 改变了结果")
      : t("With more spills, the combiner would change the answer", "如果溢写次数更多，Combiner 会改变结果");
  const evidence =
    onlyWith(t, t("With the combiner", "有 Combiner 时"), found.with) +
    onlyWith(t, t("Without it", "没有 Combiner 时"), found.without);
  return {
    title,
    detail:
      (found.fails ? "" : evidence) +
      (found.isSample ? t("That is for a sample of the input. ", "这是用输入的抽样得到的。") : "") +
      t(
        "Hadoop may run a combiner any number of times, on any part of a key's values. So it must print lines like the mapper's, and must not change the result. " +
          "A sum or a maximum is safe. For a mean, pass on a sum and a count.",
        "Hadoop 可能对一个键的任意一部分值运行任意多次 Combiner，所以它输出的行必须与 mapper 的格式相同，并且不能改变结果。" +
          "求和、求最大值是安全的；求平均值时，请传递总和与个数。",
      ),
  };
}
