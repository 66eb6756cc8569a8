import type { Damage, Failure, FieldType, Problem } from "../wasm/engine.js";
import { bzip2Damage } from "./bzip2Damage.ts";
import { explainClusterFault } from "./cluster.ts";
import { explainHalt } from "./compiler.ts";
import { explainExcess } from "./limits.ts";
import { classNames, writableName } from "./names.ts";
import { describeRegexError } from "./regexErrors.ts";
import { explainSetting } from "./settingFaults.ts";
import { explainStreaming, isAboutStreaming } from "./streaming.ts";
import { code, type Translate } from "./translate.ts";
import { count, figure, size } from "./units.ts";
import { featureName } from "./unsupported.ts";

/** What went wrong and what to do about it, after the file and line if there is one. */
export function explainFailure(t: Translate, { problem, line }: Failure): string {
  const place = line ? t(`${line.file}, line ${line.number}: `, `${line.file} 第 ${line.number} 行：`) : "";
  // The line is quoted apart, so a mapper's record need not be.
  const isQuoted = line && problem.code === "commandFailed";
  return place + explainProblem(t, isQuoted ? { ...problem, record: null } : problem);
}

function explainProblem(t: Translate, problem: Problem): string {
  if (isAboutStreaming(problem)) return explainStreaming(t, problem);
  switch (problem.code) {
    case "badJobFile": {
      const field = /^[.?]$/.test(problem.path)
        ? ""
        : t(` at ${code(problem.path)}`, `的 ${code(problem.path)} `);
      return t(`The job is wrong${field}: ${problem.message}`, `作业${field}有误：${problem.message}`);
    }

    // Picks that cannot work.
    case "emptySeparator":
      return t(
        "The separator is empty. Type one, or split at whitespace.",
        "分隔符为空。请输入一个，或改为按空白切分。",
      );
    case "badPattern": {
      const why = describeRegexError(t, problem.description);
      return t(`The regex is not valid: ${why}.`, `正则表达式有误：${why}。`);
    }
    case "unsupportedPattern": {
      const what = featureName(t, problem.construct);
      return t(
        `The regex has something that Shufflescope cannot match as Java does: ${what}.`,
        `Shufflescope 无法像 Java 那样匹配这个正则表达式中的写法：${what}。`,
      );
    }
    case "badSource": {
      const sources = [problem.own, "constant", "from"].map(code);
      return t(
        `The field ${code(problem.field)} needs exactly one of ${sources.join(", ")}.`,
        `字段 ${code(problem.field)} 必须且只能指定 ${sources.join("、")} 之一。`,
      );
    }
    case "noSuchGroup":
      return t(
        `There is no group ${problem.group}: the regex has ${count(t, problem.groups, "group")} in parentheses.`,
        `没有第 ${problem.group} 组：这个正则表达式只有 ${problem.groups} 个捕获组。`,
      );
    case "badConstant":
      return t(
        `The constant ${code(problem.text)} is not ${typeName(t, problem.expected)}.`,
        `常量 ${code(problem.text)} 不是${typeName(t, problem.expected)}。`,
      );
    case "keyIsNoBean":
      return t(
        `This needs a key of several fields, but the key is ${code(writableName(problem.found))}. Give the mapper's key another field.`,
        `这需要含多个字段的键，而现在的键是 ${code(writableName(problem.found))}。请给 Mapper 的键再加一个字段。`,
      );
    case "valueIsNoBean":
      return t(
        `The value is ${code(writableName(problem.found))}, which has no fields to choose from. Use the whole value.`,
        `值是 ${code(writableName(problem.found))}，没有字段可选。请使用整个值。`,
      );
    case "noSuchField":
      return t(
        `There is no field ${problem.field}: the fields go from 0 to ${problem.fields - 1}.`,
        `没有字段 ${problem.field}：字段编号从 0 到 ${problem.fields - 1}。`,
      );
    case "noFieldChosen":
      return t("Choose at least one field.", "请至少选择一个字段。");
    case "keyIsNoText":
      return t(
        `This compares text, but the key is ${code(writableName(problem.found))}. Use the natural or descending order.`,
        `它比较的是文本，而键是 ${code(writableName(problem.found))}。请改用自然顺序或降序。`,
      );
    case "noNumber":
      return t(
        `This needs a number, but gets ${code(writableName(problem.found))}. Have the mapper emit an int, long or double, or pick something else here.`,
        `这里需要数字，得到的却是 ${code(writableName(problem.found))}。请让 Mapper 输出 int、long 或 double，或在这里换一种。`,
      );
    case "boundaryCount":
      return t(
        `${problem.reducers} reducers need ${problem.reducers - 1} boundaries between them, not ${problem.boundaries}.`,
        `${problem.reducers} 个 reducer 需要 ${problem.reducers - 1} 个分界点，现在有 ${problem.boundaries} 个。`,
      );
    case "badBoundary":
      return t(
        `The boundary ${code(problem.text)} is not a key of type ${code(writableName(problem.expected))}.`,
        `分界点 ${code(problem.text)} 不是 ${code(writableName(problem.expected))} 类型的键。`,
      );
    case "boundariesOutOfOrder":
      return t(
        `Split points are out of order: under the sort comparator, ${code(problem.first)} does not come before ${code(problem.second)}.`,
        `分界点顺序不对：按排序比较器，${code(problem.first)} 并不排在 ${code(problem.second)} 之前。`,
      );
    case "combinerOnly":
      return t(
        `This kind is for the combiner only. To pass records through, use ${code("identity")}.`,
        `这一种只能用作 Combiner。要原样输出记录，请用 ${code("identity")}。`,
      );
    case "combinerChangesTypes":
      return t(
        "A combiner must write the types that the mapper writes, and this one would write others. Hadoop would stop with “wrong value class” or “wrong key class”.",
        "Combiner 的输出类型必须与 Mapper 的相同，而这一种会输出别的类型。Hadoop 会报 “wrong value class” 或 “wrong key class”。",
      );
    case "needsMeanReducer":
      return t(
        `Sums and counts are half of a mean. Pick the ${code("mean")} reducer, which divides them.`,
        `总和与个数只是平均值的一半。请把 Reducer 选为 ${code("mean")}，由它来做除法。`,
      );
    case "joinNeedsTag":
      return t(
        `A join needs a value that starts with a text tag and has at least one more field, not ${code(writableName(problem.found))}. Make the file's name the value's first field.`,
        `连接要求值的第一个字段是文本标记，后面至少还有一个字段，而现在的值是 ${code(writableName(problem.found))}。请把文件名设为值的第一个字段。`,
      );
    case "zeroCount":
      return t("The number must be at least 1.", "数量至少为 1。");
    case "badFileName":
      return t(
        `${code(problem.name)} cannot name an output file. Use a plain name, with no slash or colon.`,
        `${code(problem.name)} 不能用作输出文件名。请使用不含斜杠和冒号的普通文件名。`,
      );

    // Jobs that Hadoop refuses, or that Shufflescope must refuse.
    case "noInputPaths":
      return t("The job has no input paths.", "作业没有输入路径。");
    case "inputMissing":
      if (/(^|\/)[_.][^/]*[^/.]\/?$/.test(problem.path))
        return t(
          `The input ${code(problem.path)} does not exist for Hadoop, which skips names that start with _ or a dot.`,
          `对 Hadoop 来说，输入路径 ${code(problem.path)} 不存在，因为它会跳过以 _ 或 . 开头的文件名。`,
        );
      return t(`The input ${code(problem.path)} does not exist.`, `输入路径 ${code(problem.path)} 不存在。`);
    case "noMatches":
      return t(
        `No file matches ${code(problem.pattern)}. Hadoop skips names that start with _ or a dot.`,
        `没有文件匹配 ${code(problem.pattern)}。Hadoop 会跳过以 _ 或 . 开头的文件名。`,
      );
    case "badGlob":
      return t(
        `The input path ${code(problem.pattern)} has a bracket or brace that is not valid in a glob. Put a backslash before it.`,
        `输入路径 ${code(problem.pattern)} 中的方括号或花括号不符合通配符语法。请在它前面加反斜杠。`,
      );
    case "subfolder": {
      const property = code("mapreduce.input.fileinputformat.input.dir.recursive");
      return t(
        `${code(problem.path)} is a folder inside the input. Move it, or set ${property} to true.`,
        `${code(problem.path)} 是输入目录里的子目录。请移走它，或把 ${property} 设为 true。`,
      );
    }
    case "outputExists":
      return t(
        `The output folder ${code(problem.path)} already exists. Hadoop never overwrites a result: delete it, or choose another.`,
        `输出目录 ${code(problem.path)} 已存在。Hadoop 从不覆盖已有结果：请删除它，或换一个目录。`,
      );
    case "badSetting":
    case "unsupportedSetting":
      return explainSetting(t, problem);
    case "shuffleLimits":
      return t(
        `The largest segment that a reducer keeps in memory (${size(problem.single)}) must be below the fill at which it merges (${size(problem.threshold)}). Check the reducer's memory and its shuffle percentages.`,
        `reducer 在内存中保留的单个段上限（${size(problem.single)}）必须小于触发归并的阈值（${size(problem.threshold)}）。请检查 reducer 的内存和 shuffle 的各项百分比。`,
      );
    case "unsupportedCodec":
      return t(
        `${code(problem.path)} is compressed in a way that Shufflescope cannot read. Use gzip, deflate, Snappy or bzip2, or no compression.`,
        `Shufflescope 读不了 ${code(problem.path)} 的压缩格式。请改用 gzip、deflate、Snappy、bzip2，或不压缩。`,
      );
    case "compressedNLine":
      return t(
        `${code(problem.path)} is compressed, and NLineInputFormat would look for lines in its compressed bytes. Unpack it, or use another input format.`,
        `${code(problem.path)} 是压缩文件，NLineInputFormat 会在压缩后的字节里找换行。请先解压，或换一种输入格式。`,
      );
    case "badBzip2":
      return bzip2Damage(t, code(problem.path), problem.damage);
    case "notSequenceFile":
      return t(
        `${code(problem.path)} is not a SequenceFile: it does not start with ${code("SEQ")}. Remove it, or use another input format.`,
        `${code(problem.path)} 不是 SequenceFile：它的开头不是 ${code("SEQ")}。请移除它，或换一种输入格式。`,
      );
    case "badSequenceFile":
      return t(
        `The SequenceFile ${code(problem.path)} cannot be read from offset ${problem.offset}: ${explainDamage(t, problem.damage)}.`,
        `SequenceFile ${code(problem.path)} 从偏移 ${problem.offset} 起无法读取：${explainDamage(t, problem.damage)}。`,
      );
    case "wrongClasses":
      return t(
        `${code(problem.path)} holds ${classNames(problem.found)}, but the input format expects ${classNames(problem.declared)}.`,
        `${code(problem.path)} 里存的是 ${classNames(problem.found)}，而输入格式声明的是 ${classNames(problem.declared)}。`,
      );
    case "pastLimit":
      return explainExcess(t, problem);
    case "tooManySpills":
      return t(
        `A map spilled more than the ${problem.limit} times that ${code("mapreduce.task.spill.files.count.limit")} allows.`,
        `某个 map 的溢写次数超过了 ${code("mapreduce.task.spill.files.count.limit")} 允许的 ${problem.limit} 次。`,
      );
    case "illegalPartition":
      return t(
        `The key ${code(problem.key)} was sent to partition ${problem.partition}, but ${problem.reducers} reducers have only the partitions 0 to ${problem.reducers - 1}. Add reducers, or change the partitioner.`,
        `键 ${code(problem.key)} 被分到了分区 ${problem.partition}，但 ${problem.reducers} 个 reducer 只有分区 0 到 ${problem.reducers - 1}。请增加 reducer，或修改分区器。`,
      );
    case "ringOverrun":
      return t(
        `A ring of ${size(problem.capacity)} that spills at ${size(problem.limit)} leaves too little room, and Hadoop would overwrite its own records here. Use a larger buffer or a lower spill percentage.`,
        `${size(problem.capacity)} 的环形缓冲区到 ${size(problem.limit)} 才溢写，余量太小，Hadoop 会在这里覆盖自己的记录。请加大缓冲区或调低溢写比例。`,
      );
    case "ringTooLarge":
      return t(
        `There is no memory for a buffer of ${size(problem.bytes)}. Use a smaller one.`,
        `内存不足，无法分配 ${size(problem.bytes)} 的缓冲区。请调小一些。`,
      );
    case "unreadable":
      return t(
        `${code(problem.path)} cannot be read: ${problem.reason}.`,
        `无法读取 ${code(problem.path)}：${problem.reason}。`,
      );
    case "cluster":
      return explainClusterFault(t, problem.fault);

    // A program's own code.
    case "thrown":
      return t(
        `The program threw ${code(problem.exception.text)}`,
        `程序抛出了 ${code(problem.exception.text)}`,
      );
    case "exited": {
      const call = code(`System.exit(${problem.status})`);
      const place = problem.at ? `${problem.at.file}:${problem.at.line}: ` : "";
      return t(
        `${place}A task called ${call}. On a cluster that fails the attempt, whatever the number, and the task has used up its attempts.`,
        `${place}任务调用了 ${call}。在集群上，不论退出码是多少，这次尝试都算失败，而这个任务的尝试次数已经用完。`,
      );
    }
    case "halted":
      return explainHalt(t, problem.halt);

    // Lines that the mapper cannot take.
    case "missingColumn": {
      const cut = problem.separator === null ? t("whitespace", "空白") : code(problem.separator);
      return t(
        `there is no column ${problem.column}. With ${cut} as the separator, the line has ${count(t, problem.columns, "column")}, counted from 0. Check the separator.`,
        `没有第 ${problem.column} 列。按 ${cut} 切分后，这一行只有 ${problem.columns} 列（从 0 数起）。请检查分隔符。`,
      );
    }
    case "brokenQuote":
      return t(
        `column ${problem.column} has more text after its closing quote. Put the whole cell in quotes, and write each quote inside it twice.`,
        `第 ${problem.column} 列在闭合的引号之后还有文字。请把整个单元格放进引号，并把其中的每个引号写两遍。`,
      );
    case "openQuote":
      return t(
        `column ${problem.column} opens a quote that this line does not close, so the next line could be taken for a record. If the cell has a line break in it, choose the input format ${code("csv")}. If not, close the quote.`,
        `第 ${problem.column} 列的引号在这一行内没有闭合，下一行可能会被误当成一条记录。如果单元格里有换行，请把输入格式选为 ${code("csv")}；否则请补上引号。`,
      );
    case "unclosedQuote":
      return t(
        `column ${problem.column} opens a quote that is never closed. The next quote is not at the end of a cell, or there is none within 64 MiB. Close the quote, and write each quote inside the cell twice.`,
        `第 ${problem.column} 列的引号一直没有闭合：下一个引号不在单元格末尾，或者 64 MiB 之内没有下一个引号。请补上引号，并把单元格里的每个引号写两遍。`,
      );
    case "notUtf8": {
      const where =
        problem.column === null
          ? t("the text for the key or value", "用作键或值的文本")
          : t(`column ${problem.column}`, `第 ${problem.column} 列`);
      return t(
        `${where} is not valid UTF-8. Hadoop would read the bad bytes as \ufffd, so different names could become one. The file may be in another encoding, such as GBK: save it as UTF-8.`,
        `${where}不是合法的 UTF-8。Hadoop 会把无效的字节读成 \ufffd，不同的名字可能因此变成同一个。文件可能是 GBK 等其他编码，请把它另存为 UTF-8。`,
      );
    }
    case "notANumber": {
      const where =
        problem.column === null ? "" : t(` in column ${problem.column}`, `第 ${problem.column} 列的 `);
      return t(
        `${problem.text ? code(problem.text) : "the empty text"}${where} is not ${typeName(t, problem.expected)}. If the line is a header, skip it. Otherwise change the field's type, or drop such lines with the line filter.`,
        `${where}${problem.text ? `${code(problem.text)} ` : "空文本"}不是${typeName(t, problem.expected)}。如果这一行是表头，请跳过它；否则请修改字段类型，或用行过滤丢弃这样的行。`,
      );
    }
    case "runawayPattern": {
      const pick = problem.inFilter ? t("the line filter", "行过滤") : t("the mapper", "Mapper ");
      return t(
        `the regex ${code(problem.pattern)} of ${pick} backtracks too much on this line, so it was stopped. The usual cause is a repetition inside another, as in ${code("(a*)+")}, or a group that repeats a million times. Simplify the regex.`,
        `${pick}的正则表达式 ${code(problem.pattern)} 在这一行上回溯过多，已被停止。常见原因是重复里又套着重复（如 ${code("(a*)+")}），或某个分组重复了上百万次。请简化这个正则表达式。`,
      );
    }
    case "beanTextTooLong":
      return t(
        `a bean writes its text with writeUTF, which takes at most 65,535 bytes, and this text has ${figure(problem.bytes)}.`,
        `bean 用 writeUTF 写文本，最多 65,535 字节，而这段文本有 ${figure(problem.bytes)} 字节。`,
      );

    // Results that do not fit their type.
    case "sumTooLarge":
      return explainLargeSum(t, problem);
    case "countTooLarge":
      return t(
        `The count for the key ${code(problem.key)} is too large for an int. Have the mapper emit the constant 1 as a long, and pick ${code("sum")}.`,
        `键 ${code(problem.key)} 的计数太大，超出了 int 的范围。请让 Mapper 输出 long 类型的常量 1，再选用 ${code("sum")}。`,
      );
  }
}

function explainLargeSum(
  t: Translate,
  { key, field, kind, wider, combiner }: Extract<Problem, { code: "sumTooLarge" }>,
): string {
  const sum = combiner ? t("The combiner's sum", "在 Combiner 中的和") : t("The sum", "的和");
  const cause = t(
    `${sum} for the key ${code(key)} is too large for ${typeName(t, kind)}, and would overflow.`,
    `键 ${code(key)} ${sum}太大，超出了 ${kind} 的范围，会溢出。`,
  );
  if (wider === null) {
    return (
      cause +
      t(" No type is wider, so write the numbers in a larger unit.", "没有更宽的类型了，请改用更大的单位。")
    );
  }
  const value =
    field === null ? t("the value", "值") : t(`field ${field} of the value`, `值的字段 ${field} `);
  const fix = t(
    ` In the mapper, give ${value} the type ${code(wider)}.`,
    `请在 Mapper 中把${value}的类型改为 ${code(wider)}。`,
  );
  const rounding = t(" A double keeps about 15 digits.", "double 大约保留 15 位有效数字。");
  return cause + fix + (wider === "double" ? rounding : "");
}

function explainDamage(t: Translate, damage: Damage): string {
  return {
    version: t("it is not of version 6, the only one that is read", "它的版本不是 6，而这里只支持版本 6"),
    cut: t("the file ends too soon, and may have been cut", "文件提前结束，可能被截断了"),
    length: t("a length there cannot be right", "那里的长度字段不可能正确"),
    sync: t("the sync mark is missing, or is not this file's", "同步标记缺失，或与文件头的不符"),
    compression: t("the compressed bytes are corrupt", "压缩数据已损坏"),
    tooLarge: t("it unpacks to 256 MiB or more in one piece", "单个记录或压缩块解压后达到了 256 MiB"),
    key: t("a key's bytes do not fit its class", "键的字节与它的类不符"),
    value: t("a value's bytes do not fit its class", "值的字节与它的类不符"),
  }[damage];
}

function typeName(t: Translate, type: FieldType): string {
  return t(type === "int" ? "an int" : `a ${type}`, `合法的 ${type} 值`);
}
