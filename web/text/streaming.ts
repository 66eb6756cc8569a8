// Why a streaming job was refused, or failed.

import type { Hint, OptionFault, Problem, StreamingProblem } from "../wasm/engine.js";
import { className } from "./names.ts";
import { code, type Translate } from "./translate.ts";
import { figure, size } from "./units.ts";

type Of<Code extends StreamingProblem["code"]> = Extract<StreamingProblem, { code: Code }>;

const CODES: Record<StreamingProblem["code"], true> = {
  badOption: true,
  commandFailed: true,
  commandNotStarted: true,
  commandEndedEarly: true,
  commandSilent: true,
  commandFlooded: true,
  wrongPairType: true,
  badAggregate: true,
  tooManyCounters: true,
};

const AGGREGATORS = [
  "LongValueSum",
  "LongValueMax",
  "LongValueMin",
  "DoubleValueSum",
  "StringValueMax",
  "StringValueMin",
  "UniqValueCount",
  "ValueHistogram",
];

export function isAboutStreaming(problem: Problem): problem is StreamingProblem {
  return Object.hasOwn(CODES, problem.code);
}

export function explainStreaming(t: Translate, problem: StreamingProblem): string {
  switch (problem.code) {
    case "badOption":
      return explainOption(t, code(problem.option), problem.fault);
    case "commandFailed":
      return explainExit(t, problem) + explainHint(t, problem.hint);
    case "commandNotStarted":
      return (
        t(`${named(t, problem)} could not start`, `${named(t, problem)} 无法启动`) +
        (problem.hint
          ? t(".", "。") + explainHint(t, problem.hint)
          : t(`: ${problem.reason}.`, `：${problem.reason}。`) + explainMissing(t, problem.command))
      );
    case "commandEndedEarly":
      return t(
        `${named(t, problem)} ended before it had read all its input, so the rest could not be written to it. ` +
          "Hadoop overlooks that only while the input is under 128 KiB. Read to the end, and skip the lines that you do not need.",
        `${named(t, problem)} 还没读完输入就结束了，剩下的输入无法再写给它。` +
          "只有输入不足 128 KiB 时，Hadoop 才不会察觉。请读到输入末尾，不需要的行跳过即可。",
      );
    case "commandSilent": {
      const [limit, status] = [code("mapreduce.task.timeout"), code("reporter:status:working")];
      return t(
        `${named(t, problem)} read and wrote nothing for ${problem.seconds} s, so it was stopped, as it would be on a cluster. ` +
          `Look for an endless loop. If it is only slow, write ${status} to standard error now and then, or raise ${limit}.`,
        `${named(t, problem)} 有 ${problem.seconds} 秒没有任何读写，因此被中止，在集群上也是如此。` +
          `请检查是否有死循环。如果只是运行得慢，可以不时向标准错误写一行 ${status}，或调大 ${limit}。`,
      );
    }
    case "commandFlooded": {
      const [bytes, lines] = [size(problem.limit), figure(problem.limit)];
      const amount = {
        output: t(`${bytes} to standard output`, `向标准输出写了超过 ${bytes}`),
        errors: t(`${bytes} to standard error`, `向标准错误写了超过 ${bytes}`),
        oneLine: t(`${bytes} without a line end`, `在同一行里写了超过 ${bytes}`),
        outputLines: t(`${lines} lines to standard output`, `向标准输出写了超过 ${lines} 行`),
        errorLines: t(`${lines} lines to standard error`, `向标准错误写了超过 ${lines} 行`),
      }[problem.flood];
      return t(
        `${named(t, problem)} wrote more than ${amount}, which is Shufflescope's limit, so it was stopped. ` +
          "Look for a loop that prints and never ends.",
        `${named(t, problem)} ${amount}，达到 Shufflescope 的上限，因此被中止。` +
          "请检查是否有不停打印的死循环。",
      );
    }
    case "wrongPairType":
      return explainTypes(t, problem);
    case "badAggregate":
      return problem.value === null
        ? t(
            `The key ${code(problem.key)} does not say how to aggregate it. Start each key with one of these and a colon: ${AGGREGATORS.join(", ")}.`,
            `键 ${code(problem.key)} 没有说明聚合方式。每个键都要以下列名称之一加冒号开头：${AGGREGATORS.join("、")}。`,
          )
        : t(
            `The key ${code(problem.key)} has the value ${code(problem.value)}, which is not a number of that kind. A tab must stand between the key and the number.`,
            `键 ${code(problem.key)} 的值 ${code(problem.value)} 不是这种类型的数。键和数之间必须是制表符。`,
          );
    case "tooManyCounters":
      return t(
        `A task reported more than ${problem.limit} ${problem.areGroups ? "groups of counters" : "counters"}, which is Hadoop's limit. ` +
          "Counters are for a few totals. Write the rest as output.",
        `一个任务报告的${problem.areGroups ? "计数器组" : "计数器"}超过了 Hadoop 的上限 ${problem.limit} 个。` +
          "计数器只适合少量的总数，其余的请写到输出里。",
      );
  }
}

function named(t: Translate, { role, command }: Pick<Of<"commandFailed">, "role" | "command">): string {
  return t(`The ${role} ${code(command)}`, `${role} ${code(command)}`);
}

function explainExit(t: Translate, problem: Of<"commandFailed">): string {
  const { status, at, stderr, record, hint } = problem;
  const place = at
    ? t(` at line ${at.line} of ${code(at.file)}`, `在 ${code(at.file)} 第 ${at.line} 行`)
    : "";
  const message = stderr.trim().split("\n").at(-1);
  const isOwnMessage = message && hint !== "noShebang" && hint !== "crlf";
  return (
    t(
      `${named(t, problem)} failed${place}, with the exit status ${status}`,
      `${named(t, problem)} ${place}出错，退出状态为 ${status}`,
    ) +
    (isOwnMessage ? t(`: ${code(message)}.`, `：${code(message)}。`) : t(".", "。")) +
    (record === null ? "" : t(` It had just read ${code(record)}.`, `它刚刚读到的是 ${code(record)}。`))
  );
}

function explainHint(t: Translate, hint: Hint | null): string {
  switch (hint) {
    case null:
      return "";
    case "python2": {
      const [before, after] = [code("print x"), code("print(x)")];
      const names = [code("xrange"), code("range"), code("iteritems"), code("items")];
      return t(
        ` This is Python 2 code, and it ran on Python 3. Write ${after} in place of ${before}, ${names[1]} in place of ${names[0]}, and ${names[3]} in place of ${names[2]}.`,
        `这是 Python 2 的代码，而运行它的是 Python 3。请把 ${before} 改为 ${after}，${names[0]} 改为 ${names[1]}，${names[2]} 改为 ${names[3]}。`,
      );
    }
    case "noShebang": {
      const [line, command] = [code("#!/usr/bin/env python3"), code("python3")];
      return t(
        ` The script has no shebang, so Hadoop runs it as a shell script. Make ${line} its very first line, or put ${command} before its name in the command.`,
        `脚本没有 shebang，所以 Hadoop 把它当作 shell 脚本运行。请把 ${line} 放在脚本的第一行，或在命令里的脚本名前加上 ${command}。`,
      );
    }
    case "crlf":
      return t(
        ` The script has Windows line ends (CRLF), so Linux takes the CR for a part of the interpreter's name. Save it with LF line ends, or put ${code("python3")} before its name in the command.`,
        `脚本使用 Windows 换行符（CRLF），Linux 会把 CR 当成解释器名字的一部分。请改用 LF 换行符保存，或在命令里的脚本名前加上 ${code("python3")}。`,
      );
    case "shellSyntax":
      return t(
        ` Hadoop does not give the command to a shell, so ${code("|")} and ${code(">")} are plain arguments. Put the commands in a script.`,
        `Hadoop 不会把命令交给 shell，所以 ${code("|")} 和 ${code(">")} 只是普通参数。请把这些命令写进一个脚本。`,
      );
    case "notInSandbox":
      return t(
        ` The page runs only your own Python scripts, and cat, wc, uniq, cut and sort. Check the script's name. For any other program, use ${code("shufflescope streaming")} on your computer.`,
        `网页里只能运行你自己的 Python 脚本，以及 cat、wc、uniq、cut 和 sort。请检查脚本的名字。其他程序请在自己的电脑上用 ${code("shufflescope streaming")} 运行。`,
      );
    case "noRecords":
      return t(
        " It got no lines at all, because no key fell in its partition. Hadoop still runs it, so the code after the loop must allow for that.",
        "它一行输入都没有收到，因为没有键落在它的分区里。Hadoop 仍然会运行它，所以循环之后的代码必须考虑这种情况。",
      );
    case "missingModule":
      return t(
        ` If that module is a file of yours, name it in ${code("-files")}. A package must be installed where the task runs, and the page has only Python's standard library.`,
        `如果这个模块是你自己的文件，请把它写进 ${code("-files")}。第三方包必须安装在运行任务的机器上，而网页里只有 Python 标准库。`,
      );
  }
}

function explainMissing(t: Translate, command: string): string {
  return /^python2? /.test(command)
    ? t(` Try ${code("python3")}.`, `请试试 ${code("python3")}。`)
    : t(
        ` If it is a script of yours, check its name, and that ${code("-files")} names it.`,
        `如果这是你自己的脚本，请检查文件名，以及 ${code("-files")} 里是否写了它。`,
      );
}

function explainTypes(t: Translate, { part, expected, received, isMapOutput }: Of<"wrongPairType">): string {
  const [wanted, got] = [expected, received].map((name) => code(className(name)));
  const noun = part === "key" ? t("keys", "键") : t("values", "值");
  const mismatch = t(
    `The ${isMapOutput ? "shuffle" : "SequenceFile"} takes ${noun} of the type ${wanted}, but got ${got}.`,
    `${isMapOutput ? "Shuffle" : "SequenceFile"} 需要 ${wanted} 类型的${noun}，收到的却是 ${got}。`,
  );
  const fix = t(
    ` Without a command, the mapper passes on the input format's own pairs. ${code("-mapper cat")} makes text of them.`,
    `没有指定命令时，mapper 会原样传出输入格式给的键值对。用 ${code("-mapper cat")} 可以把它们变成文本。`,
  );
  return isMapOutput && part === "key" ? mismatch + fix : mismatch;
}

function explainOption(t: Translate, option: string, fault: OptionFault): string {
  switch (fault.kind) {
    case "late":
      return t(
        `${option} comes after the other options, where Hadoop does not know it. Move every ${code("-D")} and ${code("-files")} to the front, before ${code("-input")} and the rest.`,
        `${option} 写在了其他选项后面，Hadoop 在那里不认识它。请把所有 ${code("-D")} 和 ${code("-files")} 移到最前面，放在 ${code("-input")} 等选项之前。`,
      );
    case "unknown":
      return t(
        `Hadoop Streaming has no option ${option}. Check its spelling and its capitals.`,
        `Hadoop Streaming 没有 ${option} 这个选项。请检查拼写和大小写。`,
      );
    case "stray": {
      const example = code('-mapper "python3 mapper.py"');
      return t(
        `${option} belongs to no option. A value with spaces needs quotes, as in ${example}. A list of files has commas and no spaces.`,
        `${option} 不属于任何选项。带空格的值要加引号，例如 ${example}。文件列表用逗号分隔，中间不能有空格。`,
      );
    }
    case "noValue":
      return t(`${option} needs a value.`, `${option} 后面需要一个值。`);
    case "absent":
      return t(`The job needs the option ${option}.`, `作业需要 ${option} 选项。`);
    case "notAProperty":
      return t(
        `${option} takes ${code("name=value")}, and not ${code(fault.value)}.`,
        `${option} 的格式是 ${code("name=value")}，而不是 ${code(fault.value)}。`,
      );
    case "unsupported":
      return t(
        `Shufflescope cannot run a streaming job with ${option} set to ${code(fault.value)}.` +
          (fault.value.includes(".mapreduce.")
            ? " Streaming takes the classes of the old API, in the package mapred."
            : ""),
        `Shufflescope 无法运行 ${option} 为 ${code(fault.value)} 的 Streaming 作业。` +
          (fault.value.includes(".mapreduce.") ? "Streaming 使用旧 API（mapred 包）的类。" : ""),
      );
    case "noSuchFile":
      return t(
        `The file ${code(fault.path)} is to be shipped with the job, but it does not exist.`,
        `要随作业分发的文件 ${code(fault.path)} 不存在。`,
      );
    case "sameName":
      return t(
        `Two shipped files would both be called ${code(fault.name)}. Give one another name, as in ${code("path#name")}.`,
        `有两个分发的文件都叫 ${code(fault.name)}。请用 ${code("路径#名字")} 的写法给其中一个改名。`,
      );
    case "clusterPath":
      return t(
        `${code(fault.path)} is on a real cluster, which is out of reach here. Give ${option} a local path.`,
        `${code(fault.path)} 是真实集群上的路径，这里访问不到。请给 ${option} 一个本地路径。`,
      );
    case "badKeyOptions":
      return t(
        `${option} cannot be ${code(fault.value)}. Write it as in ${code("-k1,1 -k2,2nr")}: the first field, a comma, the last field, and then n for a number or r for reverse.`,
        `${option} 不能是 ${code(fault.value)}。请按 ${code("-k1,1 -k2,2nr")} 的格式写：起始字段、逗号、结束字段，之后可加 n（按数值）或 r（倒序）。`,
      );
  }
}
