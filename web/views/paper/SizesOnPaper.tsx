import { useMemo, useState } from "preact/hooks";
import { useStore } from "../../state/store.ts";
import { ErrorText } from "../../ui/ErrorText.tsx";
import { hookForStyles } from "../../ui/styles.ts";
import { useText } from "../../ui/useText.ts";
import styles from "../styles/paper.css?inline";
import { Answer } from "./Answer.tsx";
import { Fields } from "./Fields.tsx";
import { jobOf, presets } from "./form.ts";
import { sampleOf } from "./sample.ts";
import { useEstimate } from "./useEstimate.ts";

const useStyles = hookForStyles(styles);

/** What the open job would do with files of any size, worked out with no data. */
export function SizesOnPaper() {
  const t = useText();
  const summary = useStore().runner.run.value?.summary;
  const examples = presets(t, summary);
  const [form, setForm] = useState(examples[0].form);
  const sample = useMemo(() => sampleOf(summary), [summary]);
  const { answer, error } = useEstimate(useMemo(() => jobOf(form, sample), [form, sample]));
  return (
    <div class="paper" ref={useStyles<HTMLDivElement>()}>
      <div class="actions">
        {examples.map((example) => (
          <button
            key={example.name}
            type="button"
            class="button"
            aria-pressed={JSON.stringify(example.form) === JSON.stringify(form)}
            onClick={() => setForm(example.form)}
          >
            {example.name}
          </button>
        ))}
      </div>
      <div class="paper-form">
        <Fields form={form} onChange={setForm} />
      </div>
      <div class="paper-answer">
        {!answer && !error && <p class="muted">{t("Loading…", "正在加载…")}</p>}
        {answer && (
          <div class={error && "paper-stale"}>
            <Answer estimate={answer.estimate} format={answer.job.format} />
          </div>
        )}
      </div>
      <div role="alert">{error && <ErrorText text={error(t)} />}</div>
    </div>
  );
}
