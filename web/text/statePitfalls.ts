// Advice on what outlives a record, a call or a task: reused objects, fields, statics and open outputs.

import type { Side } from "../wasm/engine.js";
import { describeDifference, pointToCluster } from "./differenceAdvice.ts";
import type { Wording } from "./pitfallWording.ts";
import { code, type Translate } from "./translate.ts";

export const STATE_PITFALLS = {
  keptObject: (t, found) => ({
    title: t(`${code(found.name)} is kept, and then refilled`, `${code(found.name)} 被保存之后又被重新填充`),
    detail: t(
      "The same object is used for record after record. " +
        "Every place that keeps it ends up holding the last one. Keep a copy.",
      "一条条记录用的都是同一个对象，保存它的每个地方最后都只剩最后一条记录。应当保存副本。",
    ),
    fix: t("Keep a copy", "改为保存副本"),
  }),

  secondLoop: (t) => ({
    title: t("This loop finds no values left", "这个循环已经没有 value 可读"),
    detail: t(
      "A key's values stream past once, and another loop has taken them. " +
        "Do the work in one loop, or copy the values into a list as they come.",
      "一个 key 的 value 只能读一遍，另一个循环已经把它们读走了。请在一个循环里完成，或者边读边把副本存进列表。",
    ),
  }),

  staleBytes: (t) => ({
    title: t(
      `${code("getBytes")} also gives bytes that are not the text's`,
      `${code("getBytes")} 还会带出多余的字节`,
    ),
    detail: t(
      `It returns the whole buffer. Past ${code("getLength()")} lies the tail of an earlier, longer line.`,
      `它返回的是整个缓冲区，${code("getLength()")} 之后是之前某个更长的行留下的内容。`,
    ),
    fix: t(`Use ${code("copyBytes")}`, `改用 ${code("copyBytes")}`),
  }),

  keyMoves: (t, found) => ({
    title: t("After the loop, the key is the group's last", "循环结束后，key 已经是组里的最后一个"),
    detail: t(
      "The key object is refilled along with each value: " +
        `here it began as ${code(found.first)} and ended as ${code(found.last)}. ` +
        "If you need the first, use or copy it before the loop.",
      `每读一个 value，key 对象也会被重新填充：这里它起初是 ${code(found.first)}，` +
        `最后是 ${code(found.last)}。如果需要第一个，请在循环之前使用或复制它。`,
    ),
  }),

  carriedOver: (t, found) => ({
    title:
      found.method === "map"
        ? t(`${code(found.name)} still holds the earlier lines`, `${code(found.name)} 里还留着前面各行的内容`)
        : t(
            `${code(found.name)} carries over from one key to the next`,
            `${code(found.name)} 会从一个 key 带到下一个 key`,
          ),
    detail: t(
      `One object handles all the calls of ${code(found.method)} in a task, and nothing resets this field. ` +
        "So each call starts with what the earlier calls left in it, and writes that too. " +
        `Unless that is what you want, reset it at the start of ${code(found.method)}, or make it a local variable.`,
      `一个任务里所有的 ${code(found.method)} 调用都由同一个对象处理，而这个字段从未被重置。` +
        "所以每次调用都是接着前面留下的内容继续，并把它们一起输出。" +
        `如果这不是你的本意，请在 ${code(found.method)} 的开头重置它，或者改用局部变量。`,
    ),
    fix: t("Reset it in each call", "每次调用时先重置"),
  }),

  unclearedField: (t, found) => ({
    title: t(
      `${code("readFields")} does not clear ${code(found.name)}`,
      `${code("readFields")} 没有清空 ${code(found.name)}`,
    ),
    detail:
      t("Hadoop reads record after record into the same object. ", "Hadoop 会把一条条记录读进同一个对象。") +
      (found.isOptional
        ? t(
            "So a record that lacks this field keeps the value of an earlier record.",
            "所以没有这个字段的记录，会沿用前面某条记录的值。",
          )
        : t(
            "This method only adds to the field, so each record also holds all the earlier ones.",
            "这个方法只往字段里添加内容，所以每条记录都会带上前面所有记录的内容。",
          )),
    fix: t("Clear it first", "先清空它"),
  }),

  staticAcrossJvms: (t, found) => ({
    title: t(
      `On ${found.isOnCluster ? "the" : "a"} cluster, ${nameSide(t, found.to)} ${found.isOnCluster ? "does" : "would"} not see what ${nameSide(t, found.from)} puts in ${code(found.name)}`,
      `在集群上，${nameSide(t, found.from)} 写入 ${code(found.name)} 的内容，${nameSide(t, found.to)} 是看不到的`,
    ),
    detail: explainJvms(t, found.isOnCluster) + explainPassing(t, found.from, found.to),
  }),

  staticAcrossTasks: (t, found) => ({
    title: found.isOnCluster
      ? t(
          `On the cluster, each of ${found.tasks} ${found.side} tasks has its own ${code(found.name)}`,
          `在集群上，${found.tasks} 个 ${found.side} 任务各有自己的 ${code(found.name)}`,
        )
      : t(
          `${found.tasks} ${found.side} tasks share ${code(found.name)} here, and would not on a cluster`,
          `在这里 ${found.tasks} 个 ${found.side} 任务共用 ${code(found.name)}，在集群上则不会`,
        ),
    detail:
      explainJvms(t, found.isOnCluster) +
      t(
        "On the local runner each task goes on from what the task before it left, so the two outputs can differ. " +
          `If each task should have its own, take out ${code("static")}. For one result over all the records, use one reducer.`,
        "本地运行时，每个任务都接着上一个任务留下的内容继续，所以两种运行方式的输出可能不同。" +
          `如果每个任务应当各用各的，请去掉 ${code("static")}；如果需要针对全部记录的结果，请只用一个 reducer。`,
      ),
  }),

  differsOnCluster: (t, found) => describeDifference(t, found.difference),

  neverClosed: (t, found) => ({
    title: t(`${code(found.name)} is never closed`, `${code(found.name)} 从未关闭`),
    detail:
      t(
        "What it writes waits in a buffer, and Hadoop closes only the job's own output. " +
          "So the file can be empty, or lack its end, and there is no error. ",
        "写入的内容会先留在缓冲区里，而 Hadoop 只负责关闭作业自己的输出。所以文件可能是空的，或者缺了结尾，而且不会报错。",
      ) +
      (found.ending
        ? t(
            `Close it in ${code(found.ending)}, which Hadoop calls at the end of the task.`,
            `请在 ${code(found.ending)} 里关闭它，Hadoop 会在任务结束时调用这个方法。`,
          )
        : t(
            `Call ${code("close()")} after the last write.`,
            `请在最后一次写入之后调用 ${code("close()")}。`,
          )),
    fix: t("Close it", "关闭它"),
  }),
} satisfies Partial<Wording>;

export function nameSide(t: Translate, side: Side): string {
  return {
    driver: t("the driver", "Driver"),
    map: t("a map task", "MapTask"),
    reduce: t("a reduce task", "ReduceTask"),
  }[side];
}

function explainJvms(t: Translate, isOnCluster: boolean): string {
  if (isOnCluster)
    return t(
      "On a cluster, the driver and each task have a JVM of their own, with their own static fields. Only the local runner shares them. ",
      "在集群上，Driver 和每个任务都有自己的 JVM，static 字段也各是各的。只有本地运行时才是共用的。",
    );
  return t(
    "Here, as in Hadoop's local mode, the driver and all the tasks run in one JVM, and so share their static fields. " +
      `On a cluster each task has a JVM of its own. ${pointToCluster(t)} `,
    `这里和 Hadoop 的本地模式一样，Driver 和所有任务都运行在同一个 JVM 里，所以共用 static 字段。在集群上，每个任务都有自己的 JVM。${pointToCluster(t)}`,
  );
}

/** The way to get a value from one side to another. */
export function explainPassing(t: Translate, from: Side, to: Side): string {
  if (from === "driver")
    return t(
      `Put the value in the job's ${code("Configuration")}, or a table in a cache file, and read it when the task starts.`,
      `请把这个值放进作业的 ${code("Configuration")}（一张表可以放进缓存文件），在任务开始时再读出来。`,
    );
  if (to === "driver")
    return t(
      "Use a counter, or write the value to the output, and read that after the job.",
      "请改用计数器，或者把这个值写进输出，等作业结束后再读取。",
    );
  return t(
    "Write the value as a pair, or work it out in an earlier job.",
    "请把这个值作为键值对输出，或者先用另一个作业把它算出来。",
  );
}
