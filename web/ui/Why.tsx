import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Reasons } from "../reasons/reasons.ts";
import { usePopover } from "./popover.ts";
import { Sentence } from "./text.tsx";
import { useText } from "./useText.ts";

/** How far to the left of its button a reason starts. */
const OVERHANG = 40;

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
  const { button, box, isOpen, setOpen } = usePopover(OVERHANG);
  return (
    <>
      <button
        type="button"
        class="why"
        ref={button}
        aria-label={t(`Why? ${about}`, `为什么？${about}`)}
        aria-expanded={isOpen}
        aria-controls={isOpen ? id : undefined}
        onClick={() => setOpen(!isOpen)}
      >
        {t("why?", "为什么")}
      </button>
      {isOpen && (
        <div id={id} class="reason" ref={box} popover="manual" role="note">
          {reasons.map(
            (reason) =>
              reason && (
                <p key={reason}>
                  <Sentence text={reason} />
                </p>
              ),
          )}
          {children}
        </div>
      )}
    </>
  );
}
