import { InlinePair } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import type { CallStop, Effect } from "../../wasm/engine.js";

const MAX_SHOWN = 200;

/** What the call has written and printed before a stop, and the exception that the stop's statement throws. */
export function Effects({ stops, at }: { stops: CallStop[]; at: number }) {
  const t = useText();
  const thrown = stops[at]?.effects.find((effect) => effect.kind === "threw");
  const all = joinPrints(stops.slice(0, at).flatMap((stop) => stop.effects));
  const isCut = all.length > MAX_SHOWN || (stops[0]?.place.stop ?? 0) > 0;
  return (
    <section class="effects">
      {thrown && (
        <p class="error-text">
          {t("This line throws the exception that ends the call: ", "这一行抛出的异常会结束这次调用：")}
          {thrown.text}
        </p>
      )}
      <h3>{t("Written and printed so far", "到目前为止写出和打印的内容")}</h3>
      {isCut && <p class="hint">{t("Only the latest are shown.", "只显示最近的部分。")}</p>}
      {all.length === 0 && !isCut && <p class="hint">{t("Nothing yet.", "还没有。")}</p>}
      <ul>
        {all.slice(-MAX_SHOWN).map((effect, index) => (
          <li key={index}>
            <span class="badge">{effect.kind === "wrote" ? t("wrote", "写出") : t("printed", "打印")}</span>
            {effect.kind === "wrote" ? <InlinePair pair={effect.pair} /> : <pre>{effect.text.trimEnd()}</pre>}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A line is often printed in several pieces. */
function joinPrints(effects: Effect[]): Effect[] {
  const joined: Effect[] = [];
  for (const effect of effects) {
    const last = joined.at(-1);
    if (effect.kind === "printed" && last?.kind === "printed" && !last.text.endsWith("\n"))
      joined[joined.length - 1] = { ...last, text: last.text + effect.text };
    else joined.push(effect);
  }
  return joined;
}
