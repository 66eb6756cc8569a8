// The figures of a whole run on the model cluster, and where they come from.

import { code, type Translate } from "../text/translate.ts";
import { figure, size } from "../text/units.ts";
import type { History, Millis } from "../wasm/engine.js";
import type { Reasons } from "./reasons.ts";

export function seconds(t: Translate, time: Millis): string {
  return `${figure(Math.round(time / 100) / 10)} ${t("s", "秒")}`;
}

export function nodeName(node: number): string {
  return `node${node}`;
}

export function nodeNames(t: Translate, nodes: number[]): string {
  return nodes.map(nodeName).join(t(", ", "、"));
}

export function jobCounter({ counters }: History, name: string): number {
  return counters.find(([other]) => other === name)?.[1] ?? 0;
}

export function clockReasons(t: Translate, { costs, cluster, settings }: History): Reasons {
  const [least, most] = costs.containerMillis.map((time) => seconds(t, time));
  return [
    t(
      "The tasks really ran, but their times are modelled: the clock puts a price on the bytes and records that each one handled. Use it to compare runs, and not to predict a real cluster.",
      "任务是真正运行的，但时间是模型算出来的：时钟按每个任务实际处理的字节数和记录数计价。它适合用来比较两次运行，不能用来预测真实集群。",
    ),
    t(
      `Starting a container takes ${least} to ${most}. A disk moves ${costs.diskMibPerSecond} MiB a second, the network ${costs.rackMibPerSecond} within a rack and ${costs.crossRackMibPerSecond} between racks. ` +
        `A record costs ${costs.codeMicros} µs to read or write, and ${costs.sortMicros} µs in each sort or merge.`,
      `启动一个容器需要 ${least}到 ${most}。磁盘每秒 ${costs.diskMibPerSecond} MiB，网络在机架内每秒 ${costs.rackMibPerSecond} MiB、跨机架每秒 ${costs.crossRackMibPerSecond} MiB。` +
        `每条记录读或写一次 ${costs.codeMicros} µs，每经过一次排序或归并 ${costs.sortMicros} µs。`,
    ),
    costs.scale > 1 &&
      t(
        `Each byte and record counts ${figure(costs.scale)} times.`,
        `每个字节和每条记录都按 ${figure(costs.scale)} 倍计算。`,
      ) +
        (cluster.scale === undefined
          ? t(
              ` So a block of ${size(settings.blockSize)} takes as long as a real one of 128 MiB.`,
              `这样，一个 ${size(settings.blockSize)} 的块就相当于真实的 128 MiB 块。`,
            )
          : ""),
    t(
      `The seed, ${cluster.seed}, decides all that Hadoop leaves to chance. The same seed gives the same run.`,
      `Hadoop 中随机的部分都由随机种子 ${cluster.seed} 决定；种子相同，运行过程就完全相同。`,
    ),
  ];
}

export function attemptCountReasons(t: Translate, { settings }: History): Reasons {
  return [
    t(
      "An attempt is one run of a task, in a JVM of its own. Only one attempt at each task counts: the others' output and counters are thrown away.",
      "一次尝试（attempt）是任务在独立 JVM 中的一次运行。每个任务只有一次尝试算数，其余尝试的输出和计数器都被丢弃。",
    ),
    t(
      `A failed attempt is tried again, until ${settings.maps.maxAttempts} attempts at a map or ${settings.reduces.maxAttempts} at a reducer have failed (${code("maxattempts")}). ` +
        "A killed attempt did nothing wrong, and does not count toward that.",
      `失败的尝试会被重试，直到同一个 map 失败 ${settings.maps.maxAttempts} 次，或同一个 reducer 失败 ${settings.reduces.maxAttempts} 次（${code("maxattempts")}）。` +
        "被终止（killed）的尝试本身没有出错，不计入失败次数。",
    ),
  ];
}

export function localityReasons(t: Translate, history: History): Reasons {
  const [node, rack, other] = ["Data-local", "Rack-local", "Other local"].map((kind) =>
    code(`${kind} map tasks=${jobCounter(history, `${kind} map tasks`)}`),
  );
  return [
    t(`${node}: these ran on a node that their split names.`, `${node}：运行在切片指定的节点上。`),
    t(`${rack}: these ran in a rack with such a node.`, `${rack}：运行在这些节点所在的机架里。`),
    t(
      `${other}: these ran in another rack, or asked for no node. An urgent map, such as one that follows a failed attempt, asks for none, and so counts here wherever it runs.`,
      `${other}：运行在其他机架，或者没有指定节点。紧急的 map（比如失败后重试的）不指定节点，所以无论在哪里运行都算在这一项。`,
    ),
  ];
}

export function jobCounterReasons(t: Translate, history: History, name: string): Reasons {
  if (name.includes("local")) return localityReasons(t, history);
  return name.includes("time") ? clockReasons(t, history) : attemptCountReasons(t, history);
}

export function replicaReasons(t: Translate, history: History): Reasons {
  const { settings, nodes } = history;
  return [
    t(
      `The input counts as put into HDFS just before the job, in blocks of ${size(settings.blockSize)} (${code("dfs.blocksize")}), with ${settings.replication} of each (${code("dfs.replication")}).`,
      `输入视为在作业开始前刚上传到 HDFS：每块 ${size(settings.blockSize)}（${code("dfs.blocksize")}），每块 ${settings.replication} 个副本（${code("dfs.replication")}）。`,
    ),
    ...placementReasons(t, history),
    settings.replication > nodes.length &&
      t(
        `A node never gets two replicas of a block, so here each has only ${nodes.length}. HDFS calls that under-replicated, and carries on.`,
        `一个节点不会存放同一个块的两个副本，所以这里每块只有 ${nodes.length} 个。HDFS 称之为副本不足，但照常工作。`,
      ),
  ];
}

/** Only the steps that this cluster has the replicas, nodes and racks for. */
function placementReasons(t: Translate, { settings, nodes }: History): Reasons {
  const replicas = Math.min(settings.replication, nodes.length);
  const racks = new Set(nodes.map(({ rack }) => rack)).size;
  if (replicas === 1)
    return [
      t(
        "The only replica goes to any node, and is lost if that node dies.",
        "唯一的副本放在任意节点，那个节点宕机，数据就丢了。",
      ),
    ];
  if (racks === 1)
    return [
      t(
        "There is only one rack, so the replicas go to any nodes in it. A block outlives a node, but not the rack.",
        "只有一个机架，所以各个副本放在其中任意几个节点上。坏一个节点数据还在，整个机架坏了就没有了。",
      ),
    ];
  return [
    t(
      "The first replica goes to any node. The second goes to another rack, so that the block outlives a whole rack.",
      "第一个副本放在任意节点。第二个放在另一个机架，这样整个机架坏了数据也还在。",
    ),
    replicas >= 3 &&
      racks < nodes.length &&
      t(
        "The third goes to another node in the second one's rack, so that the block crosses between racks only once.",
        "第三个放在第二个所在机架的另一个节点，这样数据只需跨一次机架。",
      ),
    replicas >= 3 &&
      nodes.length < 2 * racks &&
      t(
        "If the second is on its rack's only node, the third goes to another rack.",
        "如果第二个副本所在的机架只有一个节点，第三个就放在别的机架。",
      ),
    replicas > 3 &&
      t(
        "The rest go anywhere, as long as no rack gets too many.",
        "其余副本随意放置，只要每个机架不放太多。",
      ),
  ];
}

export function deathReasons(t: Translate): Reasons {
  return [
    t(
      "Nobody is told that a node has died. Its heartbeats just stop, and the ResourceManager waits ten minutes before it gives the node up.",
      "节点宕机时没有人会收到通知，只是心跳停了。ResourceManager 要等十分钟才判定它失效。",
    ),
    t(
      "If a reducer has yet to finish then, the node's finished maps run again, because their output was on its own disk and not in HDFS. Its running attempts are replaced too, unless another attempt has finished their task.",
      "如果那时还有 reducer 没完成，它上面已完成的 map 就要重跑，因为 map 的输出在本地磁盘上，不在 HDFS 里。它上面正在运行的尝试也会被替换，除非别的尝试已经完成了那个任务。",
    ),
  ];
}

export function masterReasons(t: Translate, life: number): Reasons {
  return [
    t(
      "The ApplicationMaster runs the job. It asks the ResourceManager for containers every second, starts attempts in them, and decides which attempt counts. It takes a container itself, on the first node that reports enough room.",
      "ApplicationMaster 负责管理整个作业：每秒向 ResourceManager 申请容器，在容器里启动尝试，并决定哪次尝试算数。它自己也占一个容器，位于第一个报告有足够空间的节点上。",
    ),
    life > 0 &&
      t(
        "This is the second one, since the first died with its node. It keeps the tasks that had finished, unless their output was lost, and counts attempts from 1000.",
        "这是第二个 ApplicationMaster，第一个随节点一起宕机了。它保留已完成且输出没有丢失的任务，尝试编号从 1000 开始。",
      ),
  ];
}
