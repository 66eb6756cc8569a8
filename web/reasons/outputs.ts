import type { Translate } from "../text/translate.ts";
import type { Summary } from "../wasm/engine.js";
import type { Reasons } from "./reasons.ts";

export function fileCountReasons(t: Translate, { outputs, settings, maps }: Summary): Reasons {
  const writers = outputs.flatMap(({ task }) => (task ? [`${task.kind} ${task.number}`] : []));
  const tasks = settings.reducers > 0 ? settings.reducers : maps.length;
  const isOneEach = writers.length === tasks && new Set(writers).size === tasks;
  return [
    settings.reducers > 0
      ? t(
          "Each reducer writes its own output. Its input is sorted, but nothing is sorted across reducers.",
          "每个 reducer 写自己的输出。它的输入是有序的，但各个 reducer 之间不排序。",
        )
      : t(
          "With no reducers, each map writes its own output, and nothing is sorted.",
          "没有 reducer 时，每个 map 写自己的输出，不做任何排序。",
        ),
    isOneEach
      ? t("Each has one file, even if it is empty.", "每个任务有一个文件，即使是空的。")
      : t(
          "Usually each has one file. Here the output format, or the job's own code, chose which files to make.",
          "通常每个任务有一个文件。这里生成哪些文件，由输出格式或作业自己的代码决定。",
        ),
  ];
}

/** For a file in the output folder that no task owns. */
export function strayNote(t: Translate, { cluster }: Summary): string {
  return cluster
    ? t("No attempt that counts wrote this file.", "这个文件不是任何一次算数的尝试写的。")
    : t("No task wrote this file.", "这个文件不是任何任务写的。");
}
