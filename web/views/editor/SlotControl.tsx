import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { useStore } from "../../state/store.ts";
import type { Picks } from "../../state/work.ts";
import { kindName } from "../../text/kinds.ts";
import { slotName } from "../../text/names.ts";
import { ErrorText } from "../../ui/ErrorText.tsx";
import { useText } from "../../ui/useText.ts";
import type { Slot } from "../../wasm/engine.js";
import { JavaToggle } from "../java/JavaToggle.tsx";

type PickFor<S extends Slot> = NonNullable<Picks[S]>;

/** A kind as it starts out when chosen, and a line that says what it does. */
export type Kind<S extends Slot> = [start: PickFor<S>, hint: string];

interface SlotControlProps<S extends Slot> {
  slot: S;
  /** The first is the slot's default. */
  kinds: Kind<S>[];
  /** Said in place of the hint, where the job does not use this slot. */
  idle?: string | false;
  options?: (pick: PickFor<S>, set: (pick: PickFor<S>) => void) => ComponentChildren;
}

/** The choice of a kind for one slot of the job, that kind's options, and whatever is wrong with them. */
export function SlotControl<S extends Slot>({ slot, kinds, idle, options }: SlotControlProps<S>) {
  const t = useText();
  const id = useId();
  const { draft, runner, viewer, isEmbedded } = useStore();
  const pick = (draft.picks.value[slot] ?? kinds[0]?.[0]) as PickFor<S>;
  const kindNamed = (name: string) => kinds.find(([start]) => start.kind === name);
  const set = (next: PickFor<S>) => draft.setPick(slot, next);
  const failure = runner.failure.value?.slot === slot ? runner.failure.value : undefined;
  const choose = (name: string) => draft.chooseKind(slot, pick, kindNamed(name)?.[0] ?? pick);

  return (
    <div class="slot" data-slot={slot}>
      <label for={id}>{slotName(t, slot)}</label>
      <select
        id={id}
        value={pick.kind}
        aria-describedby={`${id}-note`}
        aria-invalid={Boolean(failure)}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {kinds.map(([{ kind }]) => (
          <option key={kind} value={kind}>
            {kindName(t, slot, kind)}
          </option>
        ))}
      </select>
      {!isEmbedded && viewer.showsAllSettings.value && <JavaToggle slot={slot} />}
      <div id={`${id}-note`} class="slot-note">
        {failure ? (
          <ErrorText text={failure.explain(t)} />
        ) : (
          <p class={idle ? "hint idle" : "hint"}>{idle || kindNamed(pick.kind)?.[1]}</p>
        )}
      </div>
      <div class="options">{options?.(pick, set)}</div>
    </div>
  );
}

/** What to say of a slot between the mapper and the output, if the job has no reducers. */
export function useIdleWithoutReducers(): string | false {
  const t = useText();
  const reducers = useStore().runner.run.value?.summary.settings.reducers;
  return reducers === 0 && t("Not used: the job has no reducers.", "未使用：作业没有 reducer。");
}
