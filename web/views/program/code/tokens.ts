// A rough lexer of Java, for the editor's own work on text that may be half typed or no Java at all.

export interface Token {
  text: string;
  from: number;
  to: number;
}

export const NAME = String.raw`[\p{L}_$][\p{L}\p{N}_$]*`;

const COMMENT = String.raw`//.*|/\*[\s\S]*?(?:\*/|$)`;
/** A string that is not closed ends with its line. A lone apostrophe is a symbol. */
const LITERAL = String.raw`"""(?:\\[\s\S]|[^\\])*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.[^'\n]{0,4}|[^'\\\n])'`;
const TOKEN = new RegExp(String.raw`${COMMENT}|${LITERAL}|[\p{L}\p{N}_$]+|\S`, "gu");
const COMMENT_OR_LITERAL = new RegExp(`${COMMENT}|${LITERAL}`, "gu");

/** Comments are included. */
export function* tokensOf(text: string, from = 0): Generator<Token> {
  const pattern = new RegExp(TOKEN);
  pattern.lastIndex = from;
  for (let found = pattern.exec(text); found; found = pattern.exec(text))
    yield { text: found[0], from: found.index, to: pattern.lastIndex };
}

export function* codeTokensOf(text: string, from = 0): Generator<Token> {
  for (const token of tokensOf(text, from)) if (!isComment(token)) yield token;
}

export function isComment({ text }: Token): boolean {
  return text.startsWith("//") || text.startsWith("/*");
}

/** Whether it is a block comment or a text block that the text ends inside of. */
export function isUnclosed({ text }: Token): boolean {
  return /^(\/\*(?!.*\*\/$)|"""(?!.*"""$))/s.test(text);
}

/** The text with spaces for its comments and literals, so that every offset stays the same. */
export function codeOnly(text: string): string {
  return text.replace(COMMENT_OR_LITERAL, (found) => found.replace(/[^\n]/g, " "));
}
