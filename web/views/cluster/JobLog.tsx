import { useText } from "../../ui/useText.ts";
import type { History } from "../../wasm/engine.js";

export function JobLog({ history: { log, verdict } }: { history: History }) {
  const t = useText();
  const title = t("The job's log, as hadoop jar prints it", "作业日志（hadoop jar 的输出）");
  return (
    <details class="job-log" open>
      <summary>{title}</summary>
      {/* biome-ignore lint/a11y: the keyboard must be able to scroll it */}
      <pre tabIndex={0} role="group" aria-label={title} lang="en">
        {log.map(({ text }) => text).join("\n")}
      </pre>
      <p class="legend">
        {verdict === null
          ? t(
              "Hadoop would print nothing more, and go on waiting.",
              "Hadoop 不会再输出任何内容，只会继续等待。",
            )
          : t(
              "The times are modelled. Counters of file systems, CPU and memory are left out.",
              "时间是模型算出来的。文件系统、CPU 和内存的计数器没有列出。",
            )}
      </p>
    </details>
  );
}
