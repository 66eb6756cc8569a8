import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser } from "@lezer/java";
import type { ComponentChild } from "preact";

/** The source as text and spans, which `java.css` colours inside a `.java-source`. */
export function highlightJava(source: string): ComponentChild[] {
  const tokens: ComponentChild[] = [];
  const add = (text: string, classes: string) =>
    tokens.push(classes ? <span class={classes}>{text}</span> : text);
  highlightCode(source, parser.parse(source), classHighlighter, add, () => tokens.push("\n"));
  return tokens;
}
