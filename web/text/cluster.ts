// Why the model cluster refuses a job, or gives it up.

import type { ClusterFault, ClusterLimit, ContainerRole } from "../wasm/engine.js";
import { code, type Translate } from "./translate.ts";
import { figure } from "./units.ts";

const MEMORY_PROPERTIES: Record<ContainerRole, string> = {
  master: "yarn.app.mapreduce.am.resource.mb",
  map: "mapreduce.map.memory.mb",
  reduce: "mapreduce.reduce.memory.mb",
};

export function explainClusterFault(t: Translate, fault: ClusterFault): string {
  switch (fault.kind) {
    case "stopped": {
      const [maps, reduces] = ["map", "reduce"].map((kind) => code(`mapreduce.${kind}.maxattempts`));
      return t(
        `This task has used up its attempts, since the cluster was told to fail them. That fails the whole job. ${maps} and ${reduces} allow 4 by default.`,
        `集群被设置为让这个任务的尝试失败，它的尝试次数已经用完，于是整个作业失败。${maps} 和 ${reduces} 默认允许 4 次。`,
      );
    }
    case "blockMissing":
      return t(
        `Every node that had block ${fault.block} of ${code(fault.path)} is dead, so no attempt can read it. Raise ${code("dfs.replication")}, or kill fewer nodes.`,
        `存有 ${code(fault.path)} 第 ${fault.block} 块的节点全部宕机，任何尝试都读不到它。请调大 ${code("dfs.replication")}，或少关几个节点。`,
      );
    case "ringAboveHeap":
      return t(
        `The ring buffer needs ${figure(fault.ring)} MB, but a map's JVM has a heap of only ${figure(fault.heap)} MB. Lower ${code("mapreduce.task.io.sort.mb")}, or raise ${code(MEMORY_PROPERTIES.map)}: the heap is 80% of that, unless -Xmx sets it.`,
        `环形缓冲区需要 ${figure(fault.ring)} MB，而 map 的 JVM 堆只有 ${figure(fault.heap)} MB。请调小 ${code("mapreduce.task.io.sort.mb")}，或调大 ${code(MEMORY_PROPERTIES.map)}：没有用 -Xmx 指定时，堆是它的 80%。`,
      );
    case "containerTooLarge": {
      const [asked, most, property] = [
        figure(fault.asked),
        figure(fault.most),
        code(MEMORY_PROPERTIES[fault.role]),
      ];
      const outcome =
        fault.role === "master"
          ? t("So YARN refuses the job.", "因此 YARN 拒绝了这个作业。")
          : t("So the ApplicationMaster kills the job.", "因此 ApplicationMaster 终止了作业。");
      return t(
        `The job asks for a container of ${asked} MB, but a container must fit on one node, and a node has ${most} MB. ${outcome} Lower ${property}, or give the nodes more memory.`,
        `作业申请了 ${asked} MB 的容器，但一个容器必须放得进一个节点，而每个节点只有 ${most} MB。${outcome}请调小 ${property}，或给节点更多内存。`,
      );
    }
    case "noRoom":
      return t(
        `The ApplicationMaster runs on the only live node, and leaves no room there for a container of ${figure(fault.asked)} MB. Hadoop would wait forever, so the model stops here. Add a node, or give the nodes more memory.`,
        `ApplicationMaster 占着唯一存活的节点，那里已放不下 ${figure(fault.asked)} MB 的容器。Hadoop 会一直等下去，所以模型在这里停止。请增加节点，或给节点更多内存。`,
      );
    case "noNodes":
      return t(
        "Every node is dead. Hadoop would wait for one to come back, so the model stops here. Kill fewer nodes.",
        "所有节点都宕机了。Hadoop 会一直等待节点恢复，所以模型在这里停止。请少关几个节点。",
      );
    case "masterLost":
      return t(
        `The ApplicationMaster died with its node, and has used up its attempts: ${code("mapreduce.am.max-attempts")} allows ${fault.attempts}. So the job fails.`,
        `ApplicationMaster 随所在节点一起宕机，尝试次数也已用完（${code("mapreduce.am.max-attempts")} 允许 ${fault.attempts} 次），于是作业失败。`,
      );
    case "pastLimit":
      return explainLimit(t, fault.limit, figure(fault.most));
  }
}

function explainLimit(t: Translate, limit: ClusterLimit, most: string): string {
  switch (limit) {
    case "tasks":
      return t(
        `The model cluster runs at most ${most} tasks, maps and reducers together. Use larger blocks or splits, or the local runner.`,
        `模型集群最多运行 ${most} 个任务（map 和 reducer 合计）。请调大块或切片，或改用本地运行。`,
      );
    case "fetches":
      return t(
        `On the model cluster, maps times reducers may be at most ${most}. Use fewer of either, or the local runner.`,
        `在模型集群上，map 数乘以 reducer 数最多为 ${most}。请减少其中之一，或改用本地运行。`,
      );
    case "blocks":
      return t(
        `The model cluster stores at most ${most} blocks. Use a larger block size.`,
        `模型集群最多存放 ${most} 个块。请调大块大小。`,
      );
    case "attempts":
      return t(
        `The model stops after ${most} attempts, and this job has not ended. Allow fewer attempts, or give the nodes more memory.`,
        `模型最多运行 ${most} 次尝试，而这个作业还没有结束。请减少允许的尝试次数，或给节点更多内存。`,
      );
    case "hours":
      return t(
        `The model's clock stops after ${most} hours, and this job has not ended. Lower the clock's scale, or make the slow nodes less slow.`,
        `模型的时钟最多走 ${most} 小时，而这个作业还没有结束。请调小时钟的放大倍数，或让慢节点快一些。`,
      );
  }
}
