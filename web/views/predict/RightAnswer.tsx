import { useText } from "../../ui/useText.ts";
import type { Box } from "./questions.ts";

export function RightAnswer({ box: { entries } }: { box: Box }) {
  const t = useText();
  return (
    <pre class="predict-answer">
      {entries.length > 0 ? entries.map(({ text }) => text).join("\n") : t("(empty)", "（空）")}
    </pre>
  );
}
