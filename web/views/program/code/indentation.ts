// How far a line is indented. The rules of CodeMirror's grammar need code that parses, and they indent a method's
// body from its `throws` line. These count brackets, so they also work while the code is half typed.

import { type IndentContext, indentService } from "@codemirror/language";
import { codeOnly, isComment, isUnclosed, type Token, tokensOf } from "./tokens.ts";

/** What is inside one pair of brackets, or in the file. */
interface Level {
  kind: "block" | "switch" | "list" | "parentheses";
  /** A place on the line that its closing bracket lines up with. The file has none. */
  anchor?: number;
  /** The word before a parenthesis. */
  keyword?: string | undefined;
  /** The first token of the statement or the item that is under way. */
  start?: Token | undefined;
  /** A place on the line of an `if`, an `else` or a loop that has no body yet. */
  header?: number | undefined;
  isInCase?: boolean;
}

/** The rest of a statement is indented twice, so that it does not look like a body. */
const CONTINUATION = 2;
const NO_STATEMENT = { start: undefined, header: undefined };
const ANNOTATIONS = /^(?:@[\w.]+(?:\([^)]*\))?\s*)+$/;

export const indentation = indentService.of((context, at) => {
  const text = context.state.sliceDoc(0, at);
  const nesting = new Nesting(text);
  for (const token of tokensOf(text)) {
    if (isUnclosed(token)) return isComment(token) ? context.lineIndent(token.from, -1) + 1 : null;
    if (!isComment(token)) nesting.read(token);
  }
  return indentIn(nesting.level, text, context.textAfterPos(at).trimStart(), context);
});

function indentIn(level: Level, before: string, next: string, context: IndentContext): number {
  const { kind, anchor, start, header } = level;
  const from = (place: number | undefined, units = 0) =>
    place === undefined ? 0 : context.lineIndent(place, -1) + units * context.unit;
  if (/^[)\]}]/.test(next)) return from(anchor);
  if (kind === "parentheses") return from(anchor, CONTINUATION);
  const opensBody = next.startsWith("{");
  if (start) {
    const isAnnotated = ANNOTATIONS.test(codeOnly(before.slice(start.from)));
    return from(start.from, opensBody || isAnnotated ? 0 : CONTINUATION);
  }
  if (header !== undefined) return from(header, opensBody ? 0 : 1);
  return from(anchor, level.isInCase && !/^(case|default)\b/.test(next) ? 2 : 1);
}

/** The brackets that are open after the tokens so far. */
class Nesting {
  level: Level = { kind: "block" };
  readonly #outer: Level[] = [];
  #last = "";

  constructor(private readonly text: string) {}

  read(token: Token): void {
    const { level } = this;
    const { text } = token;
    if (text === "{") this.#openBrace(token);
    else if (text === "}") this.#closeBrace();
    else if (text === ")" || text === "]") this.#closeParenthesis();
    else if (text === ";") this.#endStatement();
    else if (text === "," && (level.kind === "list" || level.kind === "parentheses")) level.start = undefined;
    else if (text === "else" || text === "do") level.header = token.from;
    else if (text === ":" && level.kind === "switch" && /^(case|default)$/.test(level.start?.text ?? ""))
      Object.assign(level, { start: undefined, isInCase: true });
    else level.start ??= token;

    if (text === "(" || text === "[")
      this.#open({ kind: "parentheses", anchor: token.from, keyword: this.#last });
    this.#last = text;
  }

  #openBrace(brace: Token): void {
    const { kind, start, header } = this.level;
    const head = this.text.slice((start ?? brace).from, brace.from);
    const isList = /^[=\]]$/.test(this.#last) || (kind === "list" && !start) || /\benum\s/.test(head);
    this.#open({
      kind: isList ? "list" : /\bswitch\s*\(/.test(head) ? "switch" : "block",
      anchor: start?.from ?? header ?? brace.from,
    });
  }

  #closeBrace(): void {
    while (this.level.kind === "parentheses") this.#close();
    this.#close();
    Object.assign(this.level, NO_STATEMENT);
  }

  #closeParenthesis(): void {
    const { kind, keyword = "", anchor } = this.level;
    if (kind !== "parentheses") return;
    this.#close();
    if (/^(if|for|while)$/.test(keyword)) Object.assign(this.level, { start: undefined, header: anchor });
  }

  /** A semicolon also closes the parentheses that a half-typed line has left open, and an enum's constants. */
  #endStatement(): void {
    while (this.level.kind === "parentheses" && !/^(for|try)$/.test(this.level.keyword ?? "")) this.#close();
    if (this.level.kind === "list") this.level.kind = "block";
    Object.assign(this.level, NO_STATEMENT);
  }

  #open(level: Level): void {
    this.#outer.push(this.level);
    this.level = level;
  }

  #close(): void {
    this.level = this.#outer.pop() ?? { kind: "block" };
  }
}
