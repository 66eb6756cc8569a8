import { useId } from "preact/hooks";
import type { Control } from "../../element/attributes.ts";
import { OVERRIDABLE_SLOTS } from "../../formats/program.ts";
import { className, slotName } from "../../text/names.ts";
import type { Translate } from "../../text/translate.ts";
import type { Slot } from "../../wasm/engine.js";
import { useShown, useStore, useText } from "../state/store.ts";
import type { Program } from "../state/work.ts";

const CONTROLS: [Slot, Control][] = [
  ["inputFormat", "input-format"],
  ["mapper", "mapper"],
  ["partitioner", "partitioner"],
  ["sort", "sort"],
  ["grouping", "grouping"],
  ["combiner", "combiner"],
  ["reducer", "reducer"],
  ["outputFormat", "output-format"],
];

/** Neither can be a class's name. */
const [DRIVERS, DEFAULT] = ["", "-"];

/** The classes that the driver chose for the job that is shown, some of which can be overridden. */
export function DriverChoices({ program }: { program: Program }) {
  const t = useText();
  const { runner } = useStore();
  const isShown = useShown("controls");
  const run = runner.program.value;
  const jobs = run?.report?.jobs ?? [];
  const chosen = jobs[runner.jobShown.value]?.chosen;
  // An override stays within reach, even if it is what keeps the program from running.
  const slots = CONTROLS.filter(([slot, control]) => isShown(control) && (chosen || slot in program.classes));
  if (slots.length === 0) return null;
  return (
    <div class="driver-choices">
      <h3>{t("What the driver chose", "Driver 的设置")}</h3>
      <p class="hint">
        {jobs.length > 1
          ? t(
              "A change here overrides it in every job, and leaves the code as it is.",
              "在这里修改会覆盖每个作业的设置，不会改动代码。",
            )
          : t(
              "A change here overrides it, and leaves the code as it is.",
              "在这里修改会覆盖它，不会改动代码。",
            )}
      </p>
      {slots.map(([slot]) => (
        <Choice
          key={slot}
          {...{ slot, program }}
          drivers={chosen?.[slot] ?? null}
          others={run?.check.candidates[slot] ?? []}
        />
      ))}
    </div>
  );
}

interface ChoiceProps {
  slot: Slot;
  program: Program;
  drivers: string | null;
  others: string[];
}

function Choice({ slot, program, drivers, others }: ChoiceProps) {
  const t = useText();
  const id = useId();
  const { draft } = useStore();
  const { [slot]: override, ...rest } = program.classes;
  const usual = defaultName(t, slot);
  const name = drivers === null ? usual : className(drivers);
  const choose = (value: string) =>
    draft.setProgram({
      classes: value === DRIVERS ? rest : { ...rest, [slot]: value === DEFAULT ? null : value },
    });
  const classes = new Set([...others.filter((other) => other !== drivers), ...(override ? [override] : [])]);
  return (
    <div class="slot" data-slot={slot}>
      <label for={id}>{slotName(t, slot)}</label>
      {OVERRIDABLE_SLOTS.includes(slot) ? (
        <select
          id={id}
          value={override === null ? DEFAULT : (override ?? DRIVERS)}
          data-overridden={override !== undefined}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          <option value={DRIVERS}>{t(`${name} (the driver's)`, `${name}（Driver 的设置）`)}</option>
          {(name !== usual || override === null) && <option value={DEFAULT}>{usual}</option>}
          {[...classes].map((other) => (
            <option key={other} value={other}>
              {className(other)}
            </option>
          ))}
        </select>
      ) : (
        <output id={id} aria-live="off">
          {name}
        </output>
      )}
    </div>
  );
}

function defaultName(t: Translate, slot: Slot): string {
  const names: Partial<Record<Slot, string>> = {
    partitioner: "HashPartitioner",
    sort: t("the key's own order", "key 自身的顺序"),
    grouping: t("same as the sort", "与排序相同"),
  };
  return names[slot] ?? t("none", "无");
}
