// A box that floats beside the button that opened it.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const GAP = 8;

interface Popover {
  button: RefObject<HTMLButtonElement | null>;
  /** It is drawn only while the popover is open, with the attribute `popover="manual"`. */
  box: RefObject<HTMLDivElement | null>;
  isOpen: boolean;
  setOpen(isOpen: boolean): void;
}

/** `overhang` is how far to the left of its button the box starts. */
export function usePopover(overhang = 0): Popover {
  const button = useRef<HTMLButtonElement>(null);
  const box = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    if (!button.current || !box.current) return;
    // Where there is a top layer, nothing of a page that embeds us can cover or clip the box.
    box.current.showPopover?.();
    placeBeside(box.current, button.current.getBoundingClientRect(), overhang);
    return onDismissal([button.current, box.current], () => setOpen(false));
  }, [isOpen]);
  return { button, box, isOpen, setOpen };
}

/** Below the button or above it, whichever has more room. */
function placeBeside(box: HTMLElement, button: DOMRect, overhang: number): void {
  // Outside the top layer, a fixed box may start at the corner of a container, and not of the window.
  const start = box.getBoundingClientRect();
  const below = innerHeight - button.bottom;
  const above = button.top;
  const rightmost = document.documentElement.clientWidth - start.width - GAP;
  const left = Math.max(GAP, Math.min(button.left - overhang, rightmost));
  const down =
    below > above ? `${button.bottom + GAP - start.top}px` : `calc(${button.top - GAP - start.top}px - 100%)`;
  box.style.maxHeight = `${Math.max(below, above) - 2 * GAP}px`;
  box.style.translate = `${left - start.left}px ${down}`;
}

/** Listens for Escape, and for a press outside the elements. Returns a function that stops listening. */
function onDismissal(inside: EventTarget[], dismiss: () => void): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const onPress = (event: Event) => event.composedPath().some((node) => inside.includes(node)) || dismiss();
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    // Otherwise a dialog around the box would close as well.
    event.preventDefault();
    dismiss();
  };
  addEventListener("keydown", onKey, options);
  addEventListener("pointerdown", onPress, options);
  // A button that is pressed with the keyboard only clicks.
  addEventListener("click", onPress, options);
  return () => listening.abort();
}
