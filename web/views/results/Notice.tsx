import type { ComponentChildren } from "preact";
import type { AdviceText } from "../../text/advice.ts";
import { Sentence } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import type { Level } from "../../wasm/engine.js";

export function Notice({
  level,
  words,
  isFirst,
  children,
}: {
  level: Level;
  words: AdviceText;
  /** Later ones show only their titles, and leave room for the result. */
  isFirst: boolean;
  children: ComponentChildren;
}) {
  const t = useText();
  return (
    <li class={`notice ${level}`}>
      <details open={level === "warning" && isFirst}>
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
