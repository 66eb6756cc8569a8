import type { ComponentChildren } from "preact";
import { shortened } from "../../exercise/names.ts";
import type { Rules } from "../../exercise/rules.ts";
import type { Excerpt, Verdict } from "../../exercise/verdict.ts";
import { explainVerdict, hintFor } from "../../exercise/wording.ts";
import { figure } from "../../text/units.ts";
import { Sentence, Visible } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";

const LONGEST_SHOWN = { line: 300, reason: 1000 };

/** Why an answer fails, with the lines that are wrong. Its children are buttons. */
export function Feedback({
  verdict,
  rules,
  children,
}: {
  verdict: Verdict;
  rules: Rules;
  children?: ComponentChildren;
}) {
  const t = useText();
  const { flaw } = verdict;
  const hint = hintFor(t, verdict);
  return (
    <div class="feedback">
      <p>
        <Sentence text={shortened(explainVerdict(t, verdict, rules, "teacher"), LONGEST_SHOWN.reason)} />
      </p>
      {hint && <p class="muted">{hint}</p>}
      {flaw?.code === "lines" && (
        <div class="line-lists">
          <Lines title={t("Missing", "缺少的行")} excerpt={flaw.missing} />
          <Lines title={t("Extra", "多出的行")} excerpt={flaw.extra} />
        </div>
      )}
      {children && <div class="actions">{children}</div>}
    </div>
  );
}

export function Lines({ title, excerpt: { lines, total } }: { title: string; excerpt: Excerpt }) {
  const t = useText();
  const more = figure(total - lines.length);
  if (total === 0) return null;
  return (
    <figure class="line-list">
      <figcaption>{title}</figcaption>
      <ul class="data" aria-label={title}>
        {lines.map((line, at) => (
          <li key={at}>
            {line ? (
              <Visible text={shortened(line, LONGEST_SHOWN.line)} />
            ) : (
              <em>{t("an empty line", "空行")}</em>
            )}
          </li>
        ))}
      </ul>
      {total > lines.length && <p class="hint">{t(`and ${more} more`, `还有 ${more} 行`)}</p>}
    </figure>
  );
}
