// Why a job's answer on the cluster is not its answer on the local runner.

import type { Difference, DifferenceCause, DifferenceSymptom } from "../wasm/engine.js";
import type { Words } from "./advice.ts";
import { taskName } from "./names.ts";
import { code, type Translate } from "./translate.ts";
import { count } from "./units.ts";

export function describeDifference(t: Translate, difference: Difference): Words {
  const { symptom } = difference;
  const title = {
    line: t("The answer on the cluster differs from the local runner's", "集群上的结果和本地运行的不一样"),
    failsOnCluster: t(
      "It fails on the cluster, and works on the local runner",
      "在集群上失败，本地运行却成功",
    ),
    failsLocally: t("It works on the cluster, and fails on the local runner", "在集群上成功，本地运行却失败"),
  }[symptom.kind];
  const parts = [
    symptom.kind === "line" && showSymptom(t, symptom),
    explainCause(t, difference),
    difference.hasOtherCauses && t("That is not the only cause.", "这不是唯一的原因。"),
  ];
  return { title, detail: parts.filter(Boolean).join(t(" ", "")) };
}

/** For a mistake that has a finding of its own. */
export function describeConfirmation(t: Translate, { symptom, hasOtherCauses }: Difference): string {
  const others = hasOtherCauses ? t(" That has another cause too.", "这还有别的原因。") : "";
  return t("We tried it both ways. ", "两种运行方式我们都试过了。") + showSymptom(t, symptom) + others;
}

/** Where the switch is, for advice on what only the cluster shows. */
export function pointToCluster(t: Translate): string {
  return t(
    `To run it there, choose “Run on: Cluster” in the page, or add ${code("--cluster")} on the command line.`,
    `要在集群上运行，请在页面里选择“运行方式：集群”，或在命令行加上 ${code("--cluster")}。`,
  );
}

function showSymptom(t: Translate, symptom: DifferenceSymptom): string {
  if (symptom.kind === "failsOnCluster") return t("It fails only on the cluster.", "它只在集群上失败。");
  if (symptom.kind === "failsLocally")
    return t("It fails only on the local runner.", "它只在本地运行时失败。");
  const file = code(symptom.file);
  const [onCluster, local] = [code(symptom.onCluster ?? ""), code(symptom.local ?? "")];
  // The lines of all the files are compared together, so no one file has the extra copy.
  if (symptom.local === null)
    return t(
      `On the cluster, the output has an extra line, ${onCluster}.`,
      `在集群上，输出多了一行 ${onCluster}。`,
    );
  if (symptom.onCluster === null)
    return t(
      `On the local runner, the output has an extra line, ${local}.`,
      `本地运行时，输出多了一行 ${local}。`,
    );
  return t(
    `A line of ${file} is ${onCluster} on the cluster, and ${local} on the local runner.`,
    `${file} 里有一行在集群上是 ${onCluster}，本地运行时是 ${local}。`,
  );
}

function explainCause(t: Translate, { cause, symptom }: Difference): string {
  switch (cause.kind) {
    case "unrepeatable":
      return cause.task
        ? t(
            `Two attempts at ${taskName(cause.task)} wrote different things. Hadoop may run a task again, so its output should not depend on random numbers, the time or the attempt's id.`,
            `${taskName(cause.task)} 的两次尝试输出了不同的内容。Hadoop 可能重新运行任务，所以任务的输出不应该依赖随机数、时间或尝试的编号。`,
          )
        : t(
            "Even two runs on the local runner differ, as they do if the code uses random numbers or the time. So your output may have other lines than these.",
            "即使都在本地运行，两次的结果也不一样；代码用到随机数或时间时就会这样。所以你的输出里可能不是这几行。",
          );
    case "fetchOrder":
      return t(
        "The cause is the order of a key's values. On a cluster, a reducer fetches the maps' outputs in whatever order they arrive. If the order matters, sort the values, or use a secondary sort.",
        "原因是同一个 key 的 value 顺序不同。在集群上，哪个 map 的输出先到，reducer 就先拿到哪个。如果顺序很重要，请先对 value 排序，或者使用二次排序。",
      );
    case "attempts":
      return (
        t(
          `The cause is that a task ran more than once, as ${taskName(cause.task)} did. `,
          `原因是有任务运行了不止一次，例如 ${taskName(cause.task)}。`,
        ) +
        (symptom.kind === "failsLocally"
          ? t(
              "A cluster tries a failed task again, and the local runner does not.",
              "集群会重试失败的任务，本地运行则不会。",
            )
          : t(
              "Hadoop throws away a failed or slower attempt's own output, but not a file that the attempt wrote by itself. " +
                "The next attempt then finds that file there, or adds the same lines again. Write only through the job's output, and do not depend on the attempt's id.",
              "失败或较慢的那次尝试，Hadoop 会丢弃它的正式输出，但不会删除它自己另外写的文件。" +
                "下一次尝试就会发现文件已经存在，或者把同样的内容再写一遍。请只通过作业的输出来写数据，也不要依赖尝试的编号。",
            ))
      );
    case "taskOrder":
      return t(
        "The cause is the order in which the tasks ran, which a cluster does not promise. That matters if several tasks use the same file. Give each task a file of its own.",
        "原因是任务运行的先后顺序不同，集群不保证这个顺序。多个任务使用同一个文件时，顺序就会影响结果。请让每个任务使用自己的文件。",
      );
    case "spills":
      return t(
        "The cause is that the spills hold other records, since on the cluster the mapper goes on writing during a spill. That changes what the combiner gets, and the order of a key's values. The answer must depend on neither.",
        "原因是每次溢写包含的记录不同：在集群上，溢写期间 Mapper 还在继续写。这会改变 Combiner 收到的记录，也会改变同一个 key 的 value 顺序。结果不应该依赖这两者。",
      );
    case "splits":
      return explainSplits(t, cause);
    case "names":
      return t(
        "The cause is that the code reads something about where it runs, such as the id of the job or of the task, or a split's hosts.",
        "原因是代码读取了和运行环境有关的信息，例如作业或任务的 ID，或者切片所在的主机。",
      );
    case "statics": {
      const field = cause.field ? code(cause.field) : t("a static field", "某个 static 字段");
      return t(
        `The cause is ${field}. On the local runner, the driver and all the tasks share their static fields. On a cluster, each has a JVM of its own. ` +
          `Pass a value to the tasks in the ${code("Configuration")}, and get one back with a counter or the output.`,
        `原因是 ${field}。本地运行时，Driver 和所有任务共用 static 字段；在集群上，它们各有自己的 JVM。` +
          `要把值传给任务，请用 ${code("Configuration")}；要从任务取回值，请用计数器或输出。`,
      );
    }
    case "notFound":
      return t("The cause was not found.", "没有找到原因。");
  }
}

function explainSplits(t: Translate, cause: Extract<DifferenceCause, { kind: "splits" }>): string {
  const { mapsOnCluster, localMaps } = cause;
  const reason = {
    blockSize: t(
      `The cluster cuts files into blocks of ${code("dfs.blocksize")}.`,
      `集群按 ${code("dfs.blocksize")} 把文件分成块。`,
    ),
    wantedMaps: t(
      `On a cluster, Streaming and the old API aim at ${code("mapreduce.job.maps")} maps, which is 2 by default.`,
      `在集群上，Streaming 和旧 API 会尽量切出 ${code("mapreduce.job.maps")} 个 map，默认是 2 个。`,
    ),
    combined: t("The cluster combines splits by node and by rack.", "集群按节点和机架来合并切片。"),
  }[cause.reason];
  const combiner = cause.hasCombiner
    ? t(
        " Check the combiner too, since it sees only one map's records.",
        "也请检查 Combiner，它只能看到一个 map 的记录。",
      )
    : "";
  return t(
    `The cause is that the splits differ: ${count(t, mapsOnCluster, "map")} on the cluster, and ${localMaps} on the local runner. ${reason} ` +
      `Look for code that remembers earlier records, such as a count or a skipped first line, or that depends on the order of values.${combiner}`,
    `原因是切片不同：集群上有 ${mapsOnCluster} 个 map，本地运行有 ${localMaps} 个。${reason}` +
      `请检查代码是否记住了之前的记录（例如计数、跳过第一行），或者依赖 value 的顺序。${combiner}`,
  );
}
