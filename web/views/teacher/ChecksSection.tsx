import { withItem, withoutItem } from "../../collections/list.ts";
import { counterOf } from "../../exercise/checks.ts";
import { rerunName } from "../../exercise/names.ts";
import { outputChoices } from "../../exercise/paths.ts";
import {
  type Bound,
  type Checks,
  COUNTERS,
  MAX_SECONDS,
  RERUNS,
  type Rules,
  rerunsOf,
} from "../../exercise/rules.ts";
import { useStore } from "../../state/store.ts";
import { figure } from "../../text/units.ts";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import { Check, NumberInput, Select, Typed } from "../../ui/inputs.tsx";
import { useText } from "../../ui/useText.ts";
import type { SectionProps } from "./section.ts";

/** The records that cross the shuffle. */
const USUAL_COUNTER = "Reduce input records";

export function ChecksSection({ exercise: { rules, example }, change }: SectionProps) {
  const t = useText();
  const { runner } = useStore();
  const { checks } = rules;
  const setRules = (part: Partial<Rules>) => change({ rules: { ...rules, ...part } });
  const set = (part: Partial<Checks>) => setRules({ checks: { ...checks, ...part } });
  const outcomes = runner.chain.value?.outcomes ?? [runner.outcome.value];
  const jobs = outcomes.flatMap((outcome) => (outcome.kind === "ran" ? outcome.run.summary : []));
  const outputs = outputChoices(rules.arguments, example.input);
  const offered = rerunsOf({ ...rules, reruns: [...RERUNS] });
  return (
    <section>
      <h3>{t("3. The checks", "3. 检查方式")}</h3>
      <div class="side-by-side">
        <div>
          {outputs.length > 1 && (
            <Select
              label={t("The result is in the folder", "结果所在的目录")}
              value={rules.output}
              choices={outputs.map((word) => [word, word])}
              onChange={(output) => setRules({ output })}
            />
          )}
          <Check
            label={t("The order of the lines matters", "各行的顺序必须一致")}
            value={checks.ordered}
            onChange={(ordered) => set({ ordered })}
          />
          <Check
            label={t(
              "Each line must be in the same part file as mine",
              "每一行所在的 part 文件必须和我的一样",
            )}
            value={checks.partitions}
            onChange={(partitions) => set({ partitions })}
          />
          <Typed
            label={t("A decimal may be off by", "小数允许的误差")}
            value={checks.tolerance}
            show={String}
            read={(text) => amountIn(text.replace(",", "."), 0, Number.MAX_VALUE)}
            onChange={(tolerance) => set({ tolerance })}
          />
          <Typed
            label={t(`Seconds for one run (1 to ${MAX_SECONDS})`, `每次运行的秒数（1 到 ${MAX_SECONDS}）`)}
            numeric
            value={rules.seconds}
            show={String}
            read={(text) => amountIn(text, 1, MAX_SECONDS)}
            onChange={(seconds) => setRules({ seconds })}
          />
        </div>
        <fieldset>
          <legend>{t("Run each answer again", "在这些条件下重新运行每份答案")}</legend>
          {offered.map((rerun) => (
            <Check
              key={rerun}
              label={rerunName(t, rerun)}
              value={rules.reruns.includes(rerun)}
              onChange={(isOn) =>
                setRules({
                  reruns: RERUNS.filter((other) => (other === rerun ? isOn : rules.reruns.includes(other))),
                })
              }
            />
          ))}
        </fieldset>
      </div>
      {checks.counters.map((bound, at) => (
        <BoundRow
          key={at}
          bound={bound}
          own={counterOf(jobs, bound.name)}
          onChange={(bound) =>
            set({ counters: bound ? withItem(checks.counters, at, bound) : withoutItem(checks.counters, at) })
          }
        />
      ))}
      <button
        type="button"
        class="button quiet"
        onClick={() =>
          set({
            counters: [...checks.counters, { name: USUAL_COUNTER, atMost: counterOf(jobs, USUAL_COUNTER) }],
          })
        }
      >
        <Icon name="plus" />
        {t("Add a bound on a counter", "限制一个计数器")}
      </button>
    </section>
  );
}

/** `own` is the value in the run that is on show. */
function BoundRow({
  bound,
  own,
  onChange,
}: {
  bound: Bound;
  own: number;
  onChange: (bound: Bound | undefined) => void;
}) {
  const t = useText();
  const side = bound.atMost === undefined ? "atLeast" : "atMost";
  return (
    <div class="actions">
      <Select
        bare
        label={t("Counter", "计数器")}
        value={bound.name}
        choices={COUNTERS.map((name) => [name, name])}
        onChange={(name) => onChange({ ...bound, name })}
      />
      <Select
        bare
        label={t("Kind of bound", "限制方式")}
        value={side}
        choices={[
          ["atMost", t("at most", "至多")],
          ["atLeast", t("at least", "至少")],
        ]}
        onChange={(other) => onChange({ name: bound.name, [other]: bound[side] })}
      />
      <NumberInput
        bare
        label={t("Bound", "限制值")}
        value={bound[side] ?? 0}
        onChange={(value) => onChange({ ...bound, [side]: value })}
      />
      <span class="hint">
        {t(`on the example. Yours is ${figure(own)}.`, `（在示例输入上；你的是 ${figure(own)}）`)}
      </span>
      <IconButton
        icon="close"
        label={t("Remove this bound", "删除这个限制")}
        onClick={() => onChange(undefined)}
      />
    </div>
  );
}

function amountIn(text: string, least: number, most: number): number | undefined {
  const amount = text.trim() ? Number(text) : Number.NaN;
  return amount >= least && amount <= most ? amount : undefined;
}
