// The engine words some things in English itself. A table of its phrases gives their Chinese.

import { code, type Translate } from "./translate.ts";

/** `{}` stands for a name or a value, in the same order in both languages. The first phrase that fits is used. */
export type Phrases = [english: string, chinese: string][];

function patternOf(phrase: string): RegExp {
  const literals = phrase.split("{}").map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(`^${literals.join("(.*)")}$`, "s");
}

/** Text that fits no phrase is taken for a name. */
export function translatePhrase(t: Translate, phrases: Phrases, text: string): string {
  for (const [english, chinese] of phrases) {
    const values = patternOf(english).exec(text)?.slice(1);
    if (values)
      return t(english.replace(/`/g, ""), chinese).replace(/\{\}/g, () => code(values.shift() ?? ""));
  }
  return code(text);
}
