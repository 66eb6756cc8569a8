// What the topics of advice on a Java program share.

import type { Mistake } from "../wasm/engine.js";
import type { Words } from "./advice.ts";
import { code, type Translate } from "./translate.ts";

export type MistakeOf<Code extends Mistake["code"]> = Extract<Mistake, { code: Code }>;

/** The words for each mistake. `edit` is the text that its fix writes. */
export type Wording = {
  [Code in Mistake["code"]]: (t: Translate, found: MistakeOf<Code>, edit: string) => Words;
};

/** A class's name without its package or its outer class. */
export const simple = (name: string) => name.replace(/.*[.$]/, "");

export const list = (items: string[]) => items.map(code).join(", ");
