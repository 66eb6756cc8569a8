// Why a Java program does not compile, or was stopped. A compile error's English is the engine's, which
// follows javac's.

import type { CompileProblem, Diagnostic, Halt, RecordClassRule } from "../wasm/engine.js";
import { explainProgramExcess } from "./limits.ts";
import { explainSetting, type SettingFault } from "./settingFaults.ts";
import { code, type Translate } from "./translate.ts";
import { featureName } from "./unsupported.ts";

export function explainDiagnostic(t: Translate, { problem, message }: Diagnostic): string {
  if (problem.code === "unsupported") return unsupported(t, problem.what);
  return t(message, inChinese(problem));
}

function unsupported(t: Translate, what: string): string {
  const feature = featureName(t, what);
  return t(
    `Shufflescope does not support ${feature}. This is no mistake of yours.`,
    `Shufflescope 不支持：${feature}。这不是你的错误。`,
  );
}

export function explainHalt(t: Translate, halt: Halt): string {
  if (halt.code === "unsupported") return unsupported(t, halt.detail);
  if (halt.code === "uncompiled") return explainDiagnostic(t, halt.detail);
  if (halt.code === "excess") return explainProgramExcess(t, halt.detail);
  if (halt.code === "setting") return explainSetting(t, halt.detail as SettingFault);
  if (halt.code === "exit") return code(`System.exit(${halt.detail})`);
  if (halt.code === "protected") {
    return t(
      `The program tried to delete or replace ${code(halt.detail)}. ` +
        "On your disk it may do that only to what it wrote, " +
        "or to a folder that holds nothing but job output. Remove it yourself, if it should go.",
      `程序试图删除或覆盖 ${code(halt.detail)}。` +
        "在你的磁盘上，程序只能删除自己写的文件，或只含作业输出的文件夹。如果确实不要了，请手动删除。",
    );
  }
  if (halt.code === "jobControlHangs") {
    const start = code("new Thread(control).start()");
    const wait = code("while (!control.allFinished()) Thread.sleep(500)");
    return t(
      `On Hadoop this program would hang: ${code("JobControl.run()")} does not return when its jobs have ended, ` +
        `but only when another thread calls ${code("stop()")}. ` +
        `Start it with ${start}, wait with ${wait}, and then call ${code("control.stop()")}.`,
      `这个程序在 Hadoop 上会一直卡住：作业全部结束后 ${code("JobControl.run()")} 并不返回，` +
        `要等另一个线程调用 ${code("stop()")} 才返回。` +
        `请用 ${start} 启动它，用 ${wait} 等待，然后调用 ${code("control.stop()")}。`,
    );
  }
  if (halt.code === "notAnArgument") {
    return t(
      `The program tried to append to ${code(halt.detail)}. ` +
        "On your disk it may do that only to a file that it made in this run, " +
        "or that lies under one of its arguments. To allow it, add the file or its folder to the arguments.",
      `程序试图向 ${code(halt.detail)} 追加内容。` +
        "在你的磁盘上，程序只能追加到自己在本次运行中创建的文件，或位于它的某个参数之下的文件。" +
        "如果要允许，请把这个文件或它所在的文件夹加到参数里。",
    );
  }
  return {
    steps: t("It has used up its budget of steps.", "程序用完了允许的步数。"),
    idle: t(
      "It has run for 30 seconds without reading a record. That may be an endless loop, or just a long computation.",
      "程序已经运行了 30 秒，其间没有读取任何记录。这可能是死循环，也可能只是计算量很大。",
    ),
    searching: t(
      "It has run for 30 seconds without reading a record, and a regex is still searching. " +
        `One with nested repeats, such as ${code("(a*)+")}, can backtrack for years.`,
      "程序已经运行了 30 秒，其间没有读取任何记录，而正则表达式还在匹配。" +
        `${code("(a*)+")} 这类嵌套的重复可能会回溯很多年。`,
    ),
    time: t("It has run out of time.", "程序超时了。"),
    memory: t(
      "Its objects take more than 1 GiB. An endless loop may be filling a list or a map.",
      "程序的对象占用超过了 1 GiB。可能有死循环在不停地往 List 或 Map 里添加元素。",
    ),
    printing: t(
      "It has printed more than 256 MiB, perhaps in an endless loop.",
      "程序打印的内容超过了 256 MiB，可能是死循环。",
    ),
    writing: t(
      "It has written 256 MiB without reading a record. That may be an endless loop, or a program that generates data.",
      "程序写出了 256 MiB，其间没有读取任何记录。这可能是死循环，也可能是程序在生成数据。",
    ),
    jobs: t(
      "It has submitted 1,000 jobs. That may be an endless loop, or just a long chain.",
      "程序已经提交了 1000 个作业。这可能是死循环，也可能只是作业链很长。",
    ),
    backtracking: t(
      "A regex repeats a group millions of times, and has no room to remember them all. " +
        `Repeat a class of characters instead: ${code("[ab]*")} in place of ${code("(a|b)*")}.`,
      "正则表达式把一个分组重复了几百万次，已经没有空间记录这些位置。" +
        `请改为重复字符类，例如用 ${code("[ab]*")} 代替 ${code("(a|b)*")}。`,
    ),
  }[halt.detail];
}

function inChinese(problem: Exclude<CompileProblem, { code: "unsupported" }>): string {
  switch (problem.code) {
    case "tooComplex":
      return "代码嵌套太深或太长，Shufflescope 无法处理";
    case "illegalCharacter":
      return `非法字符：'${problem.character}'`;
    case "fullWidthCharacter":
      return `非法字符：'${problem.character}'。这是全角（中文）标点，要换成英文的 ${problem.meant}`;
    case "notUtf8":
      return "不可映射的字符：这段文字不是以 UTF-8 保存的（可能是 GBK）。请按文件自己的编码读取它，或者重新输入这段文字";
    case "unclosedComment":
      return "未结束的注释";
    case "unclosedLiteral":
      return "字符串或字符字面量没有结束，或格式不对";
    case "illegalEscape":
      return "非法转义符";
    case "badNumber":
      return "数字格式不对，或者过大";
    case "expected":
      return `需要 ${problem.token}`;
    case "notAStatement":
      return "不是语句";
    case "returnTypeRequired":
      return "方法声明无效；需要返回类型";
    case "unknownType":
      return `找不到符号：类 ${problem.name}${problem.import ? `。请导入 ${problem.import}` : ""}`;
    case "misspeltImport":
      return `找不到符号：类 ${problem.imported}。应该导入 ${problem.meant}`;
    case "emptyImport":
      return `${problem.imported} 没有导入这段代码用到的任何类。应该导入 ${problem.meant.join(" 和 ")}`;
    case "wrongImport":
      return `导入 ${problem.imported} 不对，这段代码需要的是 ${problem.meant.join(" 和 ")}`;
    case "unknownVariable":
      return `找不到符号：变量 ${problem.name}`;
    case "unknownMember":
      return `找不到符号：${problem.owner} 中的 ${problem.member}`;
    case "ambiguous":
      return `对 ${problem.name} 的引用不明确：${problem.first} 和 ${problem.second} 都匹配`;
    case "duplicate":
      return `已经定义过 ${problem.name}`;
    case "private":
      return `${problem.member} 在 ${problem.owner} 中是 private 访问控制`;
    case "staticContext":
      return `无法从静态上下文中引用非静态的 ${problem.member}`;
    case "noJumpTarget":
      return "标签未定义，或者这里没有可以跳出的语句";
    case "incompatible":
      return `不兼容的类型：${problem.found} 无法转换为 ${problem.expected}`;
    case "noSuitableMethod":
      return `对于 ${problem.call}，找不到合适的方法；现有的是 ${problem.candidates.join("、")}`;
    case "badOperands":
      return `运算符 '${problem.operator}' 的操作数类型错误：${problem.operands}`;
    case "typeArgumentCount":
      return `${problem.class} 的类型参数数目错误；需要 ${problem.required} 个`;
    case "unexpectedType":
      return `意外的类型：这里不能使用 ${problem.found}`;
    case "needlessPattern":
      return `表达式类型 ${problem.found} 是模式类型 ${problem.pattern} 的子类型`;
    case "cannotInfer":
      return "这里无法推断类型";
    case "notFunctional":
      return `这个 lambda 表达式或方法引用与 ${problem.target} 不匹配`;
    case "notAVariable":
      return "这里需要变量";
    case "notAConstant":
      return "这里需要常量表达式";
    case "assignsFinal":
      return `无法为 final 变量 ${problem.name} 赋值`;
    case "notEffectivelyFinal":
      return `${problem.name} 在 lambda 表达式或内部类中使用，必须是 final 或实际上的 final`;
    case "unassigned":
      return `可能尚未初始化变量 ${problem.name}`;
    case "missingReturn":
      return "缺少返回语句或返回值";
    case "unreachable":
      return "无法访问的语句";
    case "notExhaustive":
      return "switch 表达式没有在所有情况下给出值";
    case "unreported":
      return `未报告的异常 ${problem.exception}；必须捕获它，或声明抛出`;
    case "abstract":
      return `${problem.class} 是抽象的；无法实例化`;
    case "abstractCall":
      return `无法直接访问抽象方法 ${problem.method}`;
    case "unimplemented":
      return `${problem.class} 不是抽象的，并且未覆盖抽象方法 ${problem.method}`;
    case "overridesNothing":
      return "方法不会覆盖或实现超类型的方法";
    case "badOverride":
      return `这个方法无法覆盖 ${problem.method}：返回类型、修饰符或异常不同`;
    case "badBody":
      return "方法必须有方法体，或者声明为 abstract";
    case "badSupertype":
      return `这里无法继承 ${problem.class}`;
    case "misplacedConstructorCall":
      return "对 this 或 super 的调用必须是构造器中的第一个语句";
    case "badRecord":
      return RECORD_RULES[problem.rule];
    case "openSubclass":
      return "需要 sealed、non-sealed 或 final 修饰符";
    case "misplacedAnnotation":
      return `注解 @${problem.name} 不适用于这种声明`;
  }
}

const RECORD_RULES: Record<RecordClassRule, string> = {
  componentName: "记录组件的名称非法：Object 有同名的方法",
  instanceField: "字段声明必须为 static；请把它改成记录组件",
  instanceInitializer: "记录中不允许使用实例初始化块",
  superclass: "记录不能继承类",
  accessor:
    "记录中的访问器方法无效：它必须是 public 的，不能是 static 的，要返回组件的类型，并且不能有 throws 子句",
  otherConstructor: "这个构造器不是规范构造器，所以它的第一个语句必须调用另一个构造器",
  parameterNames: "规范构造器无效：参数名必须与记录组件的名称相同",
  constructorAccess: "规范构造器无效：它的访问权限不能低于记录本身",
  canonicalConstructor: "规范构造器无效：它不能调用其他构造器，也不能有 throws 子句",
  compactReturn: "紧凑构造器无效：它不能包含 return 语句",
};
