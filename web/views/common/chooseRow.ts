// What a click on a row follows.

import type { Run } from "../../engine/client.ts";
import type { Viewer } from "../../state/viewer.ts";
import type { Pair, Row, RowContent, StepId } from "../../wasm/engine.js";

/** `pressed` is the element under the pointer, which may be one word of an input line. */
export async function chooseRow(
  viewer: Viewer,
  run: Pick<Run, "ask">,
  { step, content }: Row,
  pressed: Element | undefined,
): Promise<void> {
  const word = pressed?.closest(".word");
  if (step === null) {
    const key = word?.textContent ?? keyOf(content);
    if (key !== undefined && viewer.hasUnrecordedRows) viewer.traceKey(key);
    else viewer.follow(null);
  } else if (content.kind === "group") {
    viewer.toggle({ group: step });
  } else {
    const pair = word && pairOfWord((await run.ask("pairsOfLine", step)) ?? [], word);
    viewer.follow(pair ?? step);
  }
}

function keyOf(content: RowContent): string | undefined {
  if ("pair" in content) return content.pair.key.join("\t");
  const isOutputLine = content.kind === "line" && content.readers.length === 0;
  return isOutputLine ? content.pieces[0]?.text.split(/[\t\r\n]/, 1)[0] : undefined;
}

/** The pair that the mapper most likely made of a word. A mapper may drop punctuation, or change case. */
function pairOfWord(pairs: [StepId, Pair][], word: Element): StepId | undefined {
  const bare = (text: string | null) => (text ?? "").toLowerCase().replace(/^\p{P}+|\p{P}+$/gu, "");
  const text = bare(word.textContent);
  const words = [...(word.closest(".row")?.querySelectorAll(".word") ?? [])];
  const nth = words.filter((other) => bare(other.textContent) === text).indexOf(word);
  const having = (part: "key" | "value") =>
    pairs.filter(([, pair]) => pair[part].some((field) => bare(field) === text));
  const candidates = [having("key"), having("value")].find(({ length }) => length > 0) ?? [];
  return (candidates[nth] ?? candidates[0])?.[0];
}
