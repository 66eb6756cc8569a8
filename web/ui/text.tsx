// Drawing text that may be the user's. It only ever becomes text nodes.

import type { ComponentChild } from "preact";
import { code, splitCode } from "../text/translate.ts";
import type { Pair } from "../wasm/engine.js";

/** The inspector sends a byte that is not UTF-8 as this code point plus its value. */
const INVALID_BYTE_BASE = 0x10fe00;
/** Controls, format marks, unusual spaces, invalid bytes, and plain spaces at either end. */
const INVISIBLE = /([\p{Cc}\p{Cf}\u{10fe00}-\u{10feff}]|(?! )\p{Z}|^ | (?=[\r\n]*$))/u;
const GLYPHS: Record<string, string> = { "\t": "→", "\n": "↵", "\r": "CR", " ": "·", "\uFEFF": "BOM" };

function glyphOf(character: string): string {
  const point = character.codePointAt(0) ?? 0;
  const hex = (value: number, digits: number) => value.toString(16).toUpperCase().padStart(digits, "0");
  return (
    GLYPHS[character] ??
    (point >= INVALID_BYTE_BASE ? `\\x${hex(point - INVALID_BYTE_BASE, 2)}` : `U+${hex(point, 4)}`)
  );
}

/** What lies between spaces and a table's usual separators. */
const WORD = /([^\s,;|，；]+)/;

function wordsOf(text: string): ComponentChild {
  return text.split(WORD).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} class="word">
        {part}
      </span>
    ),
  );
}

/** Text with a mark on each character that could not be seen. With `words`, each can be pointed at. */
export function Visible({ text, words }: { text: string; words?: boolean }) {
  return text.split(INVISIBLE).map((part, index): ComponentChild => {
    if (index % 2 === 0) return words ? wordsOf(part) : part;
    const glyph = glyphOf(part);
    // The marks are drawn by CSS. Whitespace stays in the text too, so that it can be copied.
    return (
      <span key={index} class={glyph.length > 1 ? "glyph boxed" : "glyph"} data-glyph={glyph}>
        {/\s/.test(part) && part}
      </span>
    );
  });
}

/** A sentence whose marked parts are set as code. */
export function Sentence({ text }: { text: string }) {
  return splitCode(text).map((part, index): ComponentChild => {
    return index % 2 === 0 ? (
      part
    ) : (
      <code key={index}>
        <Visible text={part} />
      </code>
    );
  });
}

/** Text of our own, in which backticks mark code. */
export function Prose({ text }: { text: string }) {
  return <Sentence text={text.replace(/`([^`]*)`/g, (_, marked: string) => code(marked))} />;
}

/**
 * A key or a value: nothing for a `NullWritable`, its text for a plain Writable, and a bean's fields in turn.
 */
export function Fields({ pair, part }: { pair: Pair; part: "key" | "value" }) {
  const named = pair[`${part}Fields`] ?? [];
  const fields = named.length > 0 ? named.map(([, value]) => value) : pair[part];
  if (fields.length === 0) return <span class="fields absent">null</span>;
  return (
    <span class="fields" title={pair[part].join("\t")}>
      {fields.map((field, index) => (
        <span key={index} class={field ? "field" : "field blank"}>
          {named[index] && <span class="field-name">{named[index][0]}</span>}
          <Visible text={field} />
        </span>
      ))}
    </span>
  );
}

export function InlinePair({ pair }: { pair: Pair }) {
  return (
    <span class="inline-pair">
      <Fields pair={pair} part="key" />
      <Fields pair={pair} part="value" />
    </span>
  );
}

/** About how many pixels `Fields` takes. Rows are laid out one by one, so a column cannot measure them. */
export function widthOfFields(pair: Pair, part: "key" | "value"): number {
  const fields = pair[`${part}Fields`]?.map(([name, value]) => name + value) ?? pair[part];
  const columns = (text: string) => text.length + (text.match(/[^ -~]/g)?.length ?? 0) * 1.5;
  return fields.reduce((width, field) => width + 8 * columns(field) + 16, 0);
}
