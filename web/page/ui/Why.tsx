import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { useText } from "../state/store.ts";
import { Sentence } from "./text.tsx";

const GAP = 8;

/** Sentences, with `false` for those that do not apply. */
export type Reasons = (string | false | null | undefined)[];

interface WhyProps {
  /** What is explained, for those who cannot see what the button stands beside. */
  about: string;
  reasons?: Reasons;
  children?: ComponentChildren;
}

/** A button that opens the reason for a figure. */
export function Why({ about, reasons = [], children }: WhyProps) {
  const t = useText();
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const [place, setPlace] = useState<Record<string, string>>();

  function placeBeside(): Record<string, string> | undefined {
    const box = button.current?.getBoundingClientRect();
    if (!box) return undefined;
    const [below, above] = [innerHeight - box.bottom, box.top];
    return {
      "--left": `${box.left}px`,
      maxHeight: `${Math.max(below, above) - 2 * GAP}px`,
      ...(below > above ? { top: `${box.bottom + GAP}px` } : { bottom: `${innerHeight - box.top + GAP}px` }),
    };
  }

  return (
    <>
      <button
        type="button"
        class="why"
        ref={button}
        popovertarget={id}
        aria-label={t(`Why? ${about}`, `为什么？${about}`)}
      >
        {t("why?", "为什么")}
      </button>
      <div
        id={id}
        class="reason"
        popover="auto"
        role="note"
        style={place}
        onBeforeToggle={(event) => setPlace(event.newState === "open" ? placeBeside() : undefined)}
      >
        {place &&
          reasons.map(
            (reason) =>
              reason && (
                <p key={reason}>
                  <Sentence text={reason} />
                </p>
              ),
          )}
        {place && children}
      </div>
    </>
  );
}
