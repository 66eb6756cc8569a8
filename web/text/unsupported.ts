// What a Java program uses and Shufflescope lacks. The engine gives either a name in code, or one of these phrases.

import { type Phrases, translatePhrase } from "./phrases.ts";
import type { Translate } from "./translate.ts";

export const PHRASES: Phrases = [
  // The language.
  ["Java 21's patterns in a switch", "Java 21 中 switch 里的模式匹配"],
  ["Java 21's record patterns", "Java 21 的 record 模式"],
  ["Lombok's @Builder on a method", "方法上的 Lombok 注解 @Builder"],
  ["Lombok's {}", "Lombok 的 {}"],
  ["reflection on a constructor that has parameters", "对带参数的构造方法使用反射"],

  // Key fields.
  ["KeyFieldBasedComparator for a key that is not a Text", "对不是 Text 的键使用 KeyFieldBasedComparator"],
  ["a -k option with a negative position", "位置为负数的 -k 选项"],

  // Threads.
  ["threads that share a volatile field", "共用 volatile 字段的线程"],
  ["threads that wait for each other", "互相等待的线程"],
  ["a thread that sleeps while another thread runs", "一个线程休眠时另一个线程运行"],
  ["sleeping in a program whose threads use synchronized", "在线程使用 synchronized 的程序里休眠"],
  ["System.exit before a thread has been joined", "还没有 join 某个线程就调用 System.exit"],
  ["an UncaughtExceptionHandler for the main thread", "主线程的 UncaughtExceptionHandler"],
  ["the text of a Future", "把 Future 转成文本"],

  // Numbers and text.
  ["numbers of more than {} bits", "超过 {} 位的数"],
  ["numbers in the locale {}", "区域设置 {} 的数字格式"],
  ["money in the locale {}", "区域设置 {} 的货币格式"],
  ["percentages in the locale {}", "区域设置 {} 的百分比格式"],
  ["scanning in the locale {}", "按区域设置 {} 使用 Scanner"],
  ["changing case in the locale {}", "按区域设置 {} 转换大小写"],
  ["the default locale {}", "把 {} 设为默认的区域设置"],
  ["the language tag {}", "语言标签 {}"],
  ["currency codes", "货币代码"],
  ["comparing number formats", "比较数字格式"],
  ["formatting the BigDecimal {} with {}", "把 BigDecimal {} 按 {} 格式化"],
  ["the format {}", "格式 {}"],
  ["Character.getNumericValue of {}", "对 {} 调用 Character.getNumericValue"],
  ["the charset {}", "字符集 {}"],
  ["a Writer of UTF-16 with a byte order mark", "写出带字节顺序标记的 UTF-16 的 Writer"],
  ["an array in a HashCodeBuilder", "把数组传给 HashCodeBuilder"],
  ["joining a range of a primitive array", "连接基本类型数组的一部分"],

  // Regexes.
  ["canonical equivalence in a regex", "正则表达式中的规范等价"],
  ["nesting more than {} deep", "超过 {} 层的嵌套"],
  ["`{}` without a plain set on each side", "两边不都是普通字符集合的 {}"],
  ["a count with nothing of its own to repeat, as in `{}`", "没有重复对象的次数，例如 {}"],
  ["a lookbehind with a character past U+FFFF in it or after it", "其中或其后有 U+FFFF 以上字符的后行断言"],
  ["the grapheme boundary `{}`", "字素边界 {}"],
  ["the grapheme cluster `{}`", "字素簇 {}"],
  ["a character by name, `{}`", "按名称指定字符，即 {}"],
  ["the character property `{}`", "字符属性 {}"],

  // Dates and times.
  ["dates in the locale {}", "区域设置 {} 的日期格式"],
  ["the names of months and days in the locale {}", "区域设置 {} 中月份和星期的名称"],
  ["the name of a time zone in the locale {}", "区域设置 {} 中时区的名称"],
  ["the name of a time zone without a time", "没有时间时的时区名称"],
  ["the full name of a time zone", "时区的全称"],
  ["the time zone {} before {}", "时区 {} 在 {} 年以前的时间"],
  ["the time zone {} at {}", "时区 {} 中的时刻 {}"],
  ["the time zone {}", "时区 {}"],
  ["the offset pattern {}", "时区偏移的格式 {}"],
  ["the letter {} in a DateTimeFormatter's pattern", "DateTimeFormatter 格式中的字母 {}"],
  ["parsing a date from an aligned week", "根据对齐周（aligned week）解析日期"],
  ["parsing a TemporalField of your own", "解析自定义的 TemporalField"],
  ["adding to a Calendar's ERA or AM_PM", "对 Calendar 的 ERA 或 AM_PM 做加法"],
  ["rolling a Calendar's {}", "对 Calendar 的 {} 调用 roll"],
  ["GregorianCalendar.from a date before 1583", "对 1583 年以前的日期调用 GregorianCalendar.from"],

  // Files and addresses.
  ["writing over a file without TRUNCATE_EXISTING or APPEND", "不带 TRUNCATE_EXISTING 或 APPEND 而覆盖文件"],
  ["reading a URL from the network", "从网络读取 URL"],
  ["a URL of protocol {}", "协议为 {} 的 URL"],
  ["a URLConnection with no input", "没有输入的 URLConnection"],
  ["an IPv6 address in a {}", "{} 中的 IPv6 地址"],
  ["{}, which looks up hosts", "会查询主机地址的 {}"],

  // XML.
  ["XML 1.1", "XML 1.1"],
  ["XML with a DOCTYPE", "带 DOCTYPE 的 XML"],
  ["XML whose bytes are not {}", "字节不符合 {} 编码的 XML"],
  ["writing XML with namespaces", "写出带命名空间的 XML"],
  ["writing XML with {}", "按 {} 写出 XML"],
  ["writing XML in {}", "用 {} 编码写出 XML"],
  ["writing the XML node {}", "写出 XML 节点 {}"],
  ["writing a character that XML does not allow", "写出 XML 不允许的字符"],
  ["writing HTML with a Transformer", "用 Transformer 写出 HTML"],

  // Hadoop.
  ["the codec {}", "编解码器 {}"],
  ["a codec with another codec's compressor", "让编解码器使用另一个编解码器的压缩器"],
  ["the compression of {} in an archive", "归档文件中 {} 的压缩方式"],
  ["the compression of {}", "{} 的压缩方式"],
  ["the link or special file {} in an archive", "归档文件中的链接或特殊文件 {}"],
  ["a ZIP64 archive", "ZIP64 格式的归档文件"],
  ["bzip2 blocks of a stream of your own", "从自定义的流中按块读取 bzip2"],
  ["bzip2 in the mode {}", "以 {} 模式读取 bzip2"],
  ["getPos of this compressed stream", "对这种压缩流调用 getPos"],
  ["NLineInputFormat on a compressed file", "对压缩文件使用 NLineInputFormat"],
  [
    "getClosest before a key, in a MapFile of compressed blocks",
    "在按块压缩的 MapFile 中用 getClosest 向前查找",
  ],
  ["a join operator of your own", "自定义的连接运算符"],
  ["a join expression that is only a table", "只有一张表的连接表达式"],
  ["a backslash in a join expression", "连接表达式中的反斜杠"],
  ["serializing a tuple of more than 64 values", "序列化超过 64 个值的元组"],
  ["a mapper that overrides run, after the first link of a chain", "链中第一环之后重写了 run 的 Mapper"],
  ["nextKeyValue after the first link of a chain", "在链的第一环之后调用 nextKeyValue"],
  ["an old-API combiner during the shuffle", "在 Shuffle 期间运行旧 API 的 Combiner"],
  ["calling a stock collector's combiner", "调用内置收集器的 Combiner"],
  ["using a task's context outside that task", "在任务之外使用该任务的 Context"],
  ["the counter {}", "计数器 {}"],
  ["the counters of {}", "{} 的计数器"],
  ["changing the framework's counter {}", "修改框架的计数器 {}"],
  ["serializing the framework's counters", "序列化框架的计数器"],
  ["changing a job's working folder", "修改作业的工作目录"],
  ["the option -tokenCacheFile", "选项 -tokenCacheFile"],
  ["CDATA or a character reference in a configuration file", "配置文件中的 CDATA 或字符引用"],
];

export function featureName(t: Translate, what: string): string {
  return translatePhrase(t, PHRASES, what);
}
