// Advice on a program's classes: their imports, their types, and the methods that Hadoop calls.

import { list, simple, type Wording } from "./pitfallWording.ts";
import { code } from "./translate.ts";

export const CLASS_PITFALLS = {
  missingImport: (t, found) => ({
    title: t("Imports are missing", "缺少 import"),
    detail: t(
      `Java does not know ${list(found.classes.map(simple))} without them. Blogs often leave them out.`,
      `没有 import，Java 就不认识 ${list(found.classes.map(simple))}。博客里的代码常常把它们省略。`,
    ),
    fix: t("Add the imports", "补上 import"),
  }),

  wrongImport: (t, found) => ({
    title: t(
      `${code(found.imported)} is the wrong ${simple(found.meant)}`,
      `${code(found.imported)} 不是你要的 ${simple(found.meant)}`,
    ),
    detail: found.isOldApi
      ? t(
          "Hadoop has two APIs with much the same names: " +
            `the old ${code("mapred")} and the new ${code("mapreduce")}. This code uses the new one.`,
          `Hadoop 有两套名字相近的 API：旧的 ${code("mapred")} 和新的 ${code("mapreduce")}。这段代码用的是新 API。`,
        )
      : t(
          `An IDE offers several classes of this name. Hadoop's is ${code(found.meant)}.`,
          `IDE 会列出好几个同名的类，Hadoop 的是 ${code(found.meant)}。`,
        ),
    fix: t("Change the import", "改正 import"),
  }),

  otherApi: (t, found, edit) => ({
    title: found.isOld
      ? t(`${code(found.class)} belongs to the old API`, `${code(found.class)} 属于旧 API`)
      : t(`${code(found.class)} belongs to the new API`, `${code(found.class)} 属于新 API`),
    detail:
      t(
        `Hadoop has two APIs with much the same names. A ${code("Job")} takes classes of the new ${code("mapreduce")}, ` +
          `and a ${code("JobConf")} takes classes of the old ${code("mapred")}. `,
        `Hadoop 有两套名字相近的 API。${code("Job")} 只接受新 API（${code("mapreduce")}）的类，` +
          `${code("JobConf")} 只接受旧 API（${code("mapred")}）的类。`,
      ) +
      (found.class.startsWith("Identity")
        ? t(
            `In the new API, ${code("Mapper")} and ${code("Reducer")} themselves pass every pair through.`,
            `在新 API 里，${code("Mapper")} 和 ${code("Reducer")} 本身就会原样输出每条记录。`,
          )
        : t("Use one API for the whole job.", "同一个作业请只用一套 API。")),
    fix: t(
      `Use ${code(simple(edit.replace(".class", "")))}`,
      `改用 ${code(simple(edit.replace(".class", "")))}`,
    ),
  }),

  missedOverride: (t, found, edit) => ({
    title: t(`${code(found.declared)} never runs`, `${code(found.declared)} 从未运行`),
    detail: t(
      "It overrides nothing. " +
        `The method that is called is ${code(found.expected)}, so the inherited one runs in its place; ` +
        `a default ${code("map")} or ${code("reduce")} passes records straight through. ` +
        `${code("@Override")} makes the compiler catch this.`,
      "它没有覆盖任何方法。" +
        `实际被调用的是 ${code(found.expected)}，所以运行的是继承来的默认实现；` +
        `默认的 ${code("map")} 和 ${code("reduce")} 会原样输出记录。` +
        `加上 ${code("@Override")}，编译器就能发现这类问题。`,
    ),
    fix: t(`Rename it ${code(edit)}`, `改名为 ${code(edit)}`),
  }),

  ignoredCompare: (t) => ({
    title: t(`This ${code("compare")} is ignored`, `这个 ${code("compare")} 不会被调用`),
    detail: t(
      `Hadoop sorts and groups with ${code("compare(WritableComparable, WritableComparable)")}. ` +
        "The overload for Objects is never called, so the keys' own order holds.",
      `Hadoop 排序和分组时调用的是 ${code("compare(WritableComparable, WritableComparable)")}。` +
        "参数为 Object 的重载不会被调用，生效的仍是 key 自己的顺序。",
    ),
  }),

  comparatorWithoutKeys: (t) => ({
    title: t("This comparator has no keys to read into", "这个比较器没有用来反序列化的 key 对象"),
    detail: t(
      "It is given bytes, and needs two keys of its own to compare them as objects. " +
        `Without ${code("super(Key.class, true)")} in its constructor, ` +
        "its first use throws a NullPointerException.",
      "它收到的是字节，要有两个自己的 key 对象才能按对象比较。" +
        `构造器里没有 ${code("super(Key.class, true)")}，第一次比较就会抛出 NullPointerException。`,
    ),
    fix: t(`Pass ${code("true")}`, `传入 ${code("true")}`),
  }),

  noConstructor: (t, found) => ({
    title: t(
      `Hadoop cannot create a ${code(simple(found.class))}`,
      `Hadoop 无法创建 ${code(simple(found.class))}`,
    ),
    detail:
      t(
        "Hadoop builds this class itself, with a constructor that takes nothing. ",
        "这个类由 Hadoop 通过无参构造器创建。",
      ) +
      (found.isInner
        ? t(
            "That of an inner class takes the outer object, so a nested class must be static.",
            "内部类的构造器需要外部对象，所以嵌套的类必须是 static 的。",
          )
        : t(
            "Java supplies one only to a class that has no other.",
            "只有在没写任何构造器时，Java 才会自动提供它。",
          )),
    fix: found.isInner ? t("Make it static", "改为 static") : t("Add the constructor", "添加无参构造器"),
  }),

  inputKeyType: (t, found) => ({
    title: t(
      `The mapper's input key is a ${code(simple(found.given))}`,
      `Mapper 的输入 key 是 ${code(simple(found.given))}`,
    ),
    detail: t(
      `It is declared as ${code(simple(found.declared))}, but the input format decides. ` +
        "TextInputFormat gives a line's byte offset as a LongWritable, and the line as the value.",
      `它被声明为 ${code(simple(found.declared))}，但类型是由输入格式决定的。` +
        "TextInputFormat 给出的 key 是行的字节偏移量（LongWritable），value 才是这一行。",
    ),
  }),

  mapOutputType: (t, found) => ({
    title: t(
      `The mapper writes ${code(simple(found.received))}, and the job expects ${code(simple(found.expected))}`,
      `Mapper 输出的是 ${code(simple(found.received))}，作业期望的却是 ${code(simple(found.expected))}`,
    ),
    detail: t(
      "Hadoop does not see generics. " +
        `It takes the class from ${code(found.setter)}, or else from the job's output classes, ` +
        "which default to LongWritable and Text.",
      `Hadoop 看不到泛型。它从 ${code(found.setter)} 取得类型；没有设置时沿用作业的输出类型，` +
        "而后者默认是 LongWritable 和 Text。",
    ),
    fix: t("Set the class", "设置这个类型"),
  }),

  noHashCode: (t, found) => ({
    title: t(
      `${code(simple(found.class))} has no ${code("hashCode")}`,
      `${code(simple(found.class))} 没有 ${code("hashCode")}`,
    ),
    detail: t(
      "So the partitioner goes by the object's identity, and not by its fields. " +
        "Equal keys can go to different reducers, and on Hadoop to others in each run. " +
        "Hash the fields that decide a group.",
      "于是分区器依据的是对象本身，而不是它的字段。" +
        "相等的 key 可能被分到不同的 reducer，在 Hadoop 上每次运行还可能不一样。" +
        "应当对决定分组的字段计算哈希。",
    ),
    fix: t(`Add ${code("hashCode")}`, `添加 ${code("hashCode")}`),
  }),

  noToString: (t, found) => ({
    title: t(
      `${code(simple(found.class))} has no ${code("toString")}`,
      `${code(simple(found.class))} 没有 ${code("toString")}`,
    ),
    detail: t(
      `Text output prints ${code("toString()")}, and Object's is only the class's name and a hash.`,
      `文本输出写的是 ${code("toString()")} 的结果，而 Object 的默认实现只有类名和哈希值。`,
    ),
    fix: t(`Add ${code("toString")}`, `添加 ${code("toString")}`),
  }),

  unmirroredFields: (t, found) => ({
    title: t(
      `${code("readFields")} does not mirror ${code("write")}`,
      `${code("readFields")} 与 ${code("write")} 不对应`,
    ),
    detail: t(
      "The bytes carry no names, so order and types must be the same. " +
        `Written: ${list(found.written)}. Read: ${list(found.read)}.`,
      `字节里没有字段名，所以顺序和类型必须一致。写出的是 ${list(found.written)}；读入的是 ${list(found.read)}。`,
    ),
  }),
} satisfies Partial<Wording>;
