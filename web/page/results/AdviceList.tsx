import type { ComponentChildren } from "preact";
import type { AdviceText } from "../../text/advice.ts";
import type { Advice, Level } from "../../wasm/engine.js";
import type { Run } from "../engine/client.ts";
import { useStore, useText } from "../state/store.ts";
import { Sentence } from "../ui/text.tsx";
import { useQuery } from "../ui/useQuery.ts";

export function AdviceList({ run }: { run: Run }) {
  const t = useText();
  const answer = useQuery(async () => {
    const advice = await run.ask("advice");
    // Most runs draw none, so its wording is a download of its own.
    const wording = advice?.length ? await import("../../text/advice.ts") : undefined;
    return advice && { run, advice, describe: wording?.describeAdvice };
  }, [run]);
  const describe = answer?.describe;
  if (!describe) return null;
  return (
    // Advice about the last run stays until the new comes, but its fix would undo the latest edit.
    <ul class="advice" aria-label={t("Advice", "建议")} inert={answer.run !== run}>
      {answer.advice.map((advice, index) => (
        <AdviceItem key={index} advice={advice} words={describe(t, advice)} />
      ))}
    </ul>
  );
}

function AdviceItem({ advice, words }: { advice: Advice; words: AdviceText }) {
  const t = useText();
  const { draft, runner, viewer } = useStore();
  const { level, step, fix } = advice;
  return (
    <Notice level={level} words={words}>
      {step !== null && (
        <button type="button" class="button quiet" onClick={() => viewer.show(step)}>
          {t("Show the record", "查看这条记录")}
        </button>
      )}
      {fix && words.fix && (
        <button type="button" class="button" onClick={() => runner.pending.value || draft.setJob(fix)}>
          <span>
            <Sentence text={words.fix} />
          </span>
        </button>
      )}
    </Notice>
  );
}

export function Notice({
  level,
  words,
  children,
}: {
  level: Level;
  words: AdviceText;
  children: ComponentChildren;
}) {
  const t = useText();
  return (
    <li class={`notice ${level}`}>
      <details open={level === "warning"}>
        <summary>
          <span class="level">{level === "warning" ? t("Warning", "警告") : t("Note", "提示")}</span>
          <Sentence text={words.title} />
        </summary>
        <p>
          <Sentence text={words.detail} />
        </p>
      </details>
      {children}
    </li>
  );
}
