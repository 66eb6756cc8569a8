import { useEffect, useState } from "preact/hooks";
import type { Replay, ReplayStatus } from "../../state/replay.ts";
import { useStore } from "../../state/store.ts";
import { useText } from "../../ui/useText.ts";

/** The slider passes over many jobs on its way to one. */
const DEBOUNCE_MS = 250;

/** Stands in for the views of a job that a long chain has released, and brings that job back. */
export function ReleasedJob({ replay, job }: { replay: Replay; job: number }) {
  const t = useText();
  const { runner } = useStore();
  const [attempt, setAttempt] = useState(0);
  const [hasStarted, setStarted] = useState(false);
  const [isStopped, setStopped] = useState(false);
  useEffect(() => {
    if (isStopped) return;
    const show = (outcome = replay.known(job)) => {
      const isOpen = runner.program.value?.replay === replay && runner.jobShown.value === job;
      if (outcome && isOpen) runner.outcome.value = outcome;
      return outcome;
    };
    if (show()) return;
    const timer = setTimeout(() => {
      replay.run(job).then(show);
      setStarted(true);
    }, DEBOUNCE_MS);
    return () => {
      clearTimeout(timer);
      replay.cancel();
    };
  }, [runner, replay, job, attempt, isStopped]);

  const again = (
    <button
      type="button"
      class="button"
      onClick={() => {
        setStarted(false);
        setStopped(false);
        setAttempt(attempt + 1);
      }}
    >
      {t("Run up to this job", "运行到这个作业")}
    </button>
  );
  const number = job + 1;
  const why = t(
    `To save memory, the files of job ${number} were not kept. `,
    `为了节省内存，作业 ${number} 的文件没有保留。`,
  );
  const status: ReplayStatus | undefined = isStopped
    ? undefined
    : hasStarted
      ? replay.status.value
      : { kind: "running" };
  switch (status?.kind) {
    case "running":
      return (
        <div class="notice running" role="status">
          <p>
            {why + t("The program is running again…", "正在重新运行程序…")}{" "}
            {status.progress && (
              <span aria-hidden="true">
                {t(
                  `Job ${status.progress.job} of ${status.progress.jobs}`,
                  `第 ${status.progress.job} 个作业，共 ${status.progress.jobs} 个`,
                )}
              </span>
            )}
          </p>
          <button type="button" class="button" onClick={() => setStopped(true)}>
            {t("Stop", "停止")}
          </button>
        </div>
      );
    case "differs":
      return (
        <div class="notice warning" role="status">
          <p>
            {why +
              t(
                "The program ran again, but that job did something else this time, so it is not shown. " +
                  "A new run keeps the job that is open.",
                "程序重新运行了一次，但这个作业的结果和原来不同，所以不显示。重新运行整个程序，就会保留当前打开的作业。",
              )}
          </p>
          <button type="button" class="button" onClick={() => runner.restart()}>
            {t("Run again", "重新运行")}
          </button>
        </div>
      );
    case "crashed":
      return (
        <div class="notice error" role="alert">
          <div>
            <p>
              {why + t("The engine stopped while it ran the program again.", "重新运行程序时，引擎停止了。")}
            </p>
            <pre>{status.message}</pre>
          </div>
          {again}
        </div>
      );
    default:
      return (
        <div class="notice" role="status">
          <p>{why}</p>
          {again}
        </div>
      );
  }
}
