import { useText } from "../../ui/useText.ts";
import { Why } from "../../ui/Why.tsx";
import type { PaperEstimate, PaperFormat } from "../../wasm/engine.js";
import type { Figure } from "./figure.ts";
import { inputFigures } from "./inputFigures.ts";
import { cautions, sourceNote } from "./notes.ts";
import { jobFigures, mapFigures, outputFigures } from "./shuffleFigures.ts";

export function Answer({ estimate, format }: { estimate: PaperEstimate; format: PaperFormat }) {
  const t = useText();
  const { shape, shuffle } = estimate;
  const hasShuffle = shape && shuffle;
  return (
    <>
      <h3>{t("From the sizes alone", "只凭大小就能算出")}</h3>
      <Figures figures={inputFigures(t, estimate, format)} />
      <h3>{t("With this run's records", "结合本次运行的记录")}</h3>
      <p class="hint">{sourceNote(t, estimate)}</p>
      {hasShuffle && <Figures figures={mapFigures(t, estimate, shape, shuffle)} />}
      {cautions(t, estimate).map((caution) => (
        <p key={caution} class="paper-caution">
          {caution}
        </p>
      ))}
      <Figures
        figures={[
          ...(hasShuffle ? jobFigures(t, estimate, shape, shuffle) : []),
          ...outputFigures(t, estimate),
        ]}
      />
    </>
  );
}

function Figures({ figures }: { figures: Figure[] }) {
  const t = useText();
  if (figures.length === 0) return null;
  return (
    <dl>
      {figures.map(({ name, value, isExact, reasons }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <strong>{value}</strong>
            <span class={isExact ? "badge exact" : "badge"}>
              {isExact ? t("exact", "精确") : t("estimate", "估算")}
            </span>
            <Why about={name} reasons={reasons} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
