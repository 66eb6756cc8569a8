import { useEffect, useState } from "preact/hooks";
import { completed, type Obstacle, ObstacleError } from "../../exercise/draft.ts";
import { type Exercise, writeExercise } from "../../exercise/exercise.ts";
import { rerunName } from "../../exercise/names.ts";
import { explainObstacle } from "../../exercise/obstacleWording.ts";
import { startWorker } from "../../state/answerWorkers.ts";
import { useStore } from "../../state/store.ts";
import type { Work } from "../../state/work.ts";
import { ErrorText } from "../../ui/ErrorText.tsx";
import { useText } from "../../ui/useText.ts";
import { Handouts } from "./Handouts.tsx";
import type { SectionProps } from "./section.ts";

type Test = { running: AbortController } | { ready: Exercise } | { obstacle: Obstacle };

/** Nothing can be given out until the exercise, as it is now, has passed its test. */
export function ShareSection({ exercise, change }: SectionProps) {
  const t = useText();
  const { draft, opener } = useStore();
  const [test, setTest] = useState<Test & { of: Work }>();
  const current = test?.of === draft.work.value ? test : undefined;
  const running = current && "running" in current ? current.running : undefined;
  useEffect(() => () => running?.abort(), [running]);

  async function run(): Promise<void> {
    const running = new AbortController();
    const marker = { start: startWorker, stopped: running.signal };
    const work = draft.work.value;
    const show = (test: Test) => setTest({ ...test, of: draft.work.value });
    const isWanted = () => !running.signal.aborted && work === draft.work.value;
    show({ running });
    try {
      const ready = await completed(exercise, marker);
      if (!isWanted()) return;
      // A draft that was taken over unchanged has not been saved yet.
      change({});
      // The class is marked by what was given out, whatever happens to the open job afterwards.
      draft.edit({ testedExercise: writeExercise(ready) });
      show({ ready });
    } catch (error) {
      if (!isWanted()) return;
      if (error instanceof ObstacleError) show({ obstacle: error.obstacle });
      else opener.report(error);
    }
  }

  const obstacle = current && "obstacle" in current ? current.obstacle : undefined;
  const kind = obstacle?.code === "solutionFails" ? obstacle.verdict.run?.trial.kind : undefined;
  const rerun = kind === "asWritten" ? undefined : kind;
  const { rules } = exercise;
  return (
    <section>
      <h3>{t("5. Give it out", "5. 发布")}</h3>
      {current && "ready" in current ? (
        <Handouts exercise={current.ready} />
      ) : (
        <div class="actions">
          <button
            type="button"
            class="button primary"
            onClick={({ detail }) => (running ? detail <= 1 && setTest(undefined) : run())}
          >
            {running ? t("Stop the test", "停止测试") : t("Test it, and get the link", "测试并生成链接")}
          </button>
          <span class="hint" role="status">
            {running
              ? t("Testing…", "正在测试…")
              : t(
                  "Your solution makes the expected output, and must pass every check itself.",
                  "预期输出由你的参考答案生成，它自己也必须通过所有检查。",
                )}
          </span>
        </div>
      )}
      {obstacle && (
        <div class="notice error" role="alert">
          <ErrorText text={explainObstacle(t, obstacle)} />
          {rerun && (
            <button
              type="button"
              class="button"
              onClick={() =>
                change({ rules: { ...rules, reruns: rules.reruns.filter((other) => other !== rerun) } })
              }
            >
              {t(`Do not run answers ${rerunName(t, rerun)}`, `不再检查这一项：${rerunName(t, rerun)}`)}
            </button>
          )}
        </div>
      )}
    </section>
  );
}
