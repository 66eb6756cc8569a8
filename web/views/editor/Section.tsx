import type { VNode } from "preact";
import type { Control } from "../../formats/attributes.ts";
import { useShown } from "../../state/store.ts";

interface SectionProps {
  head?: VNode;
  controls: [names: Control[], control: VNode][];
}

/** Controls under a heading, which goes away with the last of them. */
export function Section({ head, controls }: SectionProps) {
  const isShown = useShown("controls");
  const shown = controls.filter(([names]) => names.some(isShown)).map(([, control]) => control);
  if (shown.length === 0) return null;
  return (
    <section>
      {head}
      {shown}
    </section>
  );
}
