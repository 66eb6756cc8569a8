import type { Run } from "../../engine/client.ts";
import { useStore } from "../../state/store.ts";
import { useQuery } from "../../ui/useQuery.ts";
import { useText } from "../../ui/useText.ts";

export function AdviceList({ run }: { run: Run }) {
  const t = useText();
  const { opener } = useStore();
  const answer = useQuery(async () => {
    const advice = await run.ask("advice");
    // Most runs have no advice, so its wording and its controls load on demand.
    const code = advice?.length
      ? await import("./AdviceItem.tsx").catch((error) => void opener.report(error))
      : undefined;
    return advice && { run, advice, Item: code?.AdviceItem };
  }, [run]);
  const Item = answer?.Item;
  if (!Item) return null;
  return (
    // Advice about the last run stays until the new comes, but its fix would undo the latest edit.
    <ul class="advice" aria-label={t("Advice", "建议")} inert={answer.run !== run}>
      {answer.advice.map((advice, index) => (
        <Item key={index} advice={advice} isFirst={index === 0} />
      ))}
    </ul>
  );
}
