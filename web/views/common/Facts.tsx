import type { Reasons } from "../../reasons/reasons.ts";
import { Why } from "../../ui/Why.tsx";

export type Fact = [name: string, value: string, reasons: Reasons];

/** Figures, each with its reason. */
export function Facts({ facts }: { facts: Fact[] }) {
  return (
    <dl class="facts">
      {facts.map(([name, value, reasons]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <strong>{value}</strong>
            <Why about={name} reasons={reasons} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
